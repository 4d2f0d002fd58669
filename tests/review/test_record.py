import json

import pytest

from review_support import CONFLICT, DUPLICATE, HOME, MISPLACED, REVIEW, STALE, finding, place, record, reviewed

ANSWER = json.dumps({"findings": [CONFLICT]}, indent=1)
SOUL = CONFLICT["places"][0]


def test_each_kind_becomes_a_warning_of_its_rule(vault):
    assert vault.write(HOME).rules() == []
    assert record(vault, CONFLICT, DUPLICATE, MISPLACED, STALE).code == 0
    found = {one["rule"]: (one["path"], one["line"], one["end_line"], one["severity"]) for one in reviewed(vault)}
    assert found == {
        "conflicting-rule": ("SOUL.md", 4, 4, "warning"),
        "similar-rule": ("memories/USER.md", 3, 3, "warning"),
        "misplaced-content": ("memories/MEMORY.md", 5, 6, "warning"),
        "stale-memory": ("memories/MEMORY.md", 1, 1, "warning"),
    }
    assert "skill" in vault.finding("misplaced-content")["help"]
    assert "They cannot both hold." in vault.run("check", "--lang", "ja").out


@pytest.mark.parametrize(
    "saved",
    [
        f"Here it is {{as asked}}:\n```json\n{ANSWER}\n```\nAnything else?".encode(),
        f'The form was {{"findings": []}}. Mine: {ANSWER}'.encode(),
        json.dumps({"note": "done", "findings": [CONFLICT]}).encode(),
        ANSWER.replace("\n", "\r\n").encode("utf-8-sig"),
        ANSWER.encode("utf-16"),
    ],
)
def test_what_surrounds_the_json_is_tolerated(vault, saved):
    assert vault.write(HOME | {"../answer.txt": saved}).run("review", "--record", "../answer.txt").code == 0
    assert len(reviewed(vault)) == 1


def test_a_last_comma_or_a_line_with_a_point_does_not_make_a_draft_pass_for_the_answer(vault):
    item = json.dumps(finding("stale", place("memories/MEMORY.md", 1.0, "opens at six"), why='Not "[6, ]" now.'))
    text = f'A 5" draft: {{"findings": []}}\nFinal:\n{{"findings": [\n{item},\n],}}'
    assert vault.write(HOME).run("review", "--record", "-", stdin=text).code == 0
    assert [(one["line"], one["message"]) for one in reviewed(vault)] == [(1, 'review: Not "[6, ]" now.')]


@pytest.mark.parametrize(
    "text",
    ["", "I cannot help.", ANSWER[:-20], '{"findings": 3}', '{"findings": [7]}', '{"findings": ' + "[" * 100_000],
    ids=range(6),
)
def test_an_unusable_answer_changes_nothing(vault, text):
    record(vault.write(HOME), DUPLICATE)
    before = vault.state()
    result = vault.run("review", "--record", "-", stdin=text)
    assert result.code == 2
    assert "nothing was recorded" in result.err
    assert vault.state() == before


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        (finding("stale", place("SOUL.md", 3, "Never publish")), "the quote is not at SOUL.md:3"),
        (finding("stale", place("SOUL.md", 4, "Always publish")), "the quote is not at SOUL.md:4"),
        (finding("stale", place("SOUL.md", 4, " ")), "too short"),
        (finding("stale", place("SOUL.md", 4000, "Never publish")), "no line 4000"),
        (finding("stale", place("SOUL.md", True, "Soul")), "`line`"),
        (finding("stale", place("../user/.gitconfig", 1, "[user]")), "not a file under review"),
        (finding("conflict", SOUL, SOUL | {"quote": "on your own"}), "2 different places"),
        (finding("secret-token", SOUL), "kind is none of"),
        (finding("stale", SOUL, why=" "), "`why`"),
        (finding("stale"), "needs 1 place"),
        (None, "`kind`"),
    ],
)
def test_an_item_that_fails_is_rejected_by_name_and_the_others_are_kept(vault, item, reason):
    result = record(vault.write(HOME), DUPLICATE, item)
    assert result.code == 0
    assert "rejected finding 2 (" in result.err
    assert reason in result.err
    assert [one["rule"] for one in reviewed(vault)] == ["similar-rule"]


