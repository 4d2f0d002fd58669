"""The English words that the words of a Japanese sentence can stand for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from vault_audit.language.english import tokens as english_tokens
from vault_audit.language.english.tokens import Token
from vault_audit.language.japanese import tokens as japanese_tokens
from vault_audit.language.lexicon import number
from vault_audit.language.terms import NUMBER, Term, Word
from vault_audit.resources import load_data

# The most terms that one entry is cut into.
_LONGEST_ENTRY = 4
# Dimensions that English spells as a count and a noun; 2人の子供 needs no noun of its own.
_COUNTED = {noun + "s": [noun] for noun in ("time", "line", "sentence", "word")} | {
    "people": ["person", ""],
    "yen": ["yen"],
}

Sense = frozenset[str]


class Gloss(NamedTuple):
    """The keys of the English words that together translate `terms[start:end]`."""

    start: int
    end: int
    keys: Sense


def _keys(tokens: Iterable[Token]) -> list[str]:
    return [token.word.key for token in tokens if token.kind == "word"]


@cache
def _senses() -> dict[str, set[Sense]]:
    """By the joined keys of the Japanese entry, so that it does not matter where a compound was cut."""
    senses: defaultdict[str, set[Sense]] = defaultdict(set)
    for topic in load_data("glossary").values():
        for english, japanese in topic.items():
            meanings = {frozenset(_keys(english_tokens.tokenize(phrase))) for phrase in english.split(",")}
            for entry in japanese.split():
                senses["".join(_keys(japanese_tokens.tokenize(entry)))] |= meanings
    return dict(senses)


@cache
def unspoken() -> frozenset[str]:
    """The English words that Japanese says with grammar alone."""
    return frozenset().union(*_senses()[""])


def find_glosses(terms: Sequence[Term]) -> Iterator[Gloss]:
    senses = _senses()
    for start, term in enumerate(terms):
        yield from (Gloss(start, start + 1, keys) for keys in _unlisted_senses(term.word))
        entry = ""
        for end, following in enumerate(terms[start : start + _LONGEST_ENTRY], start + 1):
            entry += following.word.key
            if entry in senses:
                yield from (Gloss(start, end, keys) for keys in senses[entry])


def is_translatable(word: Word) -> bool:
    return word.key.isascii() or word.key in _senses()


def _unlisted_senses(word: Word) -> Iterator[Sense]:
    """Numbers and Latin names stand for themselves, and an unlisted compound for its two halves."""
    senses, key = _senses(), word.key
    if key.isascii():
        yield frozenset([key])
        for noun in _COUNTED.get(word.family.removeprefix(NUMBER), ()):
            yield frozenset([number(key.split()[0]).key, *_keys(english_tokens.tokenize(noun))])
    elif key not in senses and len(key) <= 20:
        fold = japanese_tokens.japanese_lexicon().key
        for cut in range(1, len(key)):
            heads, tails = senses.get(fold(key[:cut]), ()), senses.get(fold(key[cut:]), ())
            yield from (head | tail for head in heads for tail in tails)
