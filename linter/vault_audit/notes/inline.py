"""Code spans and comments, found in linear time."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

_OPENERS = re.compile(r"``*|%%|<!--")
_CLOSERS = {"%%": "%%", "<!--": "-->"}

Range = tuple[int, int]


class Inline(NamedTuple):
    """Where a text's code spans and comments are."""

    code_spans: list[Range]
    comments: list[Range]


def scan_inline(text: str) -> Inline:
    """`text` has its fences blanked. Whichever of a code span and a comment opens first hides the other."""
    openers = list(_OPENERS.finditer(text))
    backticks: defaultdict[str, deque[int]] = defaultdict(deque)
    for opener in openers:
        backticks[opener[0]].append(opener.start())
    found = Inline([], [])
    position = line_end = 0
    never_closed: set[str] = set()
    for opener in openers:
        start, mark = opener.start(), opener[0]
        if start < position or mark in never_closed:
            continue
        if mark in _CLOSERS:
            close = text.find(_CLOSERS[mark], opener.end())
            if close < 0:
                never_closed.add(mark)
            else:
                position = close + len(_CLOSERS[mark])
                found.comments.append((start, position))
            continue
        runs = backticks[mark]
        while runs and runs[0] <= start:
            runs.popleft()
        if line_end <= start:
            line_end = text.find("\n", start) % (len(text) + 1)
        if runs and runs[0] < line_end:
            position = runs[0] + len(mark)
            found.code_spans.append((start, position))
    return found


def blank(text: str, ranges: Iterable[Range]) -> str:
    """The text with the ranges turned to spaces, so that offsets and lines stay."""
    pieces, position = [], 0
    for start, end in sorted(ranges):
        start = max(start, position)
        if start < end:
            spaces = "\n".join([" " * len(line) for line in text[start:end].split("\n")])
            pieces += [text[position:start], spaces]
            position = end
    return "".join(pieces) + text[position:]
