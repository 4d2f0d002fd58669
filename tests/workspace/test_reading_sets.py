"""Which notes are read together at start-up."""

import pytest

from reading_support import LAYOUT, sets
from support import OBSIDIAN

NOTES = OBSIDIAN | {f"notes/{name}.md": "Text" for name in "abc"}


@pytest.mark.parametrize("system", ["10_System", "10 - system", "System"])
def test_the_layout_gives_the_shared_notes_plus_one_project(vault, system):
    vault.write({name.replace("10_System", system): text for name, text in LAYOUT.items()})
    shared = {f"{system}/user-rules.md": "layout"}
    assert sets(vault) == {
        None: shared,
        "refit": shared | {"20_Projects/refit/rules.md": "layout"},
        "通販": shared | {"20_Projects/通販/current-state.md": "layout"},
    }


def test_the_configuration_replaces_detection(vault):
    vault.write(LAYOUT | {".vault-audit.yaml": 'always_read: ["20_Projects/{project}/work-log.md", none.md]'})
    assert sets(vault) == {"通販": {"20_Projects/通販/work-log.md": "configuration"}}
    assert "no note matches none.md" in vault.run("budget").err


def test_a_list_may_name_every_note_of_a_folder(vault):
    assert len(sets(vault.write(NOTES | {"CLAUDE.md": "Read these first:\n- `notes/*.md`"}))[None]) == 3


def test_a_set_inferred_from_prose_is_only_a_warning(vault):
    found = vault.write(NOTES | {"CLAUDE.md": "Read `notes/a.md` first.", "notes/a.md": "あ" * 6001}).finding()
    assert (found["rule"], found["severity"]) == ("always-read-over-budget", "warning")


def test_embeds_count_transitively_and_only_their_part(vault):
    vault.write({"10_System/a.md": "![[b#Two]]\r\n![[c#^id]]\r\n![[a]]", "d.md": "Deep"})
    vault.write({"b.md": "# One\nUnread\n# Two\n![[d]]\n# Three\n", "c.md": "Unread\n\nA block ^id\n"})
    (found,) = vault.report(command="budget")["reading_sets"]
    sizes = {file["path"]: file["chars"] for file in found["files"]}
    assert sizes == {"10_System/a.md": 28, "b.md": 13, "c.md": 11, "d.md": 4}


def test_over_budget_is_said_once_when_the_shared_notes_alone_are(vault):
    assert vault.write(LAYOUT | {"10_System/big.md": "あ" * 5000}).places("size") == ["10_System/big.md:1"]
    assert vault.write({"10_System/big.md": "あ" * 4964}).places("size") == ["20_Projects/通販/current-state.md:1"]
