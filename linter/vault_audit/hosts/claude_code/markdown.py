"""Markdown as Claude Code reads it: what it removes, and what it takes for an import."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.hosts.measure import as_saved
from vault_audit.notes.inline import Range, blank, scan_inline
from vault_audit.notes.note import Note

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# An import starts a run of text, or follows white space. Inline markup ends the run.
_IMPORT = re.compile(r"(?:(?<![^\s*`\[>|])|(?<=\s_)|(?<=\A_))@(?=[A-Za-z0-9._/-]|~/)((?:\\ |(?!\]\()[^\s\\`*<|])+)")
_TRAILING_MARKS = ".,;:!?)]}/"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class _RawBlock(NamedTuple):
    """A block of HTML or code, in which Claude Code looks for no import."""

    start: int
    end: int
    is_comment: bool
    is_nested: bool


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable("inline")


def _raw_blocks(note: Note) -> Iterator[_RawBlock]:
    """The outline reads into HTML, as Obsidian's readers do, so it cannot say where HTML is."""
    if note.outline.past_limit:
        return
    # A BOM is read as text, so that no block starts on its line.
    for token in _parser().parse("\ufeff" * bool(note.bom) + blank(note.text, [(0, note.front.body_start)])):
        if token.map and token.type in ("html_block", "fence", "code_block"):
            is_comment = token.type == "html_block" and token.content.lstrip().startswith("<!--")
            start, end = note.line(token.map[0] + 1).start, note.line(token.map[1]).end
            yield _RawBlock(start, end, is_comment and "-->" in token.content, token.level > 0)


def removed_ranges(note: Note) -> list[Range]:
    """Front matter, and comments that stand as blocks."""
    ranges = [(0, note.front.body_start)]
    for start, end, is_comment, is_nested in _raw_blocks(note) if "<!--" in note.text else ():
        if is_comment and not is_nested:
            if _COMMENT.sub("", note.text[start:end]).strip():
                ranges += [comment.span() for comment in _COMMENT.finditer(note.text, start, end)]
            else:
                ranges.append((start, _after_line_breaks(note.text, end)))
    return ranges


def _after_line_breaks(text: str, offset: int) -> int:
    while text.startswith("\n", offset):
        offset += 1
    return offset


def sent_text(note: Note) -> str:
    ranges = removed_ranges(note)
    starts = [start for start, _ in ranges[1:]] + [len(note.text)]
    text = "".join(note.text[end:start] for (_, end), start in zip(ranges, starts, strict=True)).strip()
    # Only the pass that removes comments rewrites line ends.
    return text if len(ranges) > 1 else as_saved(note, text)


def find_imports(note: Note) -> Iterator[tuple[int, str]]:
    if not _IMPORT.search(note.text):
        return
    skipped = [(block.start, block.end) for block in _raw_blocks(note) if not block.is_comment]
    # Obsidian's `%%` comments are plain text here.
    text = blank(note.text, [(0, note.front.body_start), *skipped]).replace("%%", "..")
    inline = scan_inline(text)
    text = blank(text, [*inline.code_spans, *inline.comments])
    for found in _IMPORT.finditer(text):
        is_emphasised = text[found.start() - 1 : found.start()] == "_"
        if written := found[1].partition("#")[0].rstrip(_TRAILING_MARKS + "_" * is_emphasised):
            yield found.start(), written
