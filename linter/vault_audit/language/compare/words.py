"""A text as the words that it can share with another, in any language."""

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from vault_audit.language.english.tokens import word_key
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA, URL
from vault_audit.patterns import pattern_source

_THAI_AND_LAO = "\u0e00-\u0eff"
# A URL, path or identifier is one word. So is each character of a script without spaces; hiragana is grammar.
_WORD = (
    rf"{URL}|[a-z0-9]+(?:(?:[./_@:-]+|(?<=\d),(?=\d\d\d))[a-z0-9]+)*"
    rf"(?![^\W\x00-\x7f{HIRAGANA}{KATAKANA}{KANJI}])|[{KATAKANA}]{{2,}}"
    rf"|[{KANJI}{_THAI_AND_LAO}]|[^\W_{HIRAGANA}{KATAKANA}{KANJI}{_THAI_AND_LAO}]+"
)
# The same for a text in ASCII, which is several times quicker to compile and to match.
_ASCII_WORD = rf"{URL}|[a-z0-9]+(?:(?:[./_@:-]+|(?<=\d),(?=\d\d\d))[a-z0-9]+)*"
# Stands in for stemming, in languages that have no stemmer here.
_STEM_LENGTH = 6


class Words:
    """The content words of a text, as keys that inflections share, and whether anything in it is negated."""

    def __init__(self, text: str) -> None:
        plain = split_labels(text if text.isascii() else unicodedata.normalize("NFKC", text)).content.lower()
        plain, negations = _negation().subn(" ", plain)
        self.is_negated = negations > 0
        self._found = _words_in(plain)
        self.in_order = list(chain.from_iterable(map(_keys, self._found)))
        self.keys = frozenset(self.in_order)
        self.size = size_of(self.keys)

    @cached_property
    def written(self) -> list[str]:
        return list(filter(_keys, self._found))

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.in_order))


class Overlap(NamedTuple):
    """How much two texts share."""

    # In words; see `size_of`.
    size: float
    of_shorter: float
    of_longer: float
    # The share of the shorter text's pairs of neighbouring words that the other has too.
    in_order: float


# The same sentences are screened first and matched later.
words_of = lru_cache(maxsize=1 << 14)(Words)


def size_of(keys: frozenset[str]) -> float:
    """A number of words. A single character, as in Chinese, counts as half of one."""
    return len(keys) - list(map(len, keys)).count(1) / 2


def overlap_of(one: Words, other: Words) -> Overlap:
    size = size_of(one.keys & other.keys)
    if not size:
        return Overlap(0, 0, 0, 0)
    shorter, longer = (one, other) if one.size <= other.size else (other, one)
    in_order = len(one.pairs & other.pairs) / max(len(shorter.pairs), 1)
    return Overlap(size, size / shorter.size, size / longer.size, in_order)


def has_negation(text: str) -> bool:
    return _negation().search(text.lower()) is not None


def _words_in(plain: str) -> list[str]:
    return _word_pattern(plain.isascii()).findall(plain)


@cache
def _word_pattern(is_ascii: bool) -> re.Pattern[str]:
    return re.compile(_ASCII_WORD if is_ascii else _WORD)


@cache
def _negation() -> re.Pattern[str]:
    return re.compile(pattern_source("wording.patterns.negation"))


@lru_cache(maxsize=1 << 16)
def _keys(word: str) -> tuple[str, ...]:
    if not word.isascii():
        return (word.rstrip("ー")[:_STEM_LENGTH],)
    if word.replace("-", "").isalpha():
        return tuple(filter(None, map(word_key, word.split("-"))))
    return (word.rstrip("."),)
