"""Deadlines that have passed, and failures that were kept as facts. Today is 2026-12-25."""

import pytest

from support import entries, skill

TABLE = "| Task | {} | State |\n|---|---|---|\n| Signs | 2026-03-09 | {} |\n"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Send the quote by 2026-11-24.", 1),
        ("Send the quote by 2026-11-25.", 0),
        ("見積の提出は2026年3月9日まで。", 1),
        ("- [ ] 2026-03-09 order flour", 1),
        ("- [ ] Order flour 📅 2026-03-09", 1),
        ("- [ ] Заказать муку, срок 25.07.2026", 1),
        ("- [ ] Заказать муку, срок 25.12.2026", 0),
        ("- [ ] ~~Order flour~~ (stopped 2026-03-09)", 0),
        ("- [x] Order flour by 2026-03-09", 0),
        ("The quote was due 2026-03-09.", 0),
        ("Write it as in this example: due 2026-03-09.", 0),
        ("Write `due: 2026-03-09` in the header.", 0),
        ("The deadline of 2026-03-09 moved to 2027-01-15.", 0),
        ("We agreed this in the meeting of 2026-03-09.", 0),
        ("Read today's orders first.", 0),
        (TABLE.format("Due", "open"), 1),
        (TABLE.format("期限", "未"), 1),
        (TABLE.format("Due", "Done"), 0),
        (TABLE.format("Added", "open"), 0),
        ("Signs: 3/31 deadline.", 0),
        ("Signs: 3/31 deadline.\n\nThe till came on 2026-02-01.", 1),
        ("Signs: 3/31 deadline.\n\nThe till came on 2026-01-29.", 0),
    ],
)
def test_a_passed_deadline_in_a_file_of_instructions(vault, text, count):
    assert len(vault.write({"CLAUDE.md": text}).findings("stale-memory")) == count


def test_the_deadlines_of_a_section_are_one_finding(vault):
    section = "## {}\n\n- Order by 2026-03-09\n- Pay by 2026-04-09\n\n"
    findings = vault.write({"CLAUDE.md": section.format("Signs") + section.format("Menu")}).findings("stale-memory")
    assert [[place["line"] for place in (one, *one["related"])] for one in findings] == [[3, 4], [8, 9]]


def test_a_deadline_inside_a_log_goes_with_the_log(vault):
    log = "".join(f"- 2026-03-0{day}: quote due 2026-03-09" + " shelf" * 30 + "\n" for day in (1, 2, 3))
    vault.write({"CLAUDE.md": log})
    assert vault.finding("misplaced-content,stale-memory")["rule"] == "misplaced-content"
    assert len(vault.findings("stale-memory")) == 1


def test_a_passed_deadline_in_a_memory_topic_file(vault):
    folder = ".claude/projects/-shop/memory"
    topic = "The signs are due 2026-03-09.\n\n## Menu\n\nPrint it by 2026-04-09."
    vault.write({".claude/CLAUDE.md": "Hi", f"{folder}/MEMORY.md": "- [Signs](signs.md)", f"{folder}/signs.md": topic})
    assert vault.places("stale-memory") == [f"{folder}/signs.md:1"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The scanner tool is broken, so do not use it.", 2),
        ("検索ツールは動かないので使わない。", 2),
        ("The scanner tool is broken (2026-12-20), so do not use it.", 0),
        ("If the scanner tool is broken, do not retry.", 0),
        ("The scanner tool does not work on Windows, so do not use it there.", 0),
        ("The scanner tool does not support colour.", 0),
    ],
)
def test_an_undated_failure_in_memory_and_in_a_skill(vault, text, count):
    files = {"SOUL.md": "Be kind.", "memories/MEMORY.md": entries(text), "skills/a/SKILL.md": skill("a", body=text)}
    assert len(vault.write(files).findings("stale-memory")) == count
