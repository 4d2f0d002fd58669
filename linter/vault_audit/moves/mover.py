"""Making moves one after another on copies of a workspace, and refusing those that would do harm."""

from collections import Counter
from typing import NamedTuple

from vault_audit import writing
from vault_audit.engine.audit import Audit
from vault_audit.engine.delta import new_since
from vault_audit.engine.filters import without_allowed
from vault_audit.engine.session import Session
from vault_audit.engine.violation import RuleViolation
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.messages.message import FilePath
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.renaming import require_free
from vault_audit.moves.rewrite import rewrite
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


class TriedMove(NamedTuple):
    """A move that has been made on a copy, and can be accepted."""

    move: TextMove
    contents: dict[str, bytes]
    audit: Audit
    # The characters by which the source gets shorter.
    freed: int
    pointer: str
    new_errors: list[RuleViolation]


class Mover:
    """The state of the files after the moves accepted so far. It never touches the disk."""

    def __init__(self, session: Session, workspace: Workspace) -> None:
        session.require_full_search()
        self._session, self._original = session.narrowed(_AFFECTED), workspace
        self._changes: dict[str, FileChange] = {}
        self.audit = self._audit(workspace)

    @property
    def workspace(self) -> Workspace:
        return self.audit.workspace

    def holds_secret(self, span: Span) -> bool:
        """Whether a passage has a secret, or the heading that travels with it has."""
        return any(self._session.mask.hides_part_of(one) for one in (span, heading_over(span)) if one)

    def try_move(self, move: TextMove) -> TriedMove:
        """Make a move on a copy and audit the result, or raise `MoveRefusedError`."""
        self._require_movable(move)
        self._require_writable(move.destination.path, move.source.path)
        contents, pointer = rewrite(self.workspace, move)
        audit = self._audit(self.workspace.overlay(contents))
        self._require_no_secret_arrived(move, audit.workspace)
        if move.destination.skill:
            _require_listed(audit.workspace, move)
        freed = len(move.source.text) - len(audit.workspace.notes.note(move.source.path).text)
        return TriedMove(move, contents, audit, freed, pointer, _new_errors(self.audit, audit))

    def accept(self, tried: TriedMove) -> None:
        for path, content in tried.contents.items():
            before = self._original.notes.find(path)
            change = self._changes.setdefault(path, FileChange(path, before.raw if before else None, path, None))
            change.after = content
            if before is None:
                change.mode &= writing.permissions(tried.move.source.path)
        self.audit = tried.audit

    def plan(self) -> Plan:
        """The accepted moves, as one group: text must not leave one file unless it arrives in the other."""
        return Plan([list(self._changes.values())] if self._changes else [])

    def plan_of(self, tried: TriedMove) -> Plan:
        """What one move alone would change."""
        changes = []
        for path, content in tried.contents.items():
            before = self.workspace.notes.find(path)
            changes.append(FileChange(path, before.raw if before else None, path, content))
        return Plan([changes])

    def _audit(self, workspace: Workspace) -> Audit:
        audit = self._session.run(workspace, workspace.host_files)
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

    def _require_no_secret_arrived(self, move: TextMove, after: Workspace) -> None:
        """Search what the destination gained, since a footnote travels without having been chosen."""
        old, new = self.workspace.notes.find(move.destination.path), after.notes.note(move.destination.path)
        if self._session.mask.hides_part_of(new.span(len(old.text) if old else 0, len(new.text))):
            raise MoveRefusedError("secret")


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
