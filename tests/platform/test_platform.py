"""What differs between systems. `scripts/wine-tests` runs this file with Windows Python, where there is no git."""

import json
import locale
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from support import EXPIRED, OBSIDIAN, RULE, Sandbox, entries, posix_only, token
from vault_audit.shells import for_any_windows_shell, quoted

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
POWERSHELL = shutil.which("pwsh")


def payload(path, text, encoding="utf-8"):
    call = {"tool_name": "write_file", "tool_input": {"path": str(path), "content": text}}
    return json.dumps(call, ensure_ascii=False).encode(encoding)


@pytest.fixture
def spaced(vault):
    return Sandbox(vault / "私の Vault").write(OBSIDIAN | {"a.md": "One."})


@pytest.mark.parametrize(("host", "file"), [("codex", ".codex/hooks.json"), ("gemini-cli", ".gemini/settings.json")])
def test_the_command_that_init_writes_stops_a_secret_through_the_systems_shell(vault, spaced, host, file):
    user = Sandbox(vault.root.parent / "user").write({file: "{}"})
    assert vault.run("init", spaced.root, "--agent", host).code == 0
    [[entry]] = json.loads(user.read(file))["hooks"].values()
    call = payload(spaced / "メモ.md", f"鍵は {token()}")
    done = subprocess.run(entry["hooks"][0]["command"], shell=True, input=call, capture_output=True)
    assert b"puts a secret" in done.stdout, done.stderr


def test_init_says_when_the_guard_does_not_run(vault, home, monkeypatch):
    home.write({"SOUL.md": "Hi.", "config.yaml": "model: m\n"})
    monkeypatch.setattr(sys, "executable", str(vault / "gone"))
    code, _, err = vault.run("init", "--agent", "hermes")
    assert (code, "nothing is guarded" in err) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_the_guard_reads_a_payload_in_the_code_page(vault, home, encoding):
    home.write({"SOUL.md": "Hi.", "memories/MEMORY.md": "One."})
    done = vault.spawn("guard", "hermes", input=payload(home / "memories/MEMORY.md", f"表の鍵は {token()}", encoding))
    assert done.json["decision"] == "block"


@windows_only
def test_the_guard_knows_a_git_bash_path(vault, spaced, home):
    drive, rest = spaced.root.as_posix().split(":")
    call = payload(f"/{drive.lower()}{rest}/b.md", token())
    assert vault.run("guard", "hermes", "--vault", spaced.root, stdin=call).json["decision"] == "block"


def test_output_into_a_pipe_is_utf8(vault):
    vault.write({"作業🍞.md": token()})
    done = vault.spawn("check", "--lang", "ja", env=os.environ | {"PYTHONIOENCODING": "cp932"})
    assert "作業🍞.md:1:1: エラー" in done.out


def test_a_whole_path_with_a_space_is_a_path(vault, spaced, home):
    spaced.write({"big.md": "Rye. " * 6000})
    home.write({"SOUL.md": f"Read `{spaced / 'big.md'}` first.", "memories/MEMORY.md": "One."})
    assert "always-read-over-budget" in vault.rules(spaced.root, "--home", home.root)


def test_a_memory_in_other_letters_is_the_file_that_the_host_opens_if_the_disk_says_so(vault):
    vault.write({"SOUL.md": "Hi.", "config.yaml": "", "memories/memory.md": "Rye. " * 600})
    ignores_case = (vault / "memories/MEMORY.md").exists()
    assert vault.rules("--select=size") == ["memory-over-limit" if ignores_case else "dropped-by-host"]


def test_a_moved_auto_memory_is_found_by_its_whole_path(vault, spaced):
    spaced.write({"mem/MEMORY.md": "- A fact.\n" * 300})
    vault.write(
        {"CLAUDE.md": "Hi.", ".claude/settings.local.json": json.dumps({"autoMemoryDirectory": str(spaced / "mem")})}
    )
    assert "truncated-by-host" in vault.rules()


@windows_only
def test_a_junction_is_not_followed_out_of_the_vault(vault):
    import _winapi

    outside = Sandbox(vault.root.parent / "outside").write({"key.md": token()})
    try:
        _winapi.CreateJunction(str(outside.root), str(vault.write({"a.md": "One."}) / "link"))
    except OSError:
        pytest.skip("this system makes no junctions")
    assert vault.rules() == []


@windows_only
def test_a_packet_never_goes_to_a_batch_file_as_an_argument(vault, monkeypatch):
    vault.write({"CLAUDE.md": '" & echo x > ran.txt & "', "bin/openclaw.cmd": "@echo %*"})
    monkeypatch.setenv("PATH", f"{vault / 'bin'}{os.pathsep}{os.environ['PATH']}")
    code, _, err = vault.run("review", "--with", "openclaw")
    assert (code, "is a batch file" in err) == (2, True)


def test_a_review_command_keeps_the_systems_path(vault):
    vault.write({"CLAUDE.md": RULE, "model.py": "print('{\"findings\": []}')"})
    assert "is complete" in vault.run("review", "--command", f'"{sys.executable}" "{vault / "model.py"}"').out


def test_fixes_are_made_and_undone_with_crlf_and_japanese_names(vault):
    vault.write(OBSIDIAN | {"episodes/古い メモ.md": EXPIRED.replace("\n", "\r\n"), "90_Archive/a.md": "Old."})
    before = vault.write({"hermes/memories/MEMORY.md": entries(RULE, RULE)}).state()
    assert vault.run("fix", "--apply").code == 0
    assert vault.rules() == []
    assert (vault.run("fix", "--undo").code, vault.state()) == (0, before)


def test_a_printed_command_suits_the_systems_shell(vault, monkeypatch):
    monkeypatch.delenv("MSYSTEM", raising=False)
    vault.write({"it's/a.md": token()})
    command = vault.report("it's", command="fix")["problems"][0]["choices"][0]["command"]
    assert ("'it''s'" if sys.platform == "win32" else shlex.quote("it's")) in command


@posix_only
@pytest.mark.skipif(POWERSHELL is None, reason="no PowerShell on PATH")
def test_powershell_reads_both_kinds_of_command_line(vault):
    program = vault.write({"山田 Taro/show": '#!/bin/sh\nprintf "%s\\n" "$@"\n'}) / "山田 Taro/show"
    program.chmod(0o755)
    plain, odd = ["-P", "--vault", "C:/My Vault/日記"], ["it's ‘a’ $x `b`;", "12e345", "1kb", "a,b", "@a", "-a.b"]
    printed = "& " + " ".join(quoted(word, "powershell") for word in (str(program), *odd))
    for line, words in [(for_any_windows_shell([str(program), *plain]), plain), (printed, odd)]:
        done = subprocess.run([POWERSHELL, "-NoProfile", "-Command", line], capture_output=True, text=True)
        assert done.stdout.splitlines() == words, done.stderr


@windows_only
@pytest.mark.skipif("WINEPREFIX" not in os.environ, reason="only the Wine run sets the locale")
def test_the_wine_run_is_in_the_japanese_code_page():
    assert (locale.getencoding(), " " in sys.executable, sys.executable.isascii()) == ("cp932", True, False)
