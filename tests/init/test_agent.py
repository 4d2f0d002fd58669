import difflib
import json
import re
import shlex
import subprocess

import json5
import pytest
import yaml

from support import Sandbox
from vault_audit.cli.arguments import parse
from vault_audit.commands.init import agent

SKILL = "skills/vault-audit-memory/SKILL.md"
FOLDERS = {"hermes": ".hermes", "claude-code": ".claude", "codex": ".codex", "gemini-cli": ".gemini"}
OTHER = '{"matcher": "Bash", "hooks": [{"type": "command", "command": "lint"}]}'


@pytest.fixture
def user(vault, monkeypatch):
    for name in ("GEMINI_CLI_HOME", "OPENCLAW_STATE_DIR"):
        monkeypatch.delenv(name, raising=False)
    return Sandbox(vault.root.parent / "user")


def only_inserts(old, new):
    rest = iter(new)
    return all(character in rest for character in old)


@pytest.mark.parametrize(("host", "folder"), [*FOLDERS.items(), ("openclaw", ".openclaw")])
def test_it_shows_the_change_and_can_be_run_twice(vault, user, host, folder):
    result = vault.run("init", "--agent", host)
    assert f"+++ {user / folder / SKILL}" in result.out
    assert (f"guard {host}" in result.out) == (host in FOLDERS)
    assert "session" in result.err
    assert vault.state() == {}
    before = user.state()
    assert "+++" not in vault.run("init", "--agent", host).out
    assert user.state() == before


def test_the_installed_guard_runs_and_knows_the_vault(vault, user):
    vault.write({".obsidian/app.json": "{}"}).run("init", "--agent", "hermes")
    (hook,) = yaml.safe_load(user.read(".hermes/config.yaml"))["hooks"]["pre_tool_call"]
    write = {"path": str(vault / "a.md"), "content": "password: Vq7!mzKp2wXe"}
    payload = json.dumps({"tool_name": "write_file", "tool_input": write})
    done = subprocess.run(shlex.split(hook["command"]), input=payload, capture_output=True, text=True, cwd=user.root)
    assert json.loads(done.stdout)["decision"] == "block"


def test_a_named_home_gets_a_skill_that_passes_the_audit(vault):
    vault.write({"SOUL.md": "Be calm.\n", "memories/MEMORY.md": "The shop opens at six.\n"})
    vault.run("init", ".", "--agent", "hermes")
    assert vault.findings() == []
    assert "vault-audit-memory" in json.dumps(vault.report(command="budget"))
    assert "SKILL.md" not in vault.run("review").out


def test_every_command_in_the_skill_exists(vault, user):
    vault.run("init", "--agent", "codex")
    commands = re.findall(r"`vault-audit (\w[^`]*)`", user.read(f".codex/{SKILL}"))
    assert {parse(command.split()).command for command in commands} == {"check", "explain", "review", "tidy", "fix"}


def test_an_older_skill_is_updated_and_an_edited_one_is_kept(vault, user):
    user.write({f".codex/{SKILL}": agent._stamped("An older skill.\n")})
    assert "-An older skill." in vault.run("init", "--agent", "codex").out
    edited = user.append(f".codex/{SKILL}", "Be gentle.\n").read(f".codex/{SKILL}")
    assert "has been edited" in vault.run("init", "--agent", "codex").err
    assert user.read(f".codex/{SKILL}") == edited


@pytest.mark.parametrize(
    "old",
    [
        "",
        "{}",
        '\ufeff{\r\n\t"theme": "暗い" // mine, with a }\r\n}\r\n',
        '{\n    /* "hooks": {} */\n    "z": {"hooks": 1},\n    "hooks": {"AfterTool": [],},\n    "a": "//",\n}\n',
        '{"hooks": {"BeforeTool": [OTHER]}, "a": 1.50}',
        '{\n  "hooks": {\n    "BeforeTool": [\n      OTHER\n      // more later\n    ]\n  }\n}\n',
        '{"hooks": null}',
    ],
)
def test_json_settings_are_only_added_to(vault, user, old):
    user.write({".gemini/settings.json": (old := old.replace("OTHER", OTHER))})
    assert vault.run("init", "--agent", "gemini-cli").code == 0
    new = user.read(".gemini/settings.json")
    assert only_inserts(old.replace("null", ""), new)
    assert ("\r" in old) == (new.count("\n") == new.count("\r\n"))
    assert "guard gemini-cli" in json5.loads(new.lstrip("\ufeff"))["hooks"]["BeforeTool"][-1]["hooks"][0]["command"]


@pytest.mark.parametrize(
    "hooks",
    [
        "",
        "hooks:\n",
        "hooks: {}\n",
        "hooks:\n    # mine\n    post_tool_call:\n        - command: 'log'  # why\n",
        "hooks:\n  pre_tool_call:\n  - command: lint\n    timeout: 5\n",
    ],
)
def test_yaml_settings_keep_their_comments_and_uneven_layout(vault, user, hooks):
    old = f'# 設定\nmodel:\n    name:   "m"\n    seed: null\n{hooks}\n# Tools\ntools:\n- web\nmore:\n  -   x\nflag: yes'
    user.write({".hermes/config.yaml": old})
    assert vault.run("init", "--agent", "hermes").code == 0
    new = user.read(".hermes/config.yaml")
    removed = [line for line in difflib.ndiff(old.splitlines(), new.splitlines()) if line.startswith("- ")]
    assert removed == ["- hooks: {}"] * ("{}" in hooks)
    assert "guard hermes" in yaml.safe_load(new)["hooks"]["pre_tool_call"][-1]["command"]


def test_the_diff_masks_a_key_and_the_file_stays_private(vault, user):
    user.write({".claude/settings.json": '{\n  "password": "Vq7!mzKp2wXe"\n}\n'})
    (user / ".claude/settings.json").chmod(0o600)
    assert "mzKp2" not in vault.run("init", "--agent", "claude-code").out
    assert "mzKp2" in user.read(".claude/settings.json")
    assert (user / ".claude/settings.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("host", "name", "text"),
    [
        ("codex", "hooks.json", '{"hooks": '),
        ("codex", "hooks.json", '{"hooks": []}'),
        ("codex", "hooks.json", "[]"),
        ("hermes", "config.yaml", "a: [\n"),
        ("hermes", "config.yaml", "mine: &mine {pre_tool_call: []}\nhooks: *mine\n"),
    ],
)
def test_settings_that_cannot_be_merged_stop_everything(vault, user, host, name, text):
    before = user.write({f"{FOLDERS[host]}/{name}": text}).state()
    result = vault.run("init", "--agent", host)
    assert result.code == 2
    assert f"{name}: " in result.err
    assert user.state() == before


def test_a_guard_whose_program_has_gone_is_pointed_out(vault, user):
    user.write({".hermes/config.yaml": "hooks:\n  pre_tool_call:\n  - command: /gone/vault-audit guard hermes\n"})
    assert "not there; change its command" in vault.run("init", "--agent", "hermes").err
