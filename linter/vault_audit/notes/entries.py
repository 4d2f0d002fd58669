"""The entries of a memory file, which lines of `§` divide."""

from vault_audit import limits
from vault_audit.notes.note import Note, Span

DELIMITER = "\n§\n"


def split_entries(note: Note) -> list[Span]:
    entries, start = [], 0
    for piece in note.text.split(DELIMITER, limits.PARSED_LINES):
        entries.append(note.span(start, start + len(piece)).trimmed())
        start += len(piece) + len(DELIMITER)
    return [entry for entry in entries if entry.size]
