"""Footnotes and `[label]: target` lines, which must stand in the same note as the text that uses them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from vault_audit.checks.model import Edit
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import FOOTNOTE
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note, Span

_DEFINITION = re.compile(FOOTNOTE + r"|^ {0,3}\[([^\]^\n]{1,200})\]: *\S+(?: +[\"'(].*)? *$", re.MULTILINE)
_LABEL = re.compile(r"(?<!\[)\[([^\[\]\n]{1,200})\](?!\(|\[[^\]^])")


class DefinitionChanges(NamedTuple):
    """What a move does about the source's definitions."""

    # Outside the moved text, but used by it: the destination gets them.
    brought: list[Span]
    # Those of `brought` that nothing left in the source uses.
    dropped: list[Span]
    # Inside the moved text, but still used in the source, which keeps a copy.
    kept: list[Span]
    # New labels, for those that mean something else in the destination.
    renames: list[Edit]


def plan_definitions(move: TextMove, destination: Note | None) -> DefinitionChanges:
    note = move.source
    if not (defined := _definitions(note)):
        return DefinitionChanges([], [], [], [])
    uses = _uses(note)
    in_prose = [use for use in uses if not any(span.holds(use.start) for span in defined.values())]
    going = _needed((use for use in in_prose if move.holds(use.start)), uses, defined)
    staying = _needed((use for use in in_prose if not move.holds(use.start)), uses, defined)
    inside = {key for key, span in defined.items() if move.holds(span.start)}
    brought = [key for key in defined if key in going - inside]
    there = _definitions(destination) if destination else {}
    clashing = {key for key in going | inside if key in there and there[key].text != defined[key].text}
    taken = {*there, *defined}
    return DefinitionChanges(
        brought=[defined[key] for key in brought if key not in there or key in clashing],
        dropped=[defined[key] for key in brought if key not in staying],
        kept=[span for key, span in defined.items() if key in inside & staying],
        renames=[_rename(use, taken) for use in uses if _key(use.text) in clashing],
    )


def _key(label: str) -> str:
    return " ".join(label.lower().split())


@lru_cache(maxsize=8)
def _definitions(note: Note) -> dict[str, Span]:
    if "]:" not in note.text:
        return {}
    found = (one for one in _DEFINITION.finditer(note.text) if not note.outline.fence_at(one.start()))
    return {_key(match[1] or match[2]): note.span(*match.span()) for match in found}


@lru_cache(maxsize=8)
def _uses(note: Note) -> list[Span]:
    """Each label that the note defines, wherever it stands."""
    labels = (note.span(*match.span(1)) for match in _LABEL.finditer(blank(note.text, note.outline.code)))
    return [label for label in labels if _key(label.text) in _definitions(note)]


def _needed(first: Iterable[Span], uses: list[Span], defined: dict[str, Span]) -> set[str]:
    """The labels used, and those that their footnotes use in turn."""
    keys = list(dict.fromkeys(_key(use.text) for use in first))
    for key in keys:
        keys += {_key(use.text) for use in uses if defined[key].holds(use.start)} - set(keys)
    return set(keys)


def _rename(use: Span, taken: set[str]) -> Edit:
    labels = (f"{use.text}-{number}" for number in range(2, len(taken) + 3))
    label = next(label for label in labels if _key(label) not in taken)
    text = use.note.text
    is_defined_or_named = text.startswith("]:", use.end) or text.endswith("][", 0, use.start)
    # In `[words]` and `[words][]` the label is also what the reader sees.
    if not (use.text.startswith("^") or is_defined_or_named):
        return Edit(use._replace(end=use.end + 2 * text.startswith("][]", use.end)), f"{use.text}][{label}")
    return Edit(use, label)
