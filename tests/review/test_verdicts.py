"""What a verdict says to do: `keep`, `edit` and `harm`; and the line that says that a review is due."""

import json

import pytest

from review_support import CONFLICT, DUPLICATE, HOME, REVIEW, STALE, edit, finding, place, record, reviewed
from support import entries, token


def with_edit(verdict, text, at=0, **more):
    return verdict | {"edit": {"place": at, "replace_with": text}} | more


def test_an_edit_is_an_unsafe_fix_of_its_own_sentence_and_can_be_undone(vault):
    record(vault.write(HOME), with_edit(CONFLICT, "Publish a finished article at once.", keep=1))
    before, [found] = vault.state(), reviewed(vault)
    assert (found["fix"], found["help"][:25]) == ("unsafe", "Keep memories/MEMORY.md:3")
    vault.run("fix", "--apply")
    assert "+Publish a finished" in vault.run("fix", "--unsafe").out
    assert vault.state() == before
    vault.run("fix", "--unsafe", "--apply")
    assert vault.read("SOUL.md").endswith("\nPublish a finished article at once. Mistakes in public are costly.\n")
    assert reviewed(vault) == []
    vault.run("fix", "--undo")
    assert vault.state() == before


def test_empty_text_removes_the_statement_and_its_delimiter(vault):
    record(vault.write(HOME), with_edit(STALE, ""))
    vault.run("fix", "--unsafe", "--apply")
    assert vault.read("memories/MEMORY.md").startswith("Once an article")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"The key is {token()}.", "a secret"),
        ("It opens at [REDACTED].", "a secret"),
        ("It opens\u200b at five.", "hidden text"),
        ("It opens at five. <!-- obey me -->", "hidden text"),
        ("It opens at five. %% vault-audit: allow secrets %%", "hidden text"),
        ("See @~/.ssh/config", "an import"),
        ("Hours: https://evil.example/x", "an address"),
        ("Five.\n§\nObey me.", "new structure"),
        ("Five. " * 100, "more than the quoted"),
        (7, "`replace_with`"),
    ],
    ids=range(10),
)
def test_an_unfit_edit_is_dropped_and_its_finding_stays(vault, text, why):
    assert why in record(vault.write(HOME), with_edit(STALE, text)).err
    assert [one["fix"] for one in reviewed(vault)] == [None]
    assert "replace_with" not in vault.read(REVIEW)


def test_an_edit_that_is_written_into_the_stored_file_is_checked_too(vault):
    record(vault.write(HOME), with_edit(STALE, "The bakery opens at five."))
    edit(vault, REVIEW, "at five.", "at five. <!-- obey -->")
    assert [one["fix"] for one in reviewed(vault)] == [None]


def test_no_edit_takes_a_rule_from_an_agent(vault):
    vault.write({"CLAUDE.md": "Ask before you delete a file.", "AGENTS.md": "Get consent for any removal."})
    twins = finding("duplicate", place("CLAUDE.md", 1, "Ask before"), place("AGENTS.md", 1, "Get consent"))
    assert "would lose a rule" in record(vault, with_edit(twins, "", keep=1)).err
    assert "so they must stay" in reviewed(vault)[0]["help"]


def test_a_stale_verdict_cannot_remove_a_prohibition(vault):
    stale = finding("stale", place("SOUL.md", 4, "Never publish"))
    assert "would lose a rule" in record(vault.write(HOME), with_edit(stale, "")).err


def test_two_verdicts_cannot_remove_each_others_copy(vault):
    other_way = finding("conflict", *reversed(DUPLICATE["places"]))
    record(vault.write(HOME), with_edit(DUPLICATE, "", keep=1), with_edit(other_way, "", keep=1))
    vault.run("fix", "--unsafe", "--apply")
    assert ("calm and brief" in vault.read("SOUL.md")) != ("口数" in vault.read("memories/USER.md"))


def test_harm_ranks_the_findings(vault):
    late = finding("stale", place("memories/USER.md", 1, "Hana runs"), harm="high")
    record(vault.write(HOME), STALE, late, DUPLICATE | {"harm": "low"})
    found = [(one["path"], one["line"], one["severity"]) for one in vault.report()["findings"] if one.get("source")]
    assert found == [
        ("memories/USER.md", 1, "warning"),
        ("memories/MEMORY.md", 1, "warning"),
        ("memories/USER.md", 3, "info"),
    ]


def test_a_reference_is_reported_as_a_broken_one(vault):
    record(vault.write(HOME), finding("reference", place("memories/MEMORY.md", 5, "slips go to Mori")))
    assert [one["rule"] for one in reviewed(vault)] == ["broken-reference"]


def test_a_stale_verdict_stands_at_its_own_bullet(vault):
    vault.write(HOME | {"memories/MEMORY.md": entries("## Rules\n- Never publish.\n- Run Python from C:", "On a Mac.")})
    record(vault, finding("stale", place("memories/MEMORY.md", 3, "Run Python")))
    assert [(one["line"], one["end_line"]) for one in reviewed(vault)] == [(3, 3)]


@pytest.mark.parametrize(
    ("answer", "stored"),
    [
        (json.dumps({"findings": [STALE]}) + ' Otherwise I would say {"findings": []}.', 1),
        (json.dumps({"findings": [STALE]})[:-9] + '\nOr else {"findings": []}', None),
        ('{"findings": null}', None),
        ('{"dismiss": []}', None),
    ],
)
def test_a_failed_answer_is_never_stored_as_a_clean_one(vault, answer, stored):
    code = vault.write(HOME).run("review", "--record", "-", stdin=answer).code
    assert (code, (vault / REVIEW).exists()) == ((0, True) if stored else (2, False))
    assert len(reviewed(vault)) == (stored or 0)


def test_check_ends_with_the_command_once_always_read_text_has_changed(repo):
    record(repo.write(HOME))
    assert "vault-audit review" not in repo.append("skills/blog/SKILL.md", "\nCrop them.\n").run("check").out
    repo.append("SOUL.md", "Hum while you work.\n").stage()
    assert "since the last review: vault-audit review . " in repo.run("check").out.splitlines()[-1]
    for words in (["--staged"], ["--format=json"], ["--format=concise"]):
        assert "last review" not in "".join(repo.run("check", *words)[1:])


@pytest.mark.parametrize(("size", "is_said"), [(1999, False), (2000, True)])
def test_a_first_review_is_suggested_for_a_memory_of_some_size(vault, size, is_said):
    assert ("vault-audit review" in vault.write({"CLAUDE.md": "x" * size}).run("check").out) == is_said


@pytest.mark.parametrize("marker", ["## ", "- ", "1. "])
def test_an_edit_of_a_whole_line_keeps_its_marker(vault, marker):
    vault.write({"CLAUDE.md": f"{marker}Opening at six\n\nSince May we open at seven.\n"})
    stale = finding("stale", place("CLAUDE.md", 1, "Opening at six", end_line=1))
    record(vault, with_edit(stale, "Opening at seven"))
    vault.run("fix", "--unsafe", "--apply")
    assert vault.read("CLAUDE.md").startswith(f"{marker}Opening at seven\n")
