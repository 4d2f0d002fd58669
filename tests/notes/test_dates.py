from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vault_audit.notes.dates import find_dates, has_date, opening_date, read_date, without_dates

WIDE = str.maketrans("0123456789/", "０１２３４５６７８９／")
SPELLINGS = [
    "{0:%Y-%m-%d}",
    "{0:%Y-%m-%d}T23:59:00-11:00",
    "{0:%Y-%m-%d} 08:15",
    "{0.year}/{0.month}/{0.day}",
    "{0:%Y.%m.%d}",
    "{0:%Y%m%d}",
    "{0.year}年{0.month}月{0.day}日（金）",
    "{0:%B} {0.day}, {0.year}",
    "{0.day} {0:%b %Y}",
    "[[{0:%Y-%m-%d}]]",
]
DAYS = st.dates(date(1990, 1, 1), date(2099, 12, 31))


@given(DAYS, st.sampled_from(SPELLINGS), st.sampled_from([str, str.upper, lambda text: text.translate(WIDE)]))
def test_every_spelling_reads_back(day, spelling, retype):
    assert read_date(retype(spelling.format(day))) == day


@given(DAYS, st.sampled_from(["{0.day}/{0.month}/{0.year}", "{0:%m-%d-%Y}"]))
def test_year_last_is_read_only_when_one_order_is_valid(day, spelling):
    assert read_date(spelling.format(day)) == (day if day.day > 12 or day.day == day.month else "ambiguous")


@pytest.mark.parametrize("text", ["2026-02-30", "2026-13-01", "2026-04", "YYYY-MM-DD", "0000-01-01", ""])
def test_unreadable(text):
    assert read_date(text) == "unreadable"


def test_japanese_eras():
    assert (read_date("令和8年4月9日"), read_date("令和元年5月1日")) == (date(2026, 4, 9), date(2019, 5, 1))


@given(st.lists(st.sampled_from(["2026", "0", "12", "31", "٣", "²", "-", "/", "年", "月", "令和", "ſep", "May", " "])))
def test_any_text_gives_ordered_places(pieces):
    text = "".join(pieces)
    offsets = [offset for found in find_dates(text) for offset in found[:2]]
    assert offsets == sorted(offsets)
    assert all(0 <= offset <= len(text) for offset in offsets)


@pytest.mark.parametrize(
    "written", ["2026-04-03", "April 3, 2026", "令和8年4月3日", "4月3日", "Apr 3", "4/23", "2026-Q2"]
)
def test_full_and_partial_dates_are_found_and_blanked(written):
    assert has_date(f"Paid ({written}) in cash")
    assert without_dates(f"Paid ({written}) in cash").split() == ["Paid", "(", ")", "in", "cash"]


@pytest.mark.parametrize("text", ["You may 3 times retry", "Use 3/4 of a cup", "Port 2026", "Version 1.12.3"])
def test_numbers_and_words_that_are_no_date(text):
    assert not has_date(text)


@pytest.mark.parametrize(
    ("text", "opens"),
    [("- [x] **2026-04-03** baked", True), ("Fri, April 3: baked", True), ("Baked on 2026-04-03", False)],
)
def test_a_date_that_opens_a_line(text, opens):
    found = opening_date(text, date(2026, 1, 1))
    assert (found and found.day) == (date(2026, 4, 3) if opens else None)
