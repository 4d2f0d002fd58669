import os
import re
import subprocess

import pytest

from support import EXPIRED, OTHER_RULE, PROGRAM, RULE, entries, posix_only, token
from vault_audit.cli import console


def test_a_finding_with_carets_under_japanese(vault):
    out = vault.write({"日誌.md": "# 記録\n管理画面のパスワードは Kuro!mame83 です。\n"}).run("check").out
    assert out.splitlines()[:4] == [
        "日誌.md:2:13: error[secret-password] [+] password in plain text",
        "2 | 管理画面のパスワードは [REDACTED] です。",
        "  |" + " " * 24 + "^" * 10,
        "  = help: Revoke or change it first, then remove it: sync and git history keep old copies.",
    ]
    assert out.endswith("Found 1 error.\n[+] 1 fixable with `vault-audit fix --unsafe`.\n")


def test_long_runs_fold_but_secrets_do_not(vault):
    vault.write({f"{number}.md": EXPIRED + token(number) for number in range(12)})
    out = vault.run("check").out
    assert (out.count("this note expired"), out.count(": error[secret-token]")) == (5, 12)
    assert "warning[expired-note] and 7 more in 7 files" in out
    assert vault.run("check", "--verbose").out.count("this note expired") == 12


def test_many_copies_between_two_files_are_one_item(vault):
    rules = [RULE, OTHER_RULE, "The mill delivers on Tuesdays and Fridays."]
    files = {"SOUL.md": "\n\n".join([*rules, "Hm. " * 50]), "memories/MEMORY.md": entries(*rules, "Oh. " * 50)}
    out = vault.write(files).run("check").out
    assert out.count("[duplicate-rule]") == 1
    assert "3 statements are also in memories/MEMORY.md" in out
    assert "vault-audit baseline --select duplicate-rule" in out


@posix_only
def test_a_console_that_cannot_show_japanese(vault):
    vault.write({"日誌.md": f"鍵は{token()}"})
    _, excerpt, carets, *_ = on_a_terminal([*PROGRAM, "--color=never"], PYTHONIOENCODING="ascii").splitlines()
    assert excerpt.isascii()
    assert excerpt.index("ghp_") == carets.index("^")


def on_a_terminal(words, **environment):
    import pty

    reader, screen = pty.openpty()
    with subprocess.Popen(words, stdout=screen, stderr=screen, env=os.environ | {"TERM": "xterm"} | environment):
        pass
    shown = os.read(reader, 65536).decode()
    os.close(reader)
    os.close(screen)
    return shown


@posix_only
@pytest.mark.parametrize(
    ("words", "no_color", "is_coloured"),
    [([], "", True), ([], "1", False), (["--color=always"], "1", True), (["--color=never"], "", False)],
)
def test_colour(vault, words, no_color, is_coloured):
    vault.write({"a.md": "Hello"})
    assert ("\x1b[" in on_a_terminal([*PROGRAM, *words], NO_COLOR=no_color)) == is_coloured


@pytest.mark.parametrize("command", ["check", "history"])
@pytest.mark.parametrize(
    ("is_terminal", "delay", "has_bar"), [(True, -1, True), (True, 999, False), (False, -1, False)]
)
def test_a_slow_run_shows_progress_on_a_terminal(repo, monkeypatch, command, is_terminal, delay, has_bar):
    repo.commit({"a.md": "Hello"})
    monkeypatch.setattr(console, "_PROGRESS_DELAY_SECONDS", delay)
    assert ("0/1" in repo.run(command, is_terminal=is_terminal).err) == has_bar


@posix_only
@pytest.mark.parametrize(
    "words",
    [
        *(["check", f"--format={name}"] for name in ("text", "json", "sarif", "gitlab", "markdown", "github")),
        ["budget"],
        ["context", "--inline"],
        ["fix", "--unsafe"],
    ],
    ids=" ".join,
)
def test_text_and_names_cannot_drive_a_terminal_or_a_runner(vault, words):
    hostile = "\x1b[2J\x9b31m\x07\u202e ##[stop]"
    text = f"::stop-commands::x {hostile} {token()}\n  ::error::{RULE}\n"
    vault.write({f"10_System/a{hostile}\n::notice::b.md": text, f"::warning::{hostile}.md": text, "CLAUDE.md": text})
    _, out, err = vault.run(*words)
    assert "stop" in out
    assert not re.search(r"[\x07\x1b\x9b\u202e]|##\[", out + err)
    assert not re.search(r"(?m)^\s*::(?!(?:error|warning|notice) file=)", out + err)
