"""A note's block structure, with exact offsets."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Literal, NamedTuple

from vault_audit import limits
from vault_audit.notes.inline import Inline, Range, blank, scan_inline

if TYPE_CHECKING:
    from markdown_it.token import Token

Kind = Literal["heading", "paragraph", "item", "cell", "header-cell", "fenced"]

# The line between two memory entries.
ENTRY_BREAK = re.compile(r"^§[ \t]*$", re.MULTILINE)
_PROSE_FENCES = frozenset({"", "text", "txt", "plain", "plaintext", "md", "markdown", "prompt"})
_TELLING_TOKENS = frozenset(
    {"inline", "tr_open", "fence", "code_block"}
    | {f"{kind}_{side}" for kind in ("bullet_list", "ordered_list", "thead") for side in ("open", "close")}
)
_SENTENCE = r"\w(?:[^\n.!?。]++|[.!?](?! ))*+"
_CELL = re.compile(r"(?:\\.|[^|\\])+")


class Block(NamedTuple):
    """One run of text. `lines` hold its content, without list markers or quote marks."""

    kind: Kind
    lines: tuple[Range, ...]
    # A heading's level, or how deep in lists the text is.
    level: int = 0
    # The offset of the outermost list that it is in, and whether its own list is numbered.
    list_start: int = -1
    numbered: bool = False

    @property
    def start(self) -> int:
        return self.lines[0][0]

    @property
    def end(self) -> int:
        return self.lines[-1][1]


class Fence(NamedTuple):
    """A code block, with its marks. Real rules live in fences that name no programming language."""

    start: int
    end: int
    language: str

    @property
    def holds_prose(self) -> bool:
        return self.language in _PROSE_FENCES


class Section(NamedTuple):
    """A heading with all that stands under it."""

    heading: Block
    start: int
    end: int


def _is_past_limit(text: str) -> bool:
    if len(text) > limits.PARSED_CHARS or text.count("\n") > limits.PARSED_LINES:
        return True
    ends = sum(map(text.count, ("\n", ". ", "! ", "? ", "。")))
    return ends > limits.PARSED_SENTENCES and len(re.findall(_SENTENCE, text)) > limits.PARSED_SENTENCES


class Outline:
    """A note's blocks, fences and sections. Past a limit it is empty."""

    def __init__(self, text: str, body_start: int) -> None:
        from vault_audit.notes.block_parser import parse_blocks

        self.blocks: list[Block] = []
        self.fences: list[Fence] = []
        self.past_limit = _is_past_limit(text)
        self._text = "" if self.past_limit else text
        source = blank(self._text, [(0, body_start)])
        if "§" in source:
            source = ENTRY_BREAK.sub(lambda line: " " * len(line[0]), source)
        self._lines = source.replace("\0", "\ufffd").split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        try:
            tokens = parse_blocks("\n".join(self._lines))
        except OverflowError:
            self.past_limit, self._text = True, ""
        else:
            self._read(tokens)

    @cached_property
    def inline(self) -> Inline:
        return scan_inline(blank(self._text, [fence[:2] for fence in self.fences]))

    @cached_property
    def visible(self) -> str:
        """The text without its comments."""
        return blank(self._text, self.comments)

    @property
    def comments(self) -> list[Range]:
        return self.inline.comments if "%%" in self._text or "<!--" in self._text else []

    @property
    def code(self) -> list[Range]:
        """Code spans and fences."""
        return [*self.inline.code_spans, *(fence[:2] for fence in self.fences)]

    @cached_property
    def prose(self) -> str:
        """The text without comments or code."""
        return blank(self.visible, self.code)

    @cached_property
    def sections(self) -> list[Section]:
        """Each heading with all that stands under it, subsections included."""
        sections: list[Section] = []
        unclosed: list[int] = []
        for heading in (block for block in self.blocks if block.kind == "heading"):
            start = self._starts[bisect_right(self._starts, heading.start) - 1]
            while unclosed and sections[unclosed[-1]].heading.level >= heading.level:
                index = unclosed.pop()
                sections[index] = sections[index]._replace(end=start)
            unclosed.append(len(sections))
            sections.append(Section(heading, start, len(self._text)))
        return sections

    def headings_over(self, offset: int) -> list[str]:
        """The titles of the sections around an offset, innermost first."""
        index = bisect_right(self.sections, offset, key=lambda section: section.start) - 1
        titles = []
        while index >= 0:
            titles.append(self.text_of(self.sections[index].heading))
            index = self._enclosing[index]
        return titles

    @cached_property
    def _enclosing(self) -> list[int]:
        enclosing: list[int] = []
        for index, section in enumerate(self.sections):
            above = index - 1
            while above >= 0 and self.sections[above].heading.level >= section.heading.level:
                above = enclosing[above]
            enclosing.append(above)
        return enclosing

    def text_of(self, block: Block) -> str:
        return " ".join(self.visible[start:end] for start, end in block.lines).strip()

    def fence_at(self, offset: int) -> Fence | None:
        index = bisect_right(self.fences, offset, key=lambda fence: fence.start) - 1
        return self.fences[index] if index >= 0 and offset < self.fences[index].end else None

    def _read(self, tokens: list[Token]) -> None:
        lists: list[tuple[int, bool]] = []
        in_header = False
        for index, token in enumerate(tokens):
            if token.type not in _TELLING_TOKENS:
                continue
            first, last = token.map or (0, 0)
            if token.type == "inline":
                if (opener := tokens[index - 1]).tag not in ("td", "th"):
                    self._read_text(opener, tuple(self._locate(token.content, first)), lists)
            elif token.type.endswith("_list_open"):
                lists.append((self._starts[first], token.type == "ordered_list_open"))
            elif token.type.endswith("_list_close"):
                lists.pop()
            elif token.type.startswith("thead_"):
                in_header = token.nesting > 0
            elif token.type == "tr_open":
                self.blocks += [Block("header-cell" if in_header else "cell", (cell,)) for cell in self._cells(first)]
            else:
                self._read_fence(token, first, last)

    def _read_text(self, opener: Token, lines: tuple[Range, ...], lists: list[tuple[int, bool]]) -> None:
        if lines and opener.type == "heading_open":
            self.blocks.append(Block("heading", lines, int(opener.tag[1])))
        elif lines and lists:
            self.blocks.append(Block("item", lines, len(lists), lists[0][0], lists[-1][1]))
        elif lines:
            self.blocks.append(Block("paragraph", lines))

    def _read_fence(self, token: Token, first: int, last: int) -> None:
        is_fence = token.type == "fence"
        if not is_fence and re.match(r"\s*(?:[-*+]|\d+\.) ", token.content):
            # Obsidian shows an indented list as a list, where CommonMark sees code.
            self.blocks.append(Block("fenced", tuple(self._locate(token.content, first))))
            return
        language = (token.info.split() or [""])[0].lower() if is_fence else "indented"
        fence = Fence(self._starts[first], min(self._starts[last], len(self._text)), language)
        self.fences.append(fence)
        if fence.holds_prose and (lines := tuple(self._locate(token.content, first + 1))):
            self.blocks.append(Block("fenced", lines))

    def _locate(self, content: str, first_line: int) -> Iterator[Range]:
        for number, piece in enumerate(content.split("\n"), first_line):
            if (piece := piece.strip()) and number < len(self._lines):
                start = self._starts[number] + max(self._lines[number].rfind(piece), 0)
                yield start, start + len(piece)

    def _cells(self, number: int) -> Iterator[Range]:
        line = self._lines[number]
        for cell in _CELL.finditer(line, len(line) - len(line.lstrip("> \t"))):
            if content := cell[0].strip():
                start = self._starts[number] + cell.start() + cell[0].index(content)
                yield start, start + len(content)
