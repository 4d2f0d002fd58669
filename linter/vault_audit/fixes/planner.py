"""Working out, in memory, what fixing would change."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vault_audit.checks.model import Delete, Edit, Fix, RemoveBom, Rename
from vault_audit.engine.audit import Audit
from vault_audit.engine.filters import unsuppressed
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.fixes.obstacles import link_obstacles, tracking_obstacles, why_not
from vault_audit.fixes.plan import FileChange, FixedFinding, Plan
from vault_audit.fixes.relink import relink
from vault_audit.fixes.splice import splice
from vault_audit.grouping import connected, group_by
from vault_audit.messages.message import FilePath, Message
from vault_audit.secrets.model import is_marker
from vault_audit.sources.snapshot import Snapshot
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
        self._session, self._workspace, self._unsafe = session, workspace, unsafe
        self._files: dict[str, FileChange] = {}
        # Files that must change together. Lists that share one become a group of the plan.
        self._tied: list[list[FileChange]] = []
        self._plan = Plan()
        # Files that cannot be renamed, each with the reason.
        self._pinned: dict[str, Message] = {}

    def plan(self, fingerprint: str | None = None) -> Plan:
        """Every fix, or those of one finding."""
        audit = self._session.run(self._workspace)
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
        return _open_violations(self._session.run(self._workspace))

    def _round(self, violations: list[RuleViolation]) -> list[_Offer]:
        """Make the fixes that can be made together."""
        offers = [_Offer(one, fix) for one in violations for fix in one.problem.fixes if self._is_wanted(fix)]
        while True:
            chosen = _compatible([offer for offer in offers if not self._obstacle(offer.fix)])
            renames = _renames(offer.fix for offer in chosen)
            if not renames:
                break
            if not (pinned := link_obstacles(self._workspace, renames) | tracking_obstacles(self._workspace, renames)):
                break
            self._pinned |= pinned
        # A fix is for the bytes that its check saw, even if the file has changed since.
        self._workspace.notes.keep(one.problem.at.note for one in violations if one.problem.fixes)
        if chosen:
            self._make([offer.fix for offer in chosen])
        fixed = (FixedFinding(one.rule.name, one.fingerprint, one.problem.at.path, fix.safe) for one, fix in chosen)
        self._plan.fixed += dict.fromkeys(fixed)
        return chosen

    def _is_wanted(self, fix: Fix) -> bool:
        """Whether it is safe enough and in scope. A path on the command line narrows what is changed, too."""
        return (fix.safe or self._unsafe) and any(self._session.scope.touches(_path_of(step)) for step in fix.steps)

    def _obstacle(self, fix: Fix) -> Message | None:
        pinned = (self._pinned[path] for path in _renames([fix]) if path in self._pinned)
        return next(pinned, None) or why_not(self._workspace, fix)

    def _finish(self, left: list[RuleViolation]) -> Plan:
        self._plan.groups = connected(self._tied)
        self._plan.notices += [notice for violation in left for notice in self._why_left(violation)]
        if not self._unsafe and (count := sum(any(not fix.safe for fix in one.problem.fixes) for one in left)):
            self._plan.notices.append(Message("unsafe-left", count=count))
        return self._plan

    def _why_left(self, violation: RuleViolation) -> Iterator[Message]:
        problem = violation.problem
        if problem.help and problem.help.key in _NO_ARCHIVING:
            yield Message("not-archived", path=FilePath(problem.at.path), why=problem.help)
        for fix in filter(self._is_wanted, problem.fixes):
            why = self._obstacle(fix)
            if why and _renames([fix]):
                yield Message("fix.not-moved", path=FilePath(problem.subject or problem.at.path), why=why)
            elif why:
                yield Message("fix.not-fixed", path=FilePath(_path_of(fix.steps[0])), why=why)

    def _make(self, fixes: list[Fix]) -> None:
        steps = [step for fix in fixes for step in fix.steps]
        for fix in fixes:
            self._tied.append([self._track(path) for path in (*map(_path_of, fix.steps), *fix.relies_on)])
            self._plan.vacated += fix.vacates
        self._plan.masks_secrets |= any(isinstance(step, Edit) and is_marker(step.replacement) for step in steps)
        snapshot = self._workspace.snapshot.copy()
        self._edit(snapshot, [step for step in steps if isinstance(step, Edit)], {})
        for step in steps:
            if isinstance(step, RemoveBom):
                note = self._workspace.notes.note(step.path)
                self._write(snapshot, step.path, note.raw[len(note.bom) :])
            elif isinstance(step, Delete):
                change = self._files.pop(step.path)
                change.new_path = change.after = None
                snapshot.remove(step.path, keep_folders=True)
        self._workspace = self._state(snapshot)
        if renames := _renames(fixes):
            self._rename(renames)

    def _rename(self, renames: dict[str, str]) -> None:
        snapshot = self._workspace.snapshot.copy()
        for path, destination in renames.items():
            change = self._files[destination] = self._files.pop(path)
            change.new_path = destination
            snapshot.put(destination, change.after or b"")
            snapshot.remove(path, keep_folders=True)
        edits = list(relink(self._workspace, renames))
        self._workspace.notes.keep(edit.span.note for edit, _ in edits)
        for edit, renamed in edits:
            path = edit.span.path
            linking = self._files[renames[path]] if path in renames else self._track(path)
            self._tied.append([linking, *(self._files[renames[one]] for one in renamed)])
        self._edit(snapshot, [edit for edit, _ in edits], renames)
        self._workspace = self._state(snapshot)

    def _edit(self, snapshot: Snapshot, edits: list[Edit], renames: dict[str, str]) -> None:
        for path, own in group_by(edits, lambda edit: edit.span.path).items():
            self._write(snapshot, renames.get(path, path), splice(own[0].span.note, own))

    def _write(self, snapshot: Snapshot, path: str, content: bytes) -> None:
        self._files[path].after = content
        snapshot.put(path, content)

    def _track(self, path: str) -> FileChange:
        if path not in self._files:
            raw = self._workspace.notes.note(path).raw
            self._files[path] = FileChange(path, raw, path, raw)
        return self._files[path]

    def _state(self, snapshot: Snapshot) -> Workspace:
        changed = {path for change in self._files.values() for path in (change.path, change.new_path) if path}
        return self._workspace.with_snapshot(snapshot, changed)


def _open_violations(audit: Audit) -> list[RuleViolation]:
    audit.require_no_failure()
    return unsuppressed(audit).shown


def _named(violations: list[RuleViolation], fingerprint: str) -> RuleViolation:
    violation = next((one for one in violations if one.fingerprint == fingerprint.strip().lower()), None)
    if violation is None:
        reasons = "it may be mended, allowed, in the baseline or outside these paths and rules"
        raise AuditError(f"--finding: no finding has that fingerprint; {reasons}. `check --format json` lists them")
    problem, rule = violation.problem, violation.rule.name
    if not (problem.fixes or (problem.help and problem.help.key in _NO_ARCHIVING)):
        raise AuditError(f"--finding: this {rule} finding has no fix; `vault-audit explain {rule}` says what to do")
    return violation


def _compatible(offers: list[_Offer]) -> list[_Offer]:
    """Those that do not get in each other's way. The rest wait for the next round."""
    edited: dict[str, list[tuple[int, int]]] = {}
    whole_files: set[str] = set()
    chosen = []
    for offer in sorted(offers, key=lambda offer: not offer.fix.safe):
        edits = [step.span for step in offer.fix.steps if isinstance(step, Edit)]
        taken = [_path_of(step) for step in offer.fix.steps if not isinstance(step, Edit)]
        if not (
            whole_files.intersection([*taken, *offer.fix.relies_on, *(span.path for span in edits)])
            or any(path in edited for path in taken)
            or any(_overlaps(edited.get(span.path, []), span.start, span.end) for span in edits)
        ):
            chosen.append(offer)
            whole_files.update(taken)
            for span in edits:
                insort(edited.setdefault(span.path, []), (span.start, span.end))
    return chosen


def _renames(fixes: Iterable[Fix]) -> dict[str, str]:
    return {step.path: step.destination for fix in fixes for step in fix.steps if isinstance(step, Rename)}


def _path_of(step: Edit | Rename | Delete | RemoveBom) -> str:
    return step.span.path if isinstance(step, Edit) else step.path


def _overlaps(ranges: list[tuple[int, int]], start: int, end: int) -> bool:
    """Touching counts: two neighbouring removals can empty an entry that neither would alone."""
    index = bisect_left(ranges, (start, end))
    return any(
        other_start <= end and start <= other_end for other_start, other_end in ranges[max(index - 1, 0) : index + 1]
    )
