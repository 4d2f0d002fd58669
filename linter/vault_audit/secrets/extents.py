"""Where a labelled secret ends: generously for a mask, and exactly or not at all for a fix."""

import re

from vault_audit.secrets.candidates import line_end
from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.recovery import each_code
from vault_audit.secrets.spelling import Spelling, is_ordinary, spelling
from vault_audit.secrets.vocabulary import phrase, words

_CLOSING_MARKS = ".,;"
_MOST_LEADING_WORDS = 6
_OPENING_QUOTES = ('"', "'", "`", "「", "『", "“", "‘", "【")
_SEED_LENGTHS = (12, 24)


def extent_of(label: SecretLabel, value: TextRange) -> TextRange:
    """The value with the rest of its field, or in a sentence with the words up to the next one of grammar."""
    text, (start, end) = label.text, value
    gap = text[label.end : start]
    if gap == "=" and (rest := phrase("rest-of-setting").match(text, end, line_end(text, end) + 1)):
        return value if " " in label.before.removeprefix("export ") else (start, rest.end())
    is_argument = gap.endswith("=") or label.before.rpartition(" ")[2].startswith("--")
    if start < label.end or is_argument or not text.endswith((" ", "\n", "\t", ":", "は"), 0, start):
        return value
    field = phrase("assigned").match(text, label.end, start) or phrase("stated").match(text, label.end, start)
    if not field and "\n" not in gap and label.family != "login":
        return value
    if field and _may_open_password(text[field.end() : start]):
        start = field.end()
    is_field = "\n" in gap or (field is not None and field[0].rstrip("* ").endswith((":", "=")))
    return start, _end_of_words(text, end, is_field=is_field)


def exact_ranges(family: str, text: str, value: TextRange, extent: TextRange) -> list[TextRange]:
    """The ranges that hold the secret and no other word. Empty if words beside it may or may not belong to it."""
    start, end = value
    if family == "recovery":
        return each_code(text, value)
    groups = text[start:end].split()
    if family == "seed":
        runs = list(re.compile("[a-z]+(?: [a-z]+)*").finditer(text, start, end))
        return [run.span() for run in runs] if sum(len(run[0].split()) for run in runs) in _SEED_LENGTHS else []
    # An app password or a long number is written in groups of one length.
    is_grouped = len(set(map(len, groups))) == 1 and not any(map(is_ordinary, groups[1:]))
    return [value] if extent == value and (is_grouped or text.endswith(_OPENING_QUOTES, 0, start)) else []


def _may_open_password(lead: str) -> bool:
    found = lead.split()
    is_plain = lead.isascii() and "\n" not in lead and all(map(str.isalnum, found))
    return is_plain and 0 < len(found) <= _MOST_LEADING_WORDS and found[-1].lower() not in words("grammar")


def _end_of_words(text: str, end: int, *, is_field: bool) -> int:
    value_end, limit = end, line_end(text, end)
    while following := phrase("next-word").match(text, end, limit):
        word = following["word"].rstrip(_CLOSING_MARKS)
        is_remark = word.lower() in words("grammar") and (end == value_end or not is_field)
        if is_remark or (following["slash"] and spelling(word) < Spelling.MIXED):
            break
        end = following.start("word") + len(word)
    return end
