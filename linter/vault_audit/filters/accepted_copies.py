"""Where the copies that a baseline accepts stand, so that a later run can tell a changed copy from a deleted one.

The baseline holds no text. A copy is stored as digests of its line and of the lines above and below it, and its path.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import BaselineEntry
from vault_audit.engine.fingerprints import fingerprint
from vault_audit.notes.note import Note, Span

_DIGEST_LENGTH = 8
# The most lines that can stand in place of one.
_LONGEST_REWRITE = 3


class _Lines(NamedTuple):
    """A note's lines that are not blank, with an empty one at each end, and their digests."""

    spans: list[Span]
    digests: list[str]
    # Positions in those lists.
    by_start: dict[int, int]
    by_digest: dict[str, int]


class CopyPlaces:
    """Writes and reads the places of accepted copies in one state of the files."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        self._lines: dict[Note, _Lines] = {}

    def stored(self, copies: Iterable[Span]) -> tuple[str, ...]:
        places = []
        for copy in copies:
            lines = self._lines_of(copy.note)
            at = lines.by_start[copy.note.line_at(copy.start).start]
            places.append(" ".join([*lines.digests[at - 1 : at + 2], self._audit.fingerprinter.portable(copy.path)]))
        return tuple(places)

    def changed(self, entries: list[BaselineEntry]) -> Iterator[tuple[Span, Span]]:
        """Each text that stands where a copy stood, with a copy that is still as it was."""
        workspace, portable = self._audit.workspace, self._audit.fingerprinter.portable
        notes = {portable(one.path): one.note for reader in workspace.map.readers for one in reader.readings}
        for entry in entries:
            same, rewritten = [], []
            for fields in (place.split(" ", 3) for place in entry.copies):
                if len(fields) == 4 and (note := notes.get(fields[3])):
                    lines = self._lines_of(note)
                    if fields[1] in lines.by_digest:
                        same.append(lines.spans[lines.by_digest[fields[1]]])
                    elif between := _between(lines, fields[0], fields[2]):
                        rewritten.append(between)
            yield from ((place, same[0]) for place in rewritten if same)

    def _lines_of(self, note: Note) -> _Lines:
        if note not in self._lines:
            every = map(note.line, range(1, note.text.count("\n") + 2))
            spans = [note.top(), *(line for line in every if line.text.strip()), note.top()]
            # Masked, so that no digest is made of a secret.
            masked = self._audit.fingerprinter.mask.of(note)
            digests = [fingerprint(masked.slice(line.start, line.end).strip())[:_DIGEST_LENGTH] for line in spans]
            inner = range(1, len(spans) - 1)
            self._lines[note] = _Lines(
                spans, digests, {spans[at].start: at for at in inner}, {digests[at]: at for at in inner}
            )
        return self._lines[note]


def _between(lines: _Lines, above: str, below: str) -> Span | None:
    for at in (at for at, digest in enumerate(lines.digests) if digest == above):
        following = lines.digests[at + 1 : at + _LONGEST_REWRITE + 2]
        if below in following[1:] and following[0] != below:
            return lines.spans[at + 1]._replace(end=lines.spans[at + following.index(below)].end)
    return None
