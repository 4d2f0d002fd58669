"""Dates and words of time that do not go stale."""

import pytest

OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}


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
