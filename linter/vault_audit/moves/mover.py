"""Making moves on a copy of a workspace, and refusing those that would do harm."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from vault_audit import writing
from vault_audit.engine.audit import Audit
from vault_audit.engine.delta import new_since
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import without_allowed
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.grouping import group_by
from vault_audit.messages.message import FilePath
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.renaming import require_free
from vault_audit.moves.rewrite import PreparedMove, prepare, rewrite
from vault_audit.notes.chunks import heading_over
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.destinations import agent_reading, changes_tracking
from vault_audit.workspace.workspace import Workspace

# The rules whose findings a move can cure or cause.
_AFFECTED = (
    "size",
    "misplaced-content",
    "stale-memory",
    "duplicate-rule",
    "broken-reference",
    "archive-leak",
    "invalid-skill",
)


class TriedMoves(NamedTuple):
    """Moves that have been made on a copy, and audited."""

    plan: Plan
    audit: Audit
    new_errors: list[RuleViolation]


class Mover:
    """Tries moves on one state of the files. It never touches the disk."""

    def __init__(self, session: Session, workspace: Workspace, audit: Audit | None = None) -> None:
        """`audit` is that of the moves which led to this state, if any did."""
        self._session, self.workspace = session.narrowed(_AFFECTED), workspace
        self.audit = audit or self._audit(workspace)
        session.require_full_search()
        self._prepared: dict[TextMove, PreparedMove] = {}

    def holds_secret(self, span: Span) -> bool:
        """Whether a passage has a secret, or the heading that travels with it has."""
        return any(self._session.mask.hides_part_of(one) for one in (span, heading_over(span)) if one)

    def prepare(self, move: TextMove) -> PreparedMove:
        """A move's edits, without an audit. Raises `MoveRefusedError`."""
        if move not in self._prepared:
            self._require_movable(move)
            if not move.is_copy:
                self._require_writable(move.destination.path, move.source.path)
            prepared = prepare(self.workspace, move)
            # A footnote travels without having been chosen.
            if any(map(self._session.mask.hides_part_of, prepared.definitions.brought)):
                raise MoveRefusedError("secret")
            self._prepared[move] = prepared
        return self._prepared[move]

    def try_moves(self, moves: Sequence[TextMove]) -> TriedMoves:
        """Make moves whose places do not overlap on a copy, and audit it. Raises `MoveRefusedError`."""
        contents = rewrite(self.workspace, list(map(self.prepare, _joined(moves))))
        audit = self._audit(self.workspace.overlay(contents))
        for move in (move for move in moves if move.destination.skill):
            _require_listed(audit.workspace, move)
        changes = {path: self._change(path) for path in (*contents, *(move.destination.path for move in moves))}
        for path, content in contents.items():
            changes[path].after = content
        for move in moves:
            changes[move.destination.path].mode &= writing.permissions(move.source.path)
        # One group: text must not leave one file unless it arrives in the other.
        return TriedMoves(Plan([list(changes.values())]), audit, _new_errors(self.audit, audit))

    def _change(self, path: str) -> FileChange:
        note = self.workspace.notes.find(path)
        return FileChange(path, note.raw if note else None, path, note.raw if note else None)

    def _audit(self, workspace: Workspace) -> Audit:
        audit = self._session.run(workspace, {*workspace.host_files, *(one.path for one in workspace.map.always_read)})
        audit.require_no_failure()
        return audit

    def _require_movable(self, move: TextMove) -> None:
        workspace, path = self.workspace, move.source.path
        if not is_owner_text(workspace, path):
            raise MoveRefusedError("not-owners", path=FilePath(path))
        if any(map(self.holds_secret, move.spans)):
            raise MoveRefusedError("secret")
        for at, _ in (found for agent in workspace.agents for found in agent.imports):
            if at.path == path and move.holds(at.start):
                raise MoveRefusedError("import", target=at)

    def _require_writable(self, path: str, source: str) -> None:
        workspace, named = self.workspace, FilePath(path)
        if paths.folded(path) == paths.folded(source):
            raise MoveRefusedError("same-note", path=named)
        if not paths.is_markdown(path) or workspace.snapshot.is_folder(path):
            raise MoveRefusedError("not-a-note", path=named)
        require_free(workspace, path)
        if workspace.origin(path) == "installed":
            raise MoveRefusedError("installed", path=named)
        if changes_tracking(workspace, source, path) == "lost":
            raise MoveRefusedError("ignored", path=named)


def _joined(moves: Sequence[TextMove]) -> Iterator[TextMove]:
    """The moves, with those from one file to one note as one, so that they share a pointer and a heading."""
    for first, *others in group_by(moves, lambda one: (one.source, one.destination, one.under, one.is_copy)).values():
        spans = sorted((span for move in (first, *others) for span in move.spans), key=lambda span: span.start)
        leaves_pointer = any(move.leaves_pointer for move in (first, *others))
        yield replace(first, spans=tuple(spans), leaves_pointer=leaves_pointer)


def is_owner_text(workspace: Workspace, path: str) -> bool:
    return workspace.origin(path) == "owner"


def _require_listed(workspace: Workspace, move: TextMove) -> None:
    agent = agent_reading(workspace, move.source.path)
    if not (agent and any(skill.listed and skill.note.path == move.destination.path for skill in agent.skills)):
        raise MoveRefusedError("skill-not-listed", path=FilePath(move.destination.path))


def _new_errors(before: Audit, after: Audit) -> list[RuleViolation]:
    """The errors that a move causes. One that only went along with its text has a new fingerprint, but is not new."""
    before, after = without_allowed(before), without_allowed(after)
    old, new = (Counter(one.rule for one in audit.violations if one.severity == "error") for audit in (before, after))
    errors = (violation for violation in new_since(before, after).violations if violation.severity == "error")
    return [one for one in errors if one.rule.family == "size" or new[one.rule] > old[one.rule]]
