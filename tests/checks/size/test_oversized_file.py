"""When one file is over its budget."""

import pytest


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
