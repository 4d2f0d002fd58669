"""The words around a password that may be part of it. A value is judged by one word, but may have spaces."""

from vault_audit.secrets.candidates import line_end
from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.strength import Strength, strength
from vault_audit.secrets.vocabulary import phrase, words

_CLOSING_MARKS = ".,;"
_MOST_LEADING_WORDS = 6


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


def _may_open_password(lead: str) -> bool:
    found = lead.split()
    is_plain = lead.isascii() and "\n" not in lead and all(map(str.isalnum, found))
    return is_plain and 0 < len(found) <= _MOST_LEADING_WORDS and found[-1].lower() not in words("grammar")


def _end_of_words(text: str, end: int, *, is_field: bool) -> int:
    value_end, limit = end, line_end(text, end)
    while following := phrase("next-word").match(text, end, limit):
        word = following["word"].rstrip(_CLOSING_MARKS)
        is_remark = word.lower() in words("grammar") and (end == value_end or not is_field)
        if is_remark or (following["slash"] and strength(word) < Strength.MIXED):
            break
        end = following.start("word") + len(word)
    return end
