"""The mask through which all of a user's text, and every path, is shown."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from vault_audit.errors import AuditError
from vault_audit.notes.note import Note, Span
from vault_audit.secrets.masking import MARKER, MaskedText, Redactor
from vault_audit.secrets.repeats import SHORTEST_REPEAT, is_ordinary

_QUOTE_LENGTH = 80
# A quote's white space is folded, so it is cut from a stretch this many times as long.
_UNFOLDED_FACTOR = 20
_EXTENSION = r"\.[A-Za-z]\w{0,4}$"


class SecretMask:
    """Hides each secret, and each bare repeat of one.

    `unsearched` gives the notes and paths that it has not learnt from. It is called only when something is about to be
    shown that could repeat a secret, so a commit with no finding reads no other file.
    """

    def __init__(self, unsearched: Callable[[], Iterable[Note | str]] = tuple) -> None:
        self._unsearched = unsearched
        self._redactor = Redactor()
        self._masked: dict[Note, MaskedText] = {}
        self._paths: dict[str, str] = {}
        # The lower-cased text of each note that had too many secrets to find them all, by path.
        # Any text could repeat an unknown one, so while there is such a note, none is quoted.
        self.half_searched: dict[str, str] = {}

    def complete(self) -> None:
        """Learn the secrets of the files that have not been searched."""
        for source in self._unsearched():
            if isinstance(source, Note):
                self.learn(source)
            else:
                self._redactor.learn_path(source)
                self._paths.clear()

    def learn(self, note: Note) -> None:
        """Remember a note's secrets."""
        self._redactor.learn(note.text, note.secrets)
        if note.secrets:
            # What was masked before may repeat these.
            self._masked.clear()
            self._paths.clear()
            if note.secrets[-1].past_limit:
                self.half_searched[note.path] = note.text.lower()

    def forget(self, note: Note) -> None:
        """Let go of a note's text. Its secrets stay known."""
        self._masked.pop(note, None)

    def of(self, note: Note) -> MaskedText:
        """A note's text, to be shown in slices."""
        self.complete()
        # What was not decoded may hold a secret that was not recognised.
        if self.half_searched or note.read_error or (note.secrets and note.secrets[-1].past_limit):
            return MaskedText(note.text, [(0, len(note.text))])
        if note not in self._masked:
            self._masked[note] = self._redactor.mask(note.text, note.secrets)
        return self._masked[note]

    def hides_part_of(self, span: Span) -> bool:
        return bool(span.size) and self.of(span.note).slice(span.start, span.end) != span.text

    def redact(self, text: str) -> str:
        if len(text) >= SHORTEST_REPEAT:
            self.complete()
        return self._without_unknown_secrets(self._redactor.redact(text))

    def error(self, message: str) -> str:
        """An error's message. The same error may stop the search of the other files, and is still shown."""
        with suppress(AuditError, OSError):
            self.complete()
        return self.redact(message)

    def path(self, path: str) -> str:
        self._complete_for(path)
        if path not in self._paths:
            self._paths[path] = self._without_unknown_secrets(self._redactor.redact_path(path))
        return self._paths[path]

    def path_for_fingerprint(self, path: str) -> str:
        self._complete_for(path)
        return self._redactor.redact_for_fingerprint(path)

    def quote(self, span: Span, length: int = _QUOTE_LENGTH) -> str:
        """A span on one line, cut to a length."""
        text = " ".join(
            self.of(span.note).slice(span.start, min(span.end, span.start + _UNFOLDED_FACTOR * length)).split()
        )
        return text if len(text) <= length else text[: length - 1] + "…"

    def _complete_for(self, path: str) -> None:
        if not is_ordinary_path(path):
            self.complete()

    def _without_unknown_secrets(self, name: str) -> str:
        """A name or path, less each unusual word that shares six characters with a half-searched note."""

        def shown(match: re.Match[str]) -> str:
            stem = re.sub(_EXTENSION, "", match[0])
            pieces = {stem[end - SHORTEST_REPEAT : end].lower() for end in range(SHORTEST_REPEAT, len(stem) + 1)}
            texts = () if is_ordinary(stem) else self.half_searched.values()
            return MARKER + match[0][len(stem) :] if any(one in text for text in texts for one in pieces) else match[0]

        return re.sub(r"[^\s/]+", shown, name) if self.half_searched else name


def is_ordinary_path(path: str) -> bool:
    """Whether it has only names that are never masked, such as `Notes/Rules.md`."""
    names = (re.sub(_EXTENSION, "", name.lstrip("~.")) for name in path.split("/"))
    return all(len(name) < SHORTEST_REPEAT or is_ordinary(name) for name in names)
