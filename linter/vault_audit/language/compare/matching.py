"""Finds the sentences that repeat, restate or contradict each other.

The index proposes pairs. Shared text decides in any language, and grammar between short English or Japanese sentences.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from vault_audit.language.compare.index import WordIndex
from vault_audit.language.compare.relation import Relation, compare
from vault_audit.language.compare.settings import are_one_value
from vault_audit.language.compare.words import Overlap, Words, overlap_of, words_of
from vault_audit.language.labels import without_reason
from vault_audit.language.parse import parse_sentence, plain

# Shared text: so many words, which are most of the shorter sentence, many of them side by side.
_SHARED_WORDS, _SHARED_OF_SHORTER, _SHARED_IN_ORDER = 6, 0.7, 0.4
# Where there is no grammar to ask, fewer words will do if they are all of the shorter sentence.
_CONTAINED_WORDS = 4
# Grammar is not asked about a sentence that has only a small part of its words in the other.
_PARSED_OF_LONGER = 0.25
# The words that two sentences must share for one differing number or negation to be a change.
_UNCHANGED_WORDS = 3


class Sentence(NamedTuple):
    """A sentence to compare."""

    text: str
    # It is listed under a heading such as "Never".
    prohibited: bool = False
    # Only pairs with at least one such sentence are sought.
    is_indexed: bool = True


class SentenceMatch(NamedTuple):
    """Two sentences, by position, that share most of their words."""

    first: int
    second: int
    # A `loose` match has no more than shared words to go on.
    kind: Literal["similar", "conflict", "loose"]
    overlap: Overlap
    # The words that differ in a conflict; both empty when it is the polarity that differs.
    values: tuple[str, str] = ("", "")


def find_matches(sentences: Sequence[Sentence]) -> Iterator[SentenceMatch]:
    """The matches, in the order of their positions."""
    words = [words_of(sentence.text) for sentence in sentences]
    indexed = [number for number, sentence in enumerate(sentences) if sentence.is_indexed]
    index = WordIndex(words[number] for number in indexed)
    near = ((number, indexed[other]) for number, own in enumerate(words) for other in index.neighbours(own))
    for first, second in sorted({(min(pair), max(pair)) for pair in near if pair[0] != pair[1]}):
        overlap = overlap_of(words[first], words[second])
        if relation := _relation(sentences[first], sentences[second], overlap):
            yield SentenceMatch(first, second, relation.kind, overlap, relation.values)
        elif overlap.size:
            yield SentenceMatch(first, second, "loose", overlap)


def is_shared_text(overlap: Overlap) -> bool:
    """Whether one text was evidently copied from the other, and perhaps edited."""
    is_most = overlap.of_shorter >= _SHARED_OF_SHORTER and overlap.in_order >= _SHARED_IN_ORDER
    return is_most and overlap.size >= _SHARED_WORDS


def _relation(one: Sentence, other: Sentence, overlap: Overlap) -> Relation | None:
    if overlap.of_longer < _PARSED_OF_LONGER and not is_shared_text(overlap):
        return None
    ours, theirs = parse_sentence(one.text, one.prohibited), parse_sentence(other.text, other.prohibited)
    is_parsed = bool(ours.terms and theirs.terms)
    if is_parsed and (relation := compare(ours, theirs) or _without_reasons(one, other)):
        return None if all(relation.values) and are_one_value(*relation.values) else relation
    our_words, their_words = words_of(one.text), words_of(other.text)
    is_opposed = (our_words.is_negated or one.prohibited) != (their_words.is_negated or other.prohibited)
    if overlap.size >= (_SHARED_WORDS if is_parsed else _UNCHANGED_WORDS):
        if is_opposed and not is_parsed and our_words.in_order == their_words.in_order:
            return Relation("conflict")
        if not is_opposed and (values := _changed_number(our_words, their_words)):
            return Relation("conflict", values)
    is_contained = not is_parsed and overlap.of_shorter == 1 and overlap.size >= _CONTAINED_WORDS
    return Relation("similar") if (is_contained or is_shared_text(overlap)) and not is_opposed else None


def _without_reasons(one: Sentence, other: Sentence) -> Relation | None:
    rules = [without_reason(plain(sentence.text)) for sentence in (one, other)]
    if rules == [plain(one.text), plain(other.text)]:
        return None
    return compare(parse_sentence(rules[0], one.prohibited), parse_sentence(rules[1], other.prohibited))


def _changed_number(one: Words, other: Words) -> tuple[str, str] | None:
    """The one word that differs, if both forms have a digit. Among the first two words it names the subject."""
    if len(one.written) != len(other.written):
        return None
    changed = [pair for pair in zip(one.written, other.written, strict=True) if pair[0] != pair[1]]
    is_number = len(changed) == 1 and all(re.search(r"\d", word) for word in changed[0])
    return changed[0] if is_number and one.written[:2] == other.written[:2] else None
