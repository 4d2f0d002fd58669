"""The pieces in which text can leave a note: entries, sections, list items and paragraphs, as whole lines."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from vault_audit.language.markup import BULLET, ITEM_NUMBER
from vault_audit.notes.entries import DELIMITER, split_entries
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import ENTRY_BREAK, Section

ChunkKind = Literal["heading", "paragraph", "bullet", "step", "table", "code"]

LIST_ITEM = re.compile(rf"([ \t]*)(?:({BULLET})|{ITEM_NUMBER})")
# A footnote runs on over indented paragraphs, and over lines that start no block of their own.
FOOTNOTE = (
    r"^ {0,3}\[(\^[^\]\s]{1,100})\]:.*"
    r"(?:\n+(?: {2}|\t)[ \t]*\S.*|\n(?![\s>§|]|#+ |[-*+] |\d+[.)] |```|~~~|---|\[.*?\]:).+)*"
)
_BLOCK_ID_LINE = r"(?:\A|\n)[ \t]*\^[A-Za-z0-9-]+[ \t]*\Z"
_PAIRED_MARK = r"(?i)\$\$|<(/?)(details|table|pre|svg|script|style)\b"
# Signs that a paragraph's lines depend on each other.
_TIES_LINES = (
    r"(?m)^ {0,3}(?:>|\[\^.*?\]:)|<[!/A-Za-z]|%%|\$\$"  # a quote, a footnote, HTML, a comment, mathematics
    r"|(?:^|\s)\^[A-Za-z0-9-]+[ \t]*$"  # a block id
    r"|^[^`\n]*+(?:`[^`\n]*+`[^`\n]*+)*+`[^`\n]*$"  # a code span that runs on
)
_DIVIDER = re.compile(r"\s*+(?:§|(?:[-*_] *+){3,}+)?\s*+")


class Chunk(NamedTuple):
    """A top-level block of a note. A list item includes what is nested in it."""

    kind: ChunkKind
    span: Span


@lru_cache(maxsize=8)
def find_chunks(note: Note) -> list[Chunk]:
    """The note's top-level blocks, in order."""
    chunks: list[Chunk] = []
    for kind, lines in _classified_lines(note):
        if chunks and _continues(chunks[-1], kind, lines):
            chunks[-1] = Chunk(chunks[-1].kind, chunks[-1].span._replace(end=lines.end))
        else:
            chunks.append(Chunk(kind, lines))
    return chunks


def _classified_lines(note: Note) -> Iterator[Chunk]:
    """Each line that holds text. Code, an underlined heading and what `_multiline_ranges` finds each come whole."""
    outline, position = note.outline, note.front.body_start
    headings = {section.start: section.heading for section in outline.sections}
    rows = {note.line_at(block.start).start for block in outline.blocks if block.kind in ("cell", "header-cell")}
    rows.update([note.line_at(block.start).end + 1 for block in outline.blocks if block.kind == "header-cell"])
    ranges = _multiline_ranges(note)
    while position < len(note.text) and not outline.past_limit:
        line = note.line_at(position)
        kind: ChunkKind = "table" if line.start in rows or line.text.lstrip().startswith("|") else "paragraph"
        end = line.end
        if item := LIST_ITEM.match(line.text):
            kind = "bullet" if item[2] else "step"
        if line.text.lstrip().startswith(">") and not line.text.startswith("    "):
            kind = "paragraph"
        elif fence := outline.fence_at(line.start):
            kind, end = kind if item else "code", note.span(fence.start, fence.end).trimmed().end
        elif heading := headings.get(line.start):
            is_underlined = "#" not in note.text[line.start : heading.start]
            kind, end = "heading", note.line_at(heading.end).end + is_underlined
        while kind != "heading" and (index := bisect_right(ranges, (end, 0))) and ranges[index - 1][1] > end:
            end = note.line_at(ranges[index - 1][1]).end
        lines = note.span(line.start, note.line_at(max(end, line.end)).end)
        if line.start >= position and not _DIVIDER.fullmatch(lines.text):
            yield Chunk(kind, lines)
        position = lines.end + 1


