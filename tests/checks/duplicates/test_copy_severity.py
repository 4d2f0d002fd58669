"""How serious a copy is, and which one stays."""

import pytest

from support import RULE, entries, skill

FACT, LONGER = "Bakery website photographs", "The bakery website photographs arrive from the Leeds studio"
OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
START = "Read `plans.md` at the start of every session.\n"


def severities(vault, rule):
    return [finding["severity"] for finding in vault.findings(rule)]


@pytest.mark.parametrize(("filler", "keeper"), [(20, "memories/MEMORY.md"), (2000, "skills/bills/SKILL.md")])
def test_a_nearly_full_memory_is_not_told_to_keep_a_copy(vault, filler, keeper):
    memory = entries(RULE, "x" * filler)
    vault.write(
        {"SOUL.md": "Be kind.", "memories/MEMORY.md": memory, "skills/bills/SKILL.md": skill("bills", body=RULE)}
    )
    advice = vault.finding("duplicate-rule")["help"]
    assert f"Keep it in {keeper}" in advice
    assert ("nearly full" in advice) == keeper.startswith("skills")


@pytest.mark.parametrize(("marker", "severity"), [("- [ ]", "warning"), ("-", "error")])
def test_a_skills_checklist_may_repeat_a_rule(vault, marker, severity):
    vault.write(
        {"SOUL.md": RULE, "memories/MEMORY.md": "Rye.", "skills/a/SKILL.md": skill("a", body=f"{marker} {RULE}")}
    )
    assert vault.finding("duplicate-rule")["severity"] == severity


@pytest.mark.parametrize(("marker", "severity"), [("- [ ]", "info"), ("-", "warning")])
def test_a_tick_box_in_a_skill_only_mentions_a_rule(vault, marker, severity):
    step = f"{marker} Do not send invoices before the owner signs them."
    vault.write({**OPENCLAW, "AGENTS.md": "Never send an invoice before the owner signs it."})
    assert (
        vault.write({"skills/till/SKILL.md": skill("till", body=step)}).finding("similar-rule")["severity"] == severity
    )


def test_a_skill_may_name_the_supplier_that_it_works_with(vault):
    ordering = skill("flour", body="- Rye flour supplier: Harewood Mill, Leeds")
    vault.write({**OPENCLAW, "MEMORY.md": "- Harewood Mill in Leeds is the rye flour supplier.\n"})
    assert vault.write({"skills/flour/SKILL.md": ordering}).finding("similar-rule")["severity"] == "info"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"MEMORY.md": f"## Open\n\n- {FACT} from Leeds\n\n## Suppliers\n\n- {LONGER}\n"}, "info"),
        (
            {
                "SOUL.md": "You are Pip, the core planner and professional bookkeeper of the Leeds bakery.\n",
                "USER.md": "- Needs the core planner and professional bookkeeper of the Leeds bakery to be reliable.\n",
            },
            "info",
        ),
        ({"MEMORY.md": f"- {LONGER}\n", "USER.md": f"- {FACT} from Leeds\n"}, "warning"),
        ({"AGENTS.md": f"{START}\n## Shop\n\n- {LONGER}\n", "plans.md": f"- {FACT} from the Leeds studio\n"}, "info"),
        (
            {
                "AGENTS.md": f"{START}\n## Shop\n\n- Never send an invoice before the owner signs it.\n",
                "plans.md": "- Do not send invoices before the owner signs them.\n",
            },
            "warning",
        ),
        (
            {
                "AGENTS.md": "- Write the weekly totals to `shop/ledger/totals.md`.\n",
                "MEMORY.md": "- Weekly totals are in `shop/ledger/totals.md`, for the accountant.\n",
            },
            "info",
        ),
    ],
)
def test_a_second_mention_is_less_than_a_second_statement(vault, files, expected):
    vault.write({"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab.", **files})
    assert severities(vault, "similar-rule") == [expected]


def test_a_cloned_workspace_repeats_no_finding(vault):
    rule = "Never send an invoice before the owner signs it.\n"
    files = {"SOUL.md": rule, "AGENTS.md": rule, "IDENTITY.md": "Crab."}
    vault.write({f"{folder}/{name}": text for folder in ("one", "two") for name, text in files.items()})
    finding = vault.finding("duplicate-rule")
    assert [place["path"].partition("/")[0] for place in (finding, *finding["related"])] == ["one", "one", "two", "two"]
    vault.write({"one/AGENTS.md": "Be brief."})
    assert vault.finding("duplicate-rule")["path"].startswith("two/")
