"""A note as a flat list of sections, each with its own items: bullets, table rows, paragraphs and code blocks."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from vault_audit.language.markup import LIST_MARKER
from vault_audit.notes.chunks import Chunk, find_chunks
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import ENTRY_BREAK

_MARKER = re.compile(rf"[ \t>]*(?:{LIST_MARKER})?")
_LINE = re.compile(".+")
# Lines that each open with a number, as those of a plain log do, are items though they have no marker.
_STAMPED_LINES = re.compile(r"(?:[\[*]*+\d.*+\n?)++")
_TABLE_RULE = re.compile(r"[\s|:-]+")
_CELL_BREAK = re.compile(r"(?<!\\)\|")
# The start of an item shows what it is. This also bounds the work on a huge one.
_LONGEST_READ = 2000


class Item(NamedTuple):
    """A top-level list item with what is nested in it, a table row, a paragraph or a code block, as whole lines."""

    kind: Literal["paragraph", "bullet", "step", "row", "code"]
    span: Span
    # Without comments and the list marker.
    text: str
    # For a row: the table that it is in.
    table: Span | None = None

    @property
    def cells(self) -> list[str]:
        return cells_of(self.text) if self.table else []

    @property
    def is_open_task(self) -> bool:
        return self.text.startswith("[ ]")


class FlatSection(NamedTuple):
    """A heading and the items up to the next heading of any level. A `§` line also starts a section."""

    heading: Span | None
    # Its own title and those above it, innermost first. The note's title counts only for the text right under it.
    titles: list[str]
    items: list[Item]
    # With its heading and its subsections.
    whole: Span

    @property
    def title(self) -> str:
        return self.titles[0] if self.titles else ""

    @property
    def span(self) -> Span:
        """Its heading and its own items."""
        end = self.items[-1].span.end if self.items else self.heading.end if self.heading else self.whole.end
        return self.whole._replace(end=end)


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in _CELL_BREAK.split(row.partition("\n")[0].strip().strip("|"))]


@lru_cache(maxsize=64)
def find_sections(note: Note) -> list[FlatSection]:
    groups: list[list[Chunk]] = []
    for chunk in find_chunks(note):
        if (
            not groups
            or chunk.kind == "heading"
            or ENTRY_BREAK.search(note.text, groups[-1][-1].span.end, chunk.span.start)
        ):
            groups.append([])
        groups[-1].append(chunk)
    ends = _ends(note, groups)
    top_levels = [section for section in note.outline.sections if section.heading.level == 1]
    has_title = len(top_levels) == 1 and top_levels[0] == note.outline.sections[0]
    sections = []
    for group, end in zip(groups, ends, strict=True):
        heading = group[0].span if group[0].kind == "heading" else None
        titles = note.outline.headings_over(heading.start) if heading else []
        items = [item for chunk in group for item in _items_of(chunk)]
        whole = note.span(group[0].span.start, end)
        sections.append(FlatSection(heading, titles[:-1] if has_title and titles[1:] else titles, items, whole))
    return sections


def _ends(note: Note, groups: list[list[Chunk]]) -> list[int]:
    """Where the text of each section ends, with that of its subsections."""
    levels = {section.start: section.heading.level for section in note.outline.sections}
    ends = [0] * len(groups)
    unclosed: list[tuple[int, int]] = []
    for index, group in enumerate(groups):
        level = levels.get(group[0].span.start, 0)
        unclosed = [*((above, at) for above, at in unclosed if 0 < above < level), (level, index)]
        for _, at in unclosed:
            ends[at] = group[-1].span.end
    return ends


def _items_of(chunk: Chunk) -> Iterator[Item]:
    span, note = chunk.span, chunk.span.note
    if chunk.kind == "table":
        rows = [note.span(*line.span()) for line in _LINE.finditer(note.text, span.start, span.end)]
        has_header = len(rows) > 1 and _TABLE_RULE.fullmatch(rows[1].text) is not None
        yield from (Item("row", row, row.text[:_LONGEST_READ], span) for row in rows[2 * has_header :])
    elif chunk.kind == "paragraph" and _STAMPED_LINES.fullmatch(note.text, span.start, span.end):
        lines = (note.span(*line.span()) for line in _LINE.finditer(note.text, span.start, span.end))
        yield from (Item("paragraph", line, line.text[:_LONGEST_READ]) for line in lines)
    elif chunk.kind != "heading":
        text = note.outline.visible[span.start : min(span.end, span.start + _LONGEST_READ)]
        if text.strip():
            yield Item(chunk.kind, span, _MARKER.sub("", text, count=1).strip())


def runs_of(section: FlatSection, chosen: list[Item]) -> list[Span]:
    """The chosen items, with neighbours joined. All of a table takes its header along, all of a section its heading."""
    if section.heading and len(chosen) == len(section.items) and section.span == section.whole:
        return [section.span]
    wanted = {item.span for item in chosen}
    split_tables = {item.table for item in section.items if item.span not in wanted}
    runs: list[Span] = []
    is_adjacent = False
    for item in section.items:
        span = item.table if item.table and item.table not in split_tables else item.span
        if item.span in wanted:
            runs.append(runs.pop()._replace(end=span.end) if is_adjacent else span)
        is_adjacent = item.span in wanted
    return runs
