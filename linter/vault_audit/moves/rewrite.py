"""The files as they would be after a move."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vault_audit.checks.model import Edit
from vault_audit.checks.shared.removal import remove_lines
from vault_audit.fixes.splice import splice
from vault_audit.grouping import group_by
from vault_audit.messages.message import FilePath
from vault_audit.moves.definitions import DefinitionChanges, plan_definitions
from vault_audit.moves.links import Relinker
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.moves.wording import MoveWording
from vault_audit.notes.chunks import LIST_ITEM, chunks_in, heading_over
from vault_audit.notes.entries import DELIMITER
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.workspace import Workspace

_BETWEEN_PASSAGES = re.compile(r"[\s§]*")


class PreparedMove(NamedTuple):
    """What one move does outside its destination's end."""

    move: TextMove
    pointer: str
    # The lines of the source that go and leave nothing, and the replacements there and in other notes.
    removed: list[Span]
    edits: list[Edit]
    definitions: DefinitionChanges

    @property
    def places(self) -> list[Span]:
        return [*self.removed, *(edit.span for edit in self.edits)]

    @property
    def freed(self) -> int:
        """The characters by which the source gets shorter."""
        own = [edit for edit in self.edits if edit.span.path == self.move.source.path]
        return sum(span.size - len(text) for span, text in [*own, *map(remove_lines, self.removed)])


def prepare(workspace: Workspace, move: TextMove) -> PreparedMove:
    """Work out a move's edits, in time that goes by its own size. Raises `MoveRefusedError`."""
    definitions = plan_definitions(move, workspace.notes.find(move.destination.path))
    pointer = MoveWording(workspace, move).pointer() if move.leaves_pointer else ""
    pointer = "" if pointer in move.source.text else pointer
    removed, edits = [], []
    for run in _runs([*move.spans, *definitions.dropped]):
        lines = [_in_place(pointer, move)] if pointer and run.holds(move.spans[0].start) else []
        lines += [span.text for span in definitions.kept if run.holds(span.start)]
        if lines:
            edits.append(Edit(run, "\n\n".join(lines)))
        else:
            removed.append(run)
    taken = [*removed, *(edit.span for edit in edits)]
    for edit in Relinker(workspace, move).left_behind():
        if not any(span.path == edit.span.path and span.holds(edit.span.start) for span in taken):
            edits.append(edit)
    return PreparedMove(move, pointer, removed, edits, definitions)


def rewrite(workspace: Workspace, moves: Sequence[PreparedMove]) -> dict[str, bytes]:
    """The new content of each file that the moves change or create. Their places must not overlap."""
    removed = group_by((span for move in moves for span in move.removed), lambda span: span.path)
    edits = [edit for move in moves for edit in move.edits]
    edits += [remove_lines(run) for spans in removed.values() for run in _runs(spans)]
    by_file = group_by(edits, lambda edit: edit.span.path)
    contents = {path: _spliced(own[0].span.note, own) for path, own in by_file.items()}
    for prepared in (prepared for prepared in moves if not prepared.move.is_copy):
        source, path = prepared.move.source, prepared.move.destination.path
        existing = Note(path, contents[path]) if path in contents else workspace.notes.find(path)
        blocks = _ArrivingText(workspace, prepared).blocks(existing)
        if existing:
            contents[path] = _appended(existing, blocks, is_store=workspace.is_memory_store(path))
        else:
            text = "\n\n".join(blocks) + "\n"
            contents[path] = text.replace("\n", "\r\n" if b"\r\n" in source.raw else "\n").encode()
    return contents


def _spliced(note: Note, edits: list[Edit]) -> bytes:
    if not note.read_error:
        try:
            return splice(note, edits)
        except UnicodeError:
            pass
    raise MoveRefusedError("encoding", path=FilePath(note.path))


def _runs(spans: list[Span]) -> list[Span]:
    """The spans in order, with neighbours joined so that no gap is removed twice."""
    runs: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if runs and _BETWEEN_PASSAGES.fullmatch(span.note.text, runs[-1].end, span.start):
            runs[-1] = runs[-1]._replace(end=span.end)
        else:
            runs.append(span)
    return runs


def _in_place(pointer: str, move: TextMove) -> str:
    """The pointer as a list item if it replaces one, and never as the continuation of the line above."""
    span = move.spans[0]
    if (item := LIST_ITEM.match(span.text)) and not move.under:
        return item[0] + pointer
    above = span.note.line_at(max(span.start - 1, 0))
    joins_above = span.start > 0 and any(chunk.kind != "heading" for chunk in chunks_in(above))
    return "\n" * (joins_above and chunks_in(span)[0].span.start == span.start) + pointer


