"""Notes that wait too long in an inbox. Today is 2026-12-25."""

import pytest

from support import OBSIDIAN


def test_one_finding_for_an_inbox(vault):
    vault.write(OBSIDIAN | {f"00_Inbox/2026-12-{day:02}.md": "Idea" for day in (1, 3, 4)})
    assert "has 2 notes over 21 days old" in vault.finding()["message"]


@pytest.mark.parametrize(
    ("name", "count"),
    [("00 はじめに", 0), ("Start here", 0), ("_template", 0), ("How to use a lathe", 1), ("Gitの使い方", 1)],
)
def test_an_inboxs_guide_is_not_waiting(vault, name, count):
    vault.write(OBSIDIAN | {f"Inbox/{name}.md": "---\ncreated: 2026-04-01\n---\nText"})
    assert len(vault.findings("inbox-backlog")) == count
