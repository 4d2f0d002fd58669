"""Statements: the sentences of a note that could be a rule or a fact."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from vault_audit.language.markup import LIST_MARKER, LONGEST_STATEMENT
from vault_audit.language.sentences import is_prohibition, is_statement, split_sentences, verbatim_key
from vault_audit.notes.inline import Range, blank
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import ENTRY_BREAK, Block

_MARKER = re.compile(rf"(?:[│├└─┬┌|] *)*{LIST_MARKER}?(?:\[[ xX/-]\] +)?(?:\[![\w-]+\][+-]? *)?")
_CODE_LINE = re.compile(r"^(?:[$#>] |#|//|<|[\w./-]+ -{1,2}\w|[\w.-]+ ?= ?\S)|[;{}\[,\\]$|\w\(\)|&&|\$[({A-Z]| --\w")
_MIRROR_MARK = re.compile(r"<!--[^<>]{0,80}?\b(?:(start|begin)|end)\b[^<>]{0,80}-->", re.IGNORECASE)
_BOLD_LABEL = re.compile(r"\*\*[^*]{1,40}\*\*|【.{1,40}】")
_SENTENCE_ENDS = tuple(".!?:。！？：")
# A line this wide was probably wrapped by hand; a shorter one ended because its thought did.
_WRAPPED_WIDTH = 60
# In bytes, which are fair to Japanese. Shorter lines in a fence are labels of diagrams and sample output.
_SHORTEST_FENCED = 30


class Passage(NamedTuple):
    """One bullet, cell or paragraph. `text` is as long as `span`, with comments and line prefixes blanked."""

    span: Span
    text: str
    heading: str
    block: Block


class Statement(NamedTuple):
    """A sentence that could be a rule or a fact. Verbatim copies have the same `key`."""

    span: Span
    text: str
    key: str
    prohibited: bool
    passage: Passage

    @property
    def wording(self) -> tuple[str, bool]:
        """Equal for verbatim copies. A prohibition heading reverses the words, so it is part of it."""
        return self.key, self.prohibited


def find_passages(note: Note) -> Iterator[Passage]:
    outline = note.outline
    text = blank(blank(outline.visible, _mirrored(note)), _losing_sides(note))
    heading = ""
    # The line that introduces the list at each depth: "Never:" governs its bullets as a heading does.
    lead_ins: dict[int, str] = {}
    # So does "Don't" over a table's column.
    headers = dict(_forbidden_cells(note))
    has_entries, previous_end = "§" in text, 0
    for block in outline.blocks:
        if has_entries:
            if ENTRY_BREAK.search(text, previous_end, block.start):
                heading, lead_ins = "", {}
            previous_end = block.end
        if block.kind == "heading":
            heading, lead_ins = outline.text_of(block), {}
        elif block.kind != "header-cell":
            if lead_ins:
                lead_ins = {level: line for level, line in lead_ins.items() if level < block.level}
            for lines in _unwrap(text, block):
                start, end = lines[0][0], lines[-1][1]
                flat = text[start : lines[0][1]]
                if len(lines) > 1:
                    flat += "".join(" " * (b[0] - a[1]) + text[slice(*b)] for a, b in pairwise(lines))
                above = headers.get(block) or (lead_ins[max(lead_ins)] if lead_ins else heading)
                yield Passage(Span(note, start, end), flat, above, block)
                if flat.rstrip("*_ ").endswith((":", "：")) or _BOLD_LABEL.fullmatch(flat):
                    lead_ins[block.level] = flat


def _forbidden_cells(note: Note) -> Iterator[tuple[Block, str]]:
    """Each cell whose column has a header such as "Don't", with that header."""
    forbidding: dict[int, str] = {}
    for kind, run in groupby(note.outline.blocks, key=lambda block: block.kind):
        blocks = list(run)
        if kind == "cell" and forbidding:
            yield from ((cell, header) for cell in blocks if (header := forbidding.get(_column(note, cell))))
        titles = {cell: note.outline.text_of(cell) for cell in blocks} if kind == "header-cell" else {}
        forbidding = {_column(note, cell): title for cell, title in titles.items() if is_prohibition(title)}


def _column(note: Note, cell: Block) -> int:
    """The number of a cell's column, which is that of the pipes before it."""
    start = note.line_at(cell.start).start
    return note.text[start : min(cell.start, start + LONGEST_STATEMENT)].replace("\\|", "").count("|")


