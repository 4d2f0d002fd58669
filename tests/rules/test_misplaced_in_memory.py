"""The signs of grammar that misplaced-content reads in a memory file only."""

import pytest

from vault_audit.language.placement.memory import misplaced_in_memory

EVENT = "Cleaned up 140 duplicate contacts in the CRM."


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("Before a flight check the passport, download the boarding pass and set the alarm.", "procedure"),
        ("Triage each lead by checking its size, scoring the fit, and routing it to a rep.", "procedure"),
        ("tag the commit > build the image > push > roll out to staging", "procedure"),
        ("退会依頼は本人確認のうえ契約を停止し、完了メールを送付すること。", "procedure"),
        (EVENT, "log"),
        ("展示会で名刺を63枚集めた。", "log"),
        ("Book club recap: most people disliked the ending", "log"),
        ("PR 218 is open and needs a second reviewer.", "temporary"),
        ("引っ越し業者3社に見積もり依頼中。", "temporary"),
        ("Flights: KLM €412, Lufthansa €388, Ryanair €190", "temporary"),
        ("The webhook payload contains event, timestamp, account_id and a data object.", "spec"),
    ],
)
def test_grammar_gives_the_kind(entry, expected):
    assert misplaced_in_memory(entry) == expected


@pytest.mark.parametrize(
    "entry",
    [
        # Participles, and the background to a fact.
        "Hosted on Fly.io, deployed from main.",
        "Failed jobs land in the dead-letter queue.",
        "Router was flashed with OpenWrt, admin page at 10.0.0.1.",
        "Ola: a friend from college. Father was a diplomat.",
        "Disabled IPv6 on the Pi because DNS kept timing out.",
        "ドメインはお名前.comで取得した。",
        "Node は 20 系に固定済み。",
        # Figures that go on holding.
        "Server (moved 2026-02-15): 8 cores, 30 GB RAM",
        "Sales tax here: 8.25%",
        "送料は市内500円、県内800円、県外1200円。",
        "Monday: grammar, 30 min",
        # Rules side by side, descriptions, and chains of things.
        "Use tabs, wrap at 100 columns, and sort imports.",
        "Commit prefixes: `feat:`, `fix:`, `test:`, `build:`",
        "このスクリプトはCSVを読み込み、重複を除いて、DBに書き込む。",
        "Model fallback: opus → sonnet → haiku → local",
        # A word of progress or of report, with neither.
        "Invoices count as paid once the bank sync is done.",
        "Restarting the router clears the DHCP table.",
        "Customer feedback: goes to Canny, not Jira",
        "冷蔵庫は省エネモードで運転中。",
        "每日記錄未中斷",
        # No words to judge.
        "",
        "(1)",
        "。。",
        ": , ;",
    ],
)
def test_what_still_holds_is_left_alone(entry):
    assert misplaced_in_memory(entry) is None


@pytest.mark.parametrize(
    ("path", "text", "is_reported"),
    [
        ("memories/MEMORY.md", EVENT, True),
        ("memories/MEMORY.md", f"## CRM\n\n- The CRM is HubSpot.\n- {EVENT}", True),
        ("memories/MEMORY.md", f"## Lessons\n\n{EVENT}", False),
        ("memories/MEMORY.md", "Reach out after:\n- Important email arrived\n- The build crashed", False),
        ("memories/USER.md", EVENT, False),
    ],
)
def test_the_place_decides(vault, path, text, is_reported):
    vault.write({"SOUL.md": "Be kind.", path: text})
    assert ("misplaced-content" in vault.rules()) == is_reported


def test_a_finding_by_grammar_leaves_the_fingerprints_of_others_alone(vault):
    story = "Fixed the form and deployed it."
    before = vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": story}).finding()["fingerprint"]
    after = vault.write({"memories/MEMORY.md": f"{EVENT}\n§\n{story}"}).findings()
    assert {finding["line"]: finding["fingerprint"] == before for finding in after} == {1: False, 3: True}
