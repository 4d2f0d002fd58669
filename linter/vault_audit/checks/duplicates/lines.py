"""Whole files as sets of lines, which is enough to tell that two are mostly one text, and needs no parsing."""

import re
import unicodedata
from collections.abc import Iterator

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


def lines_with_keys(note: Note, start: int = 0) -> Iterator[tuple[str, Span]]:
    """Each line from `start` on that has a key, with that key."""
    for line in note.text[start:].split("\n"):
        if key := line_key(line):
            yield key, note.span(start, start + len(line))
        start += len(line) + 1


def keyed_lines(note: Note) -> dict[str, Span]:
    """The first line of the note's body with each key."""
    lines: dict[str, Span] = {}
    for key, line in lines_with_keys(note, note.front.body_start):
        lines.setdefault(key, line)
    return lines


def share_in(lines: dict[str, Span], other: dict[str, Span]) -> float:
    """The share of one text, by size, that the other has too."""
    return sum(len(key) for key in lines if key in other) / max(sum(map(len, lines)), 1)
