"""Proposals for the older records of a file that keeps a log: its dated sections, and its lists of dated items."""

from collections.abc import Callable, Iterator
from datetime import date

from vault_audit.checks.shared.logs import find_logs
from vault_audit.grouping import group_by
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import chunks_in, find_chunks, group_chunks, section_span
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import month_ends, opening_date, valid_days
from vault_audit.notes.note import Note, Span
from vault_audit.notes.spans import SpanSet
from vault_audit.sources import paths
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal, refused
from vault_audit.tidy.units import is_under_a_date
from vault_audit.workspace.destinations import Destinations
from vault_audit.workspace.log_names import is_log_name
from vault_audit.workspace.names import plain_words
from vault_audit.workspace.workspace import Workspace

# The newest days that stay if there is room for them. The very newest always stays.
_RECENT_DAYS = 3
_SHORTEST_SERIES = 3
# A list that has had no new item for longer than this moves whole.
_DAYS_OF_A_LIVE_LIST = 90


def dated_proposals(
    workspace: Workspace, note: Note, holds_secret: Callable[[Span], bool], *, is_reported: bool
) -> Iterator[Proposal]:
    """All but the last few days at once, so that there is room to grow; then, while there is none, a day at a time.

    `is_reported` says that a finding asks for the first of these, whatever the file's size.
    """
    name = " ".join(plain_words(paths.stem(note.path)))
    if is_log_name(note.path) or has_cue("tidy.knowledge", name) or has_cue("tidy.open-heading", name):
        return
    is_instructions = "repository" in workspace.map.roles_of(note.path)
    sections = _dated_sections(note, workspace.now.date(), is_instructions=is_instructions)
    records = [*sections, *_dated_items(note, [span for span, _ in sections])]
    records = sorted((pair for pair in records if pair[1] <= workspace.now.date()), key=lambda pair: pair[0].start)
    days = sorted({day for _, day in records}, reverse=True)
    destination = Destinations(workspace, note.path).log(workspace.project_of(note.path))
    ages = {day: min(index, _RECENT_DAYS) for index, day in enumerate(days)}
    if not sections and days and (workspace.now.date() - days[0]).days > _DAYS_OF_A_LIVE_LIST:
        ages = dict.fromkeys(days, _RECENT_DAYS)
    by_age = group_by((pair for pair in records if not _must_stay(workspace, pair[0])), lambda pair: ages[pair[1]])
    for age in range(_RECENT_DAYS, 0, -1):
        older = [span for span, _ in by_age.get(age, [])]
        yield from (refused(span, "history", "move.secret") for span in older if holds_secret(span))
        if spans := tuple(span for span in older if not holds_secret(span)):
            is_for_room = not (is_reported and age == _RECENT_DAYS)
            yield Proposal(TextMove(spans, destination, "log"), "history", is_for_room=is_for_room)


def _must_stay(workspace: Workspace, span: Span) -> bool:
    """Whether it is a rule, an open task, wiring or a lesson, which holds no less for being old."""
    titles = span.note.outline.headings_over(span.start)
    is_lasting = any(has_cue("tidy.knowledge", title) or kept.is_safety_heading(title) for title in titles)
    return is_lasting or kept.binds(span) or kept.has_open_task(span) or kept.is_wiring(workspace, span)


def _dated_sections(note: Note, today: date, *, is_instructions: bool) -> list[tuple[Span, date]]:
    """The outermost sections whose title opens with a date; outside instructions, also those that report a day."""
    outline, found = note.outline, list[tuple[Span, date]]()
    logs = SpanSet(() if is_instructions else (log.span for log in find_logs(note, today, "memory")))
    for section in outline.sections:
        title, span = outline.text_of(section.heading), section_span(note, section)
        days = valid_days(title) or month_ends(title)
        # In "Backup (2026-03-01)" the date only says when its facts were written.
        is_record = days and (opening_date(title) or logs.overlaps(span.point))
        is_record = is_record and (valid_days(title) or not any(map(valid_days, _subtitles(span))))
        if is_record and chunks_in(span)[0].kind == "heading" and not is_under_a_date(span):
            found.append((span, max(days)))
    return found


def _subtitles(section: Span) -> list[str]:
    return [chunk.span.text for chunk in chunks_in(section)[1:] if chunk.kind == "heading"]


def _dated_items(note: Note, sections: list[Span]) -> Iterator[tuple[Span, date]]:
    """The items of lists in which each opens with its date, unless their heading says that they are still to do."""
    for group in group_chunks(find_chunks(note)):
        items = [chunk.span for chunk in group if chunk.kind == "bullet"]
        days = [found.day for item in items if (found := opening_date(item.text)) and found.is_full]
        if len(items) == len(days) >= _SHORTEST_SERIES and not any(span.holds(items[0].start) for span in sections):
            titles = note.outline.headings_over(items[0].start)[:1]
            if not any(has_cue("tidy.open-heading", title) for title in titles):
                yield from zip(items, days, strict=True)
