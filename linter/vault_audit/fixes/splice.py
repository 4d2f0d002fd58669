"""Edits to a note's text, made to its bytes so that every other byte stays."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from vault_audit.checks.model import Edit
from vault_audit.notes.note import Note

_LINE_END = re.compile(r"\r\n|\r|\n")


def splice(note: Note, edits: Iterable[Edit]) -> bytes:
    """The edits must not overlap. Raises `UnicodeError` if the file's encoding cannot hold a replacement."""
    body = note.raw[len(note.bom) :]
    saved = body.decode(note.encoding)
    # Where, in the note's own offsets, a CR was dropped.
    dropped = [pair.start() - count for count, pair in enumerate(re.finditer("\r\n", saved))]
    pieces, char_at, byte_at = [note.bom], 0, 0
    for span, replacement in sorted(edits, key=lambda edit: edit.span[1:]):
        start, end = (offset + bisect_left(dropped, offset) for offset in span[1:])
        # Counted, not re-encoded: Shift_JIS has two spellings for some characters.
        kept = len(saved[char_at:start].encode(note.encoding))
        line_end = _LINE_END.search(saved, start) or _LINE_END.search(saved) if "\n" in replacement else None
        pieces += [
            body[byte_at : byte_at + kept],
            replacement.replace("\n", line_end[0] if line_end else "\n").encode(note.encoding),
        ]
        char_at, byte_at = end, byte_at + kept + len(saved[start:end].encode(note.encoding))
    return b"".join([*pieces, body[byte_at:]])
