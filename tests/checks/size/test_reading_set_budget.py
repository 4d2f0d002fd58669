"""When the always-read notes are over their budget."""

import pytest

START = "Read `plans.md` at the start of every session.\n"


def severities(vault, rule):
    return [finding["severity"] for finding in vault.findings(rule)]


@pytest.mark.parametrize(
    ("system", "other", "count"),
    [
        ("99 - System", "20 - Projects/shop/plan.md", 0),
        ("99 - System", "20 - Projects/shop/current-state.md", 1),
        ("99 - System", "99 - System/user-rules.md", 1),
        ("10_System", "20 - Projects/shop/plan.md", 1),
    ],
)
def test_a_system_folder_of_another_scheme_is_not_always_read(vault, system, other, count):
    vault.write({f"{system}/Link audit.md": "x" * 9000, other: "Bake."})
    assert len(vault.findings("always-read-over-budget")) == count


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


@pytest.mark.parametrize(("size", "count"), [(400, 1), (5100, 2)])
def test_a_projects_own_overrun_is_not_hidden_behind_the_shared_notes(vault, size, count):
    vault.write(
        {
            "10_System/user-rules.md": "あ" * 5100,
            "20_Projects/shop/rules.md": "い" * size,
            "20_Projects/shop/current-state.md": "順調。",
        }
    )
    assert len(vault.findings("always-read-over-budget")) == count
