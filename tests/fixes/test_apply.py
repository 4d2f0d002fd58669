"""Plans as any command may make them."""

import os
import shutil

import pytest

from support import OBSIDIAN, posix_only
from vault_audit import writing
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session
from vault_audit.fixes.apply import apply_plan
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.reports.diff import render_diff
from vault_audit.reports.terminal import Terminal


def split_note(vault):
    """A plan that takes a line of `a.md` to a new note in new folders."""
    session = Session(find_scope([vault.root]), Options())
    source, new = (vault / "a.md").as_posix(), (vault / "deep/er/b.md").as_posix()
    changes = [FileChange(source, b"One\nTwo\n", source, b"One\n"), FileChange(new, None, new, b"Two\n")]
    return session, Plan([changes])


def test_a_new_file_is_shown_made_and_undone_with_its_folders(vault):
    before = vault.write(OBSIDIAN | {"a.md": "One\nTwo\n"}).state()
    session, plan = split_note(vault)
    diff = render_diff(plan.changes, session.renderer, Terminal("en", False, "utf-8"))
    assert diff.endswith("--- /dev/null\n+++ deep/er/b.md\n@@ -0,0 +1,1 @@\n+Two\n")
    assert len(apply_plan(plan, session.working_tree(), "move").changed) == 2
    assert (vault.read("a.md"), vault.read("deep/er/b.md")) == ("One\n", "Two\n")
    assert vault.run("fix", "--undo").code == 0
    assert vault.state() == before


def test_a_new_file_never_replaces_one_that_has_appeared(vault):
    session, plan = split_note(vault.write(OBSIDIAN | {"a.md": "One\nTwo\n"}))
    before = vault.write({"deep/er/b.md": ""}).state()
    assert apply_plan(plan, session.working_tree(), "move").changed == []
    assert vault.state() == before


def test_a_group_that_is_overtaken_half_way_is_taken_back(vault, monkeypatch):
    session, plan = split_note(vault.write(OBSIDIAN | {"a.md": "One\nTwo\n"}))
    real = writing.replace

    def then_someone_types(path, *given, **named):
        real(path, *given, **named)
        if path.endswith("b.md"):
            vault.append("a.md", "Three\n")

    monkeypatch.setattr(writing, "replace", then_someone_types)
    assert apply_plan(plan, session.working_tree(), "move").changed == []
    assert (vault.read("a.md"), (vault / "deep").exists()) == ("One\nTwo\nThree\n", False)
    assert vault.run("fix", "--runs", "--format=json").json["runs"] == []


@posix_only
def test_no_command_parts_a_hard_link(vault):
    session, plan = split_note(vault.write(OBSIDIAN | {"a.md": "One\nTwo\n"}))
    (vault / "twin.md").hardlink_to(vault / "a.md")
    before = vault.state()
    assert apply_plan(plan, session.working_tree(), "move").hard_linked == [(vault / "a.md").as_posix()]
    assert vault.state() == before


def test_a_write_made_just_before_the_rename_is_not_replaced(vault, monkeypatch):
    session, plan = split_note(vault.write(OBSIDIAN | {"a.md": "One\nTwo\n"}))
    real = shutil.copystat

    def while_someone_types(*given):
        real(*given)
        vault.append("a.md", "Three\n")

    monkeypatch.setattr(shutil, "copystat", while_someone_types)
    assert apply_plan(plan, session.working_tree(), "move").left_alone == [(vault / "a.md").as_posix()]
    assert vault.read("a.md") == "One\nTwo\nThree\n"


@pytest.mark.parametrize(("source", "destination"), [("a.md", "z.md"), ("z.md", "a.md")])
def test_moved_text_is_in_some_file_at_every_moment(vault, monkeypatch, source, destination):
    vault.write({source: "Stays.\n\nGoes.\n", destination: "Here.\n"})
    real, copies = os.replace, []

    def then_count(*given):
        real(*given)
        copies.append(sum("Goes." in vault.read(name) for name in (source, destination)))

    monkeypatch.setattr(os, "replace", then_count)
    vault.run("move", f"{source}:3", "--to", destination, "--no-pointer", "--apply")
    assert copies == [1, 2, 1]  # after the journal, the destination and the source
