"""The date reader: full dates in any common spelling, and partial ones such as "April 2026" or 「8月31日」."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import Literal, NamedTuple

from vault_audit.notes.inline import blank

DateFault = Literal["unreadable", "ambiguous"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_ERA_STARTS = {"令和": 2018, "平成": 1988}
_SEPARATOR = r"[-/._－／．‐–−ー]"
_ORDINAL = r"(?:st|nd|rd|th)?"
# \d also takes full-width digits, and so does int().
_FULL = (
    rf"(?P<year>\d{{4}}){_SEPARATOR}(?P<month>\d\d?){_SEPARATOR}(?P<day>\d\d?)",
    r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日?",
    r"(?P<era>令和|平成) ?(?P<year>\d\d?|元) ?年 ?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日?",
    rf"(?P<month>{_MONTH_NAME})\.?[ /-](?P<day>\d\d?){_ORDINAL}(?:, ?|[ /-])(?P<year>\d{{4}})",
    rf"(?P<day>\d\d?){_ORDINAL}\.?[ /-]?(?:of )?(?P<month>{_MONTH_NAME})\.?,?[ /-]?(?P<year>\d{{4}})",
    rf"(?P<year>\d{{4}})[ /-](?P<month>{_MONTH_NAME})\.?[ /-](?P<day>\d\d?)",
    rf"(?P<first>\d\d?){_SEPARATOR}(?P<second>\d\d?){_SEPARATOR}(?P<year>\d{{4}})",
    r"(?P<year>(?:19|2\d)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?:\d{4}|\d{6})?",
)
# Without a year, only the capital tells the month from "may" and "march".
_MONTH = rf"(?-i:(?=[A-Z]))(?P<month>{_MONTH_NAME})\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20|１９|２０)\d\d)"
_WITH_YEAR = (
    rf"(?P<month>{_MONTH_NAME})\.? \d\d? ?[-–] ?{_DAY},? {_YEAR}",
    rf"(?P<month>{_MONTH_NAME})\.?,? {_YEAR}",
    r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月",
    r"(?P<era>令和|平成) ?(?P<year>\d\d?) ?年 ?(?P<month>\d\d?) ?月",
    rf"{_YEAR}[-/](?P<month>\d\d?)(?![-/.]\d|[a-z])",
    rf"Q(?P<quarter>[1-4]),? {_YEAR}",
    rf"{_YEAR}[- ]?Q(?P<quarter>[1-4])",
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
# Cheap tests, which most lines fail.
_MAY_HAVE_YEAR = re.compile(r"\d{4}|令和|平成")
_MAY_HAVE_DATE = re.compile(rf"\d(?:\d{{3}}|/\d| ?月)|{'|'.join(map(str.title, _MONTHS))}|{'|'.join(_MONTHS).upper()}")
# Marks, a tick box and a weekday may stand before the date that opens a line.
_BEFORE_OPENING_DATE = re.compile(r"[\W_]*(?:[xX]\]\W*)?(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6}\W+)?")
_OPENING_CHARS = 80
# A leap year, in which every day that is written without a year exists.
_ANY_YEAR = date(2000, 1, 1)


class DateMatch(NamedTuple):
    """A date found in a text."""

    start: int
    end: int
    day: date | DateFault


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
    if not _MAY_HAVE_YEAR.search(text):
        return
    matches = sorted((match for pattern in _patterns(_FULL) for match in pattern.finditer(text)), key=re.Match.start)
    position = 0
    for match in matches:
        if match.start() >= position:
            position = match.end()
            yield DateMatch(match.start(), match.end(), _day(match.groupdict()))


def valid_days(text: str) -> list[date]:
    """The full dates that can be read in only one way."""
    return [found.day for found in find_dates(text) if isinstance(found.day, date)]


def named_days(text: str, earliest: date = _ANY_YEAR) -> list[NamedDay]:
    """Every date, whole or not. One with no year is the first such day from `earliest` on."""
    if not _MAY_HAVE_DATE.search(text):
        return []
    shaped = list(find_dates(text))
    found = [NamedDay(start, end, day, is_full=True) for start, end, day in shaped if isinstance(day, date)]
    rest = blank(text, [(match.start, match.end) for match in shaped])
    for pattern in (*_patterns(_WITH_YEAR), *_patterns(_WITHOUT_YEAR)) if _MAY_HAVE_DATE.search(rest) else ():
        matches = list(pattern.finditer(rest))
        for match in matches:
            if day := next(_readings(match.groupdict(), earliest), None):
                found.append(NamedDay(*match.span(), day, "year" in match.groupdict()))
        rest = blank(rest, [match.span() for match in matches]) if matches else rest
    return sorted(found)


def days_before(day: date, count: int) -> date:
    return day - timedelta(days=min(count, day.toordinal() - 1))


def has_date(text: str) -> bool:
    """Whether the text names a day, a month or a quarter."""
    return bool(named_days(text))


def without_dates(text: str) -> str:
    """The text with spaces in place of its dates."""
    return blank(text, [(found.start, found.end) for found in named_days(text)])


def opening_date(text: str, earliest: date = _ANY_YEAR) -> NamedDay | None:
    """The date with which a line, an item or a title begins."""
    first = next(iter(named_days(text[:_OPENING_CHARS], earliest)), None)
    return first if first and _BEFORE_OPENING_DATE.fullmatch(text, 0, first.start) else None


def opens_with_date(text: str) -> bool:
    return opening_date(text) is not None


def month_ends(text: str) -> list[date]:
    """The last day of each month or quarter that is named with its year, as in "June 2026"."""
    return [found.day for found in named_days(text) if found.has_year and not found.is_full]


def _month_number(written: str) -> int:
    name = written[:3].casefold()
    return _MONTHS.index(name) + 1 if name in _MONTHS else int(name) if name.isdecimal() else 0


def _day(parts: dict[str, str]) -> date | DateFault:
    year = (1 if parts["year"] == "元" else int(parts["year"])) + _ERA_STARTS.get(parts.get("era", ""), 0)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        orders = {(first, second), (second, first)}
    else:
        orders = {(_month_number(parts["month"]), int(parts["day"]))}
    days = []
    for month, day in orders:
        try:
            days.append(date(year, month, day))
        except ValueError:
            continue
    return "unreadable" if not days else "ambiguous" if len(days) > 1 else days[0]


def _readings(parts: dict[str, str], earliest: date) -> Iterator[date]:
    month = int(parts["quarter"]) * 3 if "quarter" in parts else _month_number(parts["month"])
    stated = [int(parts["year"]) + _ERA_STARTS.get(parts.get("era", ""), 0)] if "year" in parts else []
    for year in stated or (earliest.year, earliest.year + 1):
        try:
            day = date(year, month, int(parts["day"]) if "day" in parts else monthrange(year, month)[1])
        except ValueError:
            continue
        if stated or day >= earliest:
            yield day
