"""Finds the entries, paragraphs and lists of a persona, memory or user file whose wording puts them elsewhere."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.checks.duplicates.placement.kinds import BULLET, misplaced_kind, plain_text
from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.checks.duplicates.placement.procedures import COMMAND, INLINE_NUMBER, split_label
from vault_audit.checks.duplicates.placement.records import names_a_day
from vault_audit.checks.shared.logs import is_titled_as_knowledge
from vault_audit.notes.note import Note, Span
from vault_audit.notes.paragraphs import Paragraph, find_paragraphs

_ITALIC_LINE = r"([*_])[^*_\n][^\n]{0,160}\1"
_INDEX_ROW = r"(?:[-*+] )?(?:\[[^\]\n]+\]\([^)\s:]+\.md\)|\[\[[^\]\n]+\]\]) ?(?:[:：—–]|-+ )"
_FEWEST_STEPS = 3
_LONGEST_READ = 4000


class MisplacedPassage(NamedTuple):
    """A passage and its kind. One that is not plain may well be read another way."""

    at: Span
    kind: str
    is_plain: bool


def find_misplaced_passages(note: Note, role: str) -> Iterator[MisplacedPassage]:
    for paragraph in find_paragraphs(note):
        for at, kind in _kinds_in(paragraph):
            # In a persona the past tense is a sample of its speech, and "Next step:" a part of an answer's shape.
            is_manner = role == "soul" and kind in ("log", "temporary") and not names_a_day(at.text)
            is_sample = kind != "procedure" and note.outline.fence_at(at.start) is not None
            is_plain = at == paragraph.span and _is_plain(at, paragraph.heading, kind, role)
            # Outside memory, a weak sign is nearly always a rule or a fact about the user.
            if (is_plain or role == "memory") and not (is_manner or is_sample or _is_index(at) or _is_footer(at)):
                yield MisplacedPassage(at, kind, is_plain)


def _kinds_in(paragraph: Paragraph) -> list[tuple[Span, str]]:
    """The whole paragraph, or else those of its bullets that are misplaced. One stray bullet does not move its list."""
    pieces = paragraph.pieces if len(paragraph.pieces) > 1 else []
    found: list[tuple[Span, str]] = [
        (piece, kind) for piece in pieces if (kind := misplaced_kind(piece.text, paragraph.heading))
    ]
    whole_kind = misplaced_kind(paragraph.span.text, paragraph.heading)
    return [(paragraph.span, whole_kind)] if whole_kind and len(found) != 1 else found


def _is_plain(at: Span, heading: str, kind: str, role: str) -> bool:
    text = plain_text(at.text[:_LONGEST_READ])
    if kind == "procedure":
        # Verbs in one sentence may as well be a motto, and steps in a persona a habit of thought.
        is_listed = max(len(BULLET.findall(text)), len(INLINE_NUMBER.findall(text))) >= _FEWEST_STEPS
        is_titled = has_pattern("procedure_title", split_label(text)[0] or heading)
        return COMMAND.search(text) is not None or (role != "soul" and (is_listed or is_titled))
    if kind not in ("log", "temporary"):
        return True
    is_lesson = has_pattern("moral", text) or is_titled_as_knowledge(at)
    return not is_lesson and (kind == "temporary" or names_a_day(text))


def _is_index(at: Span) -> bool:
    """Whether each row links to a note and sums it up, as the pointer that a move leaves does."""
    return all(re.match(_INDEX_ROW, line) for line in at.text.lstrip().split("\n") if line[:1].strip())


def _is_footer(at: Span) -> bool:
    """Whether it is a last line in italics, which says when the file was revised."""
    return re.fullmatch(_ITALIC_LINE, at.text) is not None and not at.note.text[at.end :].strip()
