"""What a write adds. Most writes add nothing suspicious, and this tells so without parsing a note."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from vault_audit.hosts.writes import Write
from vault_audit.notes.outline import ENTRY_BREAK
from vault_audit.secrets import find_secrets

_WORD = re.compile(r"[a-z]{4,}|[^\W\x00-\u309f]{2,}")
_TELLING_WORDS = 3


def may_add_secret(write: Write) -> bool:
    """A label reaches no further than its memory entry, so the entries that stay need no second look."""
    kept = {entry.strip() for entry in ENTRY_BREAK.split(write.old.text)}
    added = (entry for entry in ENTRY_BREAK.split(write.text) if entry.strip() not in kept)
    return any(find_secrets(entry, limit=1) for entry in added)


def may_drop_lines(write: Write) -> bool:
    """Whether a note shrinks to half or less, as one does that is overwritten by mistake."""
    return write.old.is_markdown and bool(write.old.text.strip()) and 2 * len(write.text) <= len(write.old.text)


class NewWording:
    """A few words from each new sentence, which any verbatim copy of it must have too."""

    def __init__(self, writes: Sequence[Write]) -> None:
        self._words = [words for write in writes for words in _telling_words(write)]

    def may_be_in(self, text: str) -> bool:
        plain = _plain(text) if self._words else ""
        return any(all(word in plain for word in words) for words in self._words)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _telling_words(write: Write) -> Iterator[list[str]]:
    for line in set(write.text.split("\n")) - set(write.old.text.split("\n")):
        for sentence in re.split(r"[.!?。！？|]", line):
            if len(sentence.strip()) > 3:
                yield sorted(_WORD.findall(_plain(sentence)), key=len)[-_TELLING_WORDS:]
