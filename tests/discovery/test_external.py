"""What a host loads from outside its root is audited and counted, or a notice names it."""

import json

import pytest

from support import posix_only, skill, token

WORKSPACE = {f".openclaw/workspace/{name}.md": f"I am {name}." for name in ("SOUL", "AGENTS", "IDENTITY")}
LEAKY = skill("pay", body=token())
WORKSHOP = ".openclaw/agents/main/agent/workshop-skills/pay/SKILL.md"


def hermes(settings):
    return {".hermes/SOUL.md": "Be kind.", ".hermes/config.yaml": settings}


def openclaw(**settings):
    return WORKSPACE | {".openclaw/openclaw.json": json.dumps(settings)}


CASES = {
    "external_dirs": (hermes("skills: {external_dirs: [../more]}"), "more/pay/SKILL.md"),
    "create_dir": (hermes("skills: {create_dir: ../more}"), "more/pay/SKILL.md"),
    "extraDirs": (openclaw(skills={"load": {"extraDirs": ["../more"]}}), "more/pay/SKILL.md"),
    "workshop": (openclaw(), WORKSHOP),
    "codex": ({".codex/AGENTS.md": "Be brief."}, ".agents/skills/pay/SKILL.md"),
    "gemini": ({".gemini/GEMINI.md": "Be brief."}, ".agents/skills/pay/SKILL.md"),
    "imports": ({".claude/CLAUDE.md": "@../more/a.md", "more/a.md": "@../most/b.md"}, "most/b.md"),
}


@pytest.mark.parametrize(("files", "loaded"), CASES.values(), ids=CASES)
def test_it_is_audited_and_counted(vault, monkeypatch, files, loaded):
    monkeypatch.setenv("HOME", str(vault.root))
    home = next(iter(files)).partition("/")[0]
    vault.write(files | {loaded: LEAKY, "other/a.md": "Hello", "more.md": token(1)})
    for words in ([home], ["other", "--home", home]):
        assert vault.places("secret-token", *words) == [f"{loaded}:5"]
    assert vault.places("secret-token", "other") == []
    blocks = vault.report(home, command="budget")["agents"][0]["blocks"]
    assert any(block["name"] == "skills-index" or block["path"] == loaded for block in blocks)


def test_a_self_written_skill_is_read_whole_and_the_logs_beside_it_are_not(vault):
    script = WORKSHOP.replace("SKILL.md", "run.sh")
    vault.write(openclaw() | {WORKSHOP: skill("pay"), script: token(), ".openclaw/agents/main/log.md": token(1)})
    assert vault.places("secret-token") == [f"{script}:1"]


def test_a_workspace_elsewhere_is_read_with_its_settings(vault):
    settings = {"agents": {"defaults": {"workspace": "../desk", "bootstrapMaxChars": 100}}}
    vault.write({".openclaw/openclaw.json": json.dumps(settings), "desk/IDENTITY.md": "word " * 40})
    assert vault.places("truncated-by-host", ".openclaw") == ["desk/IDENTITY.md:1"]


@posix_only
def test_a_repository_that_was_not_named_does_not_choose_what_is_read(vault):
    vault.write({"CLAUDE.md": "@../private/a.md", "../private/a.md": token(), "../private/pay/SKILL.md": LEAKY})
    (vault / ".claude").mkdir()
    (vault / ".claude/skills").symlink_to(vault / "../private")
    report = vault.report()
    assert (report["findings"], ["was not read" in notice for notice in report["notices"]]) == ([], [True, True])
    assert vault.findings("secret-token", ".")


def test_a_folder_that_is_not_on_this_machine_is_named(vault):
    notices = vault.write(hermes("skills: {external_dirs: [/no/such/skills]}")).report(".hermes")["notices"]
    assert ["/no/such/skills was not read" in notice for notice in notices] == [True]


def test_claude_code_loads_the_instructions_above_a_project(repo):
    repo.write({"CLAUDE.md": "Be brief.", "../CLAUDE.md": f"{token()}\nSee [this](notes/a.md).", "../notes/a.md": "Hi"})
    assert repo.rules() == ["secret-token"]


def test_plugins_and_extensions_are_counted_and_searched_for_secrets_only(vault, monkeypatch):
    monkeypatch.setenv("HOME", str(vault.root))
    plugin, extension = ".claude/plugins/cache/shop/kit/1", ".gemini/extensions/kit"
    register = {"plugins": {"kit@shop": [{"installPath": str(vault / plugin)}]}}
    vault.write(
        {".claude/plugins/installed_plugins.json": json.dumps(register), f"{plugin}/skills/pay/SKILL.md": LEAKY}
    )
    vault.write({".claude/settings.json": '{"enabledPlugins": {"kit@shop": true}}', ".gemini/GEMINI.md": "Hi"})
    vault.write({f"{extension}/gemini-extension.json": "{}", f"{extension}/GEMINI.md": f"{token(1)} [a](gone.md)"})
    assert vault.places("", ".claude", ".gemini") == [f"{plugin}/skills/pay/SKILL.md:5", f"{extension}/GEMINI.md:1"]
    assert vault.blocks(".claude")["skills-index"]["chars"] == len("- kit:pay: Use when baking.")
