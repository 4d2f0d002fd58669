"""Choosing the proposals to take: those that findings ask for, and no more of the others than there is need of."""

from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from vault_audit.engine.session import Session
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.plan import Plan
from vault_audit.grouping import connected, group_by
from vault_audit.messages.message import Message
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.mover import Mover, TriedMoves
from vault_audit.moves.readers import lost_readings
from vault_audit.notes.note import Span
from vault_audit.tidy.outcome import budget_changes, remainders
from vault_audit.tidy.over_budget import budget_violations, notes_of, notes_over_budget
from vault_audit.tidy.plan import TidyPlan, TidyStep
from vault_audit.tidy.proposal import Proposal
from vault_audit.tidy.proposals import all_proposals
from vault_audit.tidy.steps import StepWriter
from vault_audit.workspace.destinations import changes_tracking
from vault_audit.workspace.workspace import Workspace


@dataclass(frozen=True)
class TidyResult:
    """The plan as it is shown, and as it is made."""

    shown: TidyPlan
    plan: Plan


class TidyPlanner:
    """Plans in rounds. A round makes all the moves that do not touch each other at once, so few audits are needed."""

    def __init__(self, session: Session, workspace: Workspace, declined: Iterable[TextMove] = ()) -> None:
        """`declined` are moves whose text is not to be offered again."""
        self._session, self._original = session, workspace
        self._mover, self._writer = Mover(session, workspace), StepWriter(session, workspace)
        self._steps: dict[str, TidyStep] = {}
        self._settled = {name for move in declined for name in self._writer.passage_ids(move)}
        self._tried: dict[tuple[TextMove, ...], TriedMoves | Message] = {}

    def plan(self, only: Collection[str] = ()) -> TidyResult:
        """Every step, or those with these ids."""
        draft = Draft(self._original)
        while not (only and self._steps.keys() >= set(only)) and (offers := self.offers()):
            taken = dict.fromkeys(move for step, move in offers if not only or step.id in only)
            tried = self._try(list(taken)) if taken else None
            for step, move in offers:
                is_taken = move in taken and isinstance(tried, TriedMoves)
                self._steps[step.id] = step if is_taken else replace(step, status="skipped")
                self._settled.update([] if is_taken else self._writer.passage_ids(move))
            if isinstance(tried, TriedMoves):
                draft.absorb(tried.plan)
                self._mover, self._tried = Mover(self._session, tried.audit.workspace, tried.audit), {}
        steps, after = tuple(self._steps.values()), self._mover.audit
        plan = draft.plan()
        plan.groups = [[change for group in plan.groups for change in group]]
        budgets = budget_changes(self._session, self._original, after.workspace)
        return TidyResult(TidyPlan(steps, budgets, remainders(self._session, after, steps)), plan)

    def offers(self) -> list[tuple[TidyStep, TextMove]]:
        """The steps of the next round, each with its move."""
        candidates = list(self._candidates())
        while harmful := self._first_harmful(needed := self._needed(candidates)):
            self._refuse(*harmful)
            candidates.remove(harmful[0])
        offers, pointers, taken = [], set(), set(self._steps)
        for proposal in _as_steps(needed):
            prepared = self._mover.prepare(proposal.move)
            # Steps that go to one log share the first one's pointer.
            if (shared := (proposal.move.source, prepared.pointer)) in pointers:
                prepared = self._mover.prepare(replace(proposal.move, leaves_pointer=False))
            pointers.add(shared)
            step = self._writer.describe(proposal, self._mover.workspace, taken, prepared)
            taken.add(step.id)
            offers.append((step, proposal.move))
        return offers

    def _candidates(self) -> Iterator[Proposal]:
        """The proposals that can be made together. One whose edits touch an earlier one's waits for the next round."""
        claimed, sources, objected = _Claims(), dict[str, tuple[object, ...]](), []
        for proposal in all_proposals(self._mover.audit, self._mover.holds_secret):
            move = proposal.move
            if self._settled.intersection(self._writer.passage_ids(move)) or claimed.overlaps(move.spans):
                continue
            if why := proposal.objection or self._obstacle(move):
                objected.append((proposal, why))
                continue
            places, source = self._mover.prepare(move).places, (move.source, move.under)
            # What arrives from two places would need its headings and footnotes worked out together.
            if not claimed.overlaps(places) and (
                move.is_copy or sources.setdefault(move.destination.path, source) == source
            ):
                claimed.add(places)
                yield proposal
        for proposal, why in objected:
            if not claimed.overlaps(proposal.move.spans) and not (
                proposal.is_for_room and why.key == "tidy.frees-nothing"
            ):
                self._refuse(proposal, why)

    def _obstacle(self, move: TextMove) -> Message | None:
        """Why a move cannot be made, as far as that is known without an audit."""
        workspace = self._mover.workspace
        if not move.is_copy and changes_tracking(workspace, move.source.path, move.destination.path) == "exposed":
            return Message("tidy.private")
        try:
            is_smaller = self._mover.prepare(move).freed > 0
        except MoveRefusedError as refusal:
            return refusal.reason
        return None if is_smaller else Message("tidy.frees-nothing")

    def _needed(self, candidates: list[Proposal]) -> list[Proposal]:
        """Those that findings ask for, and for each budget the shortest start of its others that meets it, or all.

        The search halves the range of every budget in the same audit.
        """
        budgets = connected([[note.path for note in notes_of(one)] for one in budget_violations(self._mover.audit)])
        budget_of = {path: index for index, paths in enumerate(budgets) for path in paths}
        queues = group_by((one for one in candidates if one.is_for_room), lambda one: budget_of[one.move.source.path])
        asked_for = [one for one in candidates if not one.is_for_room]

        def starts(lengths: dict[int, int]) -> list[Proposal]:
            return [*asked_for, *(one for index, queue in queues.items() for one in queue[: lengths[index]])]

        least, most = {index: int(not asked_for) for index in queues}, {index: len(queues[index]) for index in queues}
        while least != most:
            middle = {index: (least[index] + most[index]) // 2 for index in queues}
            tried = self._try([one.move for one in starts(middle)])
            if isinstance(tried, Message):
                return starts(middle)
            still_over = {budget_of.get(note.path) for note in notes_over_budget(tried.audit)}
            for index in queues:
                if index in still_over:
                    least[index] = min(middle[index] + 1, most[index])
                else:
                    most[index] = middle[index]
        return starts(most)

    def _first_harmful(self, proposals: list[Proposal]) -> tuple[Proposal, Message] | None:
        """The first proposal with which the moves up to it do harm, and what harm."""
        moves = [proposal.move for proposal in proposals]
        if not (moves and isinstance(self._try(moves), Message)):
            return None
        index = bisect_left(range(len(moves)), True, key=lambda last: isinstance(self._try(moves[: last + 1]), Message))
        why = self._try(moves[: index + 1])
        return (proposals[index], why) if isinstance(why, Message) else None

    def _try(self, moves: list[TextMove]) -> TriedMoves | Message:
        """The result of the moves, or the harm that they do."""
        if (key := tuple(moves)) not in self._tried:
            try:
                tried = self._mover.try_moves(moves)
            except MoveRefusedError as refusal:
                return refusal.reason
            self._tried[key] = tried
            if tried.new_errors:
                self._tried[key] = Message("tidy.causes-error", rule=tried.new_errors[0].rule.name)
            if any(lost_readings(self._mover.workspace, tried.audit.workspace, {})):
                self._tried[key] = Message("tidy.holds-a-rule")  # it tells the agent what to read at every start
        return self._tried[key]

    def _refuse(self, proposal: Proposal, why: Message) -> None:
        step = self._writer.describe(proposal, self._mover.workspace)
        self._steps.setdefault(step.id, replace(step, status="refused", refusal=self._session.renderer.render(why)))
        if not proposal.objection:
            self._settled.update(self._writer.passage_ids(proposal.move))


class _Claims:
    """The places that the moves of a round change, none of which overlap."""

    def __init__(self) -> None:
        self._ranges: dict[str, list[tuple[int, int]]] = {}

    def add(self, places: Iterable[Span]) -> None:
        for place in places:
            insort(self._ranges.setdefault(place.path, []), (place.start, place.end))

    def overlaps(self, places: Iterable[Span]) -> bool:
        for place in places:
            ranges = self._ranges.get(place.path, [])
            index = bisect_left(ranges, (max(place.end, place.start + 1), 0))
            if index and ranges[index - 1][1] > place.start:
                return True
        return False


def _as_steps(proposals: list[Proposal]) -> Iterator[Proposal]:
    """The proposals, with all the old days of one file as one."""
    by_step = group_by(proposals, lambda one: one.move.source if one.kind == "history" else one.move)
    for first, *others in by_step.values():
        spans = sorted((span for one in (first, *others) for span in one.move.spans), key=lambda span: span.start)
        yield first._replace(move=replace(first.move, spans=tuple(spans)))
