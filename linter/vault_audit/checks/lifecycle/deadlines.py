"""Finds deadlines that have passed while their task stayed open."""

import re
from collections.abc import Iterator
from datetime import date

from vault_audit.checks.lifecycle.entries import without_titles
from vault_audit.checks.shared.logs import deadline_column, is_closed
from vault_audit.notes.cues import IT, has_cue
from vault_audit.notes.dates import NamedDay, days_before, named_days, valid_days
from vault_audit.notes.note import Note, Span
from vault_audit.notes.sections import FlatSection, Item, find_sections

# How far from a date, in characters, the word may stand that makes it a deadline.
_REACH = 40
# A date with no year counts as past only this near to a full date of the same note.
_NEAR_DAYS = 60
_LONGEST_ITEM = 2000


def find_deadlines(note: Note, today: date) -> Iterator[tuple[Span, NamedDay]]:
    """Each line that sets a deadline, with the last day that it names."""
    written: list[date] | None = None
    for section in find_sections(note):
        for item in section.items:
            for line, day in _deadlines_of(item, section, today):
                if not day.has_year and written is None:
                    written = valid_days(note.text)
                if day.has_year or any(abs((day.day - other).days) <= _NEAR_DAYS for other in written or ()):
                    yield line, day


def _deadlines_of(item: Item, section: FlatSection, today: date) -> Iterator[tuple[Span, NamedDay]]:
    earliest = days_before(today, 363)
    if item.kind == "code" or not named_days(item.text) or is_closed(item, section):
        return
    column = deadline_column(item)
    if column is not None:
        days = named_days("".join(item.cells[column : column + 1]), earliest)
        yield from ((item.span, day) for day in days[-1:])
        return
    note, start = item.span.note, item.span.start
    for found in re.compile(".+").finditer(note.outline.prose, start, min(item.span.end, start + _LONGEST_ITEM)):
        text = without_titles(found[0])
        days = named_days(text, earliest)
        if (
            days
            and "~~" not in text
            and not any(has_cue(f"lifecycle.{cue}", text) for cue in ("lasting", "settled", "example"))
        ):
            around = (f"{text[: day.start][-_REACH:]}{IT}{text[day.end :][:_REACH]}" for day in days)
            # An open task whose every date is long past is overdue or forgotten, in any language.
            if "[ ]" in text or any(has_cue("lifecycle.deadline", words) for words in around):
                yield note.line_at(found.start()), max(days, key=lambda day: day.day)
