"""Sections and notes that are read as current, and how they are dated. Today is 2026-12-25."""

import pytest

READS = {"CLAUDE.md": "At the start of every session, read `board.md`."}
OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
FACTS = "## Shop\n\n- The till was fitted on 2026-03-01.\n- The oven came on 2026-03-02.\n" + "- It sells rye.\n" * 9


@pytest.mark.parametrize(
    ("section", "count"),
    [
        ("## Open tasks\n\n- 2026-11-24 order flour", 1),
        ("## Open tasks\n\n- 2026-11-25 order flour", 0),
        ("## Open tasks\n\n- 2026-03-01 order flour\n- 2026-12-20 call the mill", 0),
        ("## 進行中\n\n- 2026-03-01 看板の発注", 1),
        ("## 当前任务\n\n- 2026-03-01 订面粉", 1),
        ("## Week of March 2\n\n- Jun orders flour", 1),
        ("## Active now\n\n- Signs, 2026-03-01\n- Menu, 2026-03-02\n- Till, 2026-03-03", 1),
        ("## Current projects\n\n- The cafe, which opened on 2026-03-01", 0),
        ("## Current projects\n\n- Signs, 2026-03-01\n- Menu, 2026-03-02\n- Till, 2026-03-03", 1),
        ("## Suppliers\n\n- 2026-03-01 Harewood Mill", 0),
        ("## Hand-off format\n\n- 2026-03-01 what was done", 0),
    ],
)
def test_a_current_section_is_as_old_as_its_newest_date(vault, section, count):
    assert len(vault.write({"CLAUDE.md": f"{FACTS}\n{section}"}).findings("stale-note")) == count


@pytest.mark.parametrize(
    ("name", "last", "count"),
    [("MEMORY.md", "2026-03-03", 1), ("MEMORY.md", "2026-12-20", 0), ("AGENTS.md", "2026-03-03", 0)],
)
def test_an_undated_section_of_memory_is_as_old_as_its_note(vault, name, last, count):
    text = f"{FACTS}- The van came on {last}.\n\n## Next steps\n\n- Order flour\n"
    assert len(vault.write(OPENCLAW | {name: text}).findings("stale-note")) == count


@pytest.mark.parametrize(("last", "count"), [("2026-03-03", 1), ("2026-12-20", 0)])
def test_a_later_date_overrules_a_forgotten_stamp(vault, last, count):
    text = f"Last updated: 2026-03-01\n\n{FACTS}- The van came on {last}.\n"
    assert len(vault.write(OPENCLAW | {"MEMORY.md": text}).findings("stale-note")) == count


@pytest.mark.parametrize(("rest", "count"), [("", 1), ("## Shop\n\n" + "- It sells rye.\n" * 4, 0)])
def test_a_note_that_is_mostly_work_in_hand_goes_by_git_whatever_its_name(repo, rest, count):
    repo.commit(READS | {"board.md": f"## In progress\n\n- Order flour\n- Call the mill\n\n{rest}"}, day="2026-06-01")
    assert len(repo.findings("stale-note")) == count


def test_a_notes_old_sections_and_deadlines_are_one_finding(vault):
    text = "Last synced: 2026-03-01\n\n## In progress\n\n- Signs, due 2026-03-09\n\n## Next steps\n\n- Order flour\n"
    finding = vault.write(READS | {"board.md": text}).finding("lifecycle")
    assert finding["rule"] == "stale-note"
    assert sorted(place["line"] for place in (finding, *finding["related"])) == [1, 3, 5, 7]
