"""Trying proposals one by one, until the audit asks for no more."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from vault_audit.engine.filters import unsuppressed
from vault_audit.engine.session import Session
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import Message
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.mover import Mover, TriedMove, is_owner_text
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.tidy.dated import dated_proposals
from vault_audit.tidy.misplaced import misplaced_proposals
from vault_audit.tidy.outcome import budget_changes, remainders
from vault_audit.tidy.over_budget import notes_over_budget
from vault_audit.tidy.plan import MovedLines, TidyPlan, TidyStep
from vault_audit.tidy.proposal import Proposal
from vault_audit.tidy.reference import reference_proposals
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace

# Asked about each step that could be made, with what it alone would change.
Chooser = Callable[[TidyStep, Plan], bool]
_ID_LENGTH = 6


@dataclass(frozen=True)
class TidyResult:
    """The plan as it is shown, and as it is made."""

    shown: TidyPlan
    plan: Plan


class TidyPlanner:
    """Plans each step on the files as the steps before it leave them, so that a second run finds nothing."""

    def __init__(self, session: Session, workspace: Workspace, choose: Chooser = lambda step, plan: True) -> None:
        self._session, self._original, self._choose = session, workspace, choose
        self._mover = Mover(session, workspace)
        self._steps: dict[str, TidyStep] = {}

    def plan(self) -> TidyResult:
        while self._take_a_step():
            pass
        steps, after = tuple(self._steps.values()), self._mover.audit
        budgets = budget_changes(self._session, self._original, after.workspace)
        shown = TidyPlan(steps, budgets, remainders(self._session, after, steps))
        return TidyResult(shown, self._mover.plan())

    def _take_a_step(self) -> bool:
        for proposal in self._proposals():
            name = self._id(proposal)
            if name in self._steps and self._steps[name].status != "planned":
                continue
            while name in self._steps:  # the same words again, further down
                name = sha256(name.encode()).hexdigest()[:_ID_LENGTH]
            if self._consider(name, proposal):
                return True
        return False

    def _proposals(self) -> Iterator[Proposal]:
        """In the order to try them. Old days go first, to make room for what memory sends to a current-state note."""
        audit, holds_secret = self._mover.audit, self._mover.holds_secret
        workspace = audit.workspace
        over_budget = [note for note in notes_over_budget(audit) if self._may_change(note.path)]
        roles = {path: file.role for path, file in workspace.host_files.items()}
        for note in over_budget:
            if note_kind(note.path) == "current-state":
                yield from dated_proposals(workspace, note, holds_secret)
        found = misplaced_proposals(unsuppressed(audit), holds_secret)
        yield from (proposal for proposal in found if self._may_change(proposal.move.source.path))
        for note in over_budget:
            # A soul is stance and a user file is the user: size alone moves nothing out of them.
            if roles.get(note.path) not in ("soul", "user") and note_kind(note.path) not in ("rules", "shared"):
                yield from dated_proposals(workspace, note, holds_secret)
                yield from self._reference_proposals(note)

    def _reference_proposals(self, note: Note) -> Iterator[Proposal]:
        """A note that the owner has listed for start-up is meant to be read whole, unless it has merely piled up."""
        workspace = self._mover.workspace
        is_store = workspace.is_memory_store(note.path)
        is_state = note_kind(note.path) == "current-state"
        if is_state or note.path not in workspace.map.startup_paths:
            yield from reference_proposals(workspace, note, self._mover.holds_secret, only_titled=is_store or is_state)

    def _may_change(self, path: str) -> bool:
        workspace = self._mover.workspace
        return self._session.scope.touches(path) and is_owner_text(workspace, path) and not workspace.is_excluded(path)

    def _id(self, proposal: Proposal) -> str:
        """A step's id, which is the same whichever other steps are taken, and wherever the folder lies."""
        first = proposal.move.spans[0]
        place = paths.relative(first.path, paths.nearest(first.path, self._original.roots) or "/")
        seed = f"{place}\n{proposal.reason}\n{self._session.mask.of(first.note).slice(first.start, first.end)}"
        return sha256(seed.encode("utf-8", "replace")).hexdigest()[:_ID_LENGTH]

    def _consider(self, name: str, proposal: Proposal) -> bool:
        """Record the step. True if it was taken."""
        outcome = proposal.objection or self._try(proposal.move)
        for move in proposal.wider:
            is_enough = isinstance(outcome, Message) or not _stays_over_budget(outcome)
            if not is_enough and isinstance(wider := self._try(move), TriedMove):
                outcome, proposal = wider, proposal._replace(move=move)
        step = self._describe(name, proposal)
        if isinstance(outcome, Message):
            self._steps[name] = replace(step, status="refused", refusal=self._session.renderer.render(outcome))
            return False
        step = replace(step, freed=outcome.freed, pointer=self._session.mask.redact(outcome.pointer) or None)
        is_chosen = self._choose(step, self._mover.plan_of(outcome))
        self._steps[name] = step if is_chosen else replace(step, status="skipped")
        if is_chosen:
            self._mover.accept(outcome)
        return is_chosen

    def _try(self, move: TextMove) -> TriedMove | Message:
        versions, source, destination = self._original.versions, move.source.path, move.destination.path
        if source in self._original.snapshot.ignored and versions.would_carry(destination):
            return Message("tidy.private")
        try:
            tried = self._mover.try_move(move)
            is_projects_log = move.subject == "log" and self._original.project_of(destination)
            if tried.freed <= 0 and (move.destination.skill or is_projects_log):
                # The host's own list of skills says when to open one, and a project's log is where its past is sought.
                tried = self._mover.try_move(replace(move, leaves_pointer=False))
        except MoveRefusedError as refusal:
            return refusal.reason
        if not self._mover.workspace.map.startup_paths <= tried.audit.workspace.map.startup_paths:
            return Message("tidy.holds-a-rule")  # it tells the agent what to read at every start
        if tried.new_errors:
            return Message("tidy.causes-error", rule=tried.new_errors[0].rule.name)
        return tried if tried.freed > 0 else Message("tidy.frees-nothing")

    def _describe(self, name: str, proposal: Proposal) -> TidyStep:
        move, renderer = proposal.move, self._session.renderer
        path, skill = move.destination
        return TidyStep(
            id=name,
            kind=proposal.reason,
            reason=renderer.render(Message(f"tidy.reason-{proposal.reason}")),
            path=renderer.path(move.source.path),
            passages=tuple(map(self._lines, move.spans)),
            section=renderer.mask.quote(move.under) if move.under else None,
            rules_kept=bool(move.repeated),
            destination=renderer.path(path) if path else None,
            skill=skill and renderer.mask.redact(skill),
            creates=bool(path) and not self._mover.workspace.snapshot.is_file(path),
        )

    def _lines(self, span: Span) -> MovedLines:
        """A passage's lines, numbered as in the file on disk, which earlier steps have not changed yet."""
        on_disk = self._original.notes.note(span.path)
        start = on_disk.text.find(span.text)
        start = start if start >= 0 else on_disk.text.find(span.note.line_at(span.start).text)
        line = on_disk.position(start)[0] if start >= 0 else span.note.position(span.start)[0]
        return MovedLines(line, line + span.text.count("\n"), self._session.mask.quote(span))


def _stays_over_budget(tried: TriedMove) -> bool:
    return any(note.path == tried.move.source.path for note in notes_over_budget(tried.audit))
