"""Dates and words of time as people leave them in memory. Today is 2026-12-25."""

import pytest

from support import entries

OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}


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


@pytest.mark.parametrize(
    ("entry", "count"), [("明日12月26日に棚卸し。", 0), ("Sand it this week, oil it by Jan 20.", 1)]
)
def test_only_a_near_date_with_no_year_anchors_a_relative_one(vault, entry, count):
    assert len(vault.write({"memories/MEMORY.md": entry}).findings("stale-memory")) == count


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


@pytest.mark.parametrize(("entry", "count"), [("First meeting: 2026-02-13", 0), ("Next meeting: 2026-02-13", 1)])
def test_the_day_on_which_something_began_is_not_stale(vault, entry, count):
    assert len(vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": entry}).findings("stale-memory")) == count


@pytest.mark.parametrize(
    ("entry", "count"),
    [
        ("_First meeting: 2026-02-13_", 0),
        ("- **Status (2026-02-06):** the demo data is gone", 0),
        ("- 好きな本は『明日の記憶』。", 0),
        ("- 喜欢《明日之城》", 0),
        ("**2026-02-06:**\n- 今日は棚卸しをした", 0),
        ("## Stocktaking, 2026-02-06\n- The shelves were counted today", 0),
        ("## Stocktaking\n- The shelves were counted today", 1),
        ("## Stocktaking, 2026-02-06\n- The shelves are counted next week", 1),
    ],
)
def test_a_title_and_a_dated_today_do_not_go_stale(vault, entry, count):
    assert len(vault.write({**OPENCLAW, "MEMORY.md": entry}).findings("stale-memory")) == count
