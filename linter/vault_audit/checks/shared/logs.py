"""Finds records of past work by their form: runs of dated entries, dated sections, and closed items."""

import re
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from vault_audit.checks.shared.sizes import cost_of
from vault_audit.language.mood import has_rule_word, without_asides
from vault_audit.notes.cues import has_cue
from vault_audit.notes.dates import NamedDay, days_before, named_days, opens_with_date, without_dates
from vault_audit.notes.note import Note, Span
from vault_audit.notes.sections import FlatSection, Item, cells_of, find_sections, runs_of
from vault_audit.notes.spans import SpanSet
from vault_audit.sources import paths

# Younger entries are what the agent is working on.
_RECENT_DAYS = 14
# Older dates tell a life story or a company's history.
_OLDEST_DAYS = 3 * 365
_FEWEST_IN_A_RUN = 3
# A hand-over keeps its last few days, however old. `stale-note` reports their age.
_LATEST_SECTIONS = 3
# A date in a label may only say when a fact was learnt, so it takes more of them.
_FEWEST_WITH_DATED_LABELS = 5
_LONGEST_LABEL = 200
_LABEL = re.compile(r"\*\*.+?\*\*(?: ?[(（][^()（）]*[)）])?|[^\n]*?(?:: |：| [—–-] )")
_LINK = re.compile(r"(?:\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\))\W*")
_TICKED = re.compile(r"\[[xX]\]|[*_]*~~")
_TICK = "✅"
_TIME_OF_DAY = re.compile(r"(?<!\d)\d\d?:\d\d")
# Of the lines of a dated section, for it to be a report of work.
_SHARE_TICKED = 0.25
# In `cost_of` units. Less is not worth a move.
_SMALLEST_LOG = 500


class Log(NamedTuple):
    """Neighbouring records of one section, or neighbouring sections."""

    span: Span
    kind: Literal["log", "closed"]
    # It is kept for what it teaches, or its dates may only say when a rule was added.
    may_still_hold: bool = False


@lru_cache(maxsize=64)
def find_logs(note: Note, today: date, role: str) -> list[Log]:
    """A note's logs, in order. In a file of instructions a date is mostly a rule's, so more is asked there."""
    sections = find_sections(note)
    logs = _dated_sections(sections, today, role)
    taken = SpanSet(log.span for log in logs)
    for section in (one for one in sections if not taken.overlaps(one.span)):
        dated = _dated_items(section, today)
        if dated:
            may_still_hold = _is_kept_knowledge(section, dated)
            logs += [Log(run, "log", may_still_hold) for run in runs_of(section, dated)]
        is_dated = set(dated).__contains__
        closed = [item for item in section.items if is_closed(item, section) and not is_dated(item)]
        if len(closed) >= _FEWEST_IN_A_RUN and not all(_is_recent(item.text, today) for item in closed):
            logs += [Log(run, "closed") for run in runs_of(section, closed)]
    worth_moving = {
        kind
        for kind in ("log", "closed")
        if sum(cost_of(log.span.text) for log in logs if log.kind == kind) >= _SMALLEST_LOG
    }
    return sorted((log for log in logs if log.kind in worth_moving), key=lambda log: log.span.start)


def is_closed(item: Item, section: FlatSection) -> bool:
    """Whether it is a ticked or struck-out task, a row whose status is "done", or an item under such a title."""
    if item.kind in ("paragraph", "code") or "[ ]" in item.text:
        return False
    if _TICKED.match(item.text) or _is_closed_title(section.title):
        return True
    if item.kind == "row":
        return any(_TICKED.match(cell) or has_cue("lifecycle.closed", cell) for cell in item.cells)
    # A bare tick also marks what is allowed, or what works.
    return _TICK in item.text.partition("\n")[0] and has_cue("lifecycle.closed", item.text.partition(_TICK)[2])


@lru_cache(maxsize=1)
def _is_closed_title(title: str) -> bool:
    return has_cue("lifecycle.closed-title", without_dates(title))


def _dated_sections(sections: list[FlatSection], today: date, role: str) -> list[Log]:
    """The sections that are filed under a day long past. Neighbours are one log."""
    logs: list[Log] = []
    count = 0
    for section in sections:
        is_inside = bool(logs) and logs[-1].span.holds(section.whole.start)
        is_all = section is sections[0] and section.whole.end == sections[-1].whole.end
        if is_inside or (is_all and section.span != section.whole) or not _old_day(_days(section.title, today), today):
            continue
        if not has_cue("status", section.title) and _is_a_record(section, role in ("memory", "vault")):
            count += 1
            log = Log(section.whole, "log", _is_kept_knowledge(section, section.items))
            gap = log.span.note.text[logs[-1].span.end : log.span.start] if logs else "."
            if not gap.strip("-\n ") and logs[-1].may_still_hold == log.may_still_hold:
                log = log._replace(span=logs.pop().span._replace(end=log.span.end))
            logs.append(log)
    return [] if role == "vault" and count <= _LATEST_SECTIONS else logs


