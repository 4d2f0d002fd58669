"""Limits that the owner wrote down, and budgets by tokens."""

import pytest

from support import OBSIDIAN

BODY = "- Rye bread sells well here.\n" * 60


def places(vault):
    return [(finding["path"], finding["severity"]) for finding in vault.findings("oversized-file")]


@pytest.mark.parametrize(
    ("sentence", "is_limit"),
    [
        ("Keep this file under 40 lines.", True),
        ("> Max 200 words.", True),
        ("> Max 200 mots.", True),
        ("Budget: ≤1,000 characters", True),
        ("This note is capped at 1 KB.", True),
        ("Keep this file below 0.3k tokens.", True),
        ("If this file exceeds 40 lines, move the oldest out.", True),
        ("このファイルは４０行以内に保つ。", True),
        ("本文件不超过40行。", True),
        ("Keep this file under 80 lines.", False),
        ("Keep this file under 14 lines.", False),
        ("This file once had 40 lines.", False),
        ("Keep each entry in this file under 40 lines.", False),
        ("Keep replies under 100 words.", False),
        ("Pull requests for the shop's website must stay under 40 lines.", False),
        ("## Code\n\nMax 40 lines.\n\n## Style", False),
        ("## Cache\n\nMax 40 lines.\n\n### News", True),
        ("- `body` ≤ 1000 chars", False),
    ],
)
def test_a_limit_that_a_file_sets_itself(vault, sentence, is_limit):
    assert places(vault.write({"CLAUDE.md": f"{sentence}\n\n{BODY}"})) == [("CLAUDE.md", "warning")] * is_limit


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("`wiki/hot.md` holds the news (max 54 lines).", "warning"),
        ("`wiki/hot.md` holds the news (max 55 lines).", "info"),
        ("| hot.md | ≤40 lines |", "warning"),
        ("[[hot]]: about 39 lines", "warning"),
        ("[[hot]]: about 40 lines", "info"),
        ("`<team>/hot.md` is a cache (~100 words).", "warning"),
        ("Read the first ~20 lines of `wiki/hot.md`.", None),
        ("Append a summary to `wiki/hot.md`, max 20 lines.", None),
        ("Read `wiki/hot.md` if under 20 lines.", None),
        ("`other/hot.md`: max 20 lines", None),
        ("`wiki/hot.md`: max 20 lines\n\n`wiki/hot.md`: max 90 lines", None),
    ],
)
def test_a_limit_that_is_set_for_a_named_note(vault, sentence, expected):
    vault.write({"CLAUDE.md": sentence, "wiki/hot.md": BODY})
    assert places(vault) == [("wiki/hot.md", expected)] * bool(expected)


@pytest.mark.parametrize(
    ("path", "lead", "count"),
    [
        ("cache.md", "", 1),
        ("cache.md", "Rye. " * 120 + "\n\n", 0),
        ("Templates/essay.md", "", 0),
        ("Archive/cache.md", "", 0),
    ],
)
def test_any_live_note_may_open_with_its_own_limit(vault, path, lead, count):
    assert len(places(vault.write(OBSIDIAN | {path: f"{lead}Keep this note under 40 lines.\n\n{BODY}"}))) == count


def test_the_finding_shows_where_the_limit_is_and_configuration_overrules_it(vault):
    finding = vault.write({"CLAUDE.md": "Hi.\n\n`hot.md`: max 20 lines", "hot.md": BODY}).finding("oversized-file")
    assert "has 60 lines; its own limit is 20" in finding["message"]
    assert [(place["path"], place["line"]) for place in finding["related"]] == [("CLAUDE.md", 3)]
    assert places(vault.write({".vault-audit.yaml": "rules:\n  oversized-file: {limit: 9000}\n"})) == []


@pytest.mark.parametrize(
    ("size", "configuration", "expected"),
    [(2_500, "{}", []), (2_900, "{}", ["info"]), (3_100, "{}", ["warning"]), (3_100, "{limit: 10000}", [])],
)
def test_the_default_budget_weighs_japanese_by_tokens(vault, size, configuration, expected):
    vault.write({"CLAUDE.md": "あ" * size, ".vault-audit.yaml": f"rules:\n  oversized-file: {configuration}\n"})
    assert [severity for _, severity in places(vault)] == expected


def test_a_manual_has_a_budget_too(vault):
    vault.write({"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab.", "HEARTBEAT.md": "x" * 13_000})
    assert places(vault) == [("HEARTBEAT.md", "warning")]
