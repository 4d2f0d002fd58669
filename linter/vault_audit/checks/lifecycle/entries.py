"""Tells whether time has overtaken a memory entry: its event is past, or it leans on a word such as "today"."""

import re
from datetime import date

from vault_audit.language.markup import without_emphasis
from vault_audit.messages.message import Message
from vault_audit.notes.cues import IT, find_cue, has_cue
from vault_audit.notes.dates import NamedDay, days_before, named_days
from vault_audit.notes.note import Span
from vault_audit.workspace.mentions import lead_in

# Words that are mentioned, not used: quotations, paths, titles, and versions named by their date.
_QUOTED = re.compile(
    r'`[^`]*`|"[^"]*"|「[^」]*」|『[^』]*』|《[^》]*》|“[^”]*”|<[^>]*>|\[\[[^\]]*\]\]|[!-~]*[/_][!-~]*[a-z][!-~]*'
    r"|(?<=\w )[A-Z]\w+ Today|\b[A-Za-z][\w.-]{0,60}-\d{4}-?\d\d(?:-?\d\d)?",
    re.ASCII,
)
# "Third-party" is no party.
_COMPOUND = re.compile(r"\b[A-Za-z]{2,40}-[A-Za-z]{2,40}\b")
_RUN_OF_DAYS = re.compile(r"[A-Za-z.]+ \d\d? ?[-–] ?\d\d?\b")
_LONGEST_ENTRY = 2000
# How far from a date, in characters, the word may stand that says what falls on it.
_REACH = 60
# A date with no year is taken to lie at most this far back. Plans look further ahead than they linger.
_YEARLESS_DAYS_BACK = 150
_YEARLESS_RECENT_DAYS = 14
# A heading with no more than this beside its date, such as a weekday, opens a day's log.
_DAY_HEADING_LETTERS = 9
_DEEPEST_HEADING = 6


def without_titles(text: str) -> str:
    """The text without emphasis, and without the words and dates that it only quotes."""
    return _QUOTED.sub(" ", without_emphasis(text[:_LONGEST_ENTRY]))


def why_outdated(entry: Span, heading: str, today: date, limit: int) -> Message | None:
    """The message of `stale-memory` for an entry whose day lies more than `limit` days back, or is not stated."""
    text = without_titles(entry.text)
    own, headed = _days_of(text, heading, today)
    ages = {found: (today - found.day).days for found in own or headed}
    # A recent date explains any "today" beside it. One with no year that is far off may be last year's.
    if any(age <= limit if found.has_year else abs(age) <= _YEARLESS_RECENT_DAYS for found, age in ages.items()):
        return None
    if ages and min(ages.values()) > limit and _is_one_off(text, heading, own, headed):
        latest = min(ages, key=ages.__getitem__)
        return Message("past" if latest.has_year else "past-by-guess", day=latest.day, age=ages[latest])
    for sentence in re.split(r"[。;]|(?<!e\.g)\. ", text):
        if (words := find_cue("lifecycle.relative-time", sentence)) and not has_cue("lifecycle.habitual", sentence):
            if has_cue("lifecycle.selects", sentence) and _is_in_recurring_job(entry):
                continue
            if has_cue("lifecycle.same-day", words) and _is_under_a_day(entry, headed, today):
                continue
            return Message("relative", words=words)
    return None


def _is_under_a_day(entry: Span, headed: list[NamedDay], today: date) -> bool:
    """Whether its heading, or the line over its list, says which day "today" was."""
    return any(found.has_year for found in (*headed, *named_days(lead_in(entry), today)))


def _is_in_recurring_job(entry: Span) -> bool:
    """Whether the text before it describes a job that recurs, in its own section or at the top of one above."""
    before = entry.note.text[max(entry.start - _LONGEST_ENTRY, 0) : entry.start].rpartition("\n§")[2]
    inner = _DEEPEST_HEADING + 1
    for section in reversed(re.split(r"(?m)^(?=#{1,6} )", before)):
        level = len(section) - len(section.lstrip("#"))
        # A note's title and opening are about all of it, and no one job.
        if level < inner and (level > 1 or inner > _DEEPEST_HEADING):
            if any(has_cue("lifecycle.recurs", line) for line in section.splitlines()):
                return True
            inner = level
    return False


def _days_of(text: str, heading: str, today: date) -> tuple[list[NamedDay], list[NamedDay]]:
    """The dates of an entry, and of its heading. Those with no year go by the nearest that has one."""
    own, headed = (named_days(words, days_before(today, _YEARLESS_DAYS_BACK)) for words in (text, heading))
    stated = [found.day for found in own if found.has_year] or [found.day for found in headed if found.has_year]
    if stated and not all(found.has_year for found in own):
        own = named_days(text, days_before(max(stated), _YEARLESS_DAYS_BACK))
    return own, headed


def _is_one_off(text: str, heading: str, own: list[NamedDay], headed: list[NamedDay]) -> bool:
    """Whether the entry is about something that happens once, on its own date or on its heading's."""
    if has_cue("lifecycle.lasting", text):
        return False
    if not any(found.has_year for found in own or headed) and has_cue("lifecycle.yearly", text):
        return False
    if own:
        is_agenda = has_cue("lifecycle.agenda", heading) and not has_cue("lifecycle.lasting", heading)
        is_its_day = has_cue("lifecycle.one-off", heading) and not text[: own[0].start].strip("*_ ")
        return any(_is_an_event(text, found, is_agenda=is_agenda or is_its_day) for found in own)
    # The date of a section says when its rules were added, unless the section is a day's log or an event's.
    letters = re.findall(r"[^\W\d]", heading[: headed[0].start] + heading[headed[0].end :])
    is_of_a_day = len(letters) <= _DAY_HEADING_LETTERS or _is_an_event(heading, headed[0], is_agenda=False)
    return is_of_a_day and has_cue("lifecycle.one-off", _COMPOUND.sub(" ", text))


def _is_an_event(text: str, found: NamedDay, *, is_agenda: bool) -> bool:
    around = f"{text[: found.start][-_REACH:]}{IT}{text[found.end :][:_REACH]}"
    if has_cue("lifecycle.written-on", around):
        return False
    is_a_stay = bool(_RUN_OF_DAYS.match(text, found.start, found.end))
    return is_agenda or is_a_stay or has_cue("lifecycle.one-off", _COMPOUND.sub(" ", around))
