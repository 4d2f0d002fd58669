"""`check --watch`, as a real process beside real writes."""

import os
import signal
import subprocess
from contextlib import contextmanager
from threading import Timer

from support import EXPIRED, OBSIDIAN, PROGRAM, linux_only, posix_only, token
from vault_audit.commands.watch import could_change_findings
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session

# Only so that a broken watcher fails instead of hanging.
GIVE_UP_SECONDS = 120


@contextmanager
def watching(*words):
    """Gives a function that waits until stderr says something."""
    with subprocess.Popen(
        [*PROGRAM, "check", "--watch", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        deadline = Timer(GIVE_UP_SECONDS, process.kill)
        deadline.start()

        def wait_for(text):
            assert any(text in line for line in process.stderr), f"never said {text!r}"

        try:
            yield wait_for, process
        finally:
            deadline.cancel()
            process.kill()


@posix_only
def test_the_health_note_follows_bursts_and_half_written_files(vault):
    vault.write(OBSIDIAN | {"a.md": "Hello"})
    with watching("--format", "obsidian", "--output", "Health.md") as (wait_for, _):
        wait_for("No problems found. Watching")
        vault.write({f"synced/{number}.md": EXPIRED for number in range(200)})
        wait_for("Found 200 warnings")
        assert "warnings: 200" in vault.read("Health.md")
        vault.write({".vault-audit.yaml": "rules: {expired-no"})
        wait_for(".vault-audit.yaml:1: not valid YAML")
        vault.write({".vault-audit.yaml": "rules: {expired-note: off}", "a.md": "鍵は".encode()[:-1]})
        wait_for("Watching")
        vault.write({"a.md": f"鍵は {token()}"})
        while "secret-token" not in vault.read("Health.md"):
            wait_for("Found 1 error")


@linux_only
def test_it_outlives_a_file_whose_name_is_not_utf8(vault):
    vault.write(OBSIDIAN | {"a.md": "Hello"})
    with watching("--select", "secrets") as (wait_for, _):
        wait_for("No problems found. Watching")
        vault.write({os.fsdecode("資料/台帳.md".encode("cp932")): "Hello", os.fsdecode(b"\x8e.md"): token(1)})
        wait_for("Found 1 error")
        vault.write({"a.md": token(2)})
        wait_for("Found 2 errors")


@posix_only
def test_the_terminal_gets_each_new_report_until_ctrl_c(vault):
    vault.write({"a.md": EXPIRED})
    with watching("--format", "concise") as (wait_for, process):
        wait_for("Found 1 warning")
        (vault / "a.md").rename(vault / "b.md")
        wait_for("Found 1 warning")
        process.send_signal(signal.SIGINT)
        assert [line.partition(":")[0] for line in process.stdout] == ["a.md", "b.md"]
        assert process.wait() == 130


def test_a_mistake_at_the_start_stops_it(vault):
    code, _, err = vault.write({"Health.md": "Mine"}).spawn(
        "check", "--watch", "--format=obsidian", "--output=Health.md"
    )
    assert (code, "did not write this file" in err) == (2, True)


def test_what_wakes_it(vault):
    vault.write(
        OBSIDIAN | {"h/SOUL.md": "Hi", "h/config.yaml": "{}", "h/logs/a.log": "", "h/state.db": "", "a.png": ""}
    )
    workspace = Session(find_scope(["."]), Options()).working_tree()
    wakes = ["new.md", "h/config.yaml", ".vault-audit.yaml", ".obsidian/plugins/a/data.json"]
    idle = [".git/index", ".obsidian/workspace.json", "h/logs/a.log", "h/state.db", "a.png"]
    assert [name for name in wakes + idle if could_change_findings(workspace, str(vault / name), True)] == wakes
    assert could_change_findings(workspace, str(vault / "a.png"), False)
