"""The text that `![[embeds]]` pull in, transitively."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vault_audit import limits
from vault_audit.notes.cache import NoteCache
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.workspace.links import Resolver


class Part(NamedTuple):
    """A note, or a section or block of one, that the agent is given to read."""

    span: Span
    # `layout`, `configuration`, `start-up list` or `embed`; for text the agent reads anyway, its role.
    reason: str
    # The places through which it reaches the agent, outermost first.
    chain: tuple[Span, ...] = ()

    @property
    def note(self) -> Note:
        return self.span.note

    @property
    def references(self) -> list[Reference]:
        found = self.note.references
        first, last = (bisect_left(found, at, key=lambda item: item.start) for at in (self.span.start, self.span.end))
        return found[first:last]


def whole(note: Note) -> Span:
    return note.span(0, len(note.text))


class Embeds:
    """Follows embeds to the text that they stand for."""

    def __init__(self, notes: NoteCache, resolver: Resolver) -> None:
        self._notes = notes
        self._resolver = resolver
        self._parts: dict[str, dict[str, Span]] = {}
        self.too_deep: dict[str, Span] = {}

    def target(self, source: Note, reference: Reference) -> Span | None:
        """The text that an embed stands for, if it is a note's."""
        path = self._resolver.resolve(source.path, reference) if reference.embeds else None
        if path is None or not paths.is_markdown(path) or not self._notes.snapshot.is_file(path):
            return None
        return self.part_of(self._notes.note(path), reference.part)

    def part_of(self, note: Note, address: str) -> Span | None:
        """The section or block that follows a link's `#`; with no address, the whole note."""
        if not address:
            return whole(note)
        if note.path not in self._parts:
            self._parts[note.path] = dict(reversed(list(_addressable_parts(note))))
        return self._parts[note.path].get(_address(address.rpartition("#")[2]))

    def expand(self, parts: Iterable[Part]) -> list[Part]:
        """The parts with all that they embed. Text is listed once, however often it is embedded."""
        found = {part.span: part for part in reversed(list(parts))}
        pending = deque((part, 0) for part in reversed(found.values()))
        ordered = []
        while pending:
            part, depth = pending.popleft()
            ordered.append(part)
            for reference in part.references if "![" in part.note.text else ():
                span, at = self.target(part.note, reference), part.note.span(reference.start, reference.end)
                if span is None or span in found:
                    continue
                if depth == limits.EMBED_DEPTH:
                    self.too_deep.setdefault(at.path, at)
                else:
                    found[span] = Part(span, "embed", (*part.chain, at))
                    pending.append((found[span], depth + 1))
        return _outermost(ordered)


def _outermost(parts: list[Part]) -> list[Part]:
    reach: dict[str, int] = {}
    kept = set()
    for part in sorted(parts, key=lambda part: (part.span.start, -part.span.end)):
        if part.span.end > reach.get(part.note.path, -1):
            reach[part.note.path] = part.span.end
            kept.add(part.span)
    return [part for part in parts if part.span in kept]


def _address(title: str) -> str:
    """Obsidian drops from a heading the characters that a link cannot hold."""
    return ("^" if title.startswith("^") else "") + " ".join(
        re.sub(r"[#|^:%\[\]*`\\]", " ", paths.folded(title)).split()
    )


def _addressable_parts(note: Note) -> Iterator[tuple[str, Span]]:
    outline = note.outline
    for section in outline.sections:
        yield _address(outline.text_of(section.heading)), note.span(section.start, section.end)
    for block in outline.blocks:
        if block_id := re.search(r"\^[A-Za-z0-9-]+\Z", note.text[max(block.end - 100, block.start) : block.end]):
            start = note.line_at(block.start).start
            if block.end - block.start == len(block_id[0]):
                # An id on its own names the list, table or quote above it.
                start = note.text.rfind("\n\n", 0, max(start - 2, 0)) + 1
            yield _address(block_id[0]), note.span(start, block.end).trimmed()
