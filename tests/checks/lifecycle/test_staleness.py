"""Dates as people leave them in memory and in status notes. Today is 2026-12-25."""

import pytest

from support import OBSIDIAN

STATE = "20_Projects/shop/current-state.md"
READS = {"CLAUDE.md": "At the start of every session, read `{}`."}


@pytest.mark.parametrize(
    ("entry", "day"),
    [
        ("看板の納期は9月10日。", "2026-09-10"),
        ("１０月２０日まで札幌に滞在中", "2026-10-20"),
        ("見積の締切 10/20", "2026-10-20"),
        ("10/2（金）に歯医者", "2026-10-02"),
        ("棚卸しは10月末まで。", "2026-10-31"),
        ("提出期限は令和8年5月。", "2026-05-31"),
        ("The grant report is due Oct 3rd.", "2026-10-03"),
        ("Away until 14 November.", "2026-11-14"),
        ("Wants the new menu printed by the end of September.", "2026-09-30"),
        ("Shop launch: Q2 2026", "2026-06-30"),
        ("Deadline for the refit: 2026-07", "2026-07-31"),
        ("- 2026-05-02: Goal 40 wholesale orders", "2026-05-02"),
        ("May 4-9, 2026: the owner is in Porto", "2026-05-09"),
        ("Target date: 2026-05-02", "2026-05-02"),
        ("Will move the ovens on 2026-05-02.", "2026-05-02"),
        ("## Upcoming\n- 2026-05-02: farmers' market", "2026-05-02"),
        ("## Lisbon trip\n- May 4-9, 2026, near the river", "2026-05-09"),
        ("## 2026-02-20\n- The flour order is due March 3.", "2026-03-03"),
    ],
)
def test_an_entry_whose_day_has_passed(vault, entry, day):
    assert day in vault.write({"memories/MEMORY.md": entry}).finding("stale-memory")["message"]


@pytest.mark.parametrize(
    "entry",
    [
        "看板の納期は1月20日。",
        "看板の納期は6月30日。",
        "看板の納期は12月10日。",
        "誕生日会は毎年9月10日に開催。",
        "消費税の中間申告の期限は8月31日。",
        "水はボウルの3/4まで入れる。",
        "Delivery runs 24/7.",
        "The deadline moved from Oct 3 to Jan 15.",
        "The lease ends 2026-27.",
        "A demo may 10 times out of 10 fail.",
        "The oven failed on 2026-03-02 due to a fuse.",
        "The night shift ended 2026-03-02; the day shift took over.",
        "Keep demo accounts out of reports (added 2026-03-02).",
        "会議の議事録は箇条書きにする（2026-03-02 追加）",
        "Target audience: commuters (2026-03-02).",
        "## Rules added on 2026-03-02\n- Use one delivery firm for all parcels.",
        "## 2026-03-02\n- Vet third-party scripts first.",
        "The till parses monday as next monday.",
    ],
)
def test_an_entry_that_still_holds(vault, entry):
    assert vault.write({"memories/MEMORY.md": entry}).findings("stale-memory") == []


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


def reading(name, text):
    return {"CLAUDE.md": READS["CLAUDE.md"].format(name), name: text}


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


@pytest.mark.parametrize(
    ("entry", "count"), [("明日12月26日に棚卸し。", 0), ("Sand it this week, oil it by Jan 20.", 1)]
)
def test_only_a_near_date_with_no_year_anchors_a_relative_one(vault, entry, count):
    assert len(vault.write({"memories/MEMORY.md": entry}).findings("stale-memory")) == count


def test_only_a_project_is_advised_to_be_archived(vault):
    vault.write(dict.fromkeys((STATE, "10_System/active-projects.md"), "Last updated: 2026-06-01"))
    assert {one["path"] for one in vault.findings("stale-note") if "archive" in one["help"]} == {STATE}


@pytest.mark.parametrize(
    ("name", "count"),
    [("00 はじめに", 0), ("Start here", 0), ("_template", 0), ("How to use a lathe", 1), ("Gitの使い方", 1)],
)
def test_an_inboxs_guide_is_not_waiting(vault, name, count):
    vault.write(OBSIDIAN | {f"Inbox/{name}.md": "---\ncreated: 2026-04-01\n---\nText"})
    assert len(vault.findings("inbox-backlog")) == count


@pytest.mark.parametrize(("size", "count"), [(400, 1), (5100, 2)])
def test_a_projects_own_overrun_is_not_hidden_behind_the_shared_notes(vault, size, count):
    vault.write({"10_System/user-rules.md": "あ" * 5100, "20_Projects/shop/rules.md": "い" * size, STATE: "順調。"})
    assert len(vault.findings("always-read-over-budget")) == count


@pytest.mark.parametrize(
    ("text", "is_stale"),
    [
        ("### 記事の選定\n毎日21時に行う。\n\n#### 収集\n- **条件**: 本日更新された記事", False),
        ("## Nightly digest\n- Filter: orders from today", False),
        ("## Digest\nRuns every morning.\n\n- Posts published yesterday", False),
        ("## 見積\n- 条件: 明日までに入金", True),
        ("## 仕込み\n毎朝5時。\n\n## 見積\n- 条件: 明日までに入金", True),
        ("## Nightly digest\n- The printer broke today", True),
    ],
)
def test_today_in_the_condition_of_a_recurring_job(vault, text, is_stale):
    assert len(vault.write({"memories/MEMORY.md": text}).findings("stale-memory")) == is_stale
