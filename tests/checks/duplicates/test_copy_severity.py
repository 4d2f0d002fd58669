"""How much text must be shared for an error, a warning or `info`."""

import pytest

from copies_support import MEMORY, OPENCLAW, bullets, listed, severities
from support import RULE, entries, skill


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mill delivers on Tuesdays.", "info"),
        ("The mill delivers on Tuesdays and Fridays.", "warning"),
        ("The mill delivers rye flour on Tuesdays and Fridays.", "error"),
        ("Never round totals.", "info"),
        ("Never round invoice totals.", "error"),
    ],
)
def test_a_whole_line_in_two_files(vault, text, expected):
    assert severities(vault.write(OPENCLAW | {"SOUL.md": text, "AGENTS.md": text})) == [expected]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Rye flour comes from Harewood.", "The rye flour is from Harewood.", "info"),
        ("Harewood Mill is the rye flour supplier.", "The rye flour supplier is Harewood Mill.", "warning"),
        ("Never round invoice totals.", "Do not round the totals of invoices.", "info"),
        ("Never round wholesale invoice totals.", "Do not round the totals of wholesale invoices.", "warning"),
    ],
)
def test_a_rewording_in_two_files(vault, one, other, expected):
    assert severities(vault.write(OPENCLAW | {"AGENTS.md": one, "MEMORY.md": other})) == [expected]


@pytest.mark.parametrize(("count", "expected"), [(1, "info"), (2, "warning")])
def test_one_line_may_sum_up_a_start_up_note(vault, count, expected):
    rules = ["Never send a wholesale invoice before the owner signs it.", "Never round wholesale invoice totals."]
    steps = [
        "Do not send wholesale invoices before the owner signs them.",
        "Do not round the totals of wholesale invoices.",
    ]
    start = bullets(rules[:count]) + "\n\n## Start\n\nRead `plans.md` at the start of every session."
    assert severities(vault.write(OPENCLAW | {"AGENTS.md": start, "plans.md": bullets(steps[:count])})) == [expected]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (RULE, RULE, "info"),
        (*["Confirm the recipient's postal address before sending any invoice."] * 2, "warning"),
        (
            "Confirm the recipient's postal address before sending any invoice.",
            "Before sending an invoice, confirm the postal address of the recipient.",
            "info",
        ),
    ],
)
def test_one_file_may_stress_or_sum_up_a_rule(vault, one, other, expected):
    assert severities(vault.write({"CLAUDE.md": f"## Billing\n\n- {one}\n\n## Summary\n\n- {other}\n"})) == [expected]


@pytest.mark.parametrize(("marker", "expected"), [("- [ ]", "info"), ("1.", "info"), ("-", "warning")])
def test_a_skill_may_need_a_rule_as_a_step(vault, marker, expected):
    vault.write({"SOUL.md": RULE, MEMORY: "Rye.", "skills/a/SKILL.md": skill("a", body=f"{marker} {RULE}")})
    assert severities(vault) == [expected]


def test_a_rule_in_two_listed_notes_is_a_warning(vault):
    vault.write(listed("docs/billing.md", "docs/style.md") | {"docs/billing.md": RULE, "docs/style.md": RULE})
    assert severities(vault) == ["warning"]


def test_one_file_under_two_headings_is_only_a_warning(vault):
    assert vault.write({"memories/MEMORY.md": f"Shop:\n- {RULE}\nBlog:\n- {RULE}"}).finding()["severity"] == "warning"
    assert vault.write({"memories/MEMORY.md": entries(RULE, "Shop", RULE)}).finding()["severity"] == "error"


STEPS = [
    "Confirm the postal address before sending any invoice.",
    "Weigh every sack of rye flour when the mill delivers.",
    "Switch the deck oven off after the last batch.",
    "Count the cash drawer twice before locking the shop.",
    "Label allergens on each tray in the display case.",
    "Feed the sourdough starter at six in the evening.",
]


@pytest.mark.parametrize(
    ("file", "count", "expected"), [("AGENTS.md", 5, "info"), ("AGENTS.md", 6, "warning"), ("MEMORY.md", 2, "info")]
)
def test_steps_of_a_skill_are_a_copy_if_they_are_many(vault, file, count, expected):
    steps = "".join(f"{number}. {step}\n" for number, step in enumerate(STEPS[:count], 1))
    vault.write(OPENCLAW | {file: steps, "skills/a/SKILL.md": skill("a", body=steps)})
    assert severities(vault) == [expected]


def test_steps_of_a_skill_are_a_copy_if_they_fill_a_limited_memory(vault):
    steps = "".join(f"{number}. {step}\n" for number, step in enumerate(STEPS[:2], 1))
    vault.write({"SOUL.md": "Be brief.", MEMORY: entries(*STEPS[:2]), "skills/a/SKILL.md": skill("a", body=steps)})
    assert set(severities(vault)) == {"warning"}
