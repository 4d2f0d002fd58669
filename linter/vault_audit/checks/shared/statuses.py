"""Finds text that says how things stand, and dates it: a whole note, a "current" section, or an "as of" line."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from vault_audit.checks.model import Context
from vault_audit.checks.shared.logs import find_logs, is_titled_as_knowledge
from vault_audit.checks.shared.projects import state_notes, status_of
from vault_audit.checks.shared.session_texts import session_texts
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import opens_with_date, without_dates
from vault_audit.notes.note import Note, Span
from vault_audit.notes.sections import FlatSection, find_sections
from vault_audit.notes.spans import SpanSet
from vault_audit.notes.titles import title_of
from vault_audit.sources import paths
from vault_audit.workspace.age import DatedSpan, dated_lines, is_updated_line, last_updated, updated_stamp
from vault_audit.workspace.map.model import Reading

# Further from its date than this, a word such as "status" is not the date's label.
_LONGEST_LABEL = 50
# With this share of current sections and logs, a start-up note is a status as a whole.
_STATUS_SHARE = 0.5
# With so many dated lines, a text is dated as it is written, so its newest date is about its age.
_FEWEST_DATES = 3


class Status(NamedTuple):
    """Text that says how things stand, and the day from which it dates."""

    text: Span
    stamp: DatedSpan
    # How the day is known, as the key of a message of `stale-note`.
    source: str


def find_old_statuses(context: Context) -> dict[str, list[Status]]:
    """Those that are older than `stale-note` allows, by path."""
    workspace, today = context.workspace, context.today
    readings = context.shared(session_texts)
    notes = [*context.shared(state_notes), *(one.note for one in readings if _is_status_note(one, today))]
    live = [note for note in dict.fromkeys(notes) if not status_of(workspace, paths.parent(note.path))]
    found = {status.text.path: [status] for status in _old_notes(context, live)}
    for reading in readings:
        inside = (one for one in _statuses_in(context, reading) if reading.span.holds(one.text.start))
        whole = found.get(reading.path, [])
        old = [one for one in inside if _is_old(context, one.stamp) and not (whole and one.stamp == whole[0].stamp)]
        if old and (reading.note in live or reading.note not in notes):
            found[reading.path] = [*whole, *old]
    return found


def _is_old(context: Context, stamp: DatedSpan) -> bool:
    limit: int = context.option("days", stamp.at.path, "stale-note")
    return (context.today - stamp.day).days > limit


def _is_status_note(reading: Reading, today: date) -> bool:
    """Whether a start-up note is a hand-over or a task board, by its name or by what most of it is."""
    note = reading.note
    if reading.role not in ("vault", "import") or not any(section.items for section in find_sections(note)):
        return False
    names = paths.stem(note.path), title_of(note)
    if any(has_cue(f"lifecycle.{cue}", name) for cue in ("progress-note", "current-title") for name in names):
        return True
    current = sum(section.whole.size for section in _current_sections(note))
    logs = sum(log.span.size for log in find_logs(note, today, reading.role) if not log.may_still_hold)
    return bool(current) and current + logs >= _STATUS_SHARE * len(note.text)


def _old_notes(context: Context, notes: list[Note]) -> Iterator[Status]:
    """By what each note says of itself, else by git, else by its newest date."""
    stamps = {note: last_updated(note, context.today) for note in notes}
    undated = [note.path for note, stamp in stamps.items() if not (stamp and stamp.is_full)]
    changed = context.workspace.versions.last_changed(undated)
    for note, stated in stamps.items():
        whole, day = note.span(0, len(note.text)), changed.get(note.path)
        newest = None if stated else _newest(whole, dated_lines(note, context.today), context.today)
        known = {"stated": stated, "unchanged": DatedSpan(day, note.top()) if day else None, "newest": newest}
        old = (Status(whole, stamp, key) for key, stamp in known.items() if stamp and _is_old(context, stamp))
        yield from filter(None, [next(old, None)])


def _statuses_in(context: Context, reading: Reading) -> Iterator[Status]:
    """The dated status lines and the current sections of a note, and its own stamp where that dates them."""
    note, today = reading.note, context.today
    dated, updated = dated_lines(note, today), updated_stamp(note, today)
    if not (dated or updated) or (reading.role == "vault" and is_titled_as_knowledge(note.top())):
        return
    sections = {section.heading: section for section in find_sections(note)}
    labelled = [
        Status(sections[line].whole if line in sections else line, stamp, "status")
        for line, stamp in dated
        if not is_updated_line(line, stamp) and _dates_a_status(line, stamp, reading)
    ]
    yield from labelled
    if updated and not _is_old(context, updated):
        return
    whole, is_memory = note.span(0, len(note.text)), reading.role in ("memory", "user", "vault")
    # A "Last updated" line is often forgotten, so a later date in the note overrules it.
    stamps = filter(None, (updated, _newest(whole, dated, today)) if is_memory else ())
    of_note = max(stamps, key=lambda stamp: stamp.day, default=None)
    taken = SpanSet(status.text for status in labelled)
    current = [section for section in _current_sections(note) if not taken.overlaps(section.whole)]
    has_status = reading.role == "memory" or current or any(map(_states_a_status, find_sections(note)))
    if updated and of_note and _is_old(context, of_note) and has_status:
        yield Status(note.line_at(updated.at.start), updated, "stated")
    for section in current:
        if stamp := _newest(section.whole, dated, today):
            yield Status(section.whole, stamp, "section")
        elif of_note:
            yield Status(section.whole, of_note, "undated-section")


def _dates_a_status(line: Span, stamp: DatedSpan, reading: Reading) -> bool:
    if has_cue("lifecycle.lasting", line.text) or (reading.role == "vault" and is_titled_as_knowledge(line)):
        return False
    label = line.note.text[line.start : stamp.at.start]
    is_labelled = len(label) < _LONGEST_LABEL and has_cue("status", label)
    is_as_of, is_heading = has_cue("as-of", line.text), line.text.startswith("#")
    if stamp.is_full and reading.when == "every-prompt":
        return is_labelled or is_as_of
    # A bare "as of March" more often qualifies a fact, and a status line may name the day of a plan.
    return (is_heading and is_labelled) or (is_as_of and has_cue("status", line.text))


def _current_sections(note: Note) -> list[FlatSection]:
    """The outermost sections of work in hand."""
    current: list[FlatSection] = []
    sections = find_sections(note)
    for section in sections:
        is_title = (
            section is sections[0] and section.span != section.whole and section.whole.end == sections[-1].whole.end
        )
        if section.heading and not is_title and not (current and current[-1].whole.holds(section.whole.start)):
            is_titled = has_cue("lifecycle.current-title", without_dates(section.title))
            if is_titled and _states_something(section):
                current.append(section)
    return current


def _states_a_status(section: FlatSection) -> bool:
    return has_cue("status", section.title) and _states_something(section)


def _states_something(section: FlatSection) -> bool:
    """Whether it holds more than a pointer to where the status is kept."""
    has_own = any(not has_cue("lifecycle.points-elsewhere", item.text) for item in section.items)
    return has_own or section.span != section.whole


def _newest(text: Span, dated: list[tuple[Span, DatedSpan]], today: date) -> DatedSpan | None:
    """The latest day that has come, if the text is dated as it is written. A date in passing does not tell."""
    first, last = (bisect_left(dated, offset, key=lambda pair: pair[0].start) for offset in (text.start, text.end))
    inside = [(line, stamp) for line, stamp in dated[first:last] if stamp.day <= today]
    inside = [(line, stamp) for line, stamp in inside if not has_cue("lifecycle.lasting", line.text)]
    is_dated = len(inside) >= _FEWEST_DATES or any(
        line.text.startswith("#") or opens_with_date(line.text) or is_updated_line(line, stamp)
        for line, stamp in inside
    )
    return max((stamp for _, stamp in inside), key=lambda stamp: stamp.day) if is_dated else None