def _multiline_ranges(note: Note) -> list[tuple[int, int]]:
    """Comments, footnotes, mathematics and HTML containers, which may hold blank lines. None is inside another."""
    prose, found = note.outline.prose, list(note.outline.comments)
    if "]:" in prose:
        footnotes = re.finditer(FOOTNOTE, note.text, re.MULTILINE)
        found += [one.span() for one in footnotes if not note.outline.fence_at(one.start())]
    unclosed: dict[str, list[int]] = {}
    for mark in re.finditer(_PAIRED_MARK, prose):
        starts = unclosed.setdefault((mark[2] or "").lower(), [])
        if starts and mark[1] != "":
            found.append((starts.pop(), mark.end()))
        elif not mark[1]:
            starts.append(mark.start())
    outermost: list[tuple[int, int]] = []
    for start, end in sorted(found):
        if not outermost or end > outermost[-1][1]:
            outermost.append((start, end))
    return outermost


def _continues(last: Chunk, kind: ChunkKind, lines: Span) -> bool:
    gap = lines.note.text[last.span.end : lines.start]
    if gap.strip() or "heading" in (kind, last.kind):
        return False
    if re.match(_BLOCK_ID_LINE, lines.text):
        return True
    if last.kind in ("bullet", "step"):
        return _indent(lines) > _indent(last.span) or (gap == "\n" and kind == "paragraph")
    return gap == "\n" and kind == last.kind != "code"


def _indent(lines: Span) -> int:
    first = lines.note.line_at(lines.start).text.expandtabs(4)
    return len(first) - len(first.lstrip(" "))


def chunks_in(span: Span) -> list[Chunk]:
    """The chunks that a span touches."""
    chunks = find_chunks(span.note)
    first = bisect_right(chunks, span.start, key=lambda chunk: chunk.span.end)
    return chunks[first : bisect_left(chunks, span.end, key=lambda chunk: chunk.span.start)]


def joined(chunks: list[Chunk]) -> Span:
    return chunks[0].span._replace(end=chunks[-1].span.end)


def entry_around(note: Note, offset: int) -> Span:
    """The `§` entry at an offset. A note without entries is one."""
    entries = _entries(note)
    index = bisect_left(entries, offset, key=lambda entry: entry.end)
    return entries[index] if index < len(entries) else note.span(0, len(note.text))


@lru_cache(maxsize=8)
def _entries(note: Note) -> list[Span]:
    return split_entries(note) if DELIMITER in note.text else []


def section_span(note: Note, section: Section) -> Span:
    """A section's lines, which end with its entry at the latest."""
    stop = ENTRY_BREAK.search(note.text, section.start, section.end)
    chunks = chunks_in(note.span(section.start, stop.start() if stop else section.end))
    return joined(chunks) if chunks else note.line_at(section.start)


def heading_over(span: Span) -> Span | None:
    """The heading line that gives a span its context. A note's title gives none."""
    note, first = span.note, chunks_in(span)[:1]
    if first and first[0].kind == "heading":
        return None
    sections = note.outline.sections
    index = bisect_left(sections, span.start, key=lambda section: section.start) - 1
    if index < 0 or sections[index].start < entry_around(note, span.start).start or sections[index] == title_of(note):
        return None
    return next((one.span for one in chunks_in(note.line_at(sections[index].start)) if one.kind == "heading"), None)


@lru_cache(maxsize=8)
def title_of(note: Note) -> Section | None:
    """The note's only first-level section."""
    tops = [section for section in note.outline.sections if section.heading.level == 1]
    return tops[0] if len(tops) == 1 else None


def introduces(chunk: Chunk, following: Chunk) -> bool:
    """Whether a paragraph is only the lead-in to a list, a table or code."""
    gap = chunk.span.note.text[chunk.span.end : following.span.start]
    if chunk.kind != "paragraph" or following.kind == "heading" or gap.strip():
        return False
    is_announced = chunk.span.text.rstrip("*_ ").endswith((":", "："))
    return is_announced or (gap == "\n" and following.kind != "paragraph")


def group_chunks(chunks: list[Chunk], *, split_bullets: bool = False) -> list[list[Chunk]]:
    """The runs that make sense only together: a lead-in with what it introduces, a list, and the code after a step."""
    groups: list[list[Chunk]] = []
    for chunk in chunks:
        last = groups[-1][-1] if groups else None
        is_next = last is not None and not chunk.span.note.text[last.span.end : chunk.span.start].strip()
        in_steps = is_next and chunk.kind in ("step", "code") and any(one.kind == "step" for one in groups[-1])
        in_bullets = is_next and chunk.kind == groups[-1][-1].kind == "bullet"
        stands_alone = split_bullets and in_bullets and groups[-1][0].kind == "bullet"
        if last and (introduces(last, chunk) or in_steps or (in_bullets and not stands_alone)):
            groups[-1].append(chunk)
        else:
            groups.append([chunk])
    return groups


