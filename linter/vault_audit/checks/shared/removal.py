"""Edits that take text out and leave the lines around it tidy."""

import re

from vault_audit.checks.model import Edit
from vault_audit.language.markup import LIST_MARKER
from vault_audit.notes.note import Span

# Blank lines around a `§` do not stop it from dividing entries.
_DELIMITER_ABOVE = re.compile(r"\s*\n§\n\s*\Z")
_DELIMITER_BELOW = re.compile(r"\s*\n§\n\s*")
_NOTHING_MORE = re.compile(r"\s*\Z")
_WIDEST_GAP = 64
_ONLY_MARKUP = re.compile(rf"[\s>*_+-]*{LIST_MARKER}?[\s*_]*")
_CONTINUES_BELOW = re.compile(r"\n+[ \t]+\S")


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


def remove_text(span: Span) -> Edit | None:
    """Remove sentences, with their lines if they fill them. None if that would break a table, a list or emphasis."""
    if lines := own_lines(span):
        return remove_lines(lines)
    text, first, last = span.note.text, span.note.line_at(span.start), span.note.line_at(span.end)
    before, after = text[first.start : span.start], text[span.end : last.end]
    if not before.strip("#| ") and not after.strip("| ") and ("\n" in span.text or "|" in span.text):
        return remove_lines(span)
    if first.text.lstrip().startswith(("|", "#")):
        return None
    if span.text.count("**") % 2 or (_ONLY_MARKUP.fullmatch(before) and _ONLY_MARKUP.fullmatch(after)):
        return None
    if after.strip():
        return Edit(span._replace(end=span.end + len(after) - len(after.lstrip(" "))))
    return Edit(span._replace(start=first.start + len(before.rstrip(" "))))


def own_lines(span: Span) -> Span | None:
    """The span's lines, if nothing else is on them or hangs under them."""
    note = span.note
    start, end = note.line_at(span.start).start, note.line_at(span.end).end
    if not (_ONLY_MARKUP.fullmatch(note.text, start, span.start) and _ONLY_MARKUP.fullmatch(note.text, span.end, end)):
        return None
    below, prefix = _CONTINUES_BELOW.match(note.text, end), note.text[start : span.start]
    has_children = below is not None and len(below[0].lstrip("\n")) - 1 > len(prefix) - len(prefix.lstrip())
    return None if has_children else note.span(start, end)
