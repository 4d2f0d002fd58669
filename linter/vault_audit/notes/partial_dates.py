"""Dates that leave out the day or the year: "April 2026", 「8月31日」."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from vault_audit.notes.dates import ERA_STARTS, MONTH_NAME, find_dates, month_number
from vault_audit.notes.inline import blank

# Without a year, only the capital tells the month from "may" and "march".
_MONTH = rf"(?-i:(?=[A-Z]))(?P<month>{MONTH_NAME})\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20|１９|２０)\d\d)"
_WITH_YEAR = (
    rf"(?P<month>{MONTH_NAME})\.? \d\d? ?[-–] ?{_DAY},? {_YEAR}",
    rf"(?P<month>{MONTH_NAME})\.?,? {_YEAR}",
    r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月",
    r"(?P<era>令和|平成) ?(?P<year>\d\d?) ?年 ?(?P<month>\d\d?) ?月",
    rf"{_YEAR}[-/](?P<month>\d\d?)(?![-/.]\d|[a-z])",
    rf"Q(?P<quarter>[1-4]),? {_YEAR}",
)
_WITHOUT_YEAR = (
    r"(?<!年)(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日",
    rf"{_MONTH} {_DAY}(?![a-z%]|[:,.]\d)",
    rf"{_DAY} (?:of )?{_MONTH}",
    # 3/4 may be a fraction, or April. 8/31 and 3/4(金) are neither.
    r"(?<![/.])(?P<month>\d\d?)/(?P<day>1[3-9]|2\d|3[01]|\d\d?(?= ?[(（][月火水木金土日]))(?![/.]\d|[a-z%])",
    r"(?<!年)(?P<month>\d\d?) ?月(?=末|中|いっぱい|まで)",
    rf"(?:(?<=by )|(?<=until )|(?<=end of )){_MONTH}",
)
_MAY_NAME_A_DAY = re.compile(r"\d|\b(?:[Bb]y|[Uu]ntil|of) [A-Z]")


class NamedDay(NamedTuple):
    """A date in a text. A month or a quarter stands for its last day."""

    start: int
    end: int
    day: date
    has_year: bool = True
    is_full: bool = False


@cache
def _patterns(forms: tuple[str, ...]) -> list[re.Pattern[str]]:
    return [re.compile(rf"(?<![\da-z]){form}(?!\d)", re.IGNORECASE) for form in forms]


def named_days(text: str, earliest: date) -> list[NamedDay]:
    """Every date, whole or not. One with no year is the first such day from `earliest` on."""
    if not _MAY_NAME_A_DAY.search(text):
        return []
    shaped = list(find_dates(text))
    found = [NamedDay(start, end, day, is_full=True) for start, end, day in shaped if isinstance(day, date)]
    rest = blank(text, [(match.start, match.end) for match in shaped])
    for pattern in (*_patterns(_WITH_YEAR), *_patterns(_WITHOUT_YEAR)):
        matches = list(pattern.finditer(rest))
        for match in matches:
            if day := next(_readings(match.groupdict(), earliest), None):
                found.append(NamedDay(*match.span(), day, "year" in match.groupdict()))
        rest = blank(rest, [match.span() for match in matches]) if matches else rest
    return sorted(found)


def days_before(day: date, count: int) -> date:
    return day - timedelta(days=min(count, day.toordinal() - 1))


def _readings(parts: dict[str, str], earliest: date) -> Iterator[date]:
    month = int(parts["quarter"]) * 3 if "quarter" in parts else month_number(parts["month"])
    stated = [int(parts["year"]) + ERA_STARTS.get(parts.get("era", ""), 0)] if "year" in parts else []
    for year in stated or (earliest.year, earliest.year + 1):
        try:
            day = date(year, month, int(parts["day"]) if "day" in parts else monthrange(year, month)[1])
        except ValueError:
            continue
        if stated or day >= earliest:
            yield day
