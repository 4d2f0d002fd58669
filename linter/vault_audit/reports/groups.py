"""Findings in groups, worst first, for the reports that help an owner decide where to begin."""

from collections.abc import Callable
from typing import NamedTuple

from vault_audit.config.catalog import Severity
from vault_audit.engine.report import Finding, Report
from vault_audit.grouping import group_by

_FIRST_STEPS = 3
_TIDY_RULES = (
    "memory-over-limit",
    "always-read-over-budget",
    "oversized-file",
    "truncated-by-host",
    "misplaced-content",
)


class FindingGroup(NamedTuple):
    """The findings of one rule, or in one file, worst first."""

    name: str
    findings: list[Finding]

    @property
    def severity(self) -> Severity:
        return self.findings[0].severity


def by_rule(report: Report) -> list[FindingGroup]:
    return _grouped(report, lambda finding: finding.rule)


def by_file(report: Report) -> list[FindingGroup]:
    return _grouped(report, lambda finding: finding.path)


def first_steps(report: Report) -> list[FindingGroup]:
    """The few rules whose findings should be seen to first."""
    return by_rule(report)[:_FIRST_STEPS]


def calls_for_tidy(report: Report) -> bool:
    """Whether any finding is of a kind that moving text can clear."""
    return any(finding.rule in _TIDY_RULES for finding in report.findings)


def _grouped(report: Report, name_of: Callable[[Finding], str]) -> list[FindingGroup]:
    return [FindingGroup(*item) for item in group_by(report.worst_first(), name_of).items()]
