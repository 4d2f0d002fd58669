"""The problems that are still open, worst first, and the changes chosen so far."""

from functools import cached_property
from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import unsuppressed
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.plan import Plan
from vault_audit.mending.choices import Chooser
from vault_audit.mending.model import Decision, MendChoice, OpenStep
from vault_audit.messages.message import Message
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.mover import Mover
from vault_audit.notes.note import Note
from vault_audit.tidy.over_budget import is_about_budget, notes_of
from vault_audit.tidy.planner import TidyPlanner
from vault_audit.workspace.workspace import Workspace

# After every finding: a step that none asks for only makes room.
_LAST = (9, 0, 0)


class TriedChoice(NamedTuple):
    """A choice that has been made on a copy of the files, and audited."""

    plan: Plan
    audit: Audit


class Mender:
    """Makes choices on a draft, which never touches the disk. All of them become one plan, and so one undo."""

    def __init__(self, session: Session, workspace: Workspace, *, only_steps: bool = False) -> None:
        self._session, self._only_steps = session, only_steps
        self._draft = Draft(workspace)
        self._skipped: set[str] = set()
        self._declined: list[TextMove] = []
        self.audit = self._audit(workspace)
        self.audit.require_a_file()

    def plan(self) -> Plan:
        return self._draft.plan()

    def decisions(self) -> list[Decision]:
        """The open problems, worst first.

        A step of `tidy` stands for the findings that it clears, and takes the place of the worst of them.
        """
        findings = [one for one in self.audit.shown if one.fingerprint not in self._skipped]
        ranked, cleared = [], set[str]()
        for step in (step for step in self._steps if step.shown.id not in self._skipped):
            own = [one for one in self.audit.shown if _clears(step.move, one)]
            cleared.update(one.fingerprint for one in own)
            ranked.append((min((one.priority for one in own), default=_LAST), Decision(step.shown.id, step)))
        if not self._only_steps:
            ranked += [
                (one.priority, Decision(one.fingerprint, one)) for one in findings if one.fingerprint not in cleared
            ]
        return [decision for _, decision in sorted(ranked, key=lambda pair: pair[0])]

    def choices(self, decision: Decision) -> list[MendChoice]:
        about = decision.about
        if isinstance(about, OpenStep):
            return [MendChoice("move", Message("mend.move"), lambda _: self._mover.try_moves([about.move]).plan)]
        return list(Chooser(self._session, self.audit.workspace).choices(about))

    def try_plan(self, plan: Plan) -> TriedChoice:
        """The audit after a choice's plan. Raises `MoveRefusedError` if it changes nothing, or brings a secret."""
        if not plan.changes:
            raise MoveRefusedError("cannot-change", why=next(iter(plan.notices), Message("nothing-to-fix")))
        if _secrets(plan, after=True) - _secrets(plan, after=False):
            raise MoveRefusedError("brings-secret")
        draft = Draft(self._draft.workspace)
        draft.absorb(plan)
        return TriedChoice(plan, self._audit(draft.workspace))

    def take(self, tried: TriedChoice) -> None:
        self._draft.absorb(tried.plan)
        self.audit = tried.audit
        for name in ("_steps", "_mover"):
            vars(self).pop(name, None)

    def skip(self, decision: Decision) -> None:
        self._skipped.add(decision.id)
        if isinstance(decision.about, OpenStep):
            self._declined.append(decision.about.move)

    @cached_property
    def _mover(self) -> Mover:
        return Mover(self._session, self.audit.workspace)

    @cached_property
    def _steps(self) -> list[OpenStep]:
        if not any(rule.family == "size" or rule.page.harm == "waste" for rule in self._session.rules):
            return []
        return [OpenStep(*offer) for offer in TidyPlanner(self._session, self.audit.workspace, self._declined).offers()]

    def _audit(self, workspace: Workspace) -> Audit:
        audit = self._session.run(workspace)
        audit.require_no_failure()
        return unsuppressed(audit)


def _secrets(plan: Plan, *, after: bool) -> set[str]:
    notes = (Note(change.path, (change.after if after else change.before) or b"") for change in plan.changes)
    return {note.text[one.start : one.end] for note in notes for one in note.secrets if one.confidence}


def _clears(move: TextMove, violation: RuleViolation) -> bool:
    """Whether a move takes a finding's text away, or makes its file smaller."""
    at = violation.problem.at
    if is_about_budget(violation):
        return move.source.path in {note.path for note in notes_of(violation)}
    return at.path == move.source.path and any(span.start < at.end and at.start < span.end for span in move.spans)
