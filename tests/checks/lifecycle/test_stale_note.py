"""How the age of a status note is known. Today is 2026-12-25."""

import os

import pytest

from support import Sandbox

STATE = "20_Projects/shop/current-state.md"
READS = {"CLAUDE.md": "At the start of every session, read `{}`."}


def reading(name, text):
    return {"CLAUDE.md": READS["CLAUDE.md"].format(name), name: text}


class TestAge:
    @pytest.mark.parametrize(
        "text",
        [
            "---\nupdated: {}\n---\n",
            "> **Last Updated:** {}",
            "最終更新：{} 08:15 JST",
            "# 現状（{}時点）",
            "# Shop\n\nAs of {}, drafting.",
            "{} 更新",
            "## Last updated\n\n{}",
            "_Updated {}_",
        ],
    )
    def test_what_the_note_says_comes_first(self, repo, text):
        repo.commit({STATE: text.format("2026-11-24")})
        assert repo.rules() == ["stale-note"]
        repo.commit({STATE: text.format("2026-11-25")}, day="2020-01-01")
        assert repo.rules() == []

    @pytest.mark.parametrize("text", ["- 契約更新日: 2026-04-01", "The price list was last updated 2026-03-01."])
    def test_another_things_date_is_not_the_notes(self, vault, text):
        assert vault.write({STATE: text}).rules() == []

    def test_a_note_that_goes_stale_again_is_new(self, vault):
        vault.write({STATE: "Last updated: 2026-08-01"}).run("baseline")
        assert vault.write({STATE: "Last updated: 2026-09-01"}).rules() == ["stale-note", "unused-suppression"]

    def test_then_git_unless_the_clone_is_shallow(self, repo):
        repo.commit({STATE: "Drafting."}, day="2026-06-01")
        repo.commit({"other.md": "Hello"})
        assert "2026-06-01" in repo.finding("stale-note")["message"]
        clone = Sandbox(repo.root.parent / "clone")
        repo.git("clone", "--depth=1", repo.root.as_uri(), clone.root)
        report = repo.report(clone.root, "--today", "2030-01-01")
        assert report["findings"] == []
        assert "shallow" in report["notices"][0]

    def test_outside_git_the_modification_time(self, vault):
        os.utime(vault.write({STATE: "Drafting."}) / STATE, (1_700_000_000, 1_700_000_000))
        assert "2023-11-14" in vault.finding("stale-note")["message"]


@pytest.mark.parametrize("heading", ["Status (June 2026)", "Status, Sep 4", "現状（2026年6月）", "進捗（9/14時点）"])
def test_a_status_with_part_of_a_date(vault, heading):
    found = vault.write({"CLAUDE.md": f"## {heading}\n\nThe counter is being sanded.\n"}).finding("stale-note")
    assert ("at least" in found["message"], "archive" in found["help"]) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "## Current status (December 2026)\n\nSanding.",
        "As of March 2026, the till has no API.",
        "Currently preparing the fair on Jan 20.",
        "## Current focus\n\nSee `goals.md`.\n\n## Style\n\nBe brief.\n\nLast updated: 2026-01-05",
    ],
)
def test_no_stale_status(vault, text):
    assert vault.write({"CLAUDE.md": text, "goals.md": "Bake."}).findings("stale-note") == []


@pytest.mark.parametrize("name", ["STATUS.md", "docs/activeContext.md", "作業進捗.md"])
def test_an_always_read_progress_note_goes_by_git_too(repo, name):
    repo.commit(reading(name, "- Sanding the counter.") | {"old/PROGRESS.md": "- Unread."}, day="2026-06-01")
    assert repo.places("stale-note") == [f"{name}:1"]
    assert repo.append(name, "\n- Oiling it.").findings("stale-note") == []


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("notes.md", "# Shop\n\n## Current status (2026-06-01)\n\nSanding.", 1),
        ("style.md", "Last updated: 2026-06-01\n\nWrite plainly.", 0),
        ("http-status-codes.md", "Last updated: 2026-06-01\n\nRetry on 503.", 0),
        ("PROGRESS.md", "# Progress\n", 0),
    ],
)
def test_other_always_read_notes(repo, name, text, count):
    repo.commit(reading(name, text), day="2026-06-01")
    assert len(repo.findings("stale-note")) == count


def test_only_a_project_is_advised_to_be_archived(vault):
    vault.write(dict.fromkeys((STATE, "10_System/active-projects.md"), "Last updated: 2026-06-01"))
    assert {one["path"] for one in vault.findings("stale-note") if "archive" in one["help"]} == {STATE}
