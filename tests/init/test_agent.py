import difflib
import json
import re
import shlex
import subprocess
import sys

import json5
import pytest
import yaml

from support import Sandbox, posix_only
from vault_audit.cli.arguments import parse
from vault_audit.commands.init import agent
from vault_audit.commands.init.hooks import own_command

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
    assert {parse(command.split()).command for command in commands} == {
        "check",
        "explain",
        "review",
        "history",
        "usage",
        "fix",
    }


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


def test_no_setting_is_shown_and_the_file_stays_private(vault, user):
    user.write({".claude/settings.json": '{"env": {"NAS_LOGIN": "Vq7!mzKp2wXe"}}'})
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


@pytest.mark.parametrize("host", FOLDERS)
def test_removal_restores_the_settings(vault, user, host):
    old = {
        ".hermes/config.yaml": "# 設定\nmodel:   m\nhooks:\n  pre_tool_call:\n  - command: lint\n\n# Tools\na: []\n",
        ".claude/settings.json": '{\r\n  "env": {"A": "1"} // mine\r\n}\r\n',
        ".codex/config.toml": "",
        ".gemini/settings.json": f'{{\n  "hooks": {{\n    "BeforeTool": [\n      {OTHER}\n    ]\n  }}\n}}\n',
    }
    before = user.write(old).state()
    vault.run("init", "--agent", host)
    assert "Removed the guard" in vault.run("init", "--remove", "--agent", host).out
    assert user.state() == before
    assert "Nothing to remove" in vault.run("init", "--remove", "--agent", host).out


def test_removal_keeps_the_owners_command_in_the_same_entry(vault, user):
    ours, mine = ({"type": "command", "command": one} for one in ("vault-audit guard codex", "lint"))
    user.write({".codex/hooks.json": json.dumps({"hooks": {"PreToolUse": [{"matcher": "a", "hooks": [ours, mine]}]}})})
    vault.run("init", "--remove", "--agent", "codex")
    assert json.loads(user.read(".codex/hooks.json")) == {"hooks": {"PreToolUse": [{"matcher": "a", "hooks": [mine]}]}}


@posix_only
@pytest.mark.parametrize(
    ("host", "name", "event"), [("gemini-cli", "settings", "BeforeTool"), ("codex", "hooks", "PreToolUse")]
)
def test_an_older_guard_is_renewed_and_blocks_nothing_once_its_python_is_gone(vault, user, host, name, event):
    path = f"{FOLDERS[host]}/{name}.json"
    hook = {"command": f"/old/bin/python -P -m vault_audit guard {host} --vault {vault.root} --lang ja", "timeout": 5}
    user.write({path: json.dumps({"hooks": {event: [{"hooks": [hook]}]}})})
    vault.run("init", "--agent", host)
    ((renewed,),) = (entry["hooks"] for entry in json.loads(user.read(path))["hooks"][event])
    assert (renewed["timeout"], f"--vault {vault.root} --lang ja" in renewed["command"]) == (5, True)
    for python, status in ((sys.executable, 0), ("/gone/python", 1)):
        command = renewed["command"].replace(sys.executable, python)
        assert subprocess.run(["sh", "-c", command], input=b"{}", capture_output=True).returncode == status


def test_the_owners_own_guard_is_replaced_only_if_its_program_is_gone(vault, user):
    for program, is_kept in ((f"{sys.executable} -m vault_audit", True), ("/gone/vault-audit", False)):
        user.write({".hermes/config.yaml": f"hooks:\n  pre_tool_call:\n  - command: {program} guard hermes\n"})
        vault.run("init", "--agent", "hermes")
        (hook,) = yaml.safe_load(user.read(".hermes/config.yaml"))["hooks"]["pre_tool_call"]
        assert hook["command"] == f"{program if is_kept else own_command()} guard hermes"


def test_hermes_gets_them_in_its_active_profile(vault, user):
    user.write({".hermes/active_profile": "bakery\n", ".hermes/profiles/bakery/config.yaml": "model: m\n"})
    vault.run("init", "--agent", "hermes")
    assert "guard hermes" in user.read(".hermes/profiles/bakery/config.yaml")
    assert {path.name for path in (user / ".hermes").iterdir()} == {"active_profile", "profiles"}


@pytest.mark.parametrize(("host", "folder"), [("codex", ".codex"), ("openclaw", ".openclaw")])
def test_the_skill_names_each_vault_that_it_was_installed_from(vault, user, host, folder):
    for name in ("work notes", "home"):
        vault.write({f"{name}/.obsidian/app.json": "{}"}).run("init", name, "--agent", host)
    named = re.findall("vault: `(.*)`", user.read(f"{folder}/{SKILL}"))
    assert named == [shlex.quote(str(vault / name)) for name in ("work notes", "home")]
