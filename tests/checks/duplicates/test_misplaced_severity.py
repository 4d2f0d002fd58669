"""When a passage that is misplaced by its wording is a warning, and when `info`."""

import pytest

from support import entries, skill

STEPS = "1. Open the ledger\n2. Copy the totals\n3. Send the sheet\n"
MEMORY, USER = "memories/MEMORY.md", "memories/USER.md"


def severities(vault):
    return [finding["severity"] for finding in vault.findings("misplaced-content")]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (MEMORY, STEPS, ["warning"]),
        ("SOUL.md", STEPS, []),
        (MEMORY, "Backup steps: stop the service, copy the disk, start the service.", ["warning"]),
        (MEMORY, "Nightly jobs: read the queue → write the report → check the replies", ["info"]),
        (USER, "Nightly jobs: read the queue → write the report → check the replies", []),
        (MEMORY, "- 2026-03-01: replaced the filter and tested the pump", ["warning"]),
        (MEMORY, "## Lessons\n\n- 2026-03-01: replaced the filter and tested the pump", ["info"]),
        (MEMORY, "2026-03-01: replaced the filter and flooded the cellar.\nLesson: close the valve.", ["info"]),
        (MEMORY, "- The shop is in Leeds.\n- It sells rye.\n- Waiting for the landlord's signature.", ["info"]),
        (MEMORY, "Waiting for the landlord's signature.", ["warning"]),
        (MEMORY, "`GET /items` returns a page of items.", ["info"]),
        (MEMORY, "- [Scan 2026-04-12](scan.md) — found two gaps and fixed one; the rest is pending", []),
        (MEMORY, "- [[Lease]]: waiting for the landlord's signature.", []),
        (MEMORY, "The shop is in Leeds.\n\n_Status: review pending._", []),
        (MEMORY, "Docs: no H1 headings, and images at 40% width", []),
        (MEMORY, "Guides: packing.md, returns.md (pending)", []),
        (MEMORY, "Shelf codes (table rows): 1=tea, 2=rice, 3=oil, 4=salt", []),
        (MEMORY, "用户档案：住在杭州，喜欢喝茶。", []),
        (USER, "- **Birthplace:** (not given yet)", []),
        ("SOUL.md", "The figures were checked twice. No estimates were used.", []),
        ("SOUL.md", "[Summary of the visits, repairs and advice of this month]", []),
        ("SOUL.md", "Answer so:\n\n```markdown\n## State\nThe job is not finished yet.\n\n## Next\nRetry.\n```", []),
    ],
)
def test_a_plain_sign_in_a_limited_file_is_a_warning(vault, path, text, expected):
    assert severities(vault.write({"SOUL.md": "Be kind.", MEMORY: "Rye.", path: text})) == expected


@pytest.mark.parametrize(("words", "expected"), [(1, "info"), (30, "warning")])
def test_in_a_roomy_file_only_a_long_passage_is_a_warning(vault, words, expected):
    steps = STEPS.replace("\n", " late" * words + "\n")
    vault.write({"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab.", "MEMORY.md": steps})
    assert severities(vault) == [expected]


@pytest.mark.parametrize(("profile", "expected"), [("Runs a bakery.", ["warning"]), ("Wants replies in Japanese.", [])])
def test_a_skills_preference_is_reported_unless_the_profile_has_it(vault, profile, expected):
    body = "The user prefers all replies in Japanese."
    vault.write({"SOUL.md": "Be kind.", USER: entries(profile), "skills/bills/SKILL.md": skill("bills", body=body)})
    assert severities(vault) == expected