def _is_a_record(section: FlatSection, is_memory: bool) -> bool:
    """Whether a dated section tells of that day. "Printer (2026-03-01)" only says when its facts were written."""
    if opens_with_date(section.title) or _has_log_title(section):
        return True
    if not is_memory:
        return False
    lines = [line for line in section.whole.text.split("\n")[1:] if line.strip()]
    is_ticked_off = sum(_TICK in line for line in lines) >= max(_FEWEST_IN_A_RUN, _SHARE_TICKED * len(lines))
    return is_ticked_off or _TIME_OF_DAY.search(section.title) is not None


def _has_log_title(section: FlatSection) -> bool:
    return has_cue("lifecycle.log-title", without_asides(without_dates(section.title)))


def _dated_items(section: FlatSection, today: date) -> list[Item]:
    """The old entries of a run of dated ones."""
    if len(section.items) < _FEWEST_IN_A_RUN or has_cue("lifecycle.agenda", section.title):
        return []
    items = [item for item in section.items if item.kind != "code" and not item.is_open_task]
    # A list of links to dated notes is their index.
    items = [item for item in items if not _LINK.fullmatch(without_dates(item.text).strip())]
    stamps = {item: stamp for item in items if (stamp := _stamp(item, today))}
    leading = [item for item, (_, is_leading) in stamps.items() if is_leading]
    is_titled = _has_log_title(section)
    if len(stamps) >= (_FEWEST_IN_A_RUN if is_titled else _FEWEST_WITH_DATED_LABELS):
        run = list(stamps)
    else:
        run = leading if len(leading) >= _FEWEST_IN_A_RUN else []
    return [item for item in run if _old_day(stamps[item][0], today)]


def _stamp(item: Item, today: date) -> tuple[list[NamedDay], bool] | None:
    """The dates by which an item is filed, and whether it opens with one."""
    if item.kind == "row":
        if deadline_column(item) is not None:
            return None
        cell = next((cell for cell in item.cells[:2] if opens_with_date(cell)), "")
        return (days, True) if (days := _days(cell, today)) else None
    head = item.text[:_LONGEST_LABEL]
    if not (days := _days(head, today)) or has_cue("lifecycle.anniversary", head):
        return None
    if opens_with_date(head):
        return days[:1], True
    label = _LABEL.match(head)
    labelled = [day for day in days if label and day.end <= label.end()]
    return (labelled, False) if labelled else None


def deadline_column(row: Item) -> int | None:
    """The index of the column that the row's table heads "Due", or the like."""
    return _deadline_column(row.table) if row.table else None


@lru_cache(maxsize=1)
def _deadline_column(table: Span) -> int | None:
    headers = cells_of(table.note.line_at(table.start).text)
    return next((index for index, title in enumerate(headers) if has_cue("lifecycle.deadline-title", title)), None)


def _days(text: str, today: date) -> list[NamedDay]:
    """The days that a text names. A month alone is no day, and one without a year is taken to have come."""
    return [day for day in named_days(text, days_before(today, 363)) if day.is_full or not day.has_year]


def _old_day(days: list[NamedDay], today: date) -> bool:
    return bool(days) and _RECENT_DAYS < (today - max(day.day for day in days)).days <= _OLDEST_DAYS


def _is_recent(text: str, today: date) -> bool:
    days = _days(text, today)
    return bool(days) and not _old_day(days, today)


def is_titled_as_knowledge(at: Span) -> bool:
    """Whether the note's name, or a heading over the place, is one such as "Lessons" or "Rules"."""
    titles = (paths.stem(at.path).replace("_", " "), *at.note.outline.headings_over(at.start))
    return any(has_cue("lifecycle.knowledge-title", title) for title in titles)


def _is_kept_knowledge(section: FlatSection, items: list[Item]) -> bool:
    """Whether it is titled as knowledge, or most of the items are worded as rules."""
    return is_titled_as_knowledge(section.whole) or 2 * sum(has_rule_word(item.text) for item in items) > len(items)
