"""The secrets that a run has seen, and text without them."""

import re

from vault_audit.notes.note import Note, Span
from vault_audit.secrets.masking import MARKER, MaskedText, Redactor

_QUOTE_LENGTH = 80
# A quote's white space is folded, so it is cut from a stretch this many times as long.
_UNFOLDED_FACTOR = 20
_LONG_WORD = r"[A-Za-z0-9]{6,}"


class SecretMask:
    """The one way to show a user's text. It hides each secret, and any bare repeat of one that it has learnt."""

    def __init__(self) -> None:
        self._redactor = Redactor()
        self._masked: dict[Note, MaskedText] = {}
        # The lower-cased text of each note that had too many secrets to find them all, by path.
        # Any text could repeat an unknown one, so while there is such a note, none is quoted.
        self.half_searched: dict[str, str] = {}

    def learn(self, note: Note) -> None:
        """Remember a note's secrets. Call it for every note that has one, before anything is shown."""
        self._redactor.learn(note.text, note.secrets)
        if note.secrets:
            # What was masked before may repeat these.
            self._masked.clear()
            if note.secrets[-1].past_limit:
                self.half_searched[note.path] = note.text.lower()

    def forget(self, note: Note) -> None:
        """Let go of a note's text. Its secrets stay known."""
        self._masked.pop(note, None)

    def of(self, note: Note) -> MaskedText:
        """A note's text, to be shown in slices."""
        if self.half_searched or (note.secrets and note.secrets[-1].past_limit):
            return MaskedText(note.text, [(0, len(note.text))])
        if note not in self._masked:
            self._masked[note] = self._redactor.mask(note.text, note.secrets)
        return self._masked[note]

    def hides_part_of(self, span: Span) -> bool:
        return bool(span.size) and self.of(span.note).slice(span.start, span.end) != span.text

    def redact(self, text: str) -> str:
        return self._without_unknown_secrets(self._redactor.redact(text))

    def path(self, path: str) -> str:
        return self._without_unknown_secrets(self._redactor.redact_path(path))

    def path_for_fingerprint(self, path: str) -> str:
        return self._redactor.redact_for_fingerprint(path)

    def quote(self, span: Span, length: int = _QUOTE_LENGTH) -> str:
        """A span on one line, cut to a length."""
        text = " ".join(
            self.of(span.note).slice(span.start, min(span.end, span.start + _UNFOLDED_FACTOR * length)).split()
        )
        return text if len(text) <= length else text[: length - 1] + "…"

    def _without_unknown_secrets(self, name: str) -> str:
        """A name or path cannot be hidden whole. It loses its words of letters and digits from a half-searched note."""

        def shown(match: re.Match[str]) -> str:
            word = match[0].lower()
            is_plain = word.isalpha() or word.isdigit()
            return match[0] if is_plain or not any(word in text for text in self.half_searched.values()) else MARKER

        return re.sub(_LONG_WORD, shown, name) if self.half_searched else name
