"""Paragraphs and lists: the units in which people add to a SOUL, memory or user file."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.notes.entries import split_entries
from vault_audit.notes.note import Note, Span

if TYPE_CHECKING:
    from vault_audit.notes.statements import Passage

_LONGEST_TITLE = 40


class Paragraph(NamedTuple):
    """A paragraph, or a list with the line that introduces it. `pieces` are its bullets or lines."""

    span: Span
    heading: str
    pieces: list[Span]


def find_paragraphs(note: Note) -> Iterator[Paragraph]:
    from vault_audit.notes.statements import find_passages

    breaks = iter([entry.end for entry in split_entries(note)])
    next_break = -1
    group: list[Passage] = []

    def close() -> Iterator[Paragraph]:
        if group:
            start = note.line_at(group[0].span.start).start
            heading = next(iter(note.outline.headings_over(start)), "")
            yield Paragraph(note.span(start, group[-1].span.end), heading, [passage.span for passage in group])

    for passage in find_passages(note):
        block, last = passage.block, group[-1] if group else None
        same_list = last is not None and block.list_start >= 0 and block.list_start == last.block.list_start
        introduced = last is not None and last.block.list_start < 0 <= block.list_start and _introduces(last, passage)
        if passage.span.start >= next_break or not (same_list or introduced or (last and last.block is block)):
            yield from close()
            group = []
        while passage.span.start >= next_break:
            next_break = next(breaks, len(note.text) + 1)
        if block.kind != "cell":
            group.append(passage)
    yield from close()


def _introduces(line: "Passage", item: "Passage") -> bool:
    is_title = line.span.size <= _LONGEST_TITLE and not line.text.endswith((".", "。"))
    return item.heading == line.text or (is_title and item.block.list_start == line.span.end + 1)