def test_a_quote_may_drop_emphasis_and_run_over_a_wrapped_line(vault):
    vault.write(HOME).append("SOUL.md", "\n- Ask **Hana’s** leave,\n  whatever the hour.\n")
    record(vault, finding("stale", place("./SOUL.md", "6", "Hana's leave, whatever")))
    assert [(one["line"], one["end_line"]) for one in reviewed(vault)] == [(6, 7)]


def test_a_repeated_section_is_reported_whole_and_lapses_with_any_of_its_lines(vault):
    section = place("SOUL.md", 3, "calm and brief", end_line=4)
    record(vault.write(HOME), finding("duplicate", section, DUPLICATE["places"][0]))
    assert [(one["line"], one["end_line"]) for one in reviewed(vault)] == [(3, 4)]
    vault.write({"SOUL.md": HOME["SOUL.md"].replace("costly", "cheap")})
    assert reviewed(vault) == []


def test_a_wider_report_widens_a_duplicate_but_is_another_conflict(vault):
    wide = place("SOUL.md", 1, "Soul", end_line=4)
    record(vault.write(HOME), DUPLICATE, finding("duplicate", DUPLICATE["places"][0], wide))
    record(vault, CONFLICT, finding("conflict", wide, CONFLICT["places"][1], why="Another matter."))
    assert sorted(one["rule"] for one in reviewed(vault)) == ["conflicting-rule", "conflicting-rule", "similar-rule"]
    assert (1, 4) in [(one["line"], one["end_line"]) for one in vault.finding("similar-rule")["related"]]


def test_a_secret_or_a_size_cannot_be_dismissed(vault):
    vault.write(HOME).append("memories/USER.md", "§\npassword: Vq7!mzKp2wXe\n§\n" + "word " * 400)
    before = vault.findings("secrets,memory-over-limit")
    result = record(vault, CONFLICT, dismiss=[{"fingerprint": one["fingerprint"], "why": "Fine."} for one in before])
    assert result.err.count("a review cannot dismiss") == len(before) == 2
    assert vault.findings("secrets,memory-over-limit") == before


def test_the_models_words_stay_masked_text_everywhere(vault):
    vault.write(HOME | {"notes/router.md": "password: Vq7!mzKp2wXe\n"})
    why = "Vq7!mzKp2wXe <script>x</script> {size} \x1b[2J\n::error::boom"
    result = record(vault, CONFLICT | {"why": why}, finding("stale", place("Vq7!mzKp2wXe", 1, "text")))
    shown = {name: vault.run("check", "--format", name).out for name in ("text", "github", "markdown", "html", "sarif")}
    for text in (*shown.values(), result.err + "boom", vault.read(REVIEW)):
        assert "boom" in text
        assert not any(harm in text for harm in ("mzKp2", "\x1b", "\n::error::boom"))
    assert "<script>x" not in shown["html"] + shown["markdown"]


def test_a_quote_cannot_confirm_a_guess_at_a_secret(vault):
    vault.write(HOME).append("SOUL.md", "password: Vq7!mzKp2wXe\n")
    assert "quote is not at" in record(vault, finding("stale", place("SOUL.md", 5, "password: Vq7!"))).err


def test_the_file_has_no_text_of_a_note_and_is_the_same_in_any_order(vault):
    record(vault.write(HOME), CONFLICT, DUPLICATE)
    first = vault.read(REVIEW)
    assert "publish" not in first
    record(vault, CONFLICT)
    assert vault.read(REVIEW) == first
    (vault / REVIEW).unlink()
    record(vault, DUPLICATE, CONFLICT)
    assert vault.read(REVIEW) == first


def test_two_reports_of_one_problem_become_one_with_every_place(vault):
    record(vault.write(HOME), CONFLICT | {"places": [*CONFLICT["places"], place("SOUL.md", 3, "calm and brief")]})
    record(vault, CONFLICT | {"places": [*CONFLICT["places"], place("skills/blog/SKILL.md", 9, "live blog")]})
    assert [len(one["related"]) for one in reviewed(vault)] == [3]
