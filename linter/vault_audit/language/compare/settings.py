"""A sentence as a key with a value, as in "Gateway port: 8080" and 定例は10時から, in any language."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from itertools import islice
from typing import NamedTuple

from vault_audit.language.compare.words import words_of
from vault_audit.language.english.tokens import english_lexicon
from vault_audit.language.markup import CLAUSE_BREAK, without_emphasis
from vault_audit.patterns import pattern_source
from vault_audit.resources import load_data

# Later values in a sentence are details of the earlier ones.
_VALUES_READ = 2


class Setting(NamedTuple):
    """A value of one kind, with the content words before it and those after it in its clause."""

    key: frozenset[str]
    kind: str
    value: str
    after: frozenset[str]

    def contradicts(self, other: "Setting") -> bool:
        """Whether two values of one key exclude each other. Other words after each may say when it holds."""
        ours, theirs = _parts(self), _parts(other)
        return not (ours <= theirs or theirs <= ours) and (self.after <= other.after or other.after <= self.after)


def find_settings(text: str) -> Iterator[Setting]:
    text = without_emphasis(unicodedata.normalize("NFKC", text))
    kinds, pattern = _values()
    for found in islice(pattern.finditer(text), _VALUES_READ):
        before, after = text[: found.start()], re.split(rf"{CLAUSE_BREAK}|[(|,]", text[found.end() :])[0]
        if not words_of(before).is_negated:
            yield Setting(_content(before), kinds[(found.lastindex or 0) - 1], found[0].strip("`"), _content(after))


def has_value(text: str) -> bool:
    return _values()[1].search(without_emphasis(unicodedata.normalize("NFKC", text))) is not None


def are_one_value(one: str, other: str) -> bool:
    """Whether two texts are forms of one value, such as a model's short and full name. Units are not read."""
    pairs = zip(find_settings(one), find_settings(other), strict=False)
    return any(ours.kind == theirs.kind != "number" and not ours.contradicts(theirs) for ours, theirs in pairs)


@cache
def _values() -> tuple[list[str], re.Pattern[str]]:
    kinds = list(load_data("wording")["values"])
    source = "|".join(f"({pattern_source(f'wording.values.{kind}')})" for kind in kinds)
    return kinds, re.compile(source, re.ASCII | re.IGNORECASE)


def _content(text: str) -> frozenset[str]:
    return words_of(re.sub("(?i)time zone", "timezone", text)).keys - english_lexicon().weak


def _parts(setting: Setting) -> set[object]:
    """What a value is made of, so that a short form is part of the full one and 7pm equals 19:00."""
    value = setting.value.lower()
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", value.replace(",", "").replace("半", "30"))]
    if setting.kind == "time":
        return {(numbers[0] % 12, sum(numbers[1:]))}
    if setting.kind == "zone":
        return {*_offsets(setting.value, numbers)}
    if setting.kind == "number":
        return {re.sub("k$", "000", value.replace(",", ""))}
    if setting.kind == "version":
        return set(enumerate(numbers))
    if setting.kind == "status":
        return {value in ("enabled", "true", "on", "有効")}
    return set(re.findall(r"[a-z]+|\d+", re.sub(r"^https?://|localhost|127\.0\.0\.1|0\.0\.0\.0", "", value)))


def _offsets(zone: str, numbers: list[int]) -> set[timedelta | None]:
    """A time zone's offsets from UTC in winter and summer; none if this machine does not know the zone."""
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    if zone[:3].upper() in ("UTC", "GMT"):
        return {timedelta(hours=sum(numbers[:1]), minutes=sum(numbers[1:])) * (-1 if "-" in zone else 1)}
    place = next((place for place, names in load_data("wording")["zones"].items() if zone in names.split()), zone)
    try:
        return {datetime(2026, month, 1, tzinfo=ZoneInfo(place)).utcoffset() for month in (1, 7)}
    except ZoneInfoNotFoundError:
        return set()
