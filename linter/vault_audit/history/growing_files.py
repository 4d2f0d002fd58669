"""Which versions of one file are worth a search for secrets.

A log that is committed after each line has all its earlier versions in its last. So only that one is searched, and a
secret in it is traced back to its first version by bisection.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from vault_audit.checks.secrets.reportable import reportable
from vault_audit.notes.allows import find_allows
from vault_audit.notes.note import Note
from vault_audit.sources.history import BlobVersion

# The top of a log changes too: its front matter, or the newest entry. That much is searched in each version.
_TOP_BYTES = 2048
_ANCHOR_BYTES = 256


class _SearchResult(NamedTuple):
    """All that a search of a version can tell from that of another."""

    secrets: frozenset[tuple[str, int, bool]]
    is_utf8: bool


def versions_with_secrets(
    contents: Iterable[tuple[BlobVersion, bytes]], reread: Callable[[BlobVersion], Note]
) -> Iterator[BlobVersion]:
    """Of a file's versions, oldest first: for each secret, at least the first and the last that have it."""
    for run, newest in _runs(contents):
        last = _search(Note(run[-1].path, newest))
        # One damaged byte can change how all the earlier text is read.
        if len(run) > 1 and (last.secrets or not last.is_utf8):
            first = _search(reread(run[0]))
            yield from run[:1] if first.secrets else ()
            yield from _changes(run, first, last, reread)
        yield from run[-1:] if last.secrets else ()


def _runs(contents: Iterable[tuple[BlobVersion, bytes]]) -> Iterator[tuple[list[BlobVersion], bytes]]:
    """Stretches of versions in which no secret can have been removed, each with the content of its last."""
    run: list[BlobVersion] = []
    previous = b""
    for version, content in contents:
        if run and not _survives(version.path, previous, content):
            yield run, previous
            run = []
        run.append(version)
        previous = content
    if run:
        yield run, previous


def _survives(path: str, old: bytes, new: bytes) -> bool:
    """Whether the new version has each line of the old, apart from lines at the top that hold no secret."""
    # A short file is as quick to search as its top.
    if len(old) < 4 * _TOP_BYTES or b"\0" in old[:_TOP_BYTES]:
        return False
    if _has_lines_at(new, 0, old, 0):
        return True
    cut = old.find(b"\n", _TOP_BYTES)
    if cut < 0:
        return False
    moved = cut if _has_lines_at(new, cut, old, cut) else new.find(old[cut : cut + _ANCHOR_BYTES])
    if moved < 0 or not _has_lines_at(new, moved, old, cut):
        return False
    at_stake = _at_top(path, old, cut)
    return not at_stake or at_stake <= _at_top(path, new, moved)


def _has_lines_at(new: bytes, position: int, old: bytes, start: int) -> bool:
    """Whether the old text from `start` on stands at that position, with nothing added to its last line."""
    end = position + len(old) - start
    is_line_whole = old.endswith(b"\n") or new[end : end + 1] in (b"\n", b"\r", b"")
    return is_line_whole and new.startswith(memoryview(old)[start:], position)


def _at_top(path: str, content: bytes, cut: int) -> set[object]:
    """The secrets and allow comments down to some way past the cut, since a value may stand below its label."""
    end = content.find(b"\n", cut + _TOP_BYTES)
    note = Note(path, content[:end] if end >= 0 else content)
    return {*_search(note).secrets, *(allow.span.text for allow in find_allows(note))}


def _search(note: Note) -> _SearchResult:
    reported = {secret.start for secret in reportable(note, "owner")}
    secrets = (
        (note.text[secret.start : secret.end], secret.confidence, secret.start in reported) for secret in note.secrets
    )
    return _SearchResult(frozenset(secrets), note.is_utf8)


def _changes(
    run: list[BlobVersion], first: _SearchResult, last: _SearchResult, reread: Callable[[BlobVersion], Note]
) -> Iterator[BlobVersion]:
    """The versions whose secrets differ from those of the one before."""
    if first == last:
        return
    if len(run) == 2:
        yield run[1]
        return
    middle = len(run) // 2
    between = _search(reread(run[middle]))
    yield from _changes(run[: middle + 1], first, between, reread)
    yield from _changes(run[middle:], between, last, reread)
