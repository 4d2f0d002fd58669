"""The references in a canvas: its file cards, and the links in its text cards."""

import json
import re
from collections.abc import Iterator

from vault_audit.notes.note import Note
from vault_audit.notes.references import Reference, find_links

_CARD_FIELD = re.compile(r'"(file|text)"\s*:\s*("(?:[^"\\\n]|\\.)*+")')


def is_canvas(path: str) -> bool:
    return path.lower().endswith(".canvas")


def canvas_references(canvas: Note) -> Iterator[Reference]:
    """Each stands at its card's string, since escapes move the offsets within one. A file card is an embed."""
    for field in _CARD_FIELD.finditer(canvas.text):
        try:
            value = json.loads(field[2])
        except ValueError:
            continue
        start, end = field.start(2) + 1, field.end(2) - 1
        if field[1] == "file":
            yield Reference("wikilink", start, end, value, start, end, embeds=True)
        else:
            links = find_links(Note("card.md", value.encode("utf-8", "replace")).outline.prose) if "[" in value else ()
            for link in links:
                yield link._replace(start=start, end=end, target_start=start, target_end=end, embeds=False)
