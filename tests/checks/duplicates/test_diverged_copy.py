"""Copies for different agents that no longer agree."""

import pytest

from copies_support import LINES, MEMORY, bullets
from support import OTHER_RULE, RULE

CODEX = {".codex/config.toml": ""}
NEW = "Ring the dairy before ten on the day before a holiday."
OWN = [
    f"{name} keeps the keys to the cellar door in the {name}'s drawer." for name in ("Ada", "Jun", "Pip", "Bo", "Kit")
]


def twins(vault, claude, codex):
    return vault.write(CODEX | {"CLAUDE.md": claude, "AGENTS.md": codex}).findings("diverged-copy")


def test_the_lines_that_only_one_has_are_shown(vault):
    (found,) = twins(vault, bullets([*LINES, NEW]), bullets([OWN[0], *LINES]))
    assert [(place["path"], place["line"]) for place in (found, *found["related"])] == [
        ("AGENTS.md", 1),
        ("CLAUDE.md", 5),
    ]


@pytest.mark.parametrize(
    ("claude", "codex"),
    [
        ("- Shared commands live in `.claude/commands/`.", "* Shared commands live in **.codex/commands**"),
        (f"## Claude Code only\n\n- {NEW}", ""),
    ],
)
def test_what_is_meant_for_one_host_is_no_difference(vault, claude, codex):
    assert twins(vault, f"# Shop\n\n{bullets(LINES)}\n{claude}", f"# Shop\n\n{bullets(LINES)}\n{codex}") == []


@pytest.mark.parametrize(("shared", "own", "count"), [(3, 1, 1), (2, 1, 0), (3, 4, 0)])
def test_they_must_be_mostly_one_text(vault, shared, own, count):
    assert len(twins(vault, bullets(LINES[:shared]), bullets(LINES[:shared] + OWN[:own]))) == count


def test_one_section_of_two_different_files(vault):
    (found,) = twins(vault, f"## Shop\n{bullets([*LINES, NEW])}", f"## Keys\n{bullets(OWN)}\n## Shop\n{bullets(LINES)}")
    assert (found["path"], found["line"]) == ("CLAUDE.md", 6)


def test_two_homes(vault):
    vault.write(
        {
            ".claude/CLAUDE.md": bullets([*LINES, NEW]),
            ".codex/AGENTS.md": bullets(LINES),
            "notes/.obsidian/app.json": "{}",
        }
        | CODEX
    )
    assert vault.places("diverged-copy", "notes", "--home", ".claude", "--home", ".codex") == [".claude/CLAUDE.md:5"]


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (["Small invoices may go out unchecked."], ["SOUL.md:2"]),
        ([], []),
        ([NEW], []),
        (["For invoices, see MEMORY.md."], []),
    ],
    ids=["rewritten", "deleted", "unrelated", "pointer"],
)
def test_an_accepted_copy_that_changes(vault, now, expected):
    vault.write({"SOUL.md": bullets([OWN[0], RULE, OTHER_RULE]), MEMORY: RULE}).run("baseline")
    assert vault.write({"SOUL.md": bullets([OWN[0], *now, OTHER_RULE])}).places("diverged-copy") == expected


def test_a_changed_number_in_an_accepted_copy_is_one_finding(vault):
    rule = "Invoices are due in {} days."
    vault.write({"SOUL.md": rule.format(30), MEMORY: rule.format(30)}).run("baseline")
    assert vault.write({MEMORY: rule.format(45)}).finding("duplicates")["rule"] == "conflicting-rule"
