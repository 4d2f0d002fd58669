"""All that could move in one state of the files, in the order in which it should."""

from collections.abc import Callable, Iterator

from vault_audit.engine.audit import Audit
from vault_audit.filters.chain import unsuppressed
from vault_audit.moves.mover import is_owner_text
from vault_audit.notes.note import Note, Span
from vault_audit.tidy.dated import dated_proposals
from vault_audit.tidy.full_memory import memory_proposals
from vault_audit.tidy.misplaced import misplaced_proposals, notes_with_logs
from vault_audit.tidy.over_budget import notes_over_budget
from vault_audit.tidy.proposal import Proposal, refused
from vault_audit.tidy.reference import reference_proposals
from vault_audit.workspace.destinations import is_generated
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace


def all_proposals(audit: Audit, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """Every proposal, in order. Two may want the same text; the earlier one has it."""
    for proposal in _from_every_source(audit, holds_secret):
        move = proposal.move
        if audit.scope.touches(move.source.path) and may_change(audit.workspace, move.source):
            secret = next(filter(holds_secret, move.spans), None)
            yield refused(secret, proposal.kind, "move.secret") if secret else proposal


def may_change(workspace: Workspace, note: Note) -> bool:
    return is_owner_text(workspace, note.path) and not (workspace.is_excluded(note.path) or is_generated(note))


def _from_every_source(audit: Audit, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    workspace, found = audit.workspace, unsuppressed(audit)
    over_budget, with_logs = notes_over_budget(audit), notes_with_logs(found)
    stores = [note for note in over_budget if workspace.is_memory_store(note.path)]
    # A soul is stance, and a note of rules is rules: size alone moves nothing out of them.
    others = [note for note in over_budget if note not in stores and not _is_all_rules(workspace, note)]
    series: set[Note] = set()
    for note in dict.fromkeys([*with_logs, *others]):
        if not workspace.is_memory_store(note.path):
            dated = list(dated_proposals(workspace, note, holds_secret, is_reported=note in with_logs))
            yield from (proposal for proposal in dated if note in others or not proposal.is_for_room)
            series |= {note} if dated else set()
    # Of a dated series, what is left is its newest days.
    yield from (
        one for one in misplaced_proposals(found, holds_secret) if not (one.kind == "log" and one.move.source in series)
    )
    for note in stores:
        yield from memory_proposals(found, note, holds_secret)
    for note in others:
        # A note that the owner has listed for start-up is meant to be read whole, unless it has merely piled up.
        if (is_state := note_kind(note.path) == "current-state") or workspace.tier(note.path) == "host":
            yield from reference_proposals(workspace, note, only_titled=is_state)


def _is_all_rules(workspace: Workspace, note: Note) -> bool:
    roles = workspace.map.roles_of(note.path)
    return not roles.isdisjoint({"soul", "user"}) or note_kind(note.path) in ("rules", "shared")
