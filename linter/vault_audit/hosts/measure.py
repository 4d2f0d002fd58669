"""Sizes in the units that hosts count in, and where the weight of a file is."""

import re

from vault_audit.hosts.model import BlockItem, Unit
from vault_audit.notes.note import Note, Span

_WIDE = re.compile(r"[^\x00-\u2fff]+")
_LEAST_TITLED_SHARE = 0.1


def size_in(unit: Unit, text: str) -> int:
    if unit == "bytes":
        return len(text.encode("utf-8", "replace"))
    if unit == "utf16":
        return len(text.encode("utf-16-le", "replace")) // 2
    return text.count("\n") + 1 if unit == "lines" else len(text)


def chars_that_fit(unit: Unit, text: str, room: int) -> int:
    if unit == "bytes":
        return len(text.encode("utf-8", "replace")[:room].decode("utf-8", "ignore"))
    return len(text.encode("utf-16-le", "replace")[: room * 2].decode("utf-16-le", "ignore"))


def estimate_tokens(text: str) -> int:
    """About four characters a token in English, and about one in Japanese."""
    wide = sum(map(len, _WIDE.findall(text)))
    return wide + -(-(len(text) - wide) // 4)


def largest_sections(note: Note) -> list[BlockItem]:
    """The top-level sections, largest first; under a lone title, the sections below it."""
    sections = note.outline.sections
    levels = [section.heading.level for section in sections]
    level = min((level for level in set(levels) if levels.count(level) > 1), default=max(levels, default=0))
    items = [
        BlockItem(note.span(section.heading.start, section.heading.end), section.end - section.start)
        for section in sections
        if section.heading.level == level
    ]
    # In a note that is nearly all untitled text, no section is where the weight is.
    is_titled = sum(item.size for item in items) >= _LEAST_TITLED_SHARE * len(note.text)
    return sorted(items, key=lambda item: -item.size) if is_titled else []


def last_that_fit(unit: Unit, text: str, room: int) -> str:
    return text[len(text) - chars_that_fit(unit, text[::-1], room) :]


def as_saved(note: Note, text: str, *, keeps_bom: bool = False) -> str:
    """A note's text with the file's own line ends, which a host sends and counts as they are."""
    bom = "\ufeff" if keeps_bom and note.bom else ""
    return bom + (text.replace("\n", "\r\n") if b"\r\n" in note.raw else text)


def first_lost_line(text: str, kept_chars: int) -> int:
    """The number of the first line that is not wholly within the kept start of a text."""
    return text.count("\n", 0, kept_chars) + 1 + text.startswith(("\r", "\n"), kept_chars)


def rest_of(note: Note, start: int = 0) -> Span:
    """A note from an offset to its end."""
    return note.span(start, len(note.text))


def has_content(note: Note) -> bool:
    """Whether a note has more than front matter, headings and comments."""
    body = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", note.text[note.front.body_start :])
    return re.search(r"(?m)^(?![ \t]*#)[^\w\n]*\w", body) is not None
