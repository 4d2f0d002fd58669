import json

import pytest

from support import FIXTURES
from vault_audit.checks.duplicates.placement.kinds import misplaced_kind
from vault_audit.checks.duplicates.placement.personal import personal_kind


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("公開手順:\n1. 下書きを見直す\n2. 画像を変換する\n3. 予約投稿する\n4. 表示を確認する", "procedure"),
        ("1. Stop the service\r\n2. Copy the snapshot\r\n3. Start it again", "procedure"),
        ("- 2026-03-01: fixed the pump\n- 2026-03-04: replaced the filter", "log"),
        ("Halfway through the tax return.", "temporary"),
        ("- https://example.com/a\n- https://example.com/b\n- https://example.com/c", "urls"),
        ("`GET /items` returns a page of items.", "spec"),
        ("In the shop repo, always run `make lint` and never commit to main.", "repository"),
        ("shop リポジトリでは pnpm を使う。main への直接 push は禁止。", "repository"),
        ("The shop repo is hosted on GitLab.", None),
        ("記事は 調査→構成→執筆 の順で進める。", None),
        ("1. Answer directly.\n2. Add one example.\n3. Stop.", None),
        ("1. Read `SOUL.md`\n2. Read `USER.md`\n3. Read [[today]]", None),
        ("The payments API version is pinned to 2024-06-20.", None),
        ("The NAS moved to the attic (confirmed 2026-03-01).", None),
        ("", None),
    ],
)
def test_kinds_of_misplaced_content(entry: str, expected: str | None) -> None:
    assert misplaced_kind(entry) == expected


def test_the_heading_tells_steps_from_principles() -> None:
    entry = "1. Check the facts\n2. Measure the cost\n3. Write it down"
    assert misplaced_kind(entry, "Audit procedure") == "procedure"
    assert misplaced_kind(entry, "Principles") is None


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The user prefers all replies in Japanese.", "preference"),
        ("ユーザーは簡潔な回答を好む。", "preference"),
        ("Always speak in a cheerful, teasing tone.", "persona"),
        ("一人称は「ボク」。", "persona"),
        ("If the user prefers short replies, skip the table.", None),
        ("the user prefers concise, practical responses.", None),
        ("The user prefers landscape pages for this report.", None),
        ("The user wants a backup of the folder.", None),
        ("ユーザーが英語を好む場合は英語で返答する。", None),
        ("You are a code reviewer.", None),
    ],
)
def test_general_preferences_and_personas(sentence: str, expected: str | None) -> None:
    assert personal_kind(sentence) == expected


def texts(name):
    lines = (FIXTURES / "cases" / f"placement-{name}.jsonl").read_bytes().splitlines()
    assert len(lines) > 100
    return [json.loads(line)["text"] for line in lines]


def test_each_misplaced_case_is_found():
    assert [text for text in texts("misplaced") if not misplaced_kind(text)] == []


def test_each_case_that_is_in_its_place_is_left_alone():
    assert [text for text in texts("in-place") if misplaced_kind(text)] == []
