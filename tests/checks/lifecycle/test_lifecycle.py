import os

import pytest

from support import OBSIDIAN, Sandbox, entries

STATE = "20_Projects/shop/current-state.md"


@pytest.mark.parametrize(
    "field",
    [
        "expires_at: 2026-12-24",
        "Expires-At: '2026/12/24'",
        "expiresAt: 2026-12-24T23:00:00+09:00",
        "VALID UNTIL: Dec 24, 2026",
        'expiry: "[[2026-12-24]]"',
        "expires:\n  - 24.12.2026",
        "有効期限：２０２６年１２月２４日",
        "title: broken: yaml\nexpires: 20261224 # soon",
    ],
)
def test_a_date_is_good_through_its_day(vault, field):
    vault.write({"a.md": f"---\n{field}\n---\n"})
    assert vault.finding("lifecycle")["message"] == "this note expired on 2026-12-24"
    assert vault.findings("lifecycle", "--today", "2026-12-24") == []


@pytest.mark.parametrize(
    "fields",
    ["expires: 03/04/2026", "expires: 2026-02-30", "expires: soon", "created_at: 2027-02-01\nexpires: 2027-01-01"],
)
def test_invalid_expiry(vault, fields):
    assert vault.write({"a.md": f"---\n{fields}\n---\n"}).rules() == ["invalid-expiry"]


@pytest.mark.parametrize(
    "fields", ["expires:", "expires: never", "expires: 期限なし", "expires: 2020-01-01\nstatus: archived"]
)
def test_no_expiry_to_report(vault, fields):
    assert vault.write({"a.md": f"---\n{fields}\n---\n"}).rules() == []


def test_a_live_episode_needs_an_expiry(vault):
    vault.write({"knowledge/a.md": "Kept", "episodes/a.md": "# Day one", "episodes/README.md": "# About"})
    assert vault.places("invalid-expiry") == ["episodes/a.md:1"]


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


@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        ("The tax return is due on 2026-03-15.", ["stale-memory"]),
        ("来週、展示会の準備をする。", ["stale-memory"]),
        ("As of 2026-05-01, the migration is half done.", ["stale-note"]),
        ("The user's birthday is 1988-04-02.", []),
        ("The trial ends 2026-04-30.", ["stale-memory"]),
        ("Launch planned for June 2026.", ["stale-memory"]),
        ("納期は2026年4月末。", ["stale-memory"]),
        ("## 2026-03-01\n- Dentist appointment at 3pm", ["stale-memory"]),
        ("娘の名前は明日香。", []),
        ("朝会では昨日の進捗を報告する。", []),
        ("Reads USA Today.", []),
        ("Weekly meeting is on Tuesdays (confirmed 2026-03-01).", []),
        ("Uses model-3-5-20241022 for meeting summaries.", []),
        ("HTTP status codes follow the spec of 2022-06-01.", []),
        ("Has used pnpm since 2025-02-01.", []),
        ("The fair is scheduled for 2027-01-10.", []),
    ],
)
def test_dates_in_memory(vault, entry, rules):
    vault.write({"memories/MEMORY.md": entries("Oven two runs hot.", entry)})
    assert [finding["rule"] for finding in vault.findings("lifecycle")] == rules


def test_one_finding_for_an_inbox(vault):
    vault.write(OBSIDIAN | {f"00_Inbox/2026-12-{day:02}.md": "Idea" for day in (1, 3, 4)})
    assert "has 2 notes over 21 days old" in vault.finding()["message"]


def test_a_point_that_is_in_knowledge_needs_no_promotion(vault):
    point = "- Check the allergen table before publishing the menu.\n"
    vault.write({f"episodes/2026-12-{day}.md": point for day in (20, 21, 22)} | {"knowledge/a.md": "Other"})
    assert len(vault.finding("promotion-candidate")["related"]) == 2
    assert vault.write({"knowledge/a.md": point}).findings("promotion-candidate") == []


def test_a_time_stamp_is_no_part_of_a_point_and_no_news_is_none(vault):
    text = "- 09:{} Check the allergen table before publishing the menu.\n- Nothing to report today.\n"
    vault.write({f"episodes/2026-12-{day}.md": text.format(day) for day in (20, 21, 22)} | {"knowledge/a.md": "Other"})
    assert vault.places("promotion-candidate") == ["episodes/2026-12-22.md:1"]
