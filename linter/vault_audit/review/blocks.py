"""The pieces in which text goes into a packet: whole paragraphs, items, tables and fences, as numbered lines."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.filters.review.lines import line_digests
from vault_audit.language.sentences import split_sentences
from vault_audit.notes.chunks import find_chunks
from vault_audit.notes.note import Span
from vault_audit.review.masking import shown_text
from vault_audit.review.texts import ReviewedText

# For a line's number and marks.
_LINE_BYTES = 12
_BYTES_OF_A_CHARACTER = 4


class PacketLine(NamedTuple):
    """A file's line, masked. A very long one is several, with the same number."""

    number: int
    text: str
    digest: str
    is_new: bool


@dataclass(eq=False)
class TextBlock:
    """Lines that are shown together or not at all."""

    text: ReviewedText
    # Its position among the blocks of its file.
    index: int
    lines: list[PacketLine]
    # The headings above it, which give it its scope.
    headings: list["TextBlock"] = field(default_factory=list)

    @cached_property
    def size(self) -> int:
        return sum(len(line.text.encode()) + _LINE_BYTES for line in self.lines)

    @property
    def is_new(self) -> bool:
        return any(line.is_new for line in self.lines)


class TextBlocks:
    """The blocks of one text, without the lines that nobody reads and those of a host's own template."""

    def __init__(self, audit: Audit, text: ReviewedText, seen: Collection[str], again: Collection[int], most: int):
        """`seen` has the digests that a model has read, `again` the lines to ask about anyway. `most` is in bytes."""
        self._audit, self._text, self._most = audit, text, most
        self.digests = line_digests(text.note, audit.fingerprinter.mask)
        self._new = {number for number, digest in self.digests.items() if digest not in seen or number in again}
        self.stock_lines = 0
        self.blocks = list(self._blocks())
        self._starts = [block.lines[0].number for block in self.blocks]

    def at(self, place: Span) -> TextBlock | None:
        """The block that has a place's first line."""
        number = place.note.position(place.start)[0]
        index = bisect_right(self._starts, number) - 1
        return self.blocks[index] if index >= 0 and number <= self.blocks[index].lines[-1].number else None

    def _blocks(self) -> Iterator[TextBlock]:
        note = self._text.note
        levels = {note.position(section.start)[0]: section.heading.level for section in note.outline.sections}
        above: dict[int, TextBlock] = {}
        for index, lines in enumerate(piece for numbers in self._groups() for piece in self._pieces(numbers)):
            level = next((levels[line.number] for line in lines if line.number in levels), 0)
            if level or lines[0].text == "§":
                above = {depth: heading for depth, heading in above.items() if depth < level}
            block = TextBlock(self._text, index, lines, list(above.values()))
            above |= {level: block} if level else {}
            yield block

    def _groups(self) -> Iterator[list[int]]:
        """The numbers of the front matter's lines, and of each chunk's with the `§` or rule above it."""
        note = self._text.note
        ends = {note.position(chunk.span.end)[0] for chunk in find_chunks(note)}
        ends |= {note.position(note.front.body_start - 1)[0]} if note.front.body_start else set()
        group: list[int] = []
        for number in self.digests:
            group += [number] if self._is_sent(note.line(number)) else []
            if group and number in ends:
                yield group
                group = []
        yield from filter(None, [group])

    def _is_sent(self, line: Span) -> bool:
        """Whether a line goes to the model.

        A template's headings stay, since the owner's own lines stand under them.
        """
        if not any(span.start <= line.end and line.start < span.end for span in self._text.spans):
            return False
        is_stock = not line.text.startswith("#") and self._audit.workspace.origins.at(line) == "stock"
        self.stock_lines += is_stock
        return not is_stock

    def _pieces(self, numbers: list[int]) -> Iterator[list[PacketLine]]:
        """The lines as one block, or as several if they are more than a packet can take at once."""
        piece: list[PacketLine] = []
        size = 0
        for line in (line for number in numbers for line in self._lines(number)):
            own = len(line.text.encode()) + _LINE_BYTES
            if piece and size + own > self._most:
                yield piece
                piece, size = [], 0
            piece.append(line)
            size += own
        yield piece

    def _lines(self, number: int) -> Iterator[PacketLine]:
        text = shown_text(self._audit.fingerprinter.mask, self._text.note.line(number)).rstrip()
        longest = self._most // _BYTES_OF_A_CHARACTER
        parts = [text] if len(text.encode()) <= self._most else list(_cut_between_sentences(text, longest))
        return (PacketLine(number, part, self.digests[number], number in self._new) for part in parts)


def _cut_between_sentences(text: str, longest: int) -> Iterator[str]:
    ends, start = [end for _, end in split_sentences(text)], 0
    while start < len(text):
        index = bisect_right(ends, start + longest) - 1
        end = ends[index] if index >= 0 and ends[index] > start and start + longest < len(text) else start + longest
        yield text[start:end]
        start = end
