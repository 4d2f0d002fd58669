"""Whole files as sets of lines, which is enough to tell that two are mostly one text, and needs no parsing."""

import re
import unicodedata

from vault_audit.checks.duplicates.host_names import without_host_names
from vault_audit.notes.note import Note, Span

# In bytes of letters and digits, which are fair to Japanese. Shorter lines are headings, labels and markup.
_SHORTEST_LINE = 20
_NUMBERING = re.compile(r"^\W*\d{1,3}[.)] ")
_NO_LETTER = re.compile(r"[\W_]+")


def line_key(line: str) -> str:
    """A line without its markup, case and hosts' names, or nothing if it is too short to tell a copy by."""
    if len(line) < _SHORTEST_LINE // 3:
        return ""
    plain = unicodedata.normalize("NFKC", _NUMBERING.sub("", line))
    key = _NO_LETTER.sub("", without_host_names(plain)).casefold()
    return key if len(key.encode()) >= _SHORTEST_LINE else ""


def keyed_lines(note: Note) -> dict[str, Span]:
    """The first line of the note's body with each key."""
    lines: dict[str, Span] = {}
    start = note.front.body_start
    for line in note.text[start:].split("\n"):
        if key := line_key(line):
            lines.setdefault(key, note.span(start, start + len(line)))
        start += len(line) + 1
    return lines


def share_in(lines: dict[str, Span], other: dict[str, Span]) -> float:
    """The share of one text, by size, that the other has too."""
    return sum(len(key) for key in lines if key in other) / max(sum(map(len, lines)), 1)
