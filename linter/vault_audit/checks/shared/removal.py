"""Edits that take text out and leave the lines around it tidy."""

import re

from vault_audit.checks.model import Edit
from vault_audit.notes.note import Span

# Blank lines around a `§` do not stop it from dividing entries.
_DELIMITER_ABOVE = re.compile(r"\s*\n§\n\s*\Z")
_DELIMITER_BELOW = re.compile(r"\s*\n§\n\s*")
_NOTHING_MORE = re.compile(r"\s*\Z")
_WIDEST_GAP = 64


def remove_lines(span: Span) -> Edit:
    """Remove the whole lines that a span touches, and the `§` of an entry that this leaves empty."""
    note, text = span.note, span.note.text
    start, end = note.line_at(span.start).start, note.line_at(span.end).end
    above, below = _DELIMITER_ABOVE.search(text, max(start - _WIDEST_GAP, 0), start), _DELIMITER_BELOW.match(text, end)
    if above and (below or _NOTHING_MORE.match(text, end)):
        return Edit(note.span(above.start(), end))
    if below and _NOTHING_MORE.match(text, 0, start):
        return Edit(note.span(0, below.end()))
    if end == len(text):
        return Edit(note.span(max(start - 1, 0), end))
    stands_alone = text.startswith("\n\n", end) and (start == 0 or text.endswith("\n\n", 0, start))
    return Edit(note.span(start, end + 1 + stands_alone))


def merged_removals(removals: list[Edit]) -> list[Edit]:
    """The removals from one note, with those that overlap or touch joined into one."""
    merged: list[Edit] = []
    for span, _ in sorted(removals, key=lambda edit: edit.span.start):
        if merged and span.start <= merged[-1].span.end:
            merged[-1] = Edit(merged[-1].span._replace(end=max(span.end, merged[-1].span.end)))
        else:
            merged.append(Edit(span))
    return merged
