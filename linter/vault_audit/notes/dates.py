"""Dates as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

DateFault = Literal["unreadable", "ambiguous"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
ERA_STARTS = {"令和": 2018, "平成": 1988}
_SEPARATOR = r"[-/._－／．‐–−ー]"
_ORDINAL = r"(?:st|nd|rd|th)?"
# \d also takes full-width digits, and so does int().
_FORMS = (
    rf"(?P<year>\d{{4}}){_SEPARATOR}(?P<month>\d\d?){_SEPARATOR}(?P<day>\d\d?)",
    r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日?",
    r"(?P<era>令和|平成) ?(?P<year>\d\d?|元) ?年 ?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日?",
    rf"(?P<month>{MONTH_NAME})\.?[ /-](?P<day>\d\d?){_ORDINAL}(?:, ?|[ /-])(?P<year>\d{{4}})",
    rf"(?P<day>\d\d?){_ORDINAL}\.?[ /-]?(?:of )?(?P<month>{MONTH_NAME})\.?,?[ /-]?(?P<year>\d{{4}})",
    rf"(?P<year>\d{{4}})[ /-](?P<month>{MONTH_NAME})\.?[ /-](?P<day>\d\d?)",
    rf"(?P<first>\d\d?){_SEPARATOR}(?P<second>\d\d?){_SEPARATOR}(?P<year>\d{{4}})",
    r"(?P<year>(?:19|2\d)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?:\d{4}|\d{6})?",
)
_FOUND_NEARBY = re.compile(r"\d{4}|令和|平成")


class DateMatch(NamedTuple):
    """A date found in a text."""

    start: int
    end: int
    day: date | DateFault


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(rf"(?<![\da-z]){form}(?!\d)", re.IGNORECASE) for form in _FORMS]


def read_date(value: str) -> date | DateFault:
    """The day that a field's value names. A time and an offset are dropped: the day is taken as written."""
    if len(value) == 10 and value[4] == value[7] == "-":
        try:
            return date.fromisoformat(value)
        except ValueError:
            pass
    text = " ".join(unicodedata.normalize("NFKC", value[:200]).split())
    return next((found.day for found in find_dates(text)), "unreadable")


def find_dates(text: str) -> Iterator[DateMatch]:
    """Everything shaped like a full date, in order."""
    if not _FOUND_NEARBY.search(text):
        return
    matches = sorted((match for pattern in _patterns() for match in pattern.finditer(text)), key=re.Match.start)
    position = 0
    for match in matches:
        if match.start() >= position:
            position = match.end()
            yield DateMatch(match.start(), match.end(), _day(match.groupdict()))


def valid_days(text: str) -> list[date]:
    return [found.day for found in find_dates(text) if isinstance(found.day, date)]


def month_ends(text: str) -> list[date]:
    """The last day of each month that is named with its year, as in "June 2026"."""
    from calendar import monthrange

    forms = (rf"\b(?P<month>{MONTH_NAME})\.?,? (?P<year>\d{{4}})\b", r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月")
    named = (match.groupdict() for form in forms for match in re.finditer(form, text, re.IGNORECASE))
    firsts = (_day(parts | {"day": "1"}) for parts in named) if _FOUND_NEARBY.search(text) else ()
    return [day.replace(day=monthrange(day.year, day.month)[1]) for day in firsts if isinstance(day, date)]


def month_number(written: str) -> int:
    name = written[:3].casefold()
    return _MONTHS.index(name) + 1 if name in _MONTHS else int(name) if name.isdecimal() else 0


def _day(parts: dict[str, str]) -> date | DateFault:
    year = (1 if parts["year"] == "元" else int(parts["year"])) + ERA_STARTS.get(parts.get("era", ""), 0)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        orders = {(first, second), (second, first)}
    else:
        orders = {(month_number(parts["month"]), int(parts["day"]))}
    days = []
    for month, day in orders:
        try:
            days.append(date(year, month, day))
        except ValueError:
            continue
    return "unreadable" if not days else "ambiguous" if len(days) > 1 else days[0]
