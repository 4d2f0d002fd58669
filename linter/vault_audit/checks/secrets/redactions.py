"""The fixes that replace a file's secrets with markers."""

from collections import UserList
from collections.abc import Callable, Collection
from functools import cache

from vault_audit.checks.model import Edit, Fix
from vault_audit.notes.note import Note
from vault_audit.secrets.masking import MaskedText, Redactor
from vault_audit.secrets.model import TextRange
from vault_audit.sources import paths


class _DeferredEdits(UserList[Edit]):
    """One value's edits, worked out when first read. `check` needs to know only that there are some."""

    def __init__(self, edits_by_value: Callable[[], dict[str, list[Edit]]], value: str) -> None:
        self._edits_by_value, self._value = edits_by_value, value

    @property
    def data(self) -> list[Edit]:  # type: ignore[override]
        return self._edits_by_value()[self._value]


def redactions(note: Note, values: Collection[str]) -> dict[str, Fix]:
    edits_by_value = cache(lambda: _edits(note, values))
    return {value: Fix(_DeferredEdits(edits_by_value, value), safe=False) for value in values}


def _edits(note: Note, values: Collection[str]) -> dict[str, list[Edit]]:
    from vault_audit.secrets.markers import MarkerPlacer

    placer = MarkerPlacer(note.text, paths.name(note.path))
    edits = {}
    for value, spans in _places(note, values).items():
        placed = (edit for span in MaskedText(note.text, spans).masks for edit in placer.edits(span))
        edits[value] = [Edit(note.span(start, end), marker) for start, end, marker in placed]
    return edits


def _places(note: Note, values: Collection[str]) -> dict[str, list[TextRange]]:
    """Bare repeats are among them, since nothing would find those once the labelled value is gone."""
    places: dict[str, list[TextRange]] = {value: [] for value in values}
    by_hidden_part = {}
    for secret in note.secrets:
        if (value := note.text[secret.start : secret.end]) in values:
            places[value].append(secret.extent)
            by_hidden_part[value[len(secret.prefix) :]] = value
    redactor = Redactor()
    redactor.learn(note.text, note.secrets)
    for repeat in redactor.repeats(note.text):
        # A password of letters and digits may be the start of another name, which is not to be broken.
        is_other_name = repeat.value in values and repeat.value.isalnum() and not repeat.is_whole_word
        is_bare = not note.span(repeat.start, repeat.end).holds_secret()
        if repeat.value in by_hidden_part and is_bare and not is_other_name:
            places[by_hidden_part[repeat.value]].append((repeat.start, repeat.end))
    return places
