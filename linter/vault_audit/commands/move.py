"""`move`: one passage to a note or a skill."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from vault_audit.discovery.scope import Scope, find_scope
from vault_audit.engine.findings import make_finding
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import FilePath, Message
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.mover import Mover
from vault_audit.moves.readers import lost_readings
from vault_audit.notes.chunks import passage_at, whole_lines
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note, Span
from vault_audit.notes.passage_digest import DIGEST, lines_with_digest
from vault_audit.sources import paths
from vault_audit.workspace.destinations import Destination, skill_destination
from vault_audit.workspace.pointers import has_pointer
from vault_audit.workspace.workspace import Workspace

# A finding's place has a column too, and may be pasted as it is.
_PLACE = re.compile(r"(.+?):(\d{1,9})(?:-(\d{1,9})|:\d+)?", re.DOTALL)
# What every host accepts.
_SKILL_NAME = re.compile(r"(?=.{1,64}\Z)[a-z0-9]+(?:-[a-z0-9]+)*")


class LineRange(NamedTuple):
    """A place as the user names it. One line alone stands for the passage that it is in."""

    path: str
    first: int
    last: int | None = None


def read_place(written: str) -> LineRange | None:
    """None if it names a file or folder, and no line."""
    if os.path.lexists(written) or not (match := _PLACE.fullmatch(written)):
        return None
    return LineRange(paths.absolute(match[1]), int(match[2]), int(match[3]) if match[3] else None)


def scope_for(files: Sequence[str], homes: Sequence[str], config: str | None) -> Scope:
    """The roots of all the files. The current vault comes first if it is involved, since it may link to them."""
    ends = list(map(_nearest_existing, files))
    scope = find_scope(ends, homes, config)
    roots = scope.roots
    try:
        usual = find_scope((), homes, config)
    except AuditError:
        usual = scope  # a vault that is named in the environment, and missing, has nothing to do with this move
    is_involved = any(paths.nearest(root, usual.roots) for root in roots)
    if is_involved and not paths.within(paths.absolute("~"), usual.root):
        scope, roots = (
            usual,
            list(dict.fromkeys([*usual.roots, *(root for root in roots if not paths.nearest(root, usual.roots))])),
        )
    if any(paths.within(paths.parent(paths.absolute("~")), root) for root in roots):
        raise MoveRefusedError("outside", path=FilePath(files[-1]))
    return replace(scope, roots=roots, targets=roots, named=[*scope.named, *roots])


def _nearest_existing(path: str) -> str:
    return next(filter(os.path.exists, paths.upward(path)))


def find_note(workspace: Workspace, place: LineRange) -> Note:
    path = workspace.snapshot.as_spelled(place.path)
    note, named = workspace.notes.find(path), FilePath(path)
    if note is None:
        raise MoveRefusedError("not-a-note" if os.path.lexists(path) else "missing", path=named)
    if not note.is_markdown or note.read_error or note.outline.past_limit:
        raise MoveRefusedError("unreadable" if note.is_markdown else "not-a-note", path=named)
    return note


def find_expected(note: Note, place: LineRange, digest: str, mask: SecretMask) -> Span:
    """The passage that a printed command was made for, wherever it stands now."""
    if not re.fullmatch(DIGEST, digest):
        raise MoveRefusedError("bad-digest")
    found = [span for span in lines_with_digest(note, digest, mask) if _is_whole(span, place)]
    in_place = [span for span in found if note.position(span.start)[0] == place.first]
    if len(in_place or found) != 1:
        raise MoveRefusedError("text-repeated" if found else "text-changed", path=FilePath(note.path))
    return (in_place or found)[0]


def _is_whole(span: Span, place: LineRange) -> bool:
    """Whether the lines are still all of their passage. Only the pointers of other moves may have joined it."""
    note = span.note
    passage = passage_at(note, note.position(span.start)[0]) if place.last is None else whole_lines(span)
    if passage is None or passage.start != span.start or passage.end < span.end:
        return False
    return all(has_pointer(line) for line in note.text[span.end : passage.end].split("\n") if line.strip())


def find_passage(note: Note, place: LineRange) -> Span:
    named = FilePath(note.path)
    count, last = len(note.text.removesuffix("\n").split("\n")), place.first if place.last is None else place.last
    if not 1 <= place.first <= last <= count:
        raise MoveRefusedError("backwards" if last < place.first else "no-such-line", path=named, count=count)
    lines = note.span(note.line(place.first).start, note.line(last).end)
    if lines.start < note.front.body_start:
        raise MoveRefusedError("front-matter", path=named, line=str(place.first))
    passage = passage_at(note, place.first) if place.last is None else whole_lines(lines)
    if passage is None:
        raise MoveRefusedError("no-text", path=named, line=str(place.first))
    return passage


def to_note(workspace: Workspace, path: str) -> Destination:
    """`.md` may be left out, as in a link."""
    snapshot = workspace.snapshot
    has_ending = re.search(r"\.[A-Za-z]{1,8}\Z", path) or snapshot.is_folder(path)
    path = path if has_ending else f"{path}.md"
    return Destination(snapshot.real(snapshot.as_spelled(path)))


def to_skill(workspace: Workspace, source: str, name: str) -> Destination:
    destination = skill_destination(workspace, source, name)
    if destination is None:
        raise MoveRefusedError("no-agent", path=FilePath(source))
    if not (_SKILL_NAME.fullmatch(name) or destination.path in workspace.skills):
        raise MoveRefusedError("bad-skill-name", name=name)
    return destination


def plan_move(session: Session, workspace: Workspace, move: TextMove) -> Plan:
    """What one move would change. Raises `MoveRefusedError`."""
    mover = Mover(session, workspace)
    prepared, tried = mover.prepare(move), mover.try_moves([move])
    plan = tried.plan
    for reading in lost_readings(workspace, tried.audit.workspace, {}):
        raise MoveRefusedError("unloads", path=FilePath(reading.path))
    if prepared.pointer and prepared.freed <= 0 and workspace.tier(move.source.path) in ("host", "always-read"):
        plan.notices.append(Message("move.frees-nothing", path=FilePath(move.source.path)))
    for finding in (make_finding(violation, session.renderer) for violation in tried.new_errors):
        plan.notices.append(Message("move.causes-error", rule=finding.rule, path=finding.path, message=finding.message))
    return plan