def _appended(note: Note, blocks: list[str], *, is_store: bool) -> bytes:
    body = note.text.rstrip()
    if is_store:
        return _spliced(note, [Edit(note.span(len(body), len(note.text)), DELIMITER * bool(body) + "\n".join(blocks))])
    # An open fence would take the new text for code.
    if Note(note.path, f"{body}\n\nx".encode("utf-8", "replace")).outline.fence_at(len(body) + 2):
        raise MoveRefusedError("open-fence", path=FilePath(note.path))
    ends_a_list = LIST_ITEM.match(body.rpartition("\n")[2]) and LIST_ITEM.match(blocks[0])
    wanted = 0 if not body else 1 if ends_a_list else 2
    gap = "\n" * (wanted - note.text.count("\n", len(body)))
    return _spliced(note, [Edit(note.span(len(note.text), len(note.text)), gap + "\n\n".join(blocks) + "\n")])


class _ArrivingText:
    """The moved text as it stands in the destination."""

    def __init__(self, workspace: Workspace, prepared: PreparedMove) -> None:
        self._workspace, self._move, self._definitions = workspace, prepared.move, prepared.definitions
        self._wording, self._relinker = MoveWording(workspace, self._move), Relinker(workspace, self._move)

    def blocks(self, existing: Note | None) -> list[str]:
        move, tier = self._move, self._workspace.tier
        is_promoted = tier(move.source.path) == "short-term" and tier(move.destination.path) != "short-term"
        if existing and self._workspace.is_memory_store(existing.path):
            blocks = [self._carried(span) for span in move.spans]
        elif is_promoted:
            # A day's headings are times and prompts, which mean nothing in a lasting note.
            head = self._wording.skill_head() if move.destination.skill else self._wording.title_by_name()
            blocks = [head] * (existing is None) + [self._carried(span) for span in move.spans]
        else:
            blocks = self._under_headings(existing)
        blocks += [self._wording.source_line()] if is_promoted else []
        brought = "\n".join(map(self._carried, self._definitions.brought))
        return [*blocks, brought] if brought else blocks

    def _under_headings(self, existing: Note | None) -> list[str]:
        """Each passage under the heading that it stood under, which may hold its date or its subject."""
        blocks = self._opening(existing, has_heading=all(map(_has_heading, self._move.spans)))
        current = blocks[-1] if existing and blocks else _last_heading(existing)
        # Passages with no heading go first, so that they share one and fall under no other's.
        spans = sorted(self._move.spans, key=_has_heading)
        for index, span in enumerate(spans):
            heading, text = heading_over(span), self._carried(span)
            opens_section = chunks_in(span)[0].kind == "heading"
            context = heading.text if heading else current
            if not opens_section and context != current:
                blocks.append(context)
            elif index and LIST_ITEM.match(text) and LIST_ITEM.match(blocks[-1]):
                text = f"{blocks.pop()}\n{text}"
            blocks.append(text)
            inner = [chunk.span.text for chunk in chunks_in(span) if chunk.kind == "heading"]
            current = inner[-1] if inner else context
        return blocks

    def _opening(self, existing: Note | None, *, has_heading: bool) -> list[str]:
        wording = self._wording
        first, under = self._move.spans[0], self._move.under
        head = [wording.skill_head()] if self._move.destination.skill and existing is None else []
        if under and heading_over(first) != under:
            return [*head, under.text]
        if existing is None:
            return head if has_heading and self._move.subject == "topic" else [*head, wording.title()]
        needs_heading = not has_heading and _last_heading(existing) not in ("", wording.provenance())
        return [wording.provenance()] if needs_heading else []

    def _carried(self, span: Span) -> str:
        renames = (edit for edit in self._definitions.renames if span.holds(edit.span.start))
        text = _edited(span, [*self._relinker.carried(span), *renames]).replace(DELIMITER, "\n\n")
        item = LIST_ITEM.match(text)
        return re.sub(f"(?m)^{item[1]}", "", text) if item else text


def _has_heading(passage: Span) -> bool:
    return chunks_in(passage)[0].kind == "heading" or heading_over(passage) is not None


def _last_heading(note: Note | None) -> str:
    """The heading under which appended text would stand, unless it is the note's title."""
    sections = note.outline.sections if note else []
    is_title = len(sections) == 1 and sections[0].heading.level == 1
    return note.line_at(sections[-1].start).text if note and sections and not is_title else ""


def _edited(span: Span, edits: Iterable[Edit]) -> str:
    pieces, position = [], span.start
    for at, replacement in sorted(edits, key=lambda edit: edit.span.start):
        pieces += [span.note.text[position : at.start], replacement]
        position = at.end
    return "".join(pieces) + span.note.text[position : span.end]
