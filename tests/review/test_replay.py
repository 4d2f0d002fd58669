import json
import re

import pytest

from review_support import CONFLICT, HOME, MISPLACED, REVIEW, edit, finding, place, record, reviewed
from support import FIXTURES

VANS = {"SOUL.md": "Always lock the van at night.\n", "memories/MEMORY.md": "Never lock the van at night.\n"}


def dismiss_the_conflict(vault):
    fingerprint = vault.write(VANS).finding("conflicting-rule")["fingerprint"]
    assert fingerprint in vault.run("review").out
    return record(vault, dismiss=[{"fingerprint": fingerprint, "why": "Two different vans."}])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# Soul\n", "\ufeff# Who you are\n\nA new line.\n"),
        ("\n", "\r\n"),
        ("Never publish a thing", "- **Never** publish\n  a thing"),
        ("Mistakes in public are costly.", "Readers remember."),
    ],
)
def test_a_verdict_survives_edits_elsewhere(vault, old, new):
    record(vault.write(HOME), CONFLICT)
    (before,) = reviewed(vault)
    edit(vault, "SOUL.md", old, new)
    assert [one["fingerprint"] for one in reviewed(vault)] == [before["fingerprint"]]


@pytest.mark.parametrize(("old", "new"), [("own.", "own, except articles."), ("Never publish", "Do Never publish")])
def test_a_verdict_lapses_when_its_statement_changes_outside_the_quote(vault, old, new):
    record(vault.write(HOME), CONFLICT)
    edit(vault, "SOUL.md", old, new)
    assert reviewed(vault) == []


def test_a_dismissal_is_counted_and_lapses_with_its_statement(vault):
    dismiss_the_conflict(vault)
    report = vault.report()
    assert (report["findings"], report["summary"]["dismissed"]) == ([], 1)
    assert "A review dismissed 1." in vault.run("check").out
    vault.write({name: text.replace("van", "shed") for name, text in VANS.items()})
    assert vault.rules() == ["conflicting-rule"]


def test_what_the_rules_find_too_is_one_finding(vault):
    vault.write(VANS | {"memories/USER.md": "Leave every door open after dark.\n"})
    places = [place(name, 1, "lock the van") for name in VANS]
    record(vault, finding("conflict", *places, place("memories/USER.md", 1, "every door")))
    found = vault.finding("conflicting-rule")
    assert {one["path"] for one in (found, *found["related"])} == {*VANS, "memories/USER.md"}


def test_selection_allow_comments_and_the_baseline_apply(vault):
    record(vault.write(HOME), CONFLICT, MISPLACED)
    assert vault.findings("secrets") == []
    edit(vault, "SOUL.md", "costly.", "costly. %% vault-audit: allow conflicting-rule %%")
    assert vault.rules() == ["misplaced-content"]
    vault.run("baseline")
    assert vault.rules() == []


def test_a_home_outside_the_vault_is_stored_by_a_portable_path_and_kept_while_absent(vault, home):
    home.write(HOME)
    vault.write({".obsidian/app.json": "{}", "CLAUDE.md": "Bake rye on Mondays.\n"})
    places = [one | {"path": f"{home.root}/{one['path']}"} for one in CONFLICT["places"]]
    record(vault, CONFLICT | {"places": places}, words=["--home", home.root])
    assert str(home.root) not in vault.read(REVIEW)
    assert "is complete" in record(vault).out
    assert reviewed(vault) == []
    assert len(reviewed(vault, "--home", home.root)) == 1


def test_the_hook_replays_the_review_that_is_in_the_index(repo):
    record(repo.write(HOME), CONFLICT)
    repo.commit({"SOUL.md": "# Soul\n"})
    repo.stage(HOME)
    (repo / REVIEW).write_text("not staged")
    assert len(reviewed(repo, "--staged")) == 1
    repo.git("checkout", REVIEW)
    repo.commit()
    repo.append("SOUL.md", "Hum while you work.\n").stage()
    assert repo.findings("", "--staged") == []
    assert len(reviewed(repo, "--since", "HEAD~")) == 1


def test_a_run_over_one_file_still_masks_a_repeat_beside_a_reviewed_statement(vault):
    vault.write(HOME | {"notes/router.md": "password: Vq7!mzKp2wXe\n"})
    edit(vault, "SOUL.md", "Mistakes in", "Vq7!mzKp2wXe and mistakes in")
    record(vault, CONFLICT)
    shown = vault.run("check", "SOUL.md", "--select", "conflicting-rule").out
    assert "mistakes in" in shown
    assert "mzKp2" not in shown


def test_a_reviewed_passage_feeds_tidy(vault):
    vault.write(HOME)
    assert vault.report(command="tidy")["steps"] == []
    record(vault, MISPLACED)
    assert vault.run("tidy", "--apply").code == 0
    assert "the sheet gets locked" not in vault.read("memories/MEMORY.md")
    assert any("the sheet gets locked" in path.read_text() for path in vault.root.glob("skills/**/SKILL.md"))
    assert reviewed(vault) == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version": 2', '"version": 3', "needs a newer vault-audit"),
        ('"findings": [', "<<<<<<< HEAD", ":3: not valid JSON: resolve the merge conflict"),
        ("}]}\n", "}]},\n", ":4: not valid JSON: remove the comma after the last entry"),
        ('"rule": "conflicting-rule"', '"rule": "secret-token"', "not a review"),
        ('"size": ', '"size": 0.', "not a review"),
    ],
)
def test_a_damaged_file_is_an_error_that_names_it(vault, old, new, complaint):
    record(vault.write(HOME), CONFLICT)
    edit(vault, REVIEW, old, new)
    for command in ("check", "review"):
        result = vault.run(command)
        assert result.code == 2
        assert REVIEW in result.err
        assert complaint in result.err


def test_format_1_opens_whole(vault):
    """Never regenerate this fixture; add a folder for a new format."""
    report = vault.copy_fixture(FIXTURES / "formats/1/reviewed").report()
    stored = json.loads(vault.read(REVIEW))
    assert sorted(one["rule"] for one in report["findings"]) == sorted(one["rule"] for one in stored["findings"])
    assert len(report["findings"]) == 4
    assert not any(mark for mark, text in re.findall(r"(?m)^(\+?)\d+\| (Never.*)", vault.run("review").out))
    record(vault)
    saved = json.loads(vault.read(REVIEW))
    assert (saved["version"], saved["findings"], saved["dismissed"]) == (2, stored["findings"], stored["dismissed"])