def passage_at(note: Note, number: int) -> Span | None:
    """What one line stands for: its section, bullet, `§` entry, step or paragraph. None if it holds no text."""
    line = note.line(number)
    chunk = next(iter(chunks_in(line)), None)
    if chunk is None or not line.text.strip():
        return None
    if chunk.kind == "heading":
        sections = note.outline.sections
        return section_span(note, sections[bisect_left(sections, chunk.span.start, key=lambda one: one.start)])
    if chunk.kind == "bullet":
        return _item_at(chunk, line)
    siblings = chunks_in(entry_around(note, line.start))
    if DELIMITER in note.text and all(sibling.kind != "heading" for sibling in siblings):
        return joined(siblings)
    if chunk.kind == "step":
        return _item_at(chunk, line)
    group = next(group for group in group_chunks(siblings) if chunk in group)
    return joined(group) if chunk == group[0] else chunk.span


def _item_at(chunk: Chunk, line: Span) -> Span:
    """The innermost item that holds a line, with the items nested in it."""
    note = line.note
    first, last = (note.position(offset)[0] for offset in (chunk.span.start, chunk.span.end))
    lines = [note.line(number) for number in range(first, last + 1)]
    items = [one for one in lines[1:] if LIST_ITEM.match(one.text) and not note.outline.fence_at(one.start)]
    for item in reversed([item for item in items if item.start <= line.start]):
        outside = (
            one for one in lines if one.start > item.start and one.text.strip() and _indent(one) <= _indent(item)
        )
        end = next((one.start for one in outside), chunk.span.end)
        if line.start < end:
            return note.span(item.start, note.line_at(note.span(item.start, end).trimmed().end).end)
    return _list_ending_with(chunk) if re.search(_BLOCK_ID_LINE, chunk.span.text) else chunk.span


def _list_ending_with(last: Chunk) -> Span:
    """The whole list, which a block id below its last item names."""
    span = last.span
    for chunk in reversed(chunks_in(span._replace(start=0, end=span.start))):
        if chunk.kind != last.kind or span.note.text[chunk.span.end : span.start].strip():
            break
        span = span._replace(start=chunk.span.start)
    return span


def whole_lines(span: Span) -> Span | None:
    """The lines of a span, widened so that no block or list item is cut. None if they hold no text."""
    note, chunks = span.note, chunks_in(span.trimmed())
    if not chunks:
        return None
    first = note.line_at(max(span.trimmed().start, chunks[0].span.start))
    last = note.line_at(min(span.trimmed().end, chunks[-1].span.end))
    opening, closing = _uncut(chunks[0], first), _uncut(chunks[-1], last)
    return note.span(min(opening.start, closing.start), max(opening.end, closing.end))


def _uncut(chunk: Chunk, line: Span) -> Span:
    if chunk.kind in ("bullet", "step"):
        return _item_at(chunk, line)
    return line if chunk.kind == "paragraph" and not re.search(_TIES_LINES, chunk.span.text) else chunk.span


def standalone_passage(span: Span, *, with_code: bool = False) -> Span | None:
    """The lines that must move for a span to move: with its heading, if nothing else stands under that.

    None if it is only a part of a paragraph, an item or a sequence, which would make no sense without it.
    """
    note, chunks = span.note, chunks_in(span.trimmed())
    if not chunks:
        return None
    siblings = chunks_in(entry_around(note, span.start))
    groups = [group for group in group_chunks(siblings, split_bullets=True) if not set(group).isdisjoint(chunks)]
    around = [chunk for group in groups for chunk in group]
    left = [chunk for chunk in around if chunk not in chunks]
    if any(chunk.kind == "step" for chunk in left) or not _is_all_of(span, joined(chunks)):
        return None
    if with_code:
        chunks = [*around, *takewhile(lambda chunk: chunk.kind == "code", siblings[siblings.index(around[-1]) + 1 :])]
    elif left and chunks[0].kind == "paragraph":
        chunks = around
    passage, heading = joined(chunks), heading_over(joined(chunks))
    section = passage_at(note, note.position(heading.start)[0]) if heading else None
    return section if section and chunks_in(section)[1:] == chunks else passage


def _is_all_of(span: Span, lines: Span) -> bool:
    """Whether only list marks and punctuation are left over."""
    before, after = lines.note.text[lines.start : span.start], lines.note.text[span.end : lines.end]
    return not any(character.isalpha() for character in re.sub(r"\[[xX]\]", "", before) + after)
