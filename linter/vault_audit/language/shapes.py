"""Text that is no assertion of its own: examples, names, a label, a quotation, a mark of status."""

import re
import unicodedata

from vault_audit.language.labels import split_labels
from vault_audit.language.markup import without_emphasis

_EXAMPLES = (
    r"[(（][^()（）,、]*(?:(?:[,、]| / )[^()（）,、/]*){2,}[)）]|(?i:\b(?:such as|e\.g\.|for example)\W[^;:()]*)"
)
_QUOTATION = r'[*_]*(?:「.*」|“.*”|".*")[*_。.]*'
_INTRODUCTION = r"(?:You are (?:an? |the |[A-Z])|你是|あなたは.*(?:です|である|だ)。?$)"
_STATUS = r"[✅☑✔]|\b(?:DONE|COMPLETED?|RESOLVED|FIXED)\b|(?:完了|済み?)\W*$"
# In columns, of which a Japanese character takes two.
_SHORTEST_SENTENCE = 40
_WORDS_OF_A_TITLE = 3


def without_examples(text: str) -> str:
    """Without a list in brackets, or after "such as"."""
    return re.sub(_EXAMPLES, " ", text)


def is_list_of_names(text: str) -> bool:
    """As "Tools: saw, spirit-level" is."""
    parts = split_labels(without_emphasis(text))
    is_titled = 0 < len(parts.label.split()) <= _WORDS_OF_A_TITLE
    return is_titled and re.fullmatch(r"[!-+\--~]+(?:[,、] ?[!-+\--~]+)+。?", parts.body) is not None


def is_quotation(text: str) -> bool:
    return re.fullmatch(_QUOTATION, text) is not None


def is_introduction(text: str) -> bool:
    """Whether it tells an agent who it is."""
    return re.match(_INTRODUCTION, without_emphasis(text)) is not None


def is_labelled(text: str) -> bool:
    plain = without_emphasis(text)
    return bool(split_labels(plain).label) or re.search(r"\S [-–—] \S", plain) is not None


def is_short(text: str) -> bool:
    widths = (2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in without_emphasis(text))
    return sum(widths) < _SHORTEST_SENTENCE


def has_status_mark(text: str) -> bool:
    return re.search(_STATUS, text) is not None
