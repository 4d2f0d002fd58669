"""Anchors: how a verdict finds its statements again, without holding their text.

Stored reviews depend on how fragments are cut and compared, so a change here needs a new format version.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from vault_audit.engine.fingerprints import Fingerprinter, fingerprint
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_LINE = re.compile(r"^[ \t>#]*(?:(?:[-*+]|\d{1,3}[.)]) +)?(.*)", re.MULTILINE)
_FRAGMENT = re.compile(r"[^\s|].*?(?:[。！？]|[.!?][*_)\"”]*(?=\s)|(?=\||<!--|%%)|$)")
_FORMATTING = re.compile(r"[\s*_`]+")
_DIGEST_LENGTH = 12


class Anchor(NamedTuple):
    """Whole sentences of a file, known by the digest and length of their masked wording."""

    path: str
    digest: str
    size: int
    # How many times the file says the same before this.
    repeat: int = 0


class _Fragments:
    """A note cut at each line's and sentence's end, so that wrapping and bullets do not count."""

    def __init__(self, note: Note, mask: SecretMask) -> None:
        self.spans: list[Span] = []
        wordings: list[str] = []
        for line in _LINE.finditer(note.text):
            for found in _FRAGMENT.finditer(note.text, *line.span(1)):
                masked = unicodedata.normalize("NFKC", mask.of(note).slice(*found.span()))
                if wording := _FORMATTING.sub("", masked).rstrip(".。"):
                    self.spans.append(note.span(*found.span()).trimmed())
                    wordings.append(wording)
        self._text = "".join(wordings)
        self._offsets = list(accumulate(map(len, wordings), initial=0))
        self._index_at = {offset: index for index, offset in enumerate(self._offsets)}

    def digest(self, first: int, end: int) -> tuple[str, int]:
        wording = self._text[self._offsets[first] : self._offsets[end]]
        return fingerprint(wording)[:_DIGEST_LENGTH], len(wording)

    def runs(self, digest: str, size: int) -> Iterator[tuple[int, int]]:
        """The first index and the end of each run of fragments that has this wording."""
        for first, offset in enumerate(self._offsets):
            end = self._index_at.get(offset + size, first)
            if end > first and self.digest(first, end)[0] == digest:
                yield first, end


class AnchorFinder:
    """Turns the spans of one workspace into anchors, and anchors back into spans."""

    def __init__(self, workspace: Workspace, fingerprinter: Fingerprinter) -> None:
        self._workspace, self._fingerprinter = workspace, fingerprinter
        self._fragments: dict[str, _Fragments] = {}

    def anchor(self, span: Span) -> Anchor | None:
        """For the sentences that the span touches; None if it touches none."""
        fragments = self._of(span.note)
        touched = [index for index, one in enumerate(fragments.spans) if one.start < span.end and span.start < one.end]
        if not touched:
            return None
        run = touched[0], touched[-1] + 1
        digest, size = fragments.digest(*run)
        repeat = list(fragments.runs(digest, size)).index(run)
        return Anchor(self._fingerprinter.portable(span.path), digest, size, repeat)

    def span(self, anchor: Anchor) -> Span | None:
        """None once the sentences have changed or gone."""
        if not (note := self._note(anchor.path)):
            return None
        fragments = self._of(note)
        runs = list(fragments.runs(anchor.digest, anchor.size))
        if anchor.repeat >= len(runs):
            return None
        first, end = runs[anchor.repeat]
        return note.span(fragments.spans[first].start, fragments.spans[end - 1].end)

    def _of(self, note: Note) -> _Fragments:
        if note.path not in self._fragments:
            self._fragments[note.path] = _Fragments(note, self._fingerprinter.mask)
        return self._fragments[note.path]

    def _note(self, portable: str) -> Note | None:
        """Only a file that the audit itself reads: a stored path is never opened as it stands."""
        workspace = self._workspace
        for path in self._files_by_name.get(paths.name(portable), ()):
            if self._fingerprinter.portable(path) == portable and not workspace.why_skipped(path):
                return workspace.notes.note(path)
        return None

    @cached_property
    def _files_by_name(self) -> dict[str, list[str]]:
        files = defaultdict(list)
        for path in self._workspace.snapshot.files:
            files[paths.composed(paths.name(path))].append(path)
        return files
