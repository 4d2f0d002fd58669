"""Hostile and broken input. How long it takes is measured by benchmarks/bad_input.py."""

import os
import random
import signal
import subprocess
import sys

import pytest

from support import EXPIRED, OBSIDIAN, linux_only, posix_only, token
from vault_audit import limits
from vault_audit.engine import runner
from vault_audit.sources import disk

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
PAST_A_LIMIT = {
    "size": "a: " + "x" * limits.FRONT_MATTER_BYTES,
    "just too deep": "a: " + "[" * limits.YAML_DEPTH + "]" * limits.YAML_DEPTH,
    "deep brackets": "a: " + "[" * 50_000 + "]" * 50_000,
    "deep dashes": "a:\n" + "- " * 50_000 + "x",
    "aliases": BOMB,
}


@pytest.mark.parametrize("name", ["a.md", "10_System/a.md", ".claude/skills/a/SKILL.md"])
@pytest.mark.parametrize("front", PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_front_matter_past_a_limit_does_not_stop_the_secret_scan(vault, name, front):
    vault.write({name: f"---\n{front}\n---\n{token()}", "CLAUDE.md": "Hi", "other.md": EXPIRED})
    assert {"unreadable-file", "secret-token", "expired-note"} <= set(vault.rules())


def test_a_file_past_the_size_limit(repo):
    repo.stage({"big.md": b"a" * (limits.FILE_BYTES + 1), "big.raw": bytes(limits.FILE_BYTES + 1), "a.md": EXPIRED})
    assert repo.rules() == repo.rules("--staged") == ["expired-note", "unreadable-file"]
    assert "big.md could not be read" in repo.run("check", "--select", "secrets").err


def test_embeds_past_the_depth_limit(vault):
    chain = {f"{depth}.md": f"![[{depth + 1}]]" for depth in range(1, limits.EMBED_DEPTH + 2)}
    assert vault.write(chain | {"10_System/a.md": "![[1]]"}).places() == [f"{limits.EMBED_DEPTH}.md:1"]


@pytest.mark.parametrize("piece", ["[[", "![[a", "[a](", "> ", "- ", "`", "%%", "<!--", "|", "@a", "§\n", "#", "2026-"])
@pytest.mark.parametrize("name", ["10_System/a.md", "CLAUDE.md", "memories/MEMORY.md"])
def test_long_runs_of_markup(vault, name, piece):
    vault.write({name: f"Read first:\n{piece * 5000}\n\n{token()}"})
    assert "secret-token" in vault.rules()


@pytest.mark.parametrize("name", ["a.md", "10_System/a.md", "memories/MEMORY.md"])
def test_random_bytes_named_md(vault, name):
    vault.write({name: random.Random(0).randbytes(50_000) + f"\n{token()}\n".encode()})
    assert {"secret-token", "unreadable-file"} <= set(vault.rules())


@posix_only
def test_a_fifo_is_not_opened(vault):
    vault.write({"10_System/a.md": "Hello"})
    for name in ("10_System/pipe.md", "pipe", ".gitignore"):
        os.mkfifo(vault / name)
    assert vault.places() == ["10_System/pipe.md:1"]


@linux_only
@pytest.mark.parametrize("words", [[], ["--staged"], *([f"--format={name}"] for name in ("json", "sarif", "html"))])
def test_a_name_that_is_not_utf8(repo, words):
    code, out, _ = repo.stage(OBSIDIAN | {os.fsdecode(b"caf\xe9.md"): token()}).run("check", *words)
    assert code == 1
    assert b"caf" in out.encode()


def test_what_the_system_refuses_is_reported(vault, monkeypatch):
    # Tests may run as root, whom no mode keeps out.
    def refusing(real):
        def call(path, *rest):
            if "locked" in str(path):
                raise PermissionError(13, "Permission denied")
            return real(path, *rest)

        return call

    vault.write({"locked/a.md": "Hello", "locked.md": "Hello", "open.md": EXPIRED})
    for name in ("open", "scandir"):
        monkeypatch.setattr(disk.os, name, refusing(getattr(os, name)))
    assert vault.places() == ["locked:1", "locked.md:1", "open.md:2"]


def test_a_file_that_vanishes_mid_run(vault, monkeypatch):
    real = runner.Runner.run

    def after_a_deletion(*given, **named):
        (vault / "a.md").unlink()
        return real(*given, **named)

    monkeypatch.setattr(runner.Runner, "run", after_a_deletion)
    summary = vault.write({"a.md": "Hello", "b.md": EXPIRED}).report()["summary"]
    assert (summary["warnings"], summary["skipped_by_reason"]) == (1, {"vanished": 1})


@posix_only
def test_ctrl_c(demo):
    script = f"""
import os, signal, sys
from vault_audit.checks.lifecycle import expired_note
from vault_audit.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
expired_note.check_note = lambda *_: os.kill(os.getpid(), {signal.SIGINT})
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "vault-audit: interrupted\n")


@pytest.mark.parametrize(
    ("limit", "piece"),
    [
        ("PARSED_CHARS", "a"),
        ("PARSED_LINES", "\n"),
        ("PARSED_SENTENCES", "Go. "),
        ("PARSED_TOKENS", "- a\n"),
        ("REFERENCES", "[[a]]"),
    ],
)
def test_structure_past_a_limit(vault, monkeypatch, limit, piece):
    monkeypatch.setattr(limits, limit, 1000)
    vault.write({"10_System/a.md": f"{piece * 25_000} {token()}", "on-demand.md": piece * 25_000})
    assert vault.rules() == ["always-read-over-budget", "secret-token", "unreadable-file"]
