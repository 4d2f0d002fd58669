"""Find the sentences that restate or contradict each other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from vault_audit.language.compare.candidates import candidate_pairs
from vault_audit.language.compare.heading_scope import heading_scope, in_other_scopes, on_other_subjects
from vault_audit.language.compare.relation import Relation, compare
from vault_audit.language.labels import split_labels, without_reason
from vault_audit.language.mood import count_past_clauses, has_rule_word, surely_tells_the_past
from vault_audit.language.parse import is_japanese_without_kana, parse_sentence, plain
from vault_audit.language.sentences import is_prohibition
from vault_audit.language.terms import ParsedSentence, Word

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
    # How many content words they share, and whether those are all that they have.
    shared: int = 0
    has_same_words: bool = False
    # False where it took leaving out a breadcrumb, label, aside or reason, joining scattered words, or
    # reading Japanese with no kana.
    is_direct: bool = True


class _ParsedText(NamedTuple):
    """One way to read a sentence: whole, or without its reason."""

    start: int
    statement: ParsedSentence
    context: frozenset[Word]
    form: Literal["whole", "no-reason"] = "whole"
    # The keys of its label.
    label: frozenset[str] = frozenset()
    is_direct: bool = True


_RelatedPair = tuple[_ParsedText, _ParsedText, Relation]


def find_matches(sentences: Sequence[Sentence]) -> Iterator[SentenceMatch]:
    """Matches in order of their indexes. A large cluster is spanned by its matches, not listed pair by pair."""
    passages = list(_passages(sentences))
    anchors = [sentences[passage.start].anchor for passage in passages]
    commonplace = _commonplace_words(passages)
    found: dict[tuple[int, int], SentenceMatch] = {}
    for first, second, relation in _rewordings(passages, anchors):
        one, other = sentences[first.start], sentences[second.start]
        if first.start == second.start or 0 <= one.entry == other.entry or _are_set_apart(first, second, relation):
            continue
        if relation.kind == "conflict":
            # What happened on two days is no contradiction.
            is_match = not (_is_event(one.text) and _is_event(other.text))
            is_match &= bool(relation.first_value) or not (_has_motto(one.text) or _has_motto(other.text))
            # Two lists of what is forbidden permit nothing, however their items are worded.
            is_match &= bool(relation.first_value) or not (
                is_prohibition(one.heading) and is_prohibition(other.heading)
            )
        else:
            is_match = _is_telling(first.statement, second.statement, commonplace, one.anchor and other.anchor)
        if is_match:
            ours, theirs = first.statement.core, second.statement.core
            is_direct = relation.is_close and first.is_direct and second.is_direct
            match = SentenceMatch(
                first.start, second.start, *relation[:3], len(ours & theirs), ours == theirs, is_direct
            )
            if is_direct > found.setdefault(match[:2], match).is_direct:
                found[match[:2]] = match
    yield from sorted(found.values())


def _is_event(text: str) -> bool:
    is_dated = re.search(r"\d{4}[-/]\d\d?[-/]\d", text) is not None
    return (surely_tells_the_past(text) or (is_dated and count_past_clauses(text) > 0)) and not has_rule_word(text)


def _has_motto(text: str) -> bool:
    """A title such as "Coach, Not Critic:" sets a tone. It does not forbid its second word."""
    parts = split_labels(plain(text))
    return bool(parts.body) and re.fullmatch(r"(?i)\S+(?: \S+)?, not \S+(?: \S+)?", parts.label) is not None


def _passages(sentences: Sequence[Sentence]) -> Iterator[_ParsedText]:
    opening = ParsedSentence([])
    for index, sentence in enumerate(sentences):
        words, prohibits = heading_scope(sentence.heading)
        continues = index > 0 and 0 <= sentence.entry == sentences[index - 1].entry
        # What follows a forbidden thing in its bullet is the reason, or what to do instead.
        statement = parse_sentence(sentence.text, prohibits and not continues)
        if not continues:
            opening = statement
        if continues:
            words |= {term.word for term in opening.terms if not term.word.weak}
        yield from _readings(_ParsedText(index, statement, words), sentence, prohibits and not continues)


def _readings(whole: _ParsedText, sentence: Sentence, prohibited: bool) -> Iterator[_ParsedText]:
    parts = split_labels(plain(sentence.text))
    if parts.trail or parts.label:
        context = whole.context | heading_scope(parts.trail).words
        whole = whole._replace(context=context, label=parse_sentence(parts.label).core)
    yield whole._replace(is_direct=not (parts.trail or is_japanese_without_kana(parts.content)))
    if not sentence.anchor:
        return
    if (rule := without_reason(parts.content)) != parts.content:
        yield whole._replace(statement=parse_sentence(rule, prohibited), form="no-reason", is_direct=False)


def _commonplace_words(passages: list[_ParsedText]) -> frozenset[str]:
    """The words that this vault uses all the time, and whose presence in two sentences proves little."""
    counts = Counter(key for passage in passages if passage.form == "whole" for key in passage.statement.core)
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
        relation = compare(first.statement, second.statement) if first.start != second.start else None
        if relation and _holds_for_the_sentences(first, second, relation):
            yield first, second, relation


def _holds_for_the_sentences(first: _ParsedText, second: _ParsedText, relation: Relation) -> bool:
    return relation.kind == "conflict" or not (first.label and second.label) or _have_one_subject(first, second)


def _have_one_subject(first: _ParsedText, second: _ParsedText) -> bool:
    """Two labelled sentences must share more than their labels."""
    labels = first.label | second.label
    ours, theirs = first.statement.core - labels, second.statement.core - labels
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _are_set_apart(first: _ParsedText, second: _ParsedText, relation: Relation) -> bool:
    """Whether their contexts make them rules for different things."""
    if not (first.context and second.context):
        return False
    shared = len(first.statement.core & second.statement.core)
    return in_other_scopes(first.context, second.context) or (
        relation.kind == "conflict" and on_other_subjects(first.context, second.context, shared)
    )
