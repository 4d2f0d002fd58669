"""The digest that ties a printed `move` to its text, and finding that text again after its lines have shifted."""

import re
from collections.abc import Iterator
from hashlib import sha256

from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note, Span

_HASH_DIGITS = 8
DIGEST = rf"[0-9a-f]{{{_HASH_DIGITS + 1},{_HASH_DIGITS + 8}}}"


def passage_digest(passage: Span, mask: SecretMask) -> str:
    """A hash of the masked text, then its length, both in hexadecimal. The length spares a search most hashing."""
    text = mask.of(passage.note).slice(passage.start, passage.end)
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:_HASH_DIGITS] + f"{passage.size:x}"


def lines_with_digest(note: Note, digest: str, mask: SecretMask) -> Iterator[Span]:
    """Each run of whole lines that has the digest."""
    size = int(digest[_HASH_DIGITS:], 16)
    for line in re.compile("^", re.MULTILINE).finditer(note.text, note.front.body_start):
        span = note.span(line.start(), line.start() + size)
        ends_a_line = span.end == len(note.text) or note.text.startswith("\n", span.end)
        if ends_a_line and passage_digest(span, mask) == digest:
            yield span