def find_statements(note: Note, is_wanted: Callable[[str], object] | None = None) -> list[Statement]:
    """The sentences that state a rule or fact, and hold no secret."""
    found = find_sentences(note, is_wanted)
    return [sentence for sentence in found if is_statement(sentence.text) and not sentence.span.holds_secret()]


def find_sentences(note: Note, is_wanted: Callable[[str], object] | None = None) -> list[Statement]:
    """Every sentence, label and pointer, or those that `is_wanted` accepts. Some may hold a secret."""
    sentences = []
    for passage in find_passages(note):
        for start, end in split_sentences(passage.text):
            text = " ".join(passage.text[start:end].split())
            if (
                end - start <= LONGEST_STATEMENT
                and not _is_sample(passage, text)
                and (not is_wanted or is_wanted(text))
            ):
                span = note.span(passage.span.start + start, passage.span.start + end)
                # What follows a forbidden thing in its bullet is the reason, or what to do instead.
                prohibited = start == 0 and is_prohibition(passage.heading)
                sentences.append(Statement(span, text, verbatim_key(text), prohibited, passage))
    return sentences


def _is_sample(passage: Passage, text: str) -> bool:
    return passage.block.kind == "fenced" and (text.startswith("[") or len(text.encode()) < _SHORTEST_FENCED)


def _mirrored(note: Note) -> Iterator[Range]:
    """Blocks between start and end comments, which a script keeps equal to their source."""
    opened = None
    for start, end in note.outline.comments:
        if mark := _MIRROR_MARK.fullmatch(note.text, start, end):
            if not mark[1] and opened is not None:
                yield opened, end
            opened = start if mark[1] else None


def _losing_sides(note: Note) -> Iterator[Range]:
    """The second version in each unresolved merge, which repeats the first."""
    if "\n=======\n" in note.text and "<<<<<<<" in note.text:
        start = None
        for marker in re.finditer(r"^(?:={7}$|>{7}.*|<{7})", note.text, re.MULTILINE):
            if marker[0].startswith(">") and start is not None:
                yield start, marker.end()
            start = marker.start() if marker[0].startswith("=") else None


def _unwrap(text: str, block: Block) -> Iterator[list[Range]]:
    """A block's lines, grouped where one continues another."""
    group: list[Range] = []
    for start, end in block.lines:
        line = text[start:end]
        start, line = start + len(line) - len(line.lstrip()), line.strip()
        marker = _MARKER.match(line)
        content = line[marker.end() :] if marker else line
        if not content or (block.kind == "fenced" and _CODE_LINE.search(content[:200] + content[200:][-1:])):
            continue
        if group and (content != line or not _continues(text[slice(*group[-1])], content)):
            yield group
            group = []
        group.append((start + len(line) - len(content), start + len(line)))
    if group:
        yield group


def _continues(previous: str, line: str) -> bool:
    if previous.rstrip("*_").endswith(_SENTENCE_ENDS):
        return line[0].islower() or (_is_wide(previous) and not line.startswith("**"))
    if previous.endswith(tuple(",、，をにはがでとのへ")) or (line[0].islower() and not previous[0].islower()):
        return True
    return _is_wide(previous) and not line.startswith("**")


def _is_wide(line: str) -> bool:
    if len(line) >= _WRAPPED_WIDTH or line.isascii():
        return len(line) >= _WRAPPED_WIDTH
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in line) >= _WRAPPED_WIDTH
