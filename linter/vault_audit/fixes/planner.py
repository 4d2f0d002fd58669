"""Working out, in memory, what fixing would change."""

from bisect import bisect_left, insort
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.checks.model import Edit, Fix
from vault_audit.engine.audit import Audit
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.filters.chain import unsuppressed
from vault_audit.fixes.draft import Draft, path_of, renames_in
from vault_audit.fixes.obstacles import link_obstacles, tracking_obstacles, why_not
from vault_audit.fixes.plan import FixedFinding, Plan
from vault_audit.fixes.relink import relink
from vault_audit.messages.message import FilePath, Message
from vault_audit.workspace.workspace import Workspace

# One fix can uncover or overlap another, so fixing repeats until nothing is left.
_MOST_ROUNDS = 100
_NO_ARCHIVING = ("no-archive-folder", "archive-name-taken", "move-by-hand")


class _Offer(NamedTuple):
    """A fix, and the violation that it is for."""

    violation: RuleViolation
    fix: Fix


class FixPlanner:
    """Makes fixes on copies of a workspace, and audits again, until none is left."""

    def __init__(self, session: Session, workspace: Workspace, *, unsafe: bool) -> None:
        self._session, self._draft, self._unsafe = session, Draft(workspace), unsafe
        self._fixed: list[FixedFinding] = []
        # Files that cannot be renamed, each with the reason.
        self._pinned: dict[str, Message] = {}

    def plan(self, fingerprint: str | None = None) -> Plan:
        """Every fix, or those of one finding."""
        audit = self._session.run(self._draft.workspace)
        audit.require_a_file()
        violations = _open_violations(audit)
        return self._plan_all(violations) if fingerprint is None else self.plan_one(_named(violations, fingerprint))

    def plan_one(self, violation: RuleViolation) -> Plan:
        """The fixes of a violation that was found in this planner's workspace."""
        left = [violation]
        for _ in range(_MOST_ROUNDS):
            made = self._round(left)
            # Once a finding is mended, an equal one further down takes over its fingerprint.
            if not made or len(made) == len(left[0].problem.fixes):
                return self._finish([] if made else left)
            if not (left := [one for one in self._audit_again() if one.fingerprint == violation.fingerprint]):
                break
        return self._finish(left)

    def _plan_all(self, violations: list[RuleViolation]) -> Plan:
        for _ in range(_MOST_ROUNDS):
            if not self._round(violations):
                break
            violations = self._audit_again()
        return self._finish(violations)

    def _audit_again(self) -> list[RuleViolation]:
        return _open_violations(self._session.run(self._draft.workspace))

    def _round(self, violations: list[RuleViolation]) -> list[_Offer]:
        """Make the fixes that can be made together."""
        offers = [_Offer(one, fix) for one in violations for fix in one.problem.fixes if self._is_wanted(fix)]
        while True:
            chosen = _compatible([offer for offer in offers if not self._obstacle(offer.fix)])
            renames = renames_in(offer.fix for offer in chosen)
            if not renames:
                break
            workspace = self._draft.workspace
            pinned = link_obstacles(workspace, relink(workspace, renames)) | tracking_obstacles(workspace, renames)
            if not pinned:
                break
            self._pinned |= pinned
        # A fix is for the bytes that its check saw, even if the file has changed since.
        self._draft.workspace.notes.keep(one.problem.at.note for one in violations if one.problem.fixes)
        if chosen:
            self._draft.make([offer.fix for offer in chosen])
        fixed = (FixedFinding(one.rule.name, one.fingerprint, one.problem.at.path, fix.safe) for one, fix in chosen)
        self._fixed += dict.fromkeys(fixed)
        return chosen

    def _is_wanted(self, fix: Fix) -> bool:
        """Whether it is safe enough and in scope. A path on the command line narrows what is changed, too."""
        return (fix.safe or self._unsafe) and any(self._session.scope.touches(path_of(step)) for step in fix.steps)

    def _obstacle(self, fix: Fix) -> Message | None:
        pinned = (self._pinned[path] for path in renames_in([fix]) if path in self._pinned)
        return next(pinned, None) or why_not(self._draft.workspace, fix)

    def _finish(self, left: list[RuleViolation]) -> Plan:
        plan = self._draft.plan()
        plan.fixed = self._fixed
        plan.notices += [notice for violation in left for notice in self._why_left(violation)]
        if not self._unsafe and (count := sum(any(not fix.safe for fix in one.problem.fixes) for one in left)):
            plan.notices.append(Message("unsafe-left", count=count))
        return plan

    def _why_left(self, violation: RuleViolation) -> Iterator[Message]:
        problem = violation.problem
        if problem.help and problem.help.key in _NO_ARCHIVING:
            yield Message("not-archived", path=FilePath(problem.at.path), why=problem.help)
        for fix in filter(self._is_wanted, problem.fixes):
            why = self._obstacle(fix)
            if why and renames_in([fix]):
                yield Message("fix.not-moved", path=FilePath(problem.subject or problem.at.path), why=why)
            elif why:
                yield Message("fix.not-fixed", path=FilePath(path_of(fix.steps[0])), why=why)


def _open_violations(audit: Audit) -> list[RuleViolation]:
    audit.require_no_failure()
    return unsuppressed(audit).shown


def _named(violations: list[RuleViolation], fingerprint: str) -> RuleViolation:
    violation = next((one for one in violations if one.fingerprint == fingerprint.strip().lower()), None)
    if violation is None:
        raise AuditError("no-such-finding")
    problem, rule = violation.problem, violation.rule.name
    if not (problem.fixes or (problem.help and problem.help.key in _NO_ARCHIVING)):
        raise AuditError("finding-has-no-fix", rule=rule)
    return violation


def _compatible(offers: list[_Offer]) -> list[_Offer]:
    """Those that do not get in each other's way. The rest wait for the next round."""
    edited: dict[str, list[tuple[int, int]]] = {}
    kept: dict[str, list[tuple[int, int]]] = {}
    whole_files: set[str] = set()
    chosen = []
    for offer in sorted(offers, key=lambda offer: not offer.fix.safe):
        edits = [step.span for step in offer.fix.steps if isinstance(step, Edit)]
        is_at_odds = any(_overlaps(edited.get(span.path, []), span.start, span.end) for span in offer.fix.keeps) or any(
            _overlaps(kept.get(span.path, []), span.start, span.end) for span in edits
        )
        taken = [path_of(step) for step in offer.fix.steps if not isinstance(step, Edit)]
        if not (
            is_at_odds
            or whole_files.intersection([*taken, *offer.fix.relies_on, *(span.path for span in edits)])
            or any(path in edited for path in taken)
            or any(_overlaps(edited.get(span.path, []), span.start, span.end) for span in edits)
        ):
            chosen.append(offer)
            whole_files.update(taken)
            for span in edits:
                insort(edited.setdefault(span.path, []), (span.start, span.end))
            for span in offer.fix.keeps:
                insort(kept.setdefault(span.path, []), (span.start, span.end))
    return chosen


def _overlaps(ranges: list[tuple[int, int]], start: int, end: int) -> bool:
    """Touching counts: two neighbouring removals can empty an entry that neither would alone."""
    index = bisect_left(ranges, (start, end))
    return any(
        other_start <= end and start <= other_end for other_start, other_end in ranges[max(index - 1, 0) : index + 1]
    )
