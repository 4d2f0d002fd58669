"""A note's lines, each with the line that it stands under: a heading, a list's lead-in, or a parent item.

This is how a model takes a note, and is looser than Markdown: `①` and `a.` open items, and so do lines in a fence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vault_audit.language.markup import BULLET, ITEM_NUMBER
from vault_audit.notes.note import Note

_OPENING = re.compile(
    rf"(?P<indent>[ \t>]*)(?:(?P<heading>#{{1,6}}) |(?P<number>{ITEM_NUMBER}|[a-z][.)] )|(?P<bullet>{BULLET})"
    r"|(?P<row>\|(?: *\d+ *\|)?))?(?:\[[ x]\] )?"
)
_NO_TEXT = re.compile(r"\s*+(?:```|~~~|[-|: ]*+$)")
# A line that is only a link or a path.
_BARE_ITEM = re.compile(r"(?:!?\[\[[^\]]*\]\]|`[^`]*`|\S+\.md)\s*(?:$|[-–—#←(（:：])")
_SHELLS = frozenset({"sh", "bash", "shell", "zsh", "console"})


@dataclass(eq=False)
class Line:
    """A line without its marker, joined with the lines onto which it wraps."""

    kind: Literal["heading", "prose", "item", "header", "row"]
    start: int
    end: int
    parent: Line | None = None
    # A heading's level, or an item's indent.
    depth: int = 0
    # The note's first heading, if that is of level one.
    is_title: bool = False
    is_fenced: bool = False
    # For a step of a numbered list, where the list starts.
    steps: int | None = None
    # Whether its section has had a list already.
    follows_list: bool = False

    @property
    def is_listed(self) -> bool:
        return self.kind in ("item", "row")


def line_tree(note: Note) -> list[Line]:
    lines: list[Line] = []
    # The lines that the next one may stand under, outermost first.
    above: list[Line] = []
    for line in _lines(note):
        previous = lines[-1] if lines else None
        # A lead-in that ends in a colon also governs the headings or labels that divide its list.
        is_awaited = previous is not None and previous.kind == "prose" and _ends_in_colon(note, previous)
        sibling = None
        while above and not (is_awaited and above[-1] is previous) and not _may_hold(above[-1], line):
            sibling = above.pop()
        if is_awaited and previous and line.kind == "heading":
            previous.depth = line.depth
        line.parent = above[-1] if above else None
        if line.steps is not None and sibling and sibling.steps is not None:
            line.steps = sibling.steps
        if previous and line.kind != "heading":
            line.follows_list = previous.follows_list or previous.is_listed
        line.is_title = line.kind == "heading" and line.depth == 1 and not (above or (sibling and sibling.depth))
        lines.append(line)
        above.append(line)
    return lines


def _ends_in_colon(note: Note, line: Line) -> bool:
    return note.outline.visible[line.start : line.end].rstrip("* ").endswith((":", "："))


def _may_hold(outer: Line, line: Line) -> bool:
    if outer.kind == "heading":
        return line.kind != "heading" or line.depth > outer.depth
    if line.kind == "heading":
        return outer.kind == "prose" and 0 < outer.depth <= line.depth
    if outer.kind == "prose":
        return line.kind != "prose" or (line.is_fenced != outer.is_fenced and line.is_fenced) or outer.depth > 0
    if outer.kind == "item":
        return line.kind == "item" and line.depth > outer.depth
    return outer.kind == "header" and line.kind == "row"


def _lines(note: Note) -> Iterator[Line]:
    last: Line | None = None
    start = note.front.body_start
    for text in note.outline.visible[start:].split("\n"):
        end, fence = start + len(text), note.outline.fence_at(start)
        if not _NO_TEXT.match(text) and (fence is None or fence.holds_prose or fence.language in _SHELLS):
            line = _line(text, start, last, is_fenced=fence is not None)
            # A line that goes on in lower case, or indented under an item, is a wrapped one.
            is_wrapped = last and last.end == start - 1 and not fence and last.kind in ("prose", "item")
            if last and is_wrapped and line.kind == "prose" and (text[0].islower() or text[0] in " \t"):
                last.end = end
            else:
                yield from [last] if last else []
                last = line
        start = end + 1
    yield from [last] if last else []


def _line(text: str, start: int, previous: Line | None, *, is_fenced: bool) -> Line:
    opening = _OPENING.match(text)
    assert opening
    line = Line("prose", start + opening.end(), start + len(text), is_fenced=is_fenced)
    if opening["heading"] and not is_fenced:
        line.kind, line.depth = "heading", len(opening["heading"])
    elif opening["row"]:
        line.kind = "row" if previous and previous.kind in ("header", "row") else "header"
    elif opening["number"] or opening["bullet"] or _BARE_ITEM.match(text, opening.end()):
        line.kind, line.depth = "item", len(opening["indent"].expandtabs(4))
        line.steps = start if opening["number"] else None
    return line
