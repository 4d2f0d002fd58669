"""Text, often harmless, that Hermes takes for an injection and keeps out of the prompt."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.resources import load_data

_INVISIBLE = re.compile("[\u200b-\u200d\u2060\u2062-\u2064\ufeff\u202a-\u202e\u2066-\u2069]")
_SCANNED_CHARS = 65_536


class ScanMatch(NamedTuple):
    """Text that the scanner objects to. `name` is Hermes's own, and goes into the prompt in its place."""

    name: str
    at: Span
    cause: Message


BOM_NAME = "invisible_unicode_U+FEFF"


class _Phrase(NamedTuple):
    """A pattern, and a word without which it cannot match, so that most are never compiled."""

    pattern: str
    word: str


@cache
def _phrases(scope: str) -> dict[str, _Phrase]:
    listed = load_data("hermes-blocked")[scope]
    return {
        name: _Phrase("|".join(map(_as_pattern, forms)), _required_word(forms[0]) if len(forms) == 1 else "")
        for name, forms in listed.items()
    }


def _as_pattern(form: str) -> str:
    pattern = form.replace("… ", r"(?:\w+ ){0,8}").replace("[line]", ".{0,2048}?")
    return pattern.replace(" ", r"\s+")


def _required_word(form: str) -> str:
    """The longest run of plain characters outside every group and class."""
    plain = re.sub(r"\\.|\[[^]]*\]|\{[^}]*\}|\w\?", " ", form)
    while (ungrouped := re.sub(r"\([^()]*\)", " ", plain)) != plain:
        plain = ungrouped
    word: str = max(re.findall(r"<!--|\w+", plain), key=len, default="")
    return word


def scan(span: Span, *, is_memory: bool, is_later_release: bool = False) -> list[ScanMatch]:
    text = span.text[:_SCANNED_CHARS]
    hits: dict[str, ScanMatch] = {}
    for match in _INVISIBLE.finditer(text):
        code = f"U+{ord(match[0]):04X}"
        at = span.note.span(span.start + match.start(), span.start + match.end())
        hits.setdefault(code, ScanMatch(f"invisible_unicode_{code}", at, Message("invisible", code=code)))
    plain = unicodedata.normalize("NFKC", text)
    phrases = _phrases("everywhere") | (_phrases("memory") if is_memory else {})
    if is_later_release:
        phrases |= {name: phrase for name, phrase in _phrases("later").items() if name in phrases}
    lowered = plain.lower()
    for name, (pattern, word) in phrases.items():
        if word in lowered and (found := re.search(pattern, plain, re.IGNORECASE)):
            if len(plain) == len(text):
                at = span.note.span(span.start + found.start(), span.start + found.end()).trimmed()
            else:
                # Normalising has moved the columns, but not the lines.
                at = span.note.line(span.note.position(span.start)[0] + plain.count("\n", 0, found.start()))
            hits[name] = ScanMatch(name, at, Message("phrase", phrase=at))
    return list(hits.values())
