"""Repeated wording that is no copy, beside wording that is."""

import pytest

from copies_support import MEMORY, OPENCLAW, USER, listed, severities
from support import OBSIDIAN, RULE, entries

START = "Read `plans.md` and `people.md` at the start of every session.\n"


@pytest.mark.parametrize(
    "sentence",
    ["Always read this file before answering any question.", "セッションの開始時に必ずこのファイルを読み込むこと。"],
)
def test_each_file_may_speak_of_itself(vault, sentence):
    text = f"{RULE}\n\n{sentence}\n"
    finding = vault.write({"SOUL.md": text, "memories/MEMORY.md": entries(RULE, sentence)}).finding("duplicates")
    assert [place["line"] for place in (finding, *finding["related"])] == [1, 1]


def test_a_field_may_be_the_same_under_two_items(vault):
    status = "   - Status: the new website is waiting for its photographs\n"
    files = {"SOUL.md": "Be kind.", "memories/MEMORY.md": f"1. **Bakery**\n{status}2. **Mill**\n{status}"}
    assert vault.write(files).findings("duplicate-rule,similar-rule") == []


def test_each_note_has_its_own_date(vault):
    notes = {
        "plans.md": "*Last updated: 2026-12-20 10:06 EST*",
        "team/people.md": "_Last updated: 2026-12-19 11:00 EST_",
    }
    assert (
        vault.write(OBSIDIAN | {"CLAUDE.md": START.replace("people", "team/people")} | notes).findings("duplicates")
        == []
    )


@pytest.mark.parametrize(
    "short_form",
    [
        f"- {RULE} SOUL.md has the whole rule.",
        "- Always confirm an invoice's recipient before sending (see [[SOUL]]).",
    ],
)
def test_a_pointer(vault, short_form):
    assert vault.write({"SOUL.md": RULE, MEMORY: short_form}).findings("duplicates") == []


@pytest.mark.parametrize("paths", [("Ovens/Deck.md", "Ovens/Rack.md"), ("Deck/about.md", "Rack/about.md")])
def test_fields_of_different_things(vault, paths):
    form = "# {}\n\n- **Serviced by:** Hart and Sons in the old town\n- **Warm-up time:** {} minutes\n"
    vault.write(listed(*paths) | {paths[0]: form.format("Deck", 40), paths[1]: form.format("Rack", 25)})
    assert vault.findings("duplicates") == []


def test_the_days_of_a_journal(vault):
    days = ("log/2026-12-01.md", "log/2026-12-02.md")
    assert vault.write(listed(*days) | dict.fromkeys(days, RULE)).findings("duplicates") == []


@pytest.mark.parametrize(
    "entry",
    [
        "The {} order is packed. It is waiting for the courier to collect it.",
        "{}: a regular customer. Studied pastry at the college in Leeds.",
        "{}の記事は下書き済み。オーナーの承認を待っている。",
    ],
)
def test_what_entries_each_say_of_their_own_subject(vault, entry):
    vault.write({"SOUL.md": "Be kind.", MEMORY: entries(entry.format("Rye"), entry.format("Spelt"))})
    assert vault.findings("duplicate-rule,conflicting-rule") == []


def test_the_agents_name_and_the_users(vault):
    vault.write({"SOUL.md": "- Display name: Captain Pip", USER: "- Display name: Ada Quill"})
    assert vault.findings("duplicates") == []


@pytest.mark.parametrize(("opening", "count"), [("**2026-05-10** — Agreed with Jun.", 0), ("Agreed with Jun.", 1)])
def test_a_dated_line_of_a_start_up_note_is_a_record(vault, opening, count):
    vault.write(OBSIDIAN | {"CLAUDE.md": f"{START}\n{RULE}\n", "people.md": f"- {opening} {RULE}\n", "plans.md": ""})
    assert len(severities(vault)) == count


@pytest.mark.parametrize(
    ("rest", "count"),
    [("", 1), (" and keeps old maps, lamps, ropes, bells, clocks, jars, nets, oars, tins and kites", 0)],
)
def test_a_small_part_of_a_long_sentence(vault, rest, count):
    fact = "Harewood Mill grinds rye flour for Leeds bakeries"
    assert len(severities(vault.write({"SOUL.md": f"{fact} daily{rest}.", MEMORY: f"{fact}."}))) == count


@pytest.mark.parametrize("stamp", ["> Version: v1.1 | Updated: 2026-03-20", "> 版本: v1.1 | 更新: 2026-03-20"])
def test_each_file_has_its_own_version_stamp(vault, stamp):
    files = {name: f"{stamp}\n\n{text}\n" for name, text in (("SOUL.md", "Be calm."), ("AGENTS.md", "Bake rye."))}
    assert set(severities(vault.write(OPENCLAW | files))) <= {"info"}


@pytest.mark.parametrize(("others", "count"), [("French, German, ", 0), ("", 1)])
def test_another_item_in_a_list_is_no_conflict(vault, others, count):
    vault.write({"SOUL.md": f"- Accept orders in {others}English.", USER: f"Accept orders in {others}Japanese."})
    assert len(vault.findings("conflicting-rule")) == count
