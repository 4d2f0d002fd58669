"""Matches and misplaced passages that are worth less than they look, each beside one that keeps its severity."""

import pytest

from support import skill

CLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}


def severities(vault, rule):
    return [finding["severity"] for finding in vault.findings() if finding["rule"] == rule]


@pytest.mark.parametrize(
    ("memory", "body", "expected"),
    [
        (
            "Sourdough loaves, rye bread, seeded bagels and pastry.",
            "| Baker | Makes |\n|---|---|\n| Ada | Sourdough loaves, rye bread, seeded bagels |",
            "info",
        ),
        ("Ovens: deck-oven, rack-oven, pizza-stone, proofer.", "Ovens: deck-oven, rack-oven, pizza-stone.", "info"),
        (
            "The flour silo valve opens clockwise.",
            "The flour silo valve opens clockwise, unlike the older taps along the cellar wall of the bakery.",
            "info",
        ),
        (
            "Never send a wholesale invoice before the owner signs it.",
            "Do not send wholesale invoices before the owner signs them.",
            "warning",
        ),
    ],
    ids=["row", "names", "detail", "rule"],
)
def test_a_skill_needs_its_material(vault, memory, body, expected):
    vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": memory, "skills/a/SKILL.md": skill("a", body=body)})
    assert severities(vault, "similar-rule") == [expected]


@pytest.mark.parametrize(("heading", "expected"), [("Rules (from SOUL.md)", ["warning"]), ("See SOUL.md", [])])
def test_a_credit_is_no_pointer(vault, heading, expected):
    body = f"## {heading}\n\n- Do not send wholesale invoices before the owner signs them."
    vault.write({"SOUL.md": "Never send a wholesale invoice before the owner signs it.", "config.yaml": ""})
    assert severities(vault.write({"skills/a/SKILL.md": skill("a", body=body)}), "similar-rule") == expected


def test_a_list_does_not_restate_a_rule_about_one_item(vault):
    memory = "Load ovens: deck-oven, rack-top, proofer.\n§\nLoad the deck-oven ovens."
    assert severities(vault.write({"memories/MEMORY.md": memory}), "similar-rule") == ["info"]


def test_shared_examples_are_no_shared_rule(vault):
    examples = "(rye loaves, seeded bagels, cheese scones, plum tarts)"
    vault.write(CLAW | {"AGENTS.md": f"Label baked goods {examples} clearly."})
    assert vault.write({"MEMORY.md": f"Baked goods sell out early {examples}."}).findings("similar-rule") == []


def test_an_identity_card_sums_up_a_persona(vault):
    vault.write(CLAW | {"IDENTITY.md": "- Voice: a warm Yorkshire accent with dry humour and short words"})
    vault.write({"SOUL.md": "- A warm Yorkshire accent with dry humour, short words and patience."})
    assert severities(vault, "similar-rule") == ["info"]


def test_status_is_told_in_several_sections(vault):
    text = "## Audit\n\n- ✅ Bakery and cafe ledgers FOUND\n\n## Tasks\n\n- Find bakery and cafe ledgers - DONE\n"
    assert "warning" not in severities(vault.write(CLAW | {"MEMORY.md": text}), "similar-rule")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- **Tier one** - current session notes", "info"),
        ("You are a bookkeeper for small bakeries and cafes in Leeds.", "info"),
        ("The mill delivers on Tuesdays.", "warning"),
        ("Never round invoice totals.", "error"),
        ("The mill delivers on Tuesdays and Fridays before dawn.", "error"),
    ],
)
def test_a_few_shared_words_are_no_error(vault, text, expected):
    assert severities(vault.write(CLAW | {"SOUL.md": text, "AGENTS.md": text}), "duplicate-rule") == [expected]


def test_a_block_speaks_for_a_rewording_inside_it(vault):
    fact = "The bakery website photographs arrive from the Leeds studio."
    block = f"- The mill delivers on Tuesdays and Fridays before dawn.\n- {fact}\n"
    vault.write(CLAW | {"USER.md": block, "MEMORY.md": block, "AGENTS.md": "- Bakery website photographs from Leeds"})
    assert [finding["rule"] for finding in vault.findings("duplicates")] == ["duplicate-rule"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("**Telling, Not Selling**: Tell with enthusiasm.", []), ("Do not tell or sell with enthusiasm.", ["warning"])],
)
def test_a_motto_forbids_nothing(vault, rule, expected):
    vault.write({"SOUL.md": rule, "memories/MEMORY.md": "Tell and sell with enthusiasm."})
    assert severities(vault, "conflicting-rule") == expected


COUNT = "- Spare keys pile up: 3 of 7 lockers are unused.\n"
NESTED = "- Every hour\n- Actions:\n    1. Open the ledger\n    2. Copy the totals\n    3. Send the sheet\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The shop is in Leeds.\n\n---\n*2026-03-01: rewrote the file and added the hours.*\n", []),
        ("The shop is in Leeds.\n\n2026-03-01: rewrote the menu and added the hours.\n", ["warning"]),
        ("- 店名は商標の都合で「こむぎ堂」へと改められた（2026-03-01確認）。", []),
        ("- The shop dropped its old name (confirmed 2026-03-01).", []),
        (f"## Lessons\n\n### Storage\n\n{COUNT}", ["info"]),
        (f"## Shop\n\n### Storage\n\n{COUNT}", ["warning"]),
        (f"## Shop\n\n{COUNT}\n## Cafe\n\n{COUNT}", ["warning", "info"]),
        ("## 2026-03-01: Inspection\n\n- Kitchen hygiene scored 6/10\n", ["info"]),
        ("## 2026-03-01: Inspection\n\n- Waiting for the landlord's signature.\n", ["warning"]),
        ("- Order states: pending, baking, delivered", []),
        (NESTED, ["warning"]),
    ],
)
def test_what_lasts_is_no_log_or_state(vault, text, expected):
    vault.write(CLAW | {"MEMORY.md": text, ".vault-audit.yaml": "rules:\n  stale-memory: off\n"})
    assert severities(vault, "misplaced-content") == expected


@pytest.mark.parametrize(("setting", "expected"), [("warning", "info"), ("off", "info")])
def test_a_stale_status_is_one_warning(vault, setting, expected):
    vault.write({".vault-audit.yaml": f"rules:\n  stale-memory: off\n  stale-note: {setting}\n"})
    vault.write(CLAW | {"MEMORY.md": "The oven is cold as of 2020-03-01. Waiting for the engineer."})
    assert severities(vault, "misplaced-content") == [expected]


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ("Short messages. Blunt orders mean act at once.", "info"),
        ("Zero verbose explanations.", "info"),
        ("Lives in Leeds.", "warning"),
    ],
)
def test_a_preference_that_the_profile_has_in_other_words(vault, profile, expected):
    body = "The user prefers short, blunt replies."
    vault.write({"SOUL.md": "Be kind.", "memories/USER.md": profile, "skills/a/SKILL.md": skill("a", body=body)})
    assert severities(vault, "misplaced-content") == [expected]
