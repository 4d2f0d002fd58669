"""A text file, and places in it."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from vault_audit import limits
from vault_audit.notes.front_matter import FrontMatter
from vault_audit.notes.raw_secrets import find_raw_secrets
from vault_audit.secrets import Secret, find_secrets
from vault_audit.sources import paths
from vault_audit.sources.decoding import decode
from vault_audit.sources.file_types import has_text_name, has_wide_text, is_git_crypt, looks_binary
from vault_audit.sources.snapshot import UnreadableError

if TYPE_CHECKING:
    from vault_audit.notes.outline import Outline
    from vault_audit.notes.references import Reference

_NO_FRONT_MATTER = FrontMatter("")


class Note:
    """A text file, parsed only as far as it is asked.

    `text` has LF line ends and no BOM, however the file was saved. Offsets count into it.
    """

    def __init__(self, path: str, raw: bytes = b"", read_error: UnreadableError | None = None) -> None:
        self.path = path
        self.raw = raw
        self.is_markdown = paths.is_markdown(path)
        self.is_binary = looks_binary(raw) or is_git_crypt(raw)
        # A note that is mostly binary may still have a key in it.
        is_text = (self.is_markdown or not self.is_binary or has_text_name(path)) and not is_git_crypt(raw)
        text, self.encoding, self.bom = decoded = decode(raw if is_text else b"")
        has_nuls = is_text and (self.is_binary or has_wide_text(text))
        self._text_is_raw = self.encoding == "utf-8" and not (self.bom or self.is_binary or has_nuls or "\r" in text)
        # Without its NULs, a key in UTF-16 reads as it does in ASCII.
        text = text.replace("\0", "") if has_nuls else text
        self.text = text if self._text_is_raw else text.replace("\r\n", "\n").replace("\r", "\n")
        is_legacy = self.encoding != "utf-8"
        self._raw_secrets = find_raw_secrets(raw[len(self.bom) :], self.encoding, self.text) if is_legacy else []
        if has_nuls or self._raw_secrets or not decoded.is_clean:
            read_error = UnreadableError("binary" if has_nuls else "encoding")
        elif self.is_markdown and not is_text:
            read_error = UnreadableError("encrypted")
        self.read_error = read_error
        # Parsing what was not decoded would only find faults in the mojibake.
        self._is_parsed = decoded.is_clean and not self.is_binary
        self.front = FrontMatter(self.text) if self.is_markdown and self._is_parsed else _NO_FRONT_MATTER

    @cached_property
    def secrets(self) -> list[Secret]:
        found = find_secrets(self.text, self.raw if self._text_is_raw else None, limits.SECRETS)
        return sorted([*found, *self._raw_secrets], key=lambda secret: secret.start) if self._raw_secrets else found

    @property
    def is_utf8(self) -> bool:
        return self.encoding == "utf-8" and not self.read_error

    @cached_property
    def outline(self) -> Outline:
        from vault_audit.notes.outline import Outline

        return Outline(self.text if self._is_parsed else "", self.front.body_start)

    @cached_property
    def references(self) -> list[Reference]:
        from vault_audit.notes.references import find_references

        return find_references(self.outline)[: limits.REFERENCES]

    @cached_property
    def _line_starts(self) -> Sequence[int]:
        # Not splitlines(), which also breaks where editors do not.
        return array("L", chain([0], map(re.Match.end, re.finditer("\n", self.text))))

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line(self, number: int) -> Span:
        starts = self._line_starts
        number = min(number, len(starts))
        return Span(self, starts[number - 1], starts[number] - 1 if number < len(starts) else len(self.text))

    def line_at(self, offset: int) -> Span:
        return self.line(self.position(offset)[0])

    def span(self, start: int, end: int) -> Span:
        return Span(self, start, end)

    def top(self) -> Span:
        """The place for a finding about the file as a whole."""
        return Span(self, 0, 0)


class Span(NamedTuple):
    """A stretch of a note's text."""

    note: Note
    start: int
    end: int

    @property
    def path(self) -> str:
        return self.note.path

    @property
    def text(self) -> str:
        """As written, secrets and all: for analysis, never for display."""
        return self.note.text[self.start : self.end]

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def point(self) -> Span:
        """Its start alone: a place with no text to quote."""
        return Span(self.note, self.start, self.start)

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def holds_secret(self) -> bool:
        secrets = self.note.secrets
        index = bisect_right(secrets, self.start, key=lambda secret: secret.end)
        return index < len(secrets) and secrets[index].start < self.end

    def trimmed(self) -> Span:
        text = self.text
        start = self.start + len(text) - len(text.lstrip())
        return Span(self.note, start, max(start, self.start + len(text.rstrip())))
