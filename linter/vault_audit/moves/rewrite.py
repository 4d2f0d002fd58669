"""The files as they would be after a move."""

import re
from collections.abc import Iterable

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


def rewrite(workspace: Workspace, move: TextMove) -> tuple[dict[str, bytes], str]:
    """The new content of each file that the move changes or creates, and the pointer if it leaves a new one."""
    source, path = move.source, move.destination.path
    existing = workspace.notes.find(path)
    relinker = Relinker(workspace, workspace if existing else workspace.overlay({path: b""}), move)
    wording, definitions = MoveWording(workspace, move), plan_definitions(move, existing)
    edits = group_by(relinker.left_behind(), lambda edit: edit.span.path)
    pointer = wording.pointer() if move.leaves_pointer and wording.pointer() not in source.text else ""
    edits[source.path] = _source_edits(move, pointer, definitions, edits.get(source.path, []))
    contents = {changed: _spliced(own[0].span.note, own) for changed, own in edits.items()}
    if existing and path in contents:
        existing = Note(path, contents[path])
    blocks = _ArrivingText(workspace, move, relinker, definitions, wording).blocks(existing)
    if existing:
        contents[path] = _appended(existing, blocks, is_store=workspace.is_memory_store(path))
    else:
        text = "\n\n".join(blocks) + "\n"
        contents[path] = text.replace("\n", "\r\n" if b"\r\n" in source.raw else "\n").encode()
    return contents, pointer


def _spliced(note: Note, edits: list[Edit]) -> bytes:
    if not note.read_error:
        try:
            return splice(note, edits)
        except UnicodeError:
            pass
    raise MoveRefusedError("encoding", path=FilePath(note.path))


def _source_edits(move: TextMove, pointer: str, definitions: DefinitionChanges, relinks: list[Edit]) -> list[Edit]:
    """The source's edits: the pointer in place of the first passage, and nothing in place of the others."""
    edits = []
    if pointer and move.under and heading_over(move.spans[0]) != move.under and _is_apart(move.under, move.spans[0]):
        edits.append(Edit(move.under._replace(start=move.under.end), f"\n\n{pointer}"))
        pointer = ""
    for run in _runs(sorted([*move.spans, *definitions.dropped], key=lambda span: span.start)):
        is_first = run.holds(move.spans[0].start)
        lines = [_in_place(pointer, move)] if is_first and pointer else []
        lines += _rejoined([span for span in move.repeated if run.holds(span.start)])
        lines += [span.text for span in definitions.kept if run.holds(span.start)]
        # The rest of a list must not run on from the pointer.
        runs_on = bool(lines) and run.note.text[run.end + 1 : run.end + 2] not in ("", "\n", "§") and move.under
        edits.append(Edit(run, "\n\n".join(lines) + "\n" * bool(runs_on)) if lines else remove_lines(run))
    return edits + [link for link in relinks if not any(edit.span.holds(link.span.start) for edit in edits)]


def _rejoined(spans: list[Span]) -> list[str]:
    """The spans' texts as blocks: rows of one table, and items of one list, with no blank line between them."""
    blocks: list[str] = []
    for before, span in zip([None, *spans], spans, strict=False):
        is_same_block = before is not None and "\n\n" not in span.note.text[before.end : span.start]
        blocks.append(f"{blocks.pop()}\n{span.text}" if is_same_block else span.text)
    return blocks


def _is_apart(first: Span, second: Span) -> bool:
    return not _BETWEEN_PASSAGES.fullmatch(first.note.text, first.end, second.start)


def _runs(spans: list[Span]) -> list[Span]:
    """Neighbours joined, so that no gap is removed twice."""
    runs: list[Span] = []
    for span in spans:
        if runs and not _is_apart(runs[-1], span):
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

    def __init__(
        self,
        workspace: Workspace,
        move: TextMove,
        relinker: Relinker,
        definitions: DefinitionChanges,
        wording: MoveWording,
    ) -> None:
        self._workspace, self._move, self._wording = workspace, move, wording
        self._relinker, self._definitions = relinker, definitions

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
        first = self._move.spans[0]
        has_heading = chunks_in(first)[0].kind == "heading" or heading_over(first) is not None
        blocks = self._opening(existing, has_heading=has_heading)
        current = _last_heading(existing)
        for index, span in enumerate(self._move.spans):
            heading, text = heading_over(span), self._carried(span)
            opens_section = chunks_in(span)[0].kind == "heading"
            context = heading.text if heading else self._wording.provenance() if index and current else current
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
        if existing is None:
            head = [wording.skill_head()] if self._move.destination.skill else []
            if (under := self._move.under) and heading_over(self._move.spans[0]) != under:
                return [*head, under.text]
            return head if has_heading and self._move.subject == "topic" else [*head, wording.title()]
        needs_heading = not has_heading and _last_heading(existing) not in ("", wording.provenance())
        return [wording.provenance()] if needs_heading else []

    def _carried(self, span: Span) -> str:
        renames = (edit for edit in self._definitions.renames if span.holds(edit.span.start))
        text = _edited(span, [*self._relinker.carried(span), *renames]).replace(DELIMITER, "\n\n")
        item = LIST_ITEM.match(text)
        return re.sub(f"(?m)^{item[1]}", "", text) if item else text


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
