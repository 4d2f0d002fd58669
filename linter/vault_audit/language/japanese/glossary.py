"""The English words that the words of a Japanese sentence can stand for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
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


def find_glosses(terms: Sequence[Term]) -> Iterator[Gloss]:
    senses = _senses()
    for start, term in enumerate(terms):
        for keys in _unlisted_senses(term.word):
            yield Gloss(start, start + 1, keys)
        entry = ""
        for end, following in enumerate(terms[start : start + _LONGEST_ENTRY], start + 1):
            entry += following.word.key
            if entry in senses:
                for keys in senses[entry]:
                    yield Gloss(start, end, keys)


@lru_cache(maxsize=1 << 14)
def _unlisted_senses(word: Word) -> tuple[Sense, ...]:
    """Numbers and Latin names stand for themselves, and an unlisted compound for its two halves."""
    senses, key = _senses(), word.key
    if key.isascii():
        nouns = _COUNTED.get(word.family.removeprefix(NUMBER), ())
        counted = ([number(key.split()[0]).key, *_keys(english_tokens.tokenize(noun))] for noun in nouns)
        return frozenset([key]), *map(frozenset, counted)
    fold = japanese_tokens.japanese_lexicon().key
    return tuple(
        head | tail
        for cut in (range(1, len(key)) if key not in senses and len(key) <= 20 else ())
        for head in senses.get(fold(key[:cut]), ())
        for tail in senses.get(fold(key[cut:]), ())
    )
