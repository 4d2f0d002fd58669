"""Copies that stand together are one finding."""

import pytest

from copies_support import LINES, MEMORY, OPENCLAW, USER, bullets, severities
from support import OTHER_RULE, RULE, entries

EDITED = "Always store proofing baskets above flour bins."


def lines_of(place):
    return place["path"], place["line"], place["end_line"]


def test_a_block_with_an_edited_line(vault):
    vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets([*LINES[:2], EDITED, LINES[3]])})
    found = vault.finding("duplicates")
    assert (found["rule"], found["severity"]) == ("duplicate-rule", "error")
    assert [lines_of(place) for place in (found, *found["related"])] == [("SOUL.md", 1, 4), (MEMORY, 1, 4)]
    assert "4 statements" in found["message"]


def test_the_edited_line_is_reported_when_the_copies_are_not(vault):
    vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets([*LINES[:2], EDITED, LINES[3]])})
    assert vault.places("similar-rule") == ["SOUL.md:1"]


def test_a_copied_file_of_entries(vault):
    vault.write({"SOUL.md": "Be kind.", MEMORY: entries(*LINES), USER: entries(*LINES)})
    assert len(vault.finding("duplicates")["related"]) == 2 * len(LINES) - 1


def test_copies_far_apart_are_two_problems(vault):
    filler = "".join(f"\n## Part {number}\n\n{'Dough rests. ' * 30}\n" for number in range(2))
    vault.write({"SOUL.md": f"{RULE}\n{filler}\n{OTHER_RULE}", MEMORY: bullets([RULE, OTHER_RULE])})
    assert len(vault.findings("duplicates")) == 2


def test_an_entry_that_was_added_three_times(vault):
    body = "Kneads twelve kilos at once. Stops when the lid is raised."
    text = "".join(f"## {title}\n\n- **Mixer**: {body}\n\n" for title in ("Lessons", "Kitchen", "Weekly"))
    assert len(vault.write({"SOUL.md": "Be kind.", MEMORY: text}).finding("duplicates")["related"]) == 2


def test_a_cloned_workspace_repeats_no_finding(vault):
    rule = "Never send an invoice before the owner signs it.\n"
    files = {"SOUL.md": rule, "AGENTS.md": rule, "IDENTITY.md": "Crab."}
    vault.write({f"{folder}/{name}": text for folder in ("one", "two") for name, text in files.items()})
    finding = vault.finding("duplicate-rule")
    assert [place["path"].partition("/")[0] for place in (finding, *finding["related"])] == ["one", "one", "two", "two"]
    vault.write({"one/AGENTS.md": "Be brief."})
    assert vault.finding("duplicate-rule")["path"].startswith("two/")


def test_a_block_in_chinese(vault):
    ours = ["发票发出前核对收件人", "每天早上称量酵种", "发酵篮放在面粉箱上方"]
    theirs = ["发票发出前要核对收件人", "每天早上先称量酵种", "发酵篮都放在面粉箱上方"]
    found = vault.write(OPENCLAW | {"AGENTS.md": bullets(ours), "MEMORY.md": bullets(theirs)}).finding("duplicates")
    assert (found["rule"], found["severity"], found["line"], found["end_line"]) == ("similar-rule", "warning", 1, 3)


@pytest.mark.parametrize(("count", "expected"), [(1, ["info"]), (3, ["warning"])])
def test_rows_of_a_table(vault, count, expected):
    rows = [f"| `docs/{name}.md` | Suppliers and prices of the {name} |\n" for name in ("flour", "butter", "fruit")]
    head = "| Note | Holds |\n|---|---|\n"
    assert severities(vault.write({"SOUL.md": head + "".join(rows), MEMORY: head + "".join(rows[:count])})) == expected


@pytest.mark.parametrize(("gap", "expected"), [(5, ["warning"]), (6, ["info", "info"])])
def test_short_facts_add_up_while_they_stand_near(vault, gap, expected):
    text = "- The mill delivers on Tuesdays.\n" + "\n" * gap + "- The dairy closes in August.\n"
    assert severities(vault.write(OPENCLAW | {"AGENTS.md": text, "TOOLS.md": "", "SOUL.md": text})) == expected


@pytest.mark.parametrize(("title", "expected"), [("Mixer", ["warning"]), ("Slicer", [])])
def test_a_section_that_is_in_one_file_twice(vault, title, expected):
    fields = "- Manual: `docs/machines.md`\n- Serviced by: Hart\n"
    text = f"## Mixer\n\n{fields}\n## Oven\n\nHot.\n\n## {title}\n\n{fields}"
    assert severities(vault.write({"CLAUDE.md": text})) == expected


def test_a_passage_that_is_in_one_file_twice(vault):
    found = vault.write({"CLAUDE.md": f"## Shop\n\n{bullets(LINES)}\n## Remember\n\n{bullets(LINES)}"}).finding(
        "duplicates"
    )
    assert [lines_of(place) for place in (found, *found["related"])] == [("CLAUDE.md", 10, 13), ("CLAUDE.md", 3, 6)]


class TestMendingOneLine:
    """What is left of a block is not new, whichever line gave it its fingerprint."""

    @pytest.mark.parametrize("kept", [LINES[1:], LINES[:-1], LINES[-1:]])
    def test_the_baseline_still_accepts_the_rest(self, vault, kept):
        vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets(LINES)}).run("baseline")
        assert vault.write({MEMORY: bullets(kept)}).findings("duplicates") == []

    def test_another_copied_line_is_reported(self, vault):
        vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets(LINES[:3])}).run("baseline")
        assert vault.write({MEMORY: bullets(LINES)}).finding("duplicates")["rule"] == "duplicate-rule"

    def test_the_commit_that_mends_it_passes(self, vault):
        vault.git("init")
        vault.commit({"SOUL.md": bullets(LINES), MEMORY: bullets(LINES[:3])})
        assert vault.stage({MEMORY: bullets(LINES[1:3])}).run("check", "--staged").code == 0
        assert vault.stage({MEMORY: bullets(LINES[1:])}).run("check", "--staged").code == 1


def test_a_baseline_of_the_first_release_accepts_what_it_accepted(vault):
    vault.copy_fixture("copied-blocks")
    assert vault.findings("duplicates,unused-suppression") == []
    (vault / ".vault-audit-baseline.json").unlink()
    assert [found["rule"] for found in vault.findings("duplicates")] == ["duplicate-rule", "similar-rule"]
