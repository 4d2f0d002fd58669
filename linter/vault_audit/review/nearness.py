"""Which sentences come near each other in their words.

This only chooses what a model gets to read, so it is generous where the rules' own comparison is strict.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from math import fsum, log, sqrt
from typing import NamedTuple

from vault_audit.language.english.tokens import tokenize
from vault_audit.language.japanese.glossary import find_glosses
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA
from vault_audit.language.parse import is_japanese, parse_sentence
from vault_audit.language.sentences import split_sentences
from vault_audit.notes.note import Note, Span
from vault_audit.notes.statements import find_passages

_WORD = re.compile(rf"(?P<unspaced>[{KANJI}{KATAKANA}]+)|[a-z0-9]+|[^\W\x00-\x7f{HIRAGANA}{KANJI}{KATAKANA}]{{3,}}")
_COMMANDS = re.compile(
    r"(?i)\b(?:never|always|must|do not|don't|only|prefer|avoid|unless|without|default)\b"
    r"|必ず|禁止|ない|こと|必须|不要|不得"
)
# A sentence that lays down a rule is likelier to repeat or contradict one than a sentence that describes.
_COMMAND_WEIGHT = 1.3
# Stands in for stemming, in languages that have no stemmer here.
_STEM_LENGTH = 5
_FEWEST_KEYS, _FEWEST_SHARED = 3, 2
# A word in more sentences than this leads to none of them, which keeps the search linear.
_MOST_HOLDERS = 60
_LEAST_SCORE = 0.15
_NEIGHBOURS = 4
# Each further neighbour of one sentence counts for less, so that one topic cannot fill a packet.
_DECAY = 0.8


class KeyedSentence(NamedTuple):
    """A sentence, with the keys of its content words."""

    span: Span
    keys: frozenset[str]


class Neighbour(NamedTuple):
    """A sentence, and the one that it is near."""

    score: float
    span: Span
    near: Span


def keyed_sentences(note: Note) -> list[KeyedSentence]:
    sentences = []
    for passage in find_passages(note):
        for start, end in split_sentences(passage.text):
            span = note.span(passage.span.start + start, passage.span.start + end)
            sentences.append(KeyedSentence(span, frozenset(_keys(passage.text[start:end]))))
    return sentences


def find_neighbours(sentences: Sequence[KeyedSentence], is_asked: Callable[[Span], bool]) -> list[Neighbour]:
    """The nearest few to each sentence that is asked about or lays down a rule, by the cosine of their rare words."""
    sentences = [sentence for sentence in sentences if len(sentence.keys) >= _FEWEST_KEYS]
    postings = defaultdict(list)
    for index, sentence in enumerate(sentences):
        for key in sentence.keys:
            postings[key].append(index)
    weights = {key: log(1 + len(sentences) / len(holders)) ** 2 for key, holders in postings.items()}

    def weight(keys: frozenset[str]) -> float:
        return fsum(map(weights.__getitem__, keys))

    commands = [_COMMANDS.search(sentence.span.text) is not None for sentence in sentences]
    lengths = [sqrt(weight(sentence.keys)) for sentence in sentences]
    neighbours = []
    for own, (span, keys) in enumerate(sentences):
        rare = (key for key in keys if len(postings[key]) <= _MOST_HOLDERS) if commands[own] or is_asked(span) else ()
        shared = Counter(index for key in rare for index in postings[key] if index != own)
        scores = (
            (weight(keys & sentences[index].keys) * _COMMAND_WEIGHT ** commands[index] / lengths[index], index)
            for index, count in shared.items()
            if count >= _FEWEST_SHARED
        )
        for rank, (score, index) in enumerate(nlargest(_NEIGHBOURS, scores)):
            if score >= _LEAST_SCORE * lengths[own]:
                neighbours.append(Neighbour(score / lengths[own] * _DECAY**rank, sentences[index].span, span))
    return sorted(neighbours, key=lambda neighbour: -neighbour.score)


def _keys(text: str) -> Iterator[str]:
    for word in _WORD.finditer(unicodedata.normalize("NFKC", text).lower()):
        if run := word["unspaced"]:
            yield from (run[start : start + 2] for start in range(len(run) - 1))
        elif word[0].isascii():
            yield from _english_keys(word[0])
        else:
            yield word[0][:_STEM_LENGTH]
    if is_japanese(text):
        yield from (key for gloss in find_glosses(parse_sentence(text).terms) for key in gloss.keys)


@lru_cache(maxsize=1 << 16)
def _english_keys(word: str) -> tuple[str, ...]:
    return tuple(token.word.key for token in tokenize(word) if token.kind == "word")
