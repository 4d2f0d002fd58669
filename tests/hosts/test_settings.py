"""Settings files: what they change, and what happens when they cannot be parsed."""

import pytest

from support import Sandbox, skill, token


@pytest.mark.parametrize(
    ("instructions", "path", "text"),
    [
        ("CLAUDE.md", ".claude/settings.json", '{\n"a": "%s" "b"\n}'),
        ("CLAUDE.md", ".claude/settings.local.json", '{\n"a": %s\n}'),
        ("AGENTS.md", ".codex/config.toml", "a = 1\nb = %s\n"),
        ("GEMINI.md", ".gemini/settings.json", '{\n"a": %s\n}'),
        ("workspace/IDENTITY.md", "openclaw.json", "{\na: %s\n}"),
        ("memories/USER.md", "config.yaml", "a: 1\nb: [%s\n"),
    ],
)
def test_a_broken_file_is_named_and_the_audit_goes_on(vault, instructions, path, text):
    vault.write({instructions: "Be brief.", path: text % token()})
    finding = vault.finding("dropped-by-host")
    assert (finding["path"], finding["line"], "defaults" in finding["message"]) == (path, 2, True)
    assert [block["path"] for block in vault.blocks().values()] == [instructions]
    assert token() not in vault.run("check", "--select=dropped-by-host").out


@pytest.mark.parametrize(
    "text", ["[]", "[" * 100_000, '{"context": 1, "skills": [], "claudeMdExcludes": {}}', b"\xff\0"]
)
def test_settings_of_any_shape(vault, text):
    vault.write({"CLAUDE.md": "Hi", "GEMINI.md": "Hi", ".claude/settings.json": text, ".gemini/settings.json": text})
    assert [len(agent["blocks"]) for agent in vault.report(command="budget")["agents"]] == [1, 1]


def test_a_comment_in_openclaw_json_sets_nothing(vault):
    vault.write({"w/IDENTITY.md": "a" * 500, "openclaw.json": "// bootstrapMaxChars: 100\n{}"})
    assert vault.rules() == []
    vault.write({"openclaw.json": "{agents: {defaults: {bootstrapMaxChars: 100,},},}"})
    assert vault.rules() == ["truncated-by-host"]


def test_cursor_counts_the_rules_that_always_apply(vault):
    rules = {"always": "globs: **/*.ts\nalwaysApply: true", "some": "globs: *.py\nalwaysApply: false"}
    vault.write({f".cursor/rules/{name}.mdc": f"---\n{front}\n---\nRule {name}\n" for name, front in rules.items()})
    assert [(block["path"], block["used"]) for block in vault.blocks().values()] == [(".cursor/rules/always.mdc", 11)]
    assert vault.write({"src/a.py": ""}).rules() == []


@pytest.mark.parametrize(
    "roster",
    [
        "entries: {main: {}, shop: {bootstrapMaxChars: 900}}",
        "list: [{id: 'a', workspace: '~/.openclaw/workspace-shop/', bootstrapMaxChars: 900}]",
    ],
)
def test_an_openclaw_agent_has_its_own_cap(vault, roster):
    vault.write({"openclaw.json": "{agents: {defaults: {bootstrapMaxChars: 300}, " + roster + "}}"})
    vault.write({"workspace/IDENTITY.md": "a" * 500, "workspace-shop/IDENTITY.md": "a" * 500})
    assert vault.places() == ["workspace/IDENTITY.md:1"]


@pytest.mark.parametrize(("instructions", "name"), [("CLAUDE.md", ".claude"), ("GEMINI.md", ".gemini")])
def test_a_home_with_only_settings_or_skills_is_read(vault, instructions, name):
    home = Sandbox(vault.root.parent / "user" / name).write({"settings.json": "{"})
    assert vault.write({instructions: "Be brief."}).rules("--home", home.root) == ["dropped-by-host"]
    (home / "settings.json").unlink()
    home.write({"skills/shop/bake/SKILL.md": skill("bake")})
    assert vault.rules("--home", home.root) == ["invalid-skill"]
