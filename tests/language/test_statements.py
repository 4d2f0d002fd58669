"""What counts as the content of a sentence, and which sentences are worth parsing."""

import json
from pathlib import Path

import pytest

from vault_audit.checks.duplicates.placement.kinds import misplaced_kind
from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.compare.screen import WordScreen
from vault_audit.language.parse import parse_sentence
from vault_audit.language.sentences import is_statement

CASES = Path(__file__).parents[2] / "fixtures" / "cases"


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("毎朝体重測定記録", "毎朝、体重を測定して記録する", ["similar"]),
        ("請求書送付期限30日", "請求書送付期限45日", ["conflict"]),
        ("Send the weekly report to 田中.", "The weekly report is sent to 田中.", ["similar"]),
        ("Home > Daily Habits and Meals: Eats lunch late", "Home > Daily Habits and Meals: Walks to work", []),
        ("Daily habits and meals: eats late", "Daily habits and meals: walks far", []),
        ("Home > Health: Allergic to hazelnuts and celery", "Is allergic to celery and hazelnuts.", ["similar"]),
        (
            "Billing: round invoice totals to whole euros",
            "Round all invoice totals to whole euros at checkout.",
            ["similar"],
        ),
        ("Staging: keep audit logs for 7 days", "Production: keep audit logs for 90 days", []),
        ("Always use tabs for indentation.", "Use spaces for indentation, never tabs.", ["conflict"]),
        ("Use emoji in headings to make them friendly.", "Never use emoji in headings.", ["conflict"]),
        ("件名は20文字以内にする", "案内件名は30文字以内にする", ["conflict"]),
        ("The favourite tea is Assam.", "The current favourite tea is Sencha.", ["conflict"]),
        ("長い前置きより結論", "結論を好み、長い前置きを嫌う", ["similar"]),
        ("2026-03-01 Ordered 20 kg of flour.", "2026-03-01 Ordered 30 kg of flour.", []),
        ("午前に仕込みを始めた", "夕方に仕込みを始めた", []),
        ("Uploads capped at 5 MB.", "Uploads capped at 20 MB.", ["conflict"]),
    ],
)
def test_what_is_compared(one, other, expected):
    for pair in ((one, other), (other, one)):
        assert [match.kind for match in find_matches([Sentence(text) for text in pair])] == expected


@pytest.mark.parametrize("text", ["请别删除旧文件", "這個檔案沒有備份"])
def test_chinese_is_not_taken_for_japanese(text):
    assert parse_sentence(text).terms == []


def test_a_label_with_nothing_after_it_is_no_statement():
    assert not is_statement("Home > Daily Habits and Meals: ---")


@pytest.mark.parametrize(
    "entry",
    [
        "遅れる時は「確認中です」と先に伝える",
        'Say "still working on it" after ten minutes.',
        "**Last updated:** 2026-05-02 (rewrote the intro)",
        "The till runs on the shop laptop (moved from the tablet 2026-02-01).",
        "Ada asked on 2026-04-02 for short answers. That is the rule now.",
        "Progress reports: short and weekly.",
        "Route: Leeds → York → Hull → Goole → Selby",
    ],
)
def test_a_date_or_a_word_of_progress_alone_misplaces_nothing(entry):
    assert misplaced_kind(entry) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "The user always prefers replies in Japanese.",
        "Always address the user as Captain.",
        "In every conversation, be playful.",
        "Your name is Pip.",
        "ユーザーは敬語が苦手です。",
    ],
)
def test_the_quick_test_lets_personal_sentences_through(sentence):
    assert has_pattern("personal_word", sentence)


def test_the_screen_passes_what_would_match_and_little_else():
    lines = [line for path in sorted(CASES.glob("pairs*.jsonl")) for line in path.read_bytes().splitlines()]
    pairs = [(case["a"], case["b"]) for case in map(json.loads, lines)]
    matching = [pair for pair in pairs if list(find_matches([Sentence(pair[0]), Sentence(pair[1], anchor=False)]))]
    assert sum(WordScreen([anchor]).passes(other) for anchor, other in matching) >= 0.99 * len(matching)
    assert not WordScreen(["Confirm the recipient before sending any invoice."]).passes(
        "Print the invoice on blue paper."
    )
