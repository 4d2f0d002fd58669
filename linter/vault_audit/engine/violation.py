"""A problem with its rule, severity and fingerprint."""

from typing import NamedTuple

from vault_audit.checks.model import Problem
from vault_audit.config.catalog import HARMS, SEVERITIES, Rule, Severity


class RuleViolation(NamedTuple):
    """A finding before it is worded. It points into the notes, secrets and all, so it is never shown as it is."""

    rule: Rule
    problem: Problem
    severity: Severity
    fingerprint: str

    @property
    def seriousness(self) -> int:
        """Its severity as a number that is highest for an error."""
        return -SEVERITIES.index(self.severity)

    @property
    def priority(self) -> tuple[int, int, int]:
        """A sort key that puts the worst first: by severity, then by harm to the agent, then by cost."""
        return -self.seriousness, HARMS.index(self.rule.page.harm), -self.problem.cost

    def is_worse_than(self, earlier: "RuleViolation") -> bool:
        """Whether it has grown, or become more severe."""
        return self.problem.weight > earlier.problem.weight or self.seriousness > earlier.seriousness
