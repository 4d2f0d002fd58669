"""What OpenClaw's dreaming copies into MEMORY.md without turning it into a fact."""

import re

from vault_audit.notes.note import Note, Span

# Each promoted line has the scores that won it its place.
_PROMOTED = re.compile(r"^- (.*?) \[score=[\d.]+ .*$", re.MULTILINE)
_WORKING_TEXT = re.compile(
    r"(?:^|- )(?:Candidate|Reflections?|Theme|Assistant|User|System):|\b(?:confidence|recalls): [\d.]|\bstatus: staged"
    r"|\(untrusted metadata\)",
    re.IGNORECASE,
)


def find_raw_promotions(note: Note) -> list[Span]:
    """Promoted lines that are a turn of a conversation, or dreaming's own bookkeeping."""
    if "[score=" not in note.text:
        return []
    return [note.span(*line.span()) for line in _PROMOTED.finditer(note.text) if _WORKING_TEXT.search(line[1])]
