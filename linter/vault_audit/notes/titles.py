"""A note's title, found without parsing the note."""

import re

from vault_audit.notes.note import Note

_TITLE = re.compile(r"\s*+# +(.+)")


def title_of(note: Note) -> str:
    """The first-level heading that opens the note, or nothing."""
    found = _TITLE.match(note.text, note.front.body_start)
    return found[1].strip() if found else ""
