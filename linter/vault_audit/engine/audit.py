"""What a run found."""

from dataclasses import dataclass, replace
from functools import cached_property

from vault_audit.checks.model import Problem
from vault_audit.config.catalog import Rule, Severity
from vault_audit.config.policy import Policy
from vault_audit.discovery.scope import Scope
from vault_audit.engine.fingerprints import Fingerprinter
from vault_audit.engine.groups import grouped, merged
from vault_audit.engine.record import RuleProblem, RunRecord
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError, Phrase
from vault_audit.workspace.workspace import Workspace


@dataclass(eq=False, frozen=True)
class ReviewedProblem(Problem):
    """A problem that a review found. The model's reason is shown in place of its message."""

    reason: str = ""


@dataclass(frozen=True)
class Audit:
    """The result of one run on one state of the files. A filter returns a new one."""

    scope: Scope
    workspace: Workspace
    policy: Policy
    fingerprinter: Fingerprinter
    record: RunRecord
    # Everything that the checks yielded, in or out of scope.
    found: tuple[RuleViolation, ...] = ()
    # Those that are still to be reported, and those that an allow comment or the baseline took out.
    violations: tuple[RuleViolation, ...] = ()
    suppressed: tuple[RuleViolation, ...] = ()
    # Those that a stored review judged to be wrong.
    dismissed: tuple[RuleViolation, ...] = ()
    # Of the suppressed, those that the baseline took out.
    accepted: tuple[RuleViolation, ...] = ()

    @cached_property
    def shown(self) -> list[RuleViolation]:
        """One violation for each finding, with the places and fixes of its group."""
        return [merged(members) for members in grouped(self.violations)]

    def has_run(self, rule: str) -> bool:
        """Whether the rule is on, and ran to its end."""
        return self.policy.is_running(rule) and rule not in self.record.failures

    def require_a_file(self) -> None:
        """Reading nothing is never a pass."""
        if not self.record.tiers and not self.violations:
            skipped = [Phrase(f"general.skipped-{why}", count=n) for why, n in sorted(self.record.skipped.items())]
            key = "all-skipped" if skipped else "nothing-to-read"
            raise AuditError(key, path=self.scope.targets[0], skipped=skipped)

    def require_no_failure(self) -> None:
        """For commands that act on the findings, and so need them all."""
        for failure in self.record.failures.values():
            raise AuditError("check-failed", rule=failure.rule, cause=failure.error)

    def with_problems(self, problems: list[RuleProblem]) -> "Audit":
        """This audit with more problems, each given its severity and fingerprint."""
        ordered = sorted(problems, key=self.fingerprinter.sort_key)
        added = [
            RuleViolation(rule, problem, self._severity(rule, problem), fingerprint)
            for (rule, problem), fingerprint in zip(ordered, self.fingerprinter.of(ordered), strict=True)
        ]
        wanted = [*self.violations, *filter(self._is_wanted, added)]
        if self.violations:
            wanted.sort(key=self.fingerprinter.sort_key)
        return replace(self, found=(*self.found, *added), violations=tuple(wanted))

    def _severity(self, rule: Rule, problem: Problem) -> Severity:
        configured: Severity | None = self.policy.setting(rule.name, "severity", problem.at.path)
        default: Severity = "info" if problem.minor else rule.page.severity
        return configured or ("warning" if problem.uncertain and default == "error" else default)

    def _is_wanted(self, violation: RuleViolation) -> bool:
        files = [place.path for place in violation.problem.places]
        first, *others = [self.policy.setting(violation.rule.name, "severity", path) == "off" for path in files]
        if first or (others and all(others)) or self.workspace.is_excluded(files[0]):
            return False
        return any(map(self.scope.touches, files))
