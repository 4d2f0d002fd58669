"""Text that looks misplaced and is not, each beside text that is."""

import pytest

from support import skill
from vault_audit.checks.duplicates.placement.kinds import misplaced_kind
from vault_audit.checks.duplicates.placement.patterns import has_pattern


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


def test_a_preference_that_lives_only_in_a_skill(vault):
    preference = "The user prefers all replies in Japanese."
    vault.write({"SOUL.md": "Be kind.", "skills/a/SKILL.md": skill("a", body=preference)})
    assert vault.rules() == ["misplaced-content"]
    assert vault.write({"memories/USER.md": preference}).rules() == ["duplicate-rule"]


def test_nothing_is_sent_to_a_full_profile(vault):
    body = "The user prefers all replies in Japanese."
    vault.write({"SOUL.md": "Be kind.", "memories/USER.md": "Rye. " * 500, "skills/a/SKILL.md": skill("a", body=body)})
    assert "USER.md" not in vault.finding("misplaced-content")["help"]
