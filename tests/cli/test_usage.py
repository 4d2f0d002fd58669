import os
import subprocess
from datetime import date

import pytest

import vault_audit
from support import EXPIRED, OBSIDIAN, PROGRAM, TODAY, linux_only, token
from vault_audit.checks.lifecycle import expired_note
from vault_audit.cli.arguments import COMMANDS


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["check", "nowhere"], "nowhere: "),
        (["check", "--colour"], "--colour"),
        (["check", "--format", "xml"], "xml"),
        (["check", "--today", "25/12/2026"], "YYYY-MM-DD"),
        (["check", "--select", "expired"], "did you mean 'expired-note'"),
        (["check", "--select", "size", "--ignore", "size"], "no rule is left"),
        (["check", "--config", "none.yaml"], "none.yaml: cannot be read"),
        (["check", "--home", "a.md"], "a home must be a folder"),
        (["check", "--staged"], "not in a git repository"),
        (["check", "--staged", "--since", "main"], "choose one"),
        (["check", "--output", "missing/report.txt"], "cannot be written"),
        (["explain", "secret-tokens"], "did you mean 'secret-token'"),
        (["history"], "not in a git repository"),
        (["context"], "no always-read notes"),
        (["fix", "--undo"], "no fix to undo"),
        (["init", "--hook"], "git init"),
    ],
)
def test_bad_input_is_one_clear_line(vault, words, said):
    code, out, err = vault.write({"a.md": "Hello\n"}).run(*words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert said in err


@pytest.mark.parametrize("files", [{}, {"photo.png": b"\x89PNG"}, {".vault-audit-baseline.json": "{}"}])
def test_reading_nothing_is_not_a_pass(vault, files):
    code, _, err = vault.write(files).run("check")
    assert code == 2
    assert "no text file to read" in err


@pytest.mark.parametrize(("level", "code"), [("error", 0), ("warning", 1), ("info", 1), ("never", 0)])
def test_fail_on(vault, level, code):
    assert vault.write({"a.md": EXPIRED}).run("check", "--fail-on", level).code == code


def test_version_and_help(vault):
    assert vault.spawn("--version").out.strip() == f"vault-audit {vault_audit.__version__}"
    for command in COMMANDS:
        assert f"  {command} " in vault.run("--help").out
        assert vault.run(command, "--help").out.startswith(f"usage: vault-audit {command}")


def test_a_command_name_wins_over_a_folder(vault):
    vault.write({"explain/a.md": token()})
    assert (vault.run("explain").code, vault.run("check", "explain").code, vault.run("./explain").code) == (0, 1, 1)


def test_explain(vault):
    assert "## How to fix" in vault.run("explain", "Expired-Note").out
    listing = vault.run("explain", "archive").out
    assert "finished-project" in listing
    assert "expired-note" not in listing


def test_a_failing_check_reports_itself_and_hides_nothing(vault, monkeypatch):
    def broken(note, context):
        raise KeyError(note.text)

    monkeypatch.setattr(expired_note, "check_note", broken)
    report = vault_audit.audit(vault.write({"a.md": token()}).root)
    assert [finding.rule for finding in report.findings] == ["secret-token"]
    assert report.exit_code("never") == 2
    assert "the expired-note check failed on a.md (KeyError" in report.failures[0]
    assert token() not in repr(report)


def test_python_api(vault, home):
    vault.write({"a.md": EXPIRED, "b.md": token()})
    home.write({"memories/USER.md": "あ" * 1400})
    report = vault_audit.audit(".", homes=[home.root], ignore=["secrets"], today=date(2026, 2, 1))
    assert {finding.rule for finding in report.findings} == {"expired-note", "memory-over-limit"}
    assert (report.summary.files, report.summary.errors, report.exit_code()) == (3, 1, 1)
    assert vault_audit.audit(".", select=["lifecycle"], today=date(2026, 1, 31)).findings == ()
    with pytest.raises(vault_audit.AuditError, match="nowhere"):
        vault_audit.audit("nowhere")


def test_json_has_the_documented_fields(vault):
    report = vault.write({"日誌.md": f"鍵は{token()}です"}).report()
    assert (report["schema"], report["version"]) == (1, vault_audit.__version__)
    counts = {"files": 1, "skipped": 0, "errors": 1, "warnings": 0, "infos": 0, "suppressed": 0}
    assert report["summary"].items() >= counts.items()
    place = {"path": "日誌.md", "line": 1, "column": 3, "end_line": 1, "end_column": 43, "related": []}
    facts = {"rule": "secret-token", "family": "secrets", "severity": "error", "fixable": True}
    assert report["findings"][0].items() >= (place | facts).items()
    assert all(report["findings"][0][name] for name in ("message", "help", "fingerprint"))


def test_output_does_not_depend_on_the_environment(demo):
    settings = [
        {
            "TZ": "Pacific/Kiritimati",
            "PYTHONHASHSEED": "1",
            "LC_ALL": "C",
        },
        {"TZ": "America/Adak", "PYTHONHASHSEED": "2", "LC_ALL": "ja_JP.UTF-8"},
    ]
    first, second = (demo.spawn("--format=json", "--today", TODAY, env=os.environ | one) for one in settings)
    assert first.json["findings"]
    assert first == second


def test_a_japanese_locale_sets_the_language_for_people_only(vault, monkeypatch):
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    vault.write({"a.md": EXPIRED})
    assert "警告 1 件" in vault.run("check").out
    assert "1 warning" in vault.run("check", "--lang", "en").out
    assert vault.finding()["message"] == "this note expired on 2026-01-31"


def test_a_closed_pipe_keeps_the_verdict(demo):
    with subprocess.Popen(PROGRAM, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@linux_only
def test_a_full_stdout_is_one_clear_line(demo):
    with open("/dev/full", "w") as full:
        done = subprocess.run(PROGRAM, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "vault-audit: stdout: No space left on device\n")


def test_nothing_posix_only_is_imported_on_windows(demo):
    script = """
import importlib, os, pkgutil, sys
import shutil, subprocess, tempfile, tqdm, platformdirs, jinja2
for name in ("fcntl", "pwd", "grp", "termios", "tty", "resource", "pty", "syslog"):
    sys.modules[name] = None
for name in ("fork", "chown", "O_NONBLOCK", "sched_getaffinity", "mkfifo", "getuid"):
    if hasattr(os, name):
        delattr(os, name)
import vault_audit
for module in pkgutil.walk_packages(vault_audit.__path__, "vault_audit."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
print(len(vault_audit.audit(".", select=["secret-password"]).findings))
"""
    assert subprocess.run([PROGRAM[0], "-c", script], capture_output=True, text=True).stdout == "1\n"


class TestDefaultPath:
    def test_the_enclosing_vault(self, vault, monkeypatch):
        vault.write(OBSIDIAN | {"a.md": EXPIRED, "sub/b.md": "Hello"})
        monkeypatch.chdir("sub")
        assert vault.places() == [f"{(vault / 'a.md').as_posix()}:2"]

    @pytest.mark.parametrize("line", ["OBSIDIAN_VAULT_PATH={}", 'export OBSIDIAN_VAULT_PATH="{}" # mine\r\n'])
    def test_the_vault_that_hermes_names(self, vault, home, line):
        notes = vault.root.parent / "my notes"
        vault.write({notes / "a.md": EXPIRED})
        home.write({".env": line.format(notes), "memories/USER.md": "あ" * 1400})
        assert vault.rules() == ["expired-note", "memory-over-limit"]

    def test_a_setting_that_names_no_folder(self, vault, home):
        home.write({".env": 'OBSIDIAN_VAULT_PATH="Q:\\notes\\vault"\n'})
        assert "Q:\\notes\\vault: OBSIDIAN_VAULT_PATH names no folder" in vault.run("check").err
