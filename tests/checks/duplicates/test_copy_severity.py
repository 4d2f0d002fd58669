"""How much text must be shared for an error, a warning or `info`."""

import pytest

from copies_support import MEMORY, OPENCLAW, listed, severities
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


@pytest.mark.parametrize(("which", "expected"), [("", "info"), ("wholesale ", "warning")])
@pytest.mark.parametrize("place", ["skills/till/SKILL.md", "plans.md"])
def test_a_skill_or_a_listed_note_must_share_more(vault, which, expected, place):
    step = f"- Do not send {which}invoices before the owner signs them."
    start = f"Never send a {which}invoice before the owner signs it."
    start += "\n\n## Start\n\nRead `plans.md` at the start of every session."
    vault.write(OPENCLAW | {"AGENTS.md": start, "plans.md": "Rye."})
    assert severities(vault.write({place: skill("till", body=step)})) == [expected]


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


@pytest.mark.parametrize(("marker", "expected"), [("- [ ]", "warning"), ("1.", "warning"), ("-", "error")])
def test_a_skill_may_need_a_rule_as_a_step(vault, marker, expected):
    vault.write({"SOUL.md": RULE, MEMORY: "Rye.", "skills/a/SKILL.md": skill("a", body=f"{marker} {RULE}")})
    assert severities(vault) == [expected]


def test_a_rule_in_two_listed_notes_is_a_warning(vault):
    vault.write(listed("docs/billing.md", "docs/style.md") | {"docs/billing.md": RULE, "docs/style.md": RULE})
    assert severities(vault) == ["warning"]


def test_one_file_under_two_headings_is_only_a_warning(vault):
    assert vault.write({"memories/MEMORY.md": f"Shop:\n- {RULE}\nBlog:\n- {RULE}"}).finding()["severity"] == "warning"
    assert vault.write({"memories/MEMORY.md": entries(RULE, "Shop", RULE)}).finding()["severity"] == "error"
