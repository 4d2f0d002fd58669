"""Undo as a stack, and one writer at a time."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from support import EXPIRED, OBSIDIAN, PROGRAM, RULE, TODAY, Sandbox, entries, posix_only, token
from vault_audit import writing
from vault_audit.fixes import lock as locking
from vault_audit.fixes.runs import KEPT_FOR, root_key
from vault_audit.writing import state_folder

VAULT = OBSIDIAN | {"90_Archive/.gitkeep": "", "knowledge/a.md": "Kept"}
CAPTURE = "episodes/ultra_short/raw.md"
APPLY = ("fix", "--apply", "--unsafe")


def journals():
    return sorted(Path(state_folder()).glob("undo-*"))


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


def test_each_undo_takes_back_one_more_run(vault):
    first = vault.write(VAULT | {CAPTURE: EXPIRED, "episodes/b.md": EXPIRED, "c.md": token()}).state()
    states = [first]
    for path in (CAPTURE, "episodes/b.md", "c.md"):
        vault.run(*APPLY, path)
        states.append(vault.state())
    listed = vault.run("fix", "--runs").out.splitlines()
    assert [(line.split()[0], line.split()[-1]) for line in listed] == [
        ("1", "c.md"),
        ("2", "episodes/b.md"),
        ("3", CAPTURE),
    ]
    for left in (2, 1, 0):
        code, _, err = vault.run("fix", "--undo")
        assert (code, vault.state(), "can be undone" in err) == (0, states[left], bool(left))
    assert vault.run("fix", "--undo").code == 2
    assert (journals(), vault.run("fix", "--runs").code) == ([], 0)


def test_a_run_that_cannot_be_undone_does_not_bury_the_one_before(vault):
    vault.write(VAULT | {CAPTURE: EXPIRED}).run(*APPLY)
    vault.write({"c.md": token()}).run(*APPLY)
    code, _, err = vault.append("c.md", " later").run("fix", "--undo")
    assert (code, "--run N" in err) == (1, True)
    assert "there is no run 3" in vault.run("fix", "--undo", "--run", 3).err
    assert vault.run("fix", "--undo", "--run", 2).code == 0
    assert vault.read(CAPTURE) == EXPIRED
    assert [run["files"] for run in vault.run("fix", "--runs", "--format=json").json["runs"]] == [["c.md"]]


def test_the_order_holds_when_the_clock_goes_back(vault, monkeypatch):
    vault.write(VAULT | {"a.md": token()}).run(*APPLY)
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    vault.write({"b.md": token()}).run(*APPLY)
    assert vault.run("fix", "--undo", "--format=json").json["changed"] == ["b.md"]


def to_another_disk(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)


class TestARenamedVault:
    @pytest.fixture
    def old(self, vault):
        old = Sandbox(vault / "old").write(VAULT | {CAPTURE: EXPIRED, "episodes/b.md": EXPIRED})
        self.before = old.state()
        vault.run(*APPLY, "old")
        return old

    @pytest.mark.parametrize("rename", [os.rename, to_another_disk])
    def test_keeps_its_runs(self, vault, old, rename):
        rename(old.root, vault / "mid")
        vault.write({"mid/c.md": token()}).run(*APPLY, "mid")
        rename(vault / "mid", vault / "new")
        assert [vault.run("fix", "--undo", "new").code for _ in range(2)] == [0, 0]
        assert (vault / "new/c.md").read_text() == token()
        (vault / "new/c.md").unlink()
        assert Sandbox(vault / "new").state() == self.before
        assert not old.root.exists()

    def test_is_not_confused_with_a_copy(self, vault, old):
        shutil.copytree(old.root, vault / "copy")
        assert "no fix to undo" in vault.run("fix", "--undo", "copy").err

    def test_is_not_confused_with_a_folder_that_lacks_the_result(self, vault, old):
        os.rename(old.root, vault / "other")
        shutil.rmtree(vault / "other/90_Archive")
        vault.write({f"other/{name}": content for name, content in VAULT.items()})
        assert "no fix to undo" in vault.run("fix", "--undo", "other").err


def test_a_run_is_found_from_the_home_that_it_wrote_to(vault, home):
    home.write({"memories/MEMORY.md": entries(RULE, RULE)})
    vault.write(VAULT).run(*APPLY, "--home", home.root)
    assert vault.run("fix", "--undo", home.root).code == 0
    assert home.read("memories/MEMORY.md") == entries(RULE, RULE)


class TestExpiry:
    def test_an_old_journal_is_deleted_by_a_run_on_any_vault(self, vault):
        vault.write({"one/a.md": token(), "two/a.md": token()}).run(*APPLY, "one")
        age(journals()[0], KEPT_FOR.total_seconds() - 60)
        assert "a.md" in vault.run("fix", "--runs", "one", "--today", "2099-01-01").out
        age(journals()[0], KEPT_FOR.total_seconds() + 60)
        vault.run(*APPLY, "two")
        assert len(journals()) == 1
        assert "for 30 days" in vault.run("fix", "--undo", "one").err

    def test_a_journal_of_format_1_has_its_full_time_and_its_place(self, vault):
        before = vault.write(VAULT | {CAPTURE: EXPIRED}).state()
        vault.run(*APPLY)
        (path,) = journals()
        stored = json.loads(path.read_text())
        path.unlink()
        former = path.with_name(f"undo-{root_key(vault.root.as_posix())}.json")
        fields = {key: stored[key] for key in ("root", "groups", "created_folders", "locks")}
        former.write_text(json.dumps(fields | {"version": 1}))
        age(former, KEPT_FOR.total_seconds() * 3)
        vault.write({"knowledge/a.md": token()}).run(*APPLY)
        assert [vault.run("fix", "--undo").code for _ in range(2)] == [0, 0]
        assert vault.write({"knowledge/a.md": "Kept"}).state() == before


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 2}', '{"version": 2, "groups": [[{}]]}', '{"version": 9}'])
def test_a_bad_journal_stops_only_its_own_vault(vault, damage):
    vault.write({"one/a.md": token(), "two/a.md": token()}).run(*APPLY, "one")
    journals()[0].write_text(damage)
    vault.run(*APPLY, "two")
    assert "cannot be read" in vault.run("fix", "--runs", "one").out
    assert [vault.run("fix", "--undo", name).code for name in ("one", "two")] == [2, 0]


def test_two_writes_to_one_folder_do_not_share_a_temporary_file(vault, monkeypatch):
    real = os.fsync

    def during_another_write(descriptor):
        monkeypatch.setattr(os, "fsync", real)
        writing.replace((vault / "b.md").as_posix(), b"Bee", expected=None)

    monkeypatch.setattr(os, "fsync", during_another_write)
    writing.replace((vault / "a.md").as_posix(), b"Ay", expected=None)
    assert {name: content for name, (_, content) in vault.state().items()} == {"a.md": b"Ay", "b.md": b"Bee"}


class TestOneWriter:
    def test_a_second_run_says_who_it_waits_for_and_plans_afresh(self, vault):
        vault.write(VAULT | {"a.md": token()})
        with locking.sole_writer([vault.root.as_posix()], "tidy"):
            second = subprocess.Popen([*PROGRAM, *APPLY, "--today", TODAY], stderr=subprocess.PIPE, text=True)
            assert f"locked by vault-audit tidy (pid {os.getpid()}, " in second.stderr.readline()
            vault.append("a.md", " and more")
        second.communicate()
        assert (second.returncode, vault.read("a.md")) == (0, "[REDACTED] and more")

    @pytest.mark.parametrize("held", [".", "inner", "../user/.hermes"])
    def test_it_gives_up_on_any_vault_or_home_that_it_would_write_to(self, vault, home, held):
        vault.write(VAULT | {"inner/.obsidian/app.json": "{}", "inner/a.md": token()})
        home.write({"memories/MEMORY.md": entries(RULE, RULE)})
        before = vault.state(), home.state()
        impatient = "import sys, vault_audit.fixes.lock as l, vault_audit.cli as c; l.WRITER_WAIT_SECONDS = 0; "
        with locking.sole_writer([(vault / held).as_posix()], "move"):
            done = subprocess.run(
                [PROGRAM[0], "-c", impatient + "sys.exit(c.main(sys.argv[1:]))", *APPLY, "--home", home.root],
                capture_output=True,
                text=True,
            )
        assert (done.returncode, "locked by vault-audit move" in done.stderr) == (2, True)
        assert (vault.state(), home.state()) == before


@posix_only
@pytest.mark.parametrize("name", ["a.md", CAPTURE])
def test_a_hard_linked_note_is_left_with_the_reason(vault, name):
    text = token() if name == "a.md" else EXPIRED
    vault.write(VAULT | {name: text, "b.md": token(1)})
    os.link(vault / name, vault.root.parent / "twin.md")
    assert f"{name} is a hard link" in vault.run(*APPLY).err
    assert (vault.read(name), (vault / name).stat().st_nlink, vault.read("b.md")) == (text, 2, "[REDACTED]")


@posix_only
def test_a_hard_linked_note_can_move(vault):
    os.link(vault.write(VAULT | {"episodes/a.md": EXPIRED}) / "episodes/a.md", twin := vault.root.parent / "twin.md")
    vault.run(*APPLY)
    assert twin.samefile(vault / "90_Archive/episodes/a.md")
    vault.run("fix", "--undo")
    assert twin.samefile(vault / "episodes/a.md")
