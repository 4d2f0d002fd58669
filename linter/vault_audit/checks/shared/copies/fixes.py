"""Removing verbatim copies."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from vault_audit.checks.model import Edit, Fix
from vault_audit.checks.shared.copies.corpus import Copy
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.notes.statements import Passage

_ONLY_MARKUP = re.compile(r"[\s>*_+-]*(?:\d+[.)] )?[\s*_]*")
_LABEL = re.compile(r"^(?![-*+] |\d+[.)] |[\s・|>]).*+(?<![.!?。！？\n])$", re.MULTILINE)
_SPACES = re.compile(" +")
_CONTINUES_BELOW = re.compile(r"\n+[ \t]+\S")


def drop_repeats(workspace: Workspace, copies: list[Copy]) -> Iterator[Fix]:
    """An entry that a memory file has already, letter for letter; or a line that its own list or section has."""
    entries = {store.note.path: store.entries for agent in workspace.agents for store in agent.stores}
    scopes: dict[Span, object] = {}
    for copy in (copy for copy in copies if copy.in_memory_file):
        passage, spans = copy.statement.passage, entries.get(copy.at.path)
        entry = spans[bisect_right(spans, copy.at.start, key=lambda span: span.start) - 1] if spans else None
        if entry:
            scopes[entry] = entry.path
        if _stands_by_itself(passage) and (lines := _own_lines(passage.span)):
            scopes.setdefault(lines, (lines.path, entry, label_over(workspace, lines), passage.block.list_start))
    first_seen: dict[tuple[object, str], Span] = {}
    for unit, scope in scopes.items():
        if first_seen.setdefault((scope, unit.text), unit) != unit:
            yield Fix([remove_lines(unit)], safe=True)


def label_over(workspace: Workspace, at: Span) -> Span | None:
    """The nearest heading, or line that does the work of one, above a place in its own entry."""
    labels = workspace.notes.derived(at.note, _labels)
    index = bisect_left(labels, at.start, key=lambda label: label.end)
    return labels[index - 1] if index and labels[index - 1].text != "§" else None


def _labels(note: Note) -> list[Span]:
    return [note.span(*line.span()) for line in _LABEL.finditer(note.text, note.front.body_start)]


def _stands_by_itself(passage: "Passage") -> bool:
    """A step, a nested bullet or one line of a paragraph takes its meaning from what is above it."""
    block = passage.block
    if block.kind == "item":
        return block.level == 1 and not block.numbered
    return block.kind == "paragraph" and (block.start, block.end) == passage.span[1:]


def drop_copies(copies: list[Copy], owner: Copy, readers: list[list[Copy]]) -> Iterator[Fix]:
    """Each copy whose every reader also has the owner's in front of it."""
    places = [{copy.at for copy in same} for same in readers]
    for copy in copies:
        still_read = all(owner.at in read for read in places if copy.at in read)
        in_reach = owner.always_read and owner.source.project in (None, copy.source.project)
        is_prose = copy.statement.passage.block.kind in ("item", "paragraph")
        if copy is not owner and still_read and in_reach and is_prose and (edit := _remove(copy)):
            yield Fix([edit], safe=False, relies_on=[owner.at.path])


def _remove(copy: Copy) -> Edit | None:
    at, passage = copy.at, copy.statement.passage.span
    if lines := _own_lines(at):
        return remove_lines(lines)
    if at == passage or at.text.count("**") % 2:
        return None
    if at.end < passage.end:
        gap = _SPACES.match(at.note.text, at.end, passage.end)
        return Edit(at._replace(end=gap.end() if gap else at.end))
    return Edit(at._replace(start=passage.start + len(at.note.text[passage.start : at.start].rstrip())))


def _own_lines(span: Span) -> Span | None:
    """The span's lines, if nothing else is on them or hangs under them."""
    note = span.note
    start, end = note.line_at(span.start).start, note.line_at(span.end).end
    if not (_ONLY_MARKUP.fullmatch(note.text, start, span.start) and _ONLY_MARKUP.fullmatch(note.text, span.end, end)):
        return None
    below, prefix = _CONTINUES_BELOW.match(note.text, end), note.text[start : span.start]
    has_children = below is not None and len(below[0].lstrip("\n")) - 1 > len(prefix) - len(prefix.lstrip())
    return None if has_children else note.span(start, end)
