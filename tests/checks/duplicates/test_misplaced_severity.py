"""When misplaced content is a warning, and when `info`."""

import pytest

STEPS = "1. Open the ledger\n2. Copy the totals\n3. Send the sheet\n"


def severities(vault, rule):
    return [finding["severity"] for finding in vault.findings(rule)]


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
