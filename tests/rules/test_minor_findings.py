"""Findings of size and wording that are only `info`, beside those that stay warnings."""

import pytest

START = "Read `plans.md` at the start of every session.\n"


def severities(vault, rule):
    return [finding["severity"] for finding in vault.findings(rule)]


@pytest.mark.parametrize(
    ("size", "configuration", "expected"),
    [
        (10_000, "{}", []),
        (12_000, "{}", ["info"]),
        (12_001, "{}", ["warning"]),
        (10_001, "{limit: 10000}", ["warning"]),
        (10_001, "{severity: error}", ["error"]),
    ],
)
def test_only_a_default_budget_has_slack(vault, size, configuration, expected):
    vault.write({"CLAUDE.md": "x" * size, ".vault-audit.yaml": f"rules:\n  oversized-file: {configuration}\n"})
    assert severities(vault, "oversized-file") == expected


def test_slight_excesses_add_up(vault):
    vault.write({"CLAUDE.md": "@more.md\n" + "x" * 11_500, "more.md": "y" * 11_500})
    assert severities(vault, "oversized-file") == ["warning", "warning"]


@pytest.mark.parametrize(
    ("path", "size", "expected"),
    [("plans.md", 5_500, "info"), ("plans.md", 7_000, "warning"), ("10_System/plans.md", 5_001, "error")],
)
def test_only_an_inferred_reading_set_has_slack(vault, path, size, expected):
    vault.write({"CLAUDE.md": START.replace("plans.md", path), path: "x" * size})
    assert severities(vault, "always-read-over-budget") == [expected]


def test_a_note_that_two_agents_read_is_over_budget_once(vault):
    both = START.replace("`plans.md`", "`plans.md` and `people.md`")
    vault.write({"CLAUDE.md": START, "GEMINI.md": both, "plans.md": "x" * 9_000, "people.md": "y" * 500})
    assert "9,500" in vault.finding("always-read-over-budget")["message"]


STEPS = "1. Open the ledger\n2. Copy the totals\n3. Send the sheet\n"


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("MEMORY.md", STEPS, ["warning"]),
        ("MEMORY.md", "".join(f"  {step}" for step in STEPS.splitlines(keepends=True)), ["info"]),
        ("SOUL.md", STEPS, ["info"]),
        ("SOUL.md", STEPS + "4. Archive the month\n", ["warning"]),
        ("MEMORY.md", "Backup steps: stop the service, copy the disk, start the service.", ["warning"]),
        ("MEMORY.md", "Nightly jobs: read the queue → write the report → check the replies", ["info"]),
        ("MEMORY.md", "- 2026-03-01: replaced the filter and tested the pump", ["warning"]),
        ("MEMORY.md", "## Lessons\n\n- Flooded the cellar on 2026-03-01", ["info"]),
        ("MEMORY.md", "- Mail was verified on 2026-03-14.\n" * 2 + "- The shop is in Leeds.\n" * 3, ["info"]),
        ("MEMORY.md", "## Lessons\n\n- 2026-03-01: replaced the filter and tested the pump", ["info"]),
        ("MEMORY.md", "2026-03-01: replaced the filter and flooded the cellar.\nLesson: close the valve.", ["info"]),
        ("MEMORY.md", "- The shop is in Leeds.\n- It sells rye.\n- Waiting for the landlord's signature.", ["info"]),
        ("MEMORY.md", "- [Scan 2026-04-12](scan.md) — found two gaps and fixed one; the rest is pending", []),
        ("MEMORY.md", "- [[Lease]]: waiting for the landlord's signature.", []),
        ("MEMORY.md", "The shop is in Leeds.\n\n_Status: review pending._", []),
        ("MEMORY.md", "Docs: no H1 headings, and images at 40% width", []),
        ("MEMORY.md", "Cleaned up 140 duplicate contacts in the CRM.", ["info"]),
        ("MEMORY.md", "Waiting for the landlord's signature.", ["warning"]),
        ("SOUL.md", "The figures were checked twice. No estimates were used.", []),
        ("USER.md", "- **Birthplace:** (not given yet)", []),
        ("MEMORY.md", "Guides: packing.md, returns.md (pending)", []),
        ("MEMORY.md", "Shelf codes (table rows): 1=tea, 2=rice, 3=oil, 4=salt", []),
        ("MEMORY.md", "用户档案：住在杭州，喜欢喝茶。", []),
        ("SOUL.md", "[Summary of the visits, repairs and advice of this month]", []),
        ("SOUL.md", "Answer so:\n\n```markdown\n## State\nThe job is not finished yet.\n\n## Next\nRetry.\n```", []),
    ],
)
def test_misplaced_content_is_a_warning_on_a_plain_sign(vault, path, text, expected):
    vault.write({"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab.", path: text})
    vault.write({".vault-audit.yaml": "rules:\n  stale-memory: off\n"})
    assert severities(vault, "misplaced-content") == expected


FACT, LONGER = "Bakery website photographs", "The bakery website photographs arrive from the Leeds studio"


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


@pytest.mark.parametrize(
    ("heading", "item", "aside"),
    [
        ("禁止事項", "店長の承認なしに見積書を顧客へ送付", "（下書きまでは可）"),
        ("禁止事項", "見積書を顧客へ直接送付", "（下書きも作らない）"),
        ("Never", "Send price quotes to wholesale customers", " (not even drafts)"),
    ],
)
def test_an_aside_does_not_turn_a_forbidden_thing_around(vault, heading, item, aside):
    vault.write({"SOUL.md": f"## {heading}\n\n- {item}{aside}\n", "memories/MEMORY.md": f"## {heading}\n\n- {item}\n"})
    assert vault.findings("conflicting-rule") == []


def test_an_aside_leaves_a_condition_with_its_clause(vault):
    rule = "店長の承認なしに見積書を顧客へ送付"
    vault.write({"SOUL.md": f"## 禁止事項\n\n- {rule}（下書きまでは可）\n", "memories/MEMORY.md": f"{rule}しない。"})
    assert [finding["rule"] for finding in vault.findings("duplicates")] == ["similar-rule"]


def test_a_cloned_workspace_repeats_no_finding(vault):
    rule = "Never send an invoice before the owner signs it.\n"
    files = {"SOUL.md": rule, "AGENTS.md": rule, "IDENTITY.md": "Crab."}
    vault.write({f"{folder}/{name}": text for folder in ("one", "two") for name, text in files.items()})
    finding = vault.finding("duplicate-rule")
    assert [place["path"].partition("/")[0] for place in (finding, *finding["related"])] == ["one", "one", "two"]
    vault.write({"one/AGENTS.md": "Be brief."})
    assert vault.finding("duplicate-rule")["path"].startswith("two/")
