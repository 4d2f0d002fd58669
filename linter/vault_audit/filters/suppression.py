"""Applying `allow` comments."""

from vault_audit.checks.model import Problem
from vault_audit.config.catalog import Rule
from vault_audit.notes.allows import Allow, find_allows
from vault_audit.notes.note import Note, Span


class Suppressions:
    """The allow comments of the notes that were asked about, and which of them have been used."""

    def __init__(self) -> None:
        self._by_note: dict[str, dict[tuple[str, int | None], list[Allow]]] = {}
        self._used: set[tuple[str, int]] = set()

    def allows(self, rule: Rule, problem: Problem) -> bool:
        """A group of copies is allowed at the reported one, or at all the others."""
        first, *others = [self._allows_at(rule, place) for place in problem.places]
        return first or (bool(others) and all(others))

    def unused(self, note: Note) -> list[Allow]:
        every = (allow for allows in self._index(note).values() for allow in allows)
        return [allow for allow in every if (note.path, allow.span.start) not in self._used]

    def _allows_at(self, rule: Rule, place: Span) -> bool:
        index = self._index(place.note) if place.note.text else None
        if not index:
            return False
        lines = [None, *range(place.note.position(place.start)[0], place.note.position(place.end)[0] + 1)]
        found = [allow for name in (rule.name, rule.family) for line in lines for allow in index.get((name, line), ())]
        self._used.update((place.path, allow.span.start) for allow in found)
        return bool(found)

    def _index(self, note: Note) -> dict[tuple[str, int | None], list[Allow]]:
        if note.path not in self._by_note:
            index = self._by_note[note.path] = {}
            for allow in find_allows(note):
                index.setdefault((allow.name, allow.line), []).append(allow)
        return self._by_note[note.path]
