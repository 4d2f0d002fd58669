"""Daily notes into which a passage was written again."""

import pytest

from copies_support import LINES, OPENCLAW, bullets, severities

FILLER = [f"Counted {number} sacks of flour in the cellar." for number in range(30)]


@pytest.mark.parametrize(("repeated", "others", "count"), [(3, 0, 1), (2, 0, 0), (3, 30, 0)])
@pytest.mark.parametrize("day", ["2026-03-01", "2026-12-25"])
def test_enough_of_the_note_must_repeat(vault, repeated, others, count, day):
    text = bullets(FILLER[:others]) + f"## Shop\n\n{bullets(LINES[:repeated])}\n" * 2
    start = "Read `memory/YYYY-MM-DD.md` for today and yesterday at the start of every session."
    vault.write(OPENCLAW | {"AGENTS.md": start, f"memory/{day}.md": text})
    assert severities(vault) == ["warning"] * count


def test_the_notes_of_one_agent_are_one_finding(vault):
    vault.write(OPENCLAW | {f"memory/2026-03-0{day}.md": bullets(LINES * 2) for day in (1, 2)})
    found = vault.finding("duplicates")
    assert (found["line"], found["end_line"]) == (5, 8)
    assert found["related"][-1]["path"] == "memory/2026-03-02.md"


def test_the_owners_journal_is_left_alone(vault):
    assert severities(vault.write(OPENCLAW | {"journal/2026-03-01.md": bullets(LINES * 2)})) == []


def test_a_saved_conversation_repeats_its_headers(vault):
    turns = "".join(f"user: message {number}\n\n{bullets(LINES)}\n" for number in (1, 2))
    assert severities(vault.write(OPENCLAW | {"memory/2026-03-01-till.md": turns})) == []
