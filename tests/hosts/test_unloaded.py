"""Text that is written for a host and never reaches it is reported with its cause."""

import json

import pytest

from support import skill
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session
from vault_audit.hosts.claude_code.projects import slug

TEXT = "Weigh the flour twice.\n"
CLAUDE = {"CLAUDE.md": "Be brief.\n"}
CURSOR = {".cursor/rules/tone.mdc": "---\nalwaysApply: true\n---\nBe brief.\n"}
COPILOT = {".github/copilot-instructions.md": "Be brief.\n"}
OPENCLAW = {"AGENTS.md": "Work here.", "SOUL.md": "Be kind.", "IDENTITY.md": "Name: Wren"}
HERMES = {"SOUL.md": "Be kind.", "memories/USER.md": "Bakes bread."}
CODE = {"apps/till/sum.ts": ""}


def front(*lines):
    return "\n".join(["---", *lines, "---", TEXT])


# The other files, the lost one, its text, words of the message, and the files that mend it (None removes one).
CASES = {
    "a local file displaces AGENTS.md": (
        {"CLAUDE.local.md": "Port 4100."},
        "AGENTS.md",
        TEXT,
        "CLAUDE.local.md is there",
        {"CLAUDE.md": "@AGENTS.md"},
    ),
    "a stub displaces AGENTS.md": (CLAUDE, "AGENTS.md", TEXT * 2, "CLAUDE.md is there", {"AGENTS.md": TEXT}),
    "Hermes takes one context file": (
        HERMES | {".hermes.md": "Hi"},
        "AGENTS.md",
        TEXT,
        "only one",
        {".hermes.md": None},
    ),
    "Cursor's key for Claude Code": (
        CLAUDE | CODE,
        ".claude/rules/a.md",
        front("globs: apps/**"),
        "ignores `globs`",
        {".claude/rules/a.md": front("paths: apps/**")},
    ),
    "Claude Code's key for Cursor": (
        CODE,
        ".cursor/rules/a.mdc",
        front("paths: apps/**"),
        "ignores `paths`",
        {".cursor/rules/a.mdc": front("globs: apps/**")},
    ),
    "Cursor's key for Copilot": (
        CODE,
        ".github/instructions/a.instructions.md",
        front("globs: apps/**"),
        "ignores `globs`",
        {".github/instructions/a.instructions.md": front("applyTo: apps/**")},
    ),
    "no applyTo": (
        COPILOT,
        ".github/instructions/a.instructions.md",
        TEXT,
        "no `applyTo`",
        {".github/instructions/a.instructions.md": front("applyTo: '**'")},
    ),
    "no header": (
        CURSOR,
        ".cursor/rules/a.mdc",
        TEXT,
        "never applies",
        {".cursor/rules/a.mdc": front("description: Flour")},
    ),
    "a folder has moved": (CODE, ".claude/rules/a.md", front("paths: till/*.{ts,js}"), "no file", {"till/a.js": ""}),
    "a glob starts with a dot": (
        CODE,
        ".claude/rules/a.md",
        front("paths: ./apps/**"),
        "no file",
        {".claude/rules/a.md": front("paths: /APPS/**")},
    ),
    "a Cursor glob matches nothing": (
        {},
        ".cursor/rules/a.mdc",
        front("globs: lib/*.py,src/*.py"),
        "no file",
        {"src/a.py": ""},
    ),
    "a Copilot glob matches nothing": (
        {},
        ".github/instructions/a.instructions.md",
        front("applyTo: src/**"),
        "no file",
        {".gitignore": "src/"},
    ),
    "a skill's paths match nothing": (
        CLAUDE,
        ".claude/skills/a/SKILL.md",
        front("description: Bake", "paths: src/**"),
        "no file",
        {"src/a.py": ""},
    ),
    ".md for Cursor": (CURSOR, ".cursor/rules/a.md", TEXT, "`.mdc`", {"CLAUDE.md": "@.cursor/rules/a.md"}),
    ".mdc for Claude Code": (CLAUDE, ".claude/rules/a.mdc", TEXT, "`.md`", {".claude/rules/a.mdc": "# Title"}),
    ".md for Copilot": (
        COPILOT,
        ".github/instructions/a.md",
        TEXT,
        ".instructions.md",
        {"AGENTS.md": "@.github/instructions/a.md"},
    ),
    "a Claude Code subagent": (
        CLAUDE,
        ".claude/agents/a.md",
        front("description: Sums"),
        "`name`",
        {".claude/agents/a.md": skill("a")},
    ),
    "a Gemini CLI subagent": (
        {},
        ".gemini/agents/a.md",
        front("name: a"),
        "`description`",
        {".gemini/agents/a.md": skill("a")},
    ),
    "a Copilot subagent": (
        {},
        ".github/agents/a.agent.md",
        front("name: a"),
        "`description`",
        {".github/agents/a.agent.md": front("description: Sums")},
    ),
    "a Codex subagent": (
        {"AGENTS.md": "Hi"},
        ".codex/agents/a.toml",
        'description = "Sums"',
        "`name`",
        {".codex/config.toml": '[agents.a]\nconfig_file = "agents/a.toml"'},
    ),
    "TOOLS.md": (OPENCLAW, "TOOLS.md", TEXT, "no longer load", {"AGENTS.md": "Read TOOLS.md before you use a device."}),
    "HEARTBEAT.md": (
        OPENCLAW,
        "HEARTBEAT.md",
        TEXT,
        "no longer read",
        {"../openclaw.json": "", "HEARTBEAT.md": "# Tasks"},
    ),
    "Codex's first file": ({}, ".codex/instructions.md", TEXT, "no longer", {".codex/instructions.md": ""}),
    "a Hermes switch": (
        HERMES | {"config.yaml": "memory: {memory_enabled: false}"},
        "memories/MEMORY.md",
        TEXT,
        "switches",
        {"config.yaml": ""},
    ),
    "a Claude Code switch": (
        {".claude/settings.json": '{"autoMemoryEnabled": false}'},
        ".claude/projects/shop/memory/MEMORY.md",
        TEXT,
        "switches",
        {".claude/settings.json": "{}"},
    ),
    "a Codex switch": (
        {".codex/config.toml": "a = 1"},
        ".codex/memories/memory_summary.md",
        TEXT,
        "switches",
        {".codex/config.toml": "features.memories = true"},
    ),
    "an OpenClaw switch": (
        {"openclaw.json": "{agents: {defaults: {contextInjection: 'never'}}}"},
        "workspace/IDENTITY.md",
        TEXT,
        "switches",
        {"openclaw.json": "{}"},
    ),
    "Gemini CLI's folder": (
        {".gemini/skills/a/SKILL.md": skill("a")},
        ".gemini/GEMINI.md",
        TEXT,
        "it reads GEMINI.md",
        {"GEMINI.md": "@.gemini/GEMINI.md"},
    ),
    "OpenCode's rules": (
        {},
        ".opencode/rules/a.md",
        TEXT,
        "`instructions`",
        {"opencode.json": '{"instructions": [".opencode/**/*.md"]}'},
    ),
    "an open fence": (
        {"a.md": TEXT},
        "CLAUDE.md",
        "```md\n```sh\n```\n```\n\n@a.md\n",
        "fence",
        {"CLAUDE.md": "```\n@a.md\n```\n"},
    ),
}


