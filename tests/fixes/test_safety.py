"""Fixing beside other writers, and when the process dies or the disk fills."""

import errno
import itertools
import os
import signal
import time

import pytest

from support import EXPIRED, OBSIDIAN, RULE, TODAY, entries, linux_only, posix_only, token
from vault_audit.cli import changes
from vault_audit.fixes import lock as locking

MEMORY = ".hermes/memories/MEMORY.md"
FILES = OBSIDIAN | {
    MEMORY: entries(RULE, RULE),
    "90_Archive/.gitkeep": "",
    "knowledge/a.md": "See [[episodes/old]].\r\n",
    "episodes/old.md": EXPIRED + "[a](../knowledge/a.md)",
    "episodes/ultra_short/raw.md": EXPIRED + "Raw",
    "log.md": token(),
}
APPLY = ("fix", "--apply", "--unsafe")
# Every call by which a fix or an undo changes the disk.
NEED_SPACE = ("fsync", "chmod", "utime", "replace", "link", "rename", "mkdir")
STEPS = (*NEED_SPACE, "unlink", "rmdir")


def journals(vault):
    return list((vault.root.parent / "user").rglob("undo-*.json"))


def strike_at(step, names, patch, blow):
    calls = itertools.count()

    def interrupted(real):
        return lambda *given, **named: blow() if next(calls) == step else real(*given, **named)

    for name in names:
        patch.setattr(os, name, interrupted(getattr(os, name)))


def run_killed(vault, step, words):
    """Whether the run got through before the step came."""
    if (child := os.fork()) == 0:
        try:
            strike_at(step, STEPS, pytest.MonkeyPatch(), lambda: os.kill(os.getpid(), signal.SIGKILL))
            vault.run(*words)
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] == 0


def run_with_full_disk(vault, step, words):
    struck = []

    def fail():
        struck.append(step)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        strike_at(step, NEED_SPACE, patch, fail)
        vault.run(*words)
    return not struck


def contents(state):
    return {content for name, (_, content) in state.items() if not name.endswith(".tmp")}


@pytest.fixture
def states(vault):
    before = vault.write(FILES).state()
    assert vault.run(*APPLY).code == 0
    after = vault.state()
    assert vault.run("fix", "--undo").code == 0
    assert len(contents(after) - contents(before)) == 4
    return before, after


@linux_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("run", [run_killed, run_with_full_disk])
@pytest.mark.parametrize("stopped", ["apply", "undo"])
def test_stopped_at_each_step_every_file_is_whole_and_undo_works(vault, states, run, stopped):
    before, after = states
    for step in itertools.count():
        if stopped == "undo":
            vault.run(*APPLY)
        finished = run(vault, step, APPLY if stopped == "apply" else ("fix", "--undo"))
        assert contents(vault.state()) <= contents(before) | contents(after)
        if journals(vault):
            assert vault.run("fix", "--undo").code == 0
        assert vault.state() == before, step
        if finished:
            break
    assert step > 20


@linux_only
@pytest.mark.parametrize("name", ["log.md", "knowledge/big.md"], ids=["journal too large", "note too large"])
def test_a_write_that_the_system_cuts_short(vault, name):
    import resource

    # The journal holds old text only, so links that grow make a note outgrow it.
    archive = "90_Archive" + "_" * 200
    vault.write(OBSIDIAN | {f"{archive}/.gitkeep": "", "episodes/old.md": EXPIRED, "knowledge/a.md": ""})
    before = vault.write(
        {name: token() + " padding" * 2000 if name == "log.md" else "[[episodes/old]]\n" * 100}
    ).state()
    limit = (10_000, 10_000)
    result = vault.spawn(*APPLY, "--today", TODAY, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit))
    assert result.code == 2
    assert "File too large" in result.err
    assert (".json: " if name == "log.md" else f"{name}: ") in result.err
    assert contents(vault.state()) == contents(before)
    vault.run("fix", "--undo")
    assert vault.state() == before


@posix_only
def test_the_journal_is_private_and_outside_the_vault(vault):
    vault.write(FILES).run(*APPLY)
    assert [path.stat().st_mode & 0o777 for path in journals(vault)] == [0o600]


def test_a_file_that_changed_since_it_was_read_is_left_alone(vault, monkeypatch):
    real = changes.apply_plan

    def after_another_write(*given):
        vault.append("knowledge/a.md", "Typed meanwhile.")
        return real(*given)

    monkeypatch.setattr(changes, "apply_plan", after_another_write)
    code, _, err = vault.write(FILES).run(*APPLY)
    assert code == 1
    assert "knowledge/a.md changed after it was read" in err
    assert vault.read("knowledge/a.md") == FILES["knowledge/a.md"] + "Typed meanwhile."
    # Its link could not be rewritten, so the note that it names stays too.
    assert vault.read("episodes/old.md") == FILES["episodes/old.md"]
    assert vault.read(MEMORY) == RULE


def test_undo_refuses_to_overwrite_a_later_edit(vault):
    before = vault.write(FILES).state()
    vault.run(*APPLY)
    code, _, err = vault.append("log.md", " later").run("fix", "--undo")
    assert (code, vault.read("log.md"), vault.read(MEMORY)) == (1, "[REDACTED] later", FILES[MEMORY])
    assert "log.md was edited after the fix" in err
    assert vault.write({"log.md": "[REDACTED]"}).run("fix", "--undo").code == 0
    assert vault.state() == before


def test_a_damaged_journal_changes_nothing(vault):
    vault.write(FILES).run(*APPLY)
    after, (journal,) = vault.state(), journals(vault)
    journal.write_bytes(journal.read_bytes()[:-40])
    assert "damaged" in vault.run("fix", "--undo").err
    assert vault.state() == after


@posix_only
class TestHermesLock:
    @pytest.fixture
    def lock(self, vault):
        import fcntl

        with open(vault.write(FILES) / f"{MEMORY}.lock", "a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield lock

    def test_it_gives_up_and_changes_nothing(self, vault, lock, monkeypatch):
        monkeypatch.setattr(locking, "LOCK_WAIT_SECONDS", 0)
        before = vault.state()
        assert "the agent has held its lock" in vault.run(*APPLY).err
        assert vault.state() == before

    def test_it_waits_and_keeps_what_hermes_wrote(self, vault, lock, monkeypatch):
        def hermes_finishes(_):
            vault.append(MEMORY, "\n§\nNew entry")
            lock.close()

        monkeypatch.setattr(time, "sleep", hermes_finishes)
        assert vault.run(*APPLY).code == 1
        assert vault.read(MEMORY) == entries(RULE, RULE, "New entry")
