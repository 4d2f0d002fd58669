"""Find the sentences that restate or contradict each other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal, NamedTuple

from vault_audit.language.compare.candidates import candidate_pairs
from vault_audit.language.compare.heading_scope import heading_scope, in_other_scopes, on_other_subjects
from vault_audit.language.compare.relation import Relation, compare
from vault_audit.language.compare.translation import compare_translation, find_translations
from vault_audit.language.parse import is_japanese, parse_sentence, plain
from vault_audit.language.terms import ParsedSentence, Word

# Two sentences of at most this many terms may be one rule cut in two.
_SHORT_SENTENCE = 4
# A word is commonplace in more sentences than this, and than one in so many.
_COMMONPLACE_COUNT = 12
_COMMONPLACE_ONE_IN = 50
# Shared words that tell a restatement whatever they are: between two anchors, and with any other sentence.
_TELLING_IN_ANCHORS = 5
_TELLING_ANYWHERE = 6
# Failing that, the distinctive ones among them: between close sentences, and otherwise.
_DISTINCTIVE_IF_CLOSE = 2
_DISTINCTIVE_ANYWHERE = 4


class Sentence(NamedTuple):
    """A sentence to compare, and where it stands."""

    text: str
    heading: str = ""  # the heading or lead-in line it stands under
    anchor: bool = True  # only pairs with at least one anchor are wanted
    entry: int = -1  # shared by the adjacent sentences of one bullet or memory entry


class SentenceMatch(NamedTuple):
    """Two sentences, by index, that restate or contradict each other."""

    first: int
    second: int
    kind: Literal["similar", "conflict"]
    # The words that differ in a conflict; both empty when it is the polarity that differs.
    first_value: str = ""
    second_value: str = ""


class _ParsedText(NamedTuple):
    """One sentence, or two short ones read together."""

    start: int
    statement: ParsedSentence
    context: frozenset[Word]
    is_joined: bool = False


_RelatedPair = tuple[_ParsedText, _ParsedText, Relation]


def find_matches(sentences: Sequence[Sentence]) -> Iterator[SentenceMatch]:
    """Matches in order of their indexes. A large cluster is spanned by its matches, not listed pair by pair."""
    passages = list(_passages(sentences))
    anchors = [sentences[passage.start].anchor for passage in passages]
    commonplace = _commonplace_words(passages)
    found: dict[tuple[int, int], Relation] = {}
    for first, second, relation in chain(_rewordings(passages, anchors), _translations(sentences, passages, anchors)):
        one, other = sentences[first.start], sentences[second.start]
        if first.start == second.start or 0 <= one.entry == other.entry or _are_set_apart(first, second, relation):
            continue
        both_anchors = one.anchor and other.anchor
        if relation.kind == "conflict" or _is_telling(first.statement, second.statement, commonplace, both_anchors):
            found.setdefault((first.start, second.start), relation)
    for indexes, relation in sorted(found.items()):
        yield SentenceMatch(*indexes, relation.kind, relation.first_value, relation.second_value)


def _passages(sentences: Sequence[Sentence]) -> Iterator[_ParsedText]:
    previous = opening = ParsedSentence([])
    for index, sentence in enumerate(sentences):
        words, prohibits = heading_scope(sentence.heading)
        continues = index > 0 and 0 <= sentence.entry == sentences[index - 1].entry
        # What follows a forbidden thing in its bullet is the reason, or what to do instead.
        statement = parse_sentence(sentence.text, prohibits and not continues)
        if not continues:
            opening = statement
        elif 0 < len(previous.terms) <= _SHORT_SENTENCE and 0 < len(statement.terms) <= _SHORT_SENTENCE:
            yield _ParsedText(index - 1, _joined(previous, statement), words, is_joined=True)
        if continues:
            words |= {term.word for term in opening.terms if not term.word.weak}
        yield _ParsedText(index, statement, words)
        previous = statement


def _joined(first: ParsedSentence, second: ParsedSentence) -> ParsedSentence:
    offset = first.terms[-1].clause + 1
    return ParsedSentence(first.terms + [replace(term, clause=term.clause + offset) for term in second.terms])


def _commonplace_words(passages: list[_ParsedText]) -> frozenset[str]:
    """The words that this vault uses all the time, and whose presence in two sentences proves little."""
    counts = Counter(key for passage in passages for key in passage.statement.core)
    most = max(_COMMONPLACE_COUNT, len(passages) // _COMMONPLACE_ONE_IN)
    return frozenset(key for key, count in counts.items() if count > most)


def _is_telling(first: ParsedSentence, second: ParsedSentence, commonplace: frozenset[str], both_anchors: bool) -> bool:
    """Whether two statements share enough to be one rule, when their words are not all the same."""
    if first.core == second.core:
        return True
    shared = first.core & second.core
    distinctive = len(shared - commonplace)
    if both_anchors:
        return len(shared) >= _TELLING_IN_ANCHORS or distinctive >= min(len(shared), _DISTINCTIVE_IF_CLOSE)
    # The steps of a skill apply a rule in its words far more often than they restate it.
    is_close = len(first.core ^ second.core) == 1 and len(shared) >= _DISTINCTIVE_ANYWHERE
    return len(shared) >= _TELLING_ANYWHERE or distinctive >= (
        _DISTINCTIVE_IF_CLOSE if is_close else _DISTINCTIVE_ANYWHERE
    )


def _rewordings(passages: list[_ParsedText], anchors: list[bool]) -> Iterator[_RelatedPair]:
    for one, other in candidate_pairs([passage.statement for passage in passages], anchors):
        first, second = passages[one], passages[other]
        is_joined = first.is_joined or second.is_joined
        if is_joined and first.statement.core != second.statement.core:
            continue
        relation = compare(first.statement, second.statement)
        if relation and not (is_joined and relation.kind == "conflict"):
            yield first, second, relation


def _translations(
    sentences: Sequence[Sentence], passages: list[_ParsedText], anchors: list[bool]
) -> Iterator[_RelatedPair]:
    english: dict[int, ParsedSentence] = {}
    japanese: dict[int, ParsedSentence] = {}
    for index, passage in enumerate(passages):
        if passage.statement.core and not passage.is_joined:
            text = sentences[passage.start].text
            (japanese if not text.isascii() and is_japanese(plain(text)) else english)[index] = passage.statement
    # The glossary is read only when both languages are there.
    for one, other, translated in find_translations(english, japanese, anchors) if english and japanese else ():
        if relation := compare_translation(english[one], translated):
            first, second = passages[one], passages[other]._replace(statement=translated)
            if one < other:
                yield first, second, relation
            else:
                yield second, first, Relation(relation.kind, relation.second_value, relation.first_value)


def _are_set_apart(first: _ParsedText, second: _ParsedText, relation: Relation) -> bool:
    """Whether their contexts make them rules for different things."""
    if first.is_joined or second.is_joined or not (first.context and second.context):
        return False
    shared = len(first.statement.core & second.statement.core)
    return in_other_scopes(first.context, second.context) or (
        relation.kind == "conflict" and on_other_subjects(first.context, second.context, shared)
    )