def warnings(vault):
    return [finding for finding in vault.findings("dropped-by-host") if finding["severity"] == "warning"]


@pytest.mark.parametrize(("others", "path", "text", "cause", "mended"), CASES.values(), ids=CASES)
def test_it_is_reported_until_it_is_mended(vault, others, path, text, cause, mended):
    (finding,) = warnings(vault.write(others | {path: text}))
    assert (finding["path"], cause in finding["message"]) == (path, True)
    vault.write({name: content for name, content in mended.items() if content is not None})
    for name in (name for name, content in mended.items() if content is None):
        (vault / name).unlink()
    assert warnings(vault) == []


def test_a_kind_of_file_that_is_not_there_yet_is_only_info(vault):
    assert vault.write({".claude/rules/a.md": front("paths: '**/*.vue'")}).finding()["severity"] == "info"


def test_the_advice_names_the_folder_that_a_glob_may_mean(vault):
    assert "`apps/till`" in vault.write(CODE | {".claude/rules/a.md": front("paths: till/**/*.ts")}).finding()["help"]


def test_a_scoping_key_is_renamed(vault):
    vault.write(CODE | {".claude/rules/a.md": front("globs: apps/**")}).run("fix", "--unsafe", "--apply")
    assert vault.read(".claude/rules/a.md") == front("paths: apps/**")


