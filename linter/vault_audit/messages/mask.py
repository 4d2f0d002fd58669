"""The secrets that a run has seen, and text without them."""

from vault_audit.notes.note import Note, Span
from vault_audit.secrets.masking import MaskedText, Redactor

_QUOTE_LENGTH = 80


class SecretMask:
    """The one way to show a user's text. It hides each secret, and any bare repeat of one that it has learnt."""

    def __init__(self) -> None:
        self._redactor = Redactor()
        self._masked: dict[Note, MaskedText] = {}
        # True once a note had too many secrets to find them all. Any text could then repeat an unknown one.
        self.hides_all = False

    def learn(self, note: Note) -> None:
        """Remember a note's secrets. Call it for every note that has one, before anything is shown."""
        self._redactor.learn(note.text, note.secrets)
        if note.secrets:
            # What was masked before may repeat these.
            self._masked.clear()
            self.hides_all |= note.secrets[-1].past_limit

    def forget(self, note: Note) -> None:
        """Let go of a note's text. Its secrets stay known."""
        self._masked.pop(note, None)

    def of(self, note: Note) -> MaskedText:
        if self.hides_all or (note.secrets and note.secrets[-1].past_limit):
            return MaskedText(note.text, [(0, len(note.text))])
        if note not in self._masked:
            self._masked[note] = self._redactor.mask(note.text, note.secrets)
        return self._masked[note]

    def hides_part_of(self, span: Span) -> bool:
        return bool(span.size) and self.of(span.note).slice(span.start, span.end) != span.text

    def redact(self, text: str) -> str:
        return self._redactor.redact(text)

    def path(self, path: str) -> str:
        return self._redactor.redact_path(path)

    def path_for_fingerprint(self, path: str) -> str:
        return self._redactor.redact_for_fingerprint(path)

    def quote(self, span: Span, length: int = _QUOTE_LENGTH) -> str:
        """A span on one line, cut to a length."""
        text = " ".join(self.of(span.note).slice(span.start, min(span.end, span.start + 20 * length)).split())
        return text if len(text) <= length else text[: length - 1] + "…"
