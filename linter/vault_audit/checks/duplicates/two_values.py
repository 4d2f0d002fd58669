"""One key that is given two values, in sentences that may share nothing else."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from vault_audit.checks.duplicates import subjects
from vault_audit.checks.duplicates.corpus import Copy, in_order
from vault_audit.notes.dates import without_dates

if TYPE_CHECKING:
    from vault_audit.language.compare.settings import Setting

# A key that stands more often is a field of a form.
_MOST_PLACES = 4
# A key of so many words names its own subject. A shorter one, such as "Port", takes it from its place.
_WORDS_OF_A_KEY = 2
_LONGEST_ROW = 200


def find_two_values(copies: list[Copy]) -> Iterator[tuple[Copy, Copy, tuple[str, str]]]:
    """The sentences among these that give one key other values, with those values."""
    by_key: dict[object, list[tuple[Copy, Setting]]] = {}
    for copy in in_order(copies):
        for setting in _settings_in(_with_row(copy)):
            if setting.key and setting.value in copy.text:
                by_key.setdefault((setting.key, setting.kind), []).append((copy, setting))
    for found in by_key.values():
        for (one, ours), (other, theirs) in combinations(found, 2) if len(found) <= _MOST_PLACES else ():
            if ours.contradicts(theirs) and _have_one_subject(one, other, ours, theirs):
                yield one, other, (ours.value, theirs.value)


@lru_cache(maxsize=1 << 14)
def _settings_in(text: str) -> list["Setting"]:
    """The settings in a sentence. Cached, since several agents read the same ones."""
    from vault_audit.language.compare.settings import find_settings, has_value

    return list(find_settings(without_dates(text))) if has_value(text) else []


def _with_row(copy: Copy) -> str:
    """Its text; for a cell, with the cells before it, which are its key."""
    if copy.passage.block.kind != "cell":
        return copy.text
    line = copy.at.note.line_at(copy.at.start)
    return line.note.text[max(line.start, copy.at.start - _LONGEST_ROW) : copy.at.end]


def _have_one_subject(one: Copy, other: Copy, ours: "Setting", theirs: "Setting") -> bool:
    from vault_audit.language.compare.words import size_of

    if subjects.are_in_one_list(one, other) or subjects.are_in_like_forms(one, other):
        return False
    words = size_of(ours.key | (ours.after & theirs.after))
    is_one_place = not subjects.have_other_subjects(one, other)
    if ours.kind in ("zone", "model"):
        return is_one_place or words >= _WORDS_OF_A_KEY
    # A number with more than a unit after it is part of a name, as in "Oven 2 runs hot".
    if ours.kind == "number" and (ours.after != theirs.after or size_of(ours.after) > 1):
        return False
    # Numbers, paths and times stand in all sorts of sentences, so an equal key proves less.
    is_specific = words > _WORDS_OF_A_KEY and one.at.note is not other.at.note
    return words >= _WORDS_OF_A_KEY and (is_one_place or is_specific)