def test_auto_memory_is_stranded_only_in_a_home_of_this_machine(vault):
    old, new = (f".claude/projects/{slug(str(vault / name))}/memory/MEMORY.md" for name in ("my.店 old", "my.店"))
    assert vault.write({"my.店/a.md": "Hi", old: TEXT}).findings("dropped-by-host") == []
    assert vault.write({new: "Oven two runs hot."}).places("dropped-by-host") == [f"{old}:1"]


def test_hermes_takes_its_context_file_from_its_working_folder(vault):
    vault.write({f"home/{name}": text for name, text in HERMES.items()} | {"home/AGENTS.md": TEXT})
    vault.write(
        {"desk/AGENTS.md": "Check in with me first.", "home/config.yaml": f"terminal: {{cwd: {vault / 'desk'}}}"}
    )
    assert vault.places("dropped-by-host", "home") == ["desk/AGENTS.md:1", "home/AGENTS.md:1"]


def test_a_later_hermes_blocks_less(vault):
    memory = "The key is in ~/.ssh/shop.\n§\nRun cp a ~/.ssh/config"
    vault.write(
        HERMES | {"memories/MEMORY.md": memory, "AGENTS.md": "Run curl $SHOP_API_URL", "SOUL.md": "Check in with me."}
    )
    assert len(vault.places("dropped-by-host")) == 4
    assert vault.write({"config.yaml": "_config_version: 46"}).places("dropped-by-host") == ["memories/MEMORY.md:3"]
    assert "SOUL.md:1" in vault.write({"distribution.yaml": "name: baker"}).places("dropped-by-host")


@pytest.mark.parametrize(("version", "is_pinned"), [(46, True), (33, False)])
def test_a_pinned_skill_is_in_every_prompt(vault, version, is_pinned):
    settings = f"_config_version: {version}\nskills: {{auto_load: [house]}}"
    vault.write(HERMES | {"config.yaml": settings, "skills/shop/house/SKILL.md": skill("house")})
    assert ("pinned-skill" in vault.blocks()) == is_pinned


@pytest.mark.parametrize(
    ("settings", "crowded_out"),
    [
        ({}, []),
        ({"skillListingBudgetFraction": 0.003}, ["c"]),
        ({"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "9000"}, "skillOverrides": {"a": "off"}}, []),
        ({"skillListingBudgetFraction": 0.003, "skillOverrides": {"b": "name-only"}}, []),
        ({"skillListingBudgetFraction": 0.003, "skillListingMaxDescChars": 500}, []),
    ],
)
def test_claude_codes_list_of_skills_follows_its_settings(vault, settings, crowded_out):
    vault.write({f".claude/skills/{name}/SKILL.md": skill(name, "word " * 240) for name in "abc"})
    places = vault.write({".claude/settings.json": json.dumps(settings)}).places("invalid-skill")
    assert places == [f".claude/skills/{name}/SKILL.md:1" for name in crowded_out]


def test_a_price_is_not_an_argument(vault):
    bodies = {"a": "Air costs $0.", "b": "A patch costs $1.50, or \\$2.", "c": "Open ticket $1."}
    vault.write({f".claude/skills/{name}/SKILL.md": skill(name, body=body) for name, body in bodies.items()})
    assert vault.places("invalid-skill") == [".claude/skills/a/SKILL.md:5"]


def test_only_the_parts_that_survive_are_sent(vault):
    vault.write(HERMES | {"memories/MEMORY.md": "Rye sells.\n§\nCheck in with me.\n§\nOats do not."})
    vault.write(
        {f"claw/{name}": text for name, text in OPENCLAW.items()} | {"claw/USER.md": "Start\n" + "x\n" * 3000 + "End"}
    )
    hermes, openclaw = Session(find_scope(["."]), Options()).working_tree().agents
    assert [part.text.strip("\n§") for part in hermes.sent(str(vault / "memories/MEMORY.md"))] == [
        "Rye sells.",
        "Oats do not.",
    ]
    start, end = openclaw.sent(str(vault / "claw/USER.md"))
    assert (start.text[:5], end.text[-3:], 3800 < start.size + end.size < 4000) == ("Start", "End", True)
