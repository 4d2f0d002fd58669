"""Finds a failure that was written down as a lasting fact: "The PDF tool is broken, so never call it"."""

from collections.abc import Iterator

from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Note, Span

# One of these is in every match of the `gives-up` cue. Most notes have none, and are not searched further.
_SIGNS = ("broken", "not work", "n't work", "is down", "fails every", "always fails", "動かな", "壊れて", "使えな")
_LONGEST_LINE = 400


def find_outages(note: Note) -> Iterator[Span]:
    """Each line that gives up on a tool because it failed, and says neither when nor under what condition."""
    starts = {note.line_at(at).start for sign in _SIGNS for at in _offsets(note.text, sign)}
    for line in map(note.line_at, sorted(starts)):
        is_outage = line.size <= _LONGEST_LINE and has_cue("lifecycle.gives-up", line.text)
        if is_outage and not has_date(line.text) and not note.outline.fence_at(line.start):
            yield line.trimmed()


def _offsets(text: str, sign: str) -> Iterator[int]:
    at = -1
    while (at := text.find(sign, at + 1)) >= 0:
        yield at
