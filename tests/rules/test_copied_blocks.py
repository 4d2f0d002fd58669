"""One finding a problem, and matches that are no second copy of a rule."""

import pytest

from support import OBSIDIAN, OTHER_RULE, RULE, entries, skill
from vault_audit.workspace import stock

MEMORY, USER = "memories/MEMORY.md", "memories/USER.md"
LINES = [
    "Confirm the recipient before sending any invoice.",
    "Weigh the starter on the small scale every morning.",
    "Store the proofing baskets above the flour bins.",
    "Never promise a delivery before seven o'clock.",
]
EDITED = "Always store proofing baskets above flour bins."


def bullets(lines):
    return "".join(f"- {line}\n" for line in lines)


def lines_of(place):
    return place["path"], place["line"], place["end_line"]


def listed(*paths):
    return {"CLAUDE.md": "Read these first:\n\n" + bullets(f"`{path}`" for path in paths)}


class TestOneFinding:
    def test_a_block_with_an_edited_line(self, vault):
        vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets([*LINES[:2], EDITED, LINES[3]])})
        found = vault.finding("duplicates")
        assert (found["rule"], found["severity"]) == ("duplicate-rule", "error")
        assert [lines_of(place) for place in (found, *found["related"])] == [("SOUL.md", 1, 4), (MEMORY, 1, 4)]
        assert "4 statements" in found["message"]

    def test_the_edited_line_is_reported_when_the_copies_are_not(self, vault):
        vault.write({"SOUL.md": bullets(LINES), MEMORY: bullets([*LINES[:2], EDITED, LINES[3]])})
        assert vault.places("similar-rule") == ["SOUL.md:3"]

    def test_a_copied_file_of_entries(self, vault):
        vault.write({"SOUL.md": "Be kind.", MEMORY: entries(*LINES), USER: entries(*LINES)})
        assert len(vault.finding("duplicates")["related"]) == 2 * len(LINES) - 1

    def test_copies_far_apart_are_two_problems(self, vault):
        filler = "".join(f"\n## Part {number}\n\n{'Dough rests. ' * 30}\n" for number in range(2))
        vault.write({"SOUL.md": f"{RULE}\n{filler}\n{OTHER_RULE}", MEMORY: bullets([RULE, OTHER_RULE])})
        assert len(vault.findings("duplicates")) == 2

    def test_an_entry_that_was_added_three_times(self, vault):
        body = "Kneads twelve kilos at once. Stops when the lid is raised."
        text = "".join(f"## {title}\n\n- **Mixer**: {body}\n\n" for title in ("Lessons", "Kitchen", "Weekly"))
        assert len(vault.write({"SOUL.md": "Be kind.", MEMORY: text}).finding("duplicates")["related"]) == 2

    @pytest.mark.parametrize(
        "name", ["rules (conflicted copy 2026-09-20).md", "rules.sync-conflict-20260920-101500-ABCDEFG.md"]
    )
    def test_a_conflict_copy(self, vault, name):
        rules = bullets([RULE, "Keep logs for 7 days."])
        vault.write(OBSIDIAN | {"10_System/rules.md": rules, f"10_System/{name}": rules.replace("7", "9")})
        assert vault.rules() == ["sync-conflict"]

    def test_both_sides_of_a_merge(self, vault):
        text = f"<<<<<<< HEAD\n- {RULE}\n=======\n- {RULE}\n- {OTHER_RULE}\n>>>>>>> phone\n"
        assert vault.write({"SOUL.md": "Be kind.", MEMORY: text}).rules() == ["sync-conflict"]


class TestNoCopy:
    @pytest.mark.parametrize(
        "short_form",
        [
            f"- {RULE} SOUL.md has the whole rule.",
            "- Always confirm an invoice's recipient before sending (see [[SOUL]]).",
        ],
    )
    def test_a_pointer(self, vault, short_form):
        assert vault.write({"SOUL.md": RULE, MEMORY: short_form}).findings("duplicates") == []

    def test_an_index_row_until_the_table_is_copied(self, vault):
        rows = [f"| `docs/{name}.md` | Suppliers and prices of the {name} |\n" for name in ("flour", "butter", "fruit")]
        head = "| Note | Holds |\n|---|---|\n"
        vault.write({"SOUL.md": head + "".join(rows), MEMORY: head + rows[0]})
        assert vault.findings("duplicates") == []
        assert vault.write({MEMORY: head + "".join(rows)}).finding("duplicates")["severity"] == "warning"

    @pytest.mark.parametrize("paths", [("Ovens/Deck.md", "Ovens/Rack.md"), ("Deck/about.md", "Rack/about.md")])
    def test_fields_of_different_things(self, vault, paths):
        form = "# {}\n\n- **Serviced by:** Hart and Sons in the old town\n- **Warm-up time:** {} minutes\n"
        vault.write(listed(*paths) | {paths[0]: form.format("Deck", 40), paths[1]: form.format("Rack", 25)})
        assert vault.findings("duplicates") == []

    def test_a_rule_in_two_listed_notes_is_still_one(self, vault):
        vault.write(listed("docs/billing.md", "docs/style.md") | {"docs/billing.md": RULE, "docs/style.md": RULE})
        assert vault.finding("duplicates")["severity"] == "warning"

    def test_the_days_of_a_journal(self, vault):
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
    def test_what_entries_each_say_of_their_own_subject(self, vault, entry):
        vault.write({"SOUL.md": "Be kind.", MEMORY: entries(entry.format("Rye"), entry.format("Spelt"))})
        assert vault.findings("duplicate-rule,conflicting-rule") == []

    def test_lines_that_a_hosts_template_left(self, vault, monkeypatch):
        monkeypatch.setattr(stock, "stock_digests", lambda: set(stock.line_digests(RULE)))
        vault.write({"SOUL.md": bullets([RULE, OTHER_RULE]), "AGENTS.md": bullets([RULE, OTHER_RULE]), MEMORY: "Rye."})
        assert vault.finding("duplicates")["line"] == 2

    def test_the_agents_name_and_the_users(self, vault):
        vault.write({"SOUL.md": "- Display name: Captain Pip", USER: "- Display name: Ada Quill"})
        assert vault.findings("duplicates") == []


class TestOwner:
    def test_the_fuller_wording_is_kept(self, vault):
        fuller = "Confirm the recipient before sending any invoice, even to regular wholesale customers."
        found = vault.write({"SOUL.md": fuller, MEMORY: RULE}).finding("similar-rule")
        assert found["help"].startswith("Keep it in SOUL.md, which has the fuller wording")

    def test_a_file_over_its_limit_is_not_the_one_to_keep(self, vault):
        vault.write({"SOUL.md": RULE, MEMORY: entries(RULE, "Rye. " * 500)})
        assert vault.finding("duplicate-rule")["help"].startswith("Keep it in SOUL.md, since the other file is over")

    def test_nothing_is_sent_to_a_full_profile(self, vault):
        body = "The user prefers all replies in Japanese."
        vault.write({"SOUL.md": "Be kind.", USER: "Rye. " * 500, "skills/a/SKILL.md": skill("a", body=body)})
        assert "USER.md" not in vault.finding("misplaced-content")["help"]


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
