"""How old a note is."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from vault_audit.notes.cues import IT, has_cue
from vault_audit.notes.dates import days_before, named_days, read_date, valid_days
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.names import keys

_LONGEST_DATED_LINE = 400
# A day that has been written down has come, give or take a time zone.
_YEARLESS_DAYS_BACK = 363
_ONLY_TITLE = re.compile(r"\s*+(?:#.*+\s*+)?")


class DatedSpan(NamedTuple):
    """A day, and where a note states it."""

    day: date
    at: Span
    # False if the note leaves out the day or the year. `day` is then the latest that it can mean.
    is_full: bool = True


def field_stamp(note: Note, names: tuple[str, ...]) -> DatedSpan | None:
    """The date in the first of these properties that the note has."""
    field = note.front.field(names)
    day = read_date(field.value) if field else None
    return DatedSpan(day, note.span(field.start, field.end)) if field and isinstance(day, date) else None


@lru_cache(maxsize=16)
def dated_lines(note: Note, today: date) -> list[tuple[Span, DatedSpan]]:
    """Each line of the body that has a date, outside code, with its latest. A full date is preferred."""
    earliest = days_before(today, _YEARLESS_DAYS_BACK)
    lines = []
    for line in re.compile(r"^.*\d.*", re.MULTILINE).finditer(note.text, note.front.body_start):
        found = named_days(line[0][:_LONGEST_DATED_LINE], earliest)
        if found and not note.outline.fence_at(line.start()):
            best = max(found, key=lambda named: (named.is_full, named.day))
            at = note.span(line.start() + best.start, line.start() + best.end)
            lines.append((note.span(*line.span()), DatedSpan(best.day, at, best.is_full)))
    return lines


def is_updated_line(line: Span, stamp: DatedSpan) -> bool:
    """Whether a label such as "Last updated" goes with the line's date."""
    note = line.note
    before, after = note.text[line.start : stamp.at.start], note.text[stamp.at.end : line.end]
    if not before.strip():
        # The label may be a heading of its own.
        before = note.text[max(line.start - 80, 0) : line.start].rstrip().rpartition("\n#")[2].lstrip("#")
        before = "" if "\n" in before else before
    return has_cue("updated-label", f"{before} {IT}{after if not before.strip(' -*>_') else ''}")


def updated_stamp(note: Note, today: date) -> DatedSpan | None:
    """The note's `updated` property, or else its latest "Last updated" line."""
    labelled = (stamp for line, stamp in dated_lines(note, today) if is_updated_line(line, stamp))
    stated = field_stamp(note, keys("updated"))
    return stated or max(labelled, key=lambda stamp: (stamp.is_full, stamp.day), default=None)


def last_updated(note: Note, today: date) -> DatedSpan | None:
    """The day on which the note says it was last changed. Its day of creation does not count."""
    updated = updated_stamp(note, today)
    headed = [stamp for line, stamp in dated_lines(note, today) if _dates_the_whole(line)]
    latest = max(headed, key=lambda stamp: (stamp.is_full, stamp.day), default=None)
    stamps = [stamp for stamp in (updated, latest, field_stamp(note, ("date", "日付"))) if stamp]
    return max(stamps, key=lambda stamp: stamp.is_full, default=None)


def _dates_the_whole(line: Span) -> bool:
    """Whether it is a status heading with a date, or an "as of" that opens the note."""
    if line.text.startswith("#"):
        return has_cue("status", line.text) or has_cue("as-of", line.text)
    is_opening = _ONLY_TITLE.fullmatch(line.note.text, line.note.front.body_start, line.start)
    return bool(is_opening) and has_cue("as-of", line.text[:30])


def created_on(note: Note) -> date | None:
    if stamp := field_stamp(note, keys("created")):
        return stamp.day
    named = valid_days(paths.stem(note.path)) or valid_days(paths.name(paths.parent(note.path)))
    return named[0] if named else None
