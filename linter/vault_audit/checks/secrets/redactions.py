"""The fixes that replace a file's secrets with markers. One is offered only if it touches no other word."""

import re
from collections import Counter, UserList
from collections.abc import Callable, Collection
from functools import cache

from vault_audit.checks.model import Edit, Fix
from vault_audit.notes.note import Note
from vault_audit.secrets.markers import MarkerPlacer
from vault_audit.secrets.masking import MaskedText, Redactor
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.randomness import looks_random
from vault_audit.sources import paths


class _DeferredEdits(UserList[Edit]):
    """One value's edits, worked out when first read. `check` needs to know only that there are some."""

    def __init__(self, edits_by_value: Callable[[], dict[str, list[Edit]]], value: str) -> None:
        self._edits_by_value, self._value = edits_by_value, value

    @property
    def data(self) -> list[Edit]:  # type: ignore[override]
        return self._edits_by_value()[self._value]


def redactions(note: Note, values: Collection[str]) -> dict[str, Fix]:
    """A fix for each of the values whose every place is known exactly."""
    exact = set(values) - _inexact(note, values)
    edits_by_value = cache(lambda: _edits(note, exact))
    return {value: Fix(_DeferredEdits(edits_by_value, value), safe=False) for value in exact}


def _inexact(note: Note, values: Collection[str]) -> set[str]:
    """The values with an unclear end, and the plain words that the note may also use in their ordinary sense."""
    labelled = Counter(note.text[secret.start : secret.end] for secret in note.secrets)
    words = {value for value in values if value.isalpha() and not looks_random(value)}
    uses = Counter(re.findall("[a-z]+", note.text.lower()) if words else ())
    unclear = {note.text[secret.start : secret.end] for secret in note.secrets if not secret.exact}
    return unclear | {word for word in words if (uses[word.lower()] or note.text.count(word)) > labelled[word]}


def _edits(note: Note, values: Collection[str]) -> dict[str, list[Edit]]:
    placer = MarkerPlacer(note.text, paths.name(note.path))
    edits = {}
    for value, spans in _places(note, values).items():
        placed = (edit for span in MaskedText(note.text, spans).masks for edit in placer.edits(span))
        edits[value] = [Edit(note.span(start, end), marker) for start, end, marker in placed]
    return edits


def _places(note: Note, values: Collection[str]) -> dict[str, list[TextRange]]:
    """The ranges to replace for each value, with its bare repeats, which nothing would find afterwards."""
    places: dict[str, list[TextRange]] = {value: [] for value in values}
    by_hidden_part, redactor = {}, Redactor()
    for secret in note.secrets:
        if (value := note.text[secret.start : secret.end]) in values:
            places[value] += secret.exact
            # Each code of a list can be repeated by itself.
            for start, end in secret.exact:
                by_hidden_part[note.text[start + len(secret.prefix) : end]] = value
                redactor.learn(note.text, [secret._replace(start=start, end=end, extent=(start, end))])
    taken = MaskedText(note.text, (span for secret in note.secrets for span in secret.exact or [secret.extent]))
    for repeat in redactor.repeats(note.text):
        # A password of letters and digits may be the start of another name, which is not to be broken.
        is_other_name = repeat.value in values and repeat.value.isalnum() and not repeat.is_whole_word
        is_bare = taken.slice(repeat.start, repeat.end) == note.text[repeat.start : repeat.end]
        if repeat.value in by_hidden_part and is_bare and not is_other_name:
            places[by_hidden_part[repeat.value]].append((repeat.start, repeat.end))
    return places
