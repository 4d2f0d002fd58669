"""Proposals for the older dated sections of a file that is over its budget."""

import re
from collections.abc import Callable, Iterator
from datetime import date

from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.notes.chunks import find_chunks, section_span
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import find_dates, month_ends, valid_days
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.tidy import kept
from vault_audit.tidy.proposal import Proposal
from vault_audit.workspace.destinations import Destinations
from vault_audit.workspace.names import plain_words
from vault_audit.workspace.workspace import Workspace

# The newest days that stay if there is room for them. The very newest always stays.
_RECENT_DAYS = 3
_SHORTEST_SERIES = 3
_OPENING_CHARS = 80
_BEFORE_THE_DATE = re.compile(r"[\W_]*(?:[xX]\]\W*)?")


def dated_proposals(workspace: Workspace, note: Note, holds_secret: Callable[[Span], bool]) -> Iterator[Proposal]:
    """All but the last few days at once, so that there is room to grow; if that is not enough, all but the last."""
    if has_cue("tidy.knowledge", " ".join(plain_words(paths.stem(note.path)))):
        return
    today = workspace.now.date()
    dated = [(span, day) for span, day in _dated(note) if day <= today]
    days = sorted({day for _, day in dated}, reverse=True)
    destination = Destinations(workspace, note.path).log(workspace.project_of(note.path))
    moves = []
    for staying in range(min(_RECENT_DAYS, len(days) - 1), 0, -1):
        older = [span for span, day in dated if day < days[staying - 1] and not _must_stay(workspace, span)]
        for span in filter(holds_secret, older):
            yield Proposal(TextMove((span,), destination, "log"), "history", Message("move.secret"))
        if spans := tuple(span for span in older if not holds_secret(span)):
            moves.append(TextMove(spans, destination, "log"))
    if moves:
        yield Proposal(moves[0], "history", wider=tuple(moves[1:]))


def _must_stay(workspace: Workspace, span: Span) -> bool:
    """Whether it is a rule, an open task, wiring or a lesson, which holds no less for being old."""
    is_a_lesson = any(has_cue("tidy.knowledge", title) for title in span.note.outline.headings_over(span.start))
    return is_a_lesson or kept.binds(span) or kept.has_open_task(span) or kept.is_wiring(workspace, span)


def _dated(note: Note) -> list[tuple[Span, date]]:
    """The innermost sections with a date in their title, and elsewhere the bullets that open with one."""
    outline = note.outline
    sections: list[tuple[Span, date]] = []
    for section in outline.sections:
        title = outline.text_of(section.heading)
        if days := valid_days(title) or month_ends(title):
            is_inside = bool(sections) and section.start < sections[-1][0].end
            sections[len(sections) - is_inside :] = [(section_span(note, section), max(days))]
    lines = [
        (chunk.span, day)
        for chunk in find_chunks(note)
        if chunk.kind == "bullet" and (day := _opening_date(chunk.span.text))
        if not any(span.holds(chunk.span.start) for span, _ in sections)
    ]
    # One section that mentions a date is about its subject. Many are a series of records.
    is_series = len(sections) >= _SHORTEST_SERIES
    past = lines + [pair for pair in sections if _is_record(pair[0], in_series=is_series)]
    return sorted(past, key=lambda pair: pair[0].start)


def _is_record(section: Span, *, in_series: bool) -> bool:
    """Whether a dated section is past. In "Rules (2026-03-01)" the date only says when they were written."""
    title = section.note.outline.headings_over(section.start)[0]
    return _opening_date(title) is not None or (in_series and not has_cue("tidy.lasting-heading", title))


def _opening_date(text: str) -> date | None:
    found = next(find_dates(text[:_OPENING_CHARS]), None)
    opens = found is not None and _BEFORE_THE_DATE.fullmatch(text, 0, found.start)
    return found.day if found and opens and isinstance(found.day, date) else None
