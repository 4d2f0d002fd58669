"""Inline suppression: `%% vault-audit: allow RULE %%`, and `vault-audit-allow` in front matter."""

import re
from typing import NamedTuple

from vault_audit.notes.note import Note, Span

_COMMENT = re.compile(r"(?:%%|<!--)[ \t]{0,9}vault-audit[ \t]?[:：][ \t]{0,9}allow\b([^\n%<>]{0,400}?)(?:%%|-->)", re.I)
# Whatever follows a dash, a colon or a bracket is the user's reason.
_REASON = re.compile(r"\s-+\s|[:(（—]")
_MENTION = re.compile(r"[Vv]ault[-_ ]?[Aa]udit")
_NAME = re.compile(r"[A-Za-z][\w-]*")


class Allow(NamedTuple):
    """A comment that permits one rule or family on one line, or in the whole file when `line` is None."""

    name: str
    span: Span
    line: int | None


def may_have_allows(note: Note) -> bool:
    return "udit" in note.text and _MENTION.search(note.text) is not None


def find_allows(note: Note) -> list[Allow]:
    if not may_have_allows(note):
        return []
    allows: list[Allow] = []
    if field := note.front.field(["vaultauditallow"]):
        allows += _names(note, field.start, field.written.partition(" #")[0], None)
    for comment in _COMMENT.finditer(note.text):
        line = note.position(comment.start())[0]
        whole = note.line(line)
        alone = whole.size - len(comment[0]) < 99 and not whole.text.replace(comment[0], "").strip(" \t>#")
        allows += _names(note, comment.start(1), _REASON.split(comment[1])[0], line + alone)
    return allows


def _names(note: Note, start: int, text: str, line: int | None) -> list[Allow]:
    return [
        Allow(name[0].lower().replace("_", "-"), note.span(start + name.start(), start + name.end()), line)
        for name in _NAME.finditer(text)
    ]
