"""Whether two sentences share enough words to be about one rule. Sizes count words that are not weak."""

from collections.abc import Iterable

from vault_audit.language.terms import ParsedSentence, Term

# The fewest shared words that make a rule on their own; two need more evidence.
_WHOLE_RULE = 3
# So many shared words do not meet by chance.
_BEYOND_CHANCE = 5
# So many outweigh another word in the same gap; one fewer do if a negation also agrees.
_LONG_FRAME = 7
# The longest sentence that a rule of two words is found in: as one of its clauses, or among other words.
_LONGEST_WITH_CLAUSE = 8
_LONGEST_WITH_PAIR = 4
# The share of the clauses it is found in that a contained rule fills: usually, and in a sentence twice its size.
_FILLS_HALF = 0.5
_FILLS_MOST = 0.75
# The share of each sentence that an overlap covers. From a given size of the overlap on, less is enough.
_SHARE_OF_SHORTER, _EASED_SHARE_OF_SHORTER, _EASES_SHORTER = 0.75, 0.6, 6
_SHARE_OF_LONGER, _EASED_SHARE_OF_LONGER, _EASES_LONGER = 0.6, 0.4, 5


def have_same_words(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether only weak words differ."""
    if not (first.core <= shared and second.core <= shared) or shared.isdisjoint(first.core):
        return False
    only_one_adds = shared in (first.keys, second.keys)
    return only_one_adds or len(first.core) >= _WHOLE_RULE or _only_light_differ(first, second, shared)


def _only_light_differ(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether verbs such as "take" and "keep" are all that differs. Next to "to" or "from" they have a direction."""
    terms = first.terms + second.terms
    return all((term.word.key in shared or term.word.light) and term.role not in ("to", "from") for term in terms)


def is_contained(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether the shorter sentence is said, in one place, within the longer."""
    short, long = _by_size(first, second)
    if not short.core <= shared or len(short.core) < 2:
        return False
    passage = _clauses_touching(long, short.core)
    if len(short.core) < _WHOLE_RULE:
        fills_a_clause = passage == short.core and len(long.core) <= _LONGEST_WITH_CLAUSE
        is_most_of_it = len(shared) >= _WHOLE_RULE and len(long.core) <= _LONGEST_WITH_PAIR
        return short.keys <= shared and (fills_a_clause or is_most_of_it)
    # A few words turn up in a long sentence by chance, unless they make up a clause of it.
    may_be_chance = len(shared) < _BEYOND_CHANCE and len(long.core) >= 2 * len(shared)
    return len(short.core) >= (_FILLS_MOST if may_be_chance else _FILLS_HALF) * len(passage)


def is_scattered_in(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether the longer has every word of the shorter, anywhere. Three words are found so by chance."""
    short, _ = _by_size(first, second)
    return len(short.core) > _WHOLE_RULE and short.core <= shared


def is_opening_clause(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether one sentence is, word for word, the first clause of the other, and no condition or label narrows it."""
    short, long = _by_size(first, second)
    if len(short.core) < _WHOLE_RULE or not short.core <= shared or _clauses_touching(long, short.core) != short.core:
        return False
    opens = next(term for term in long.terms if not term.word.weak).word.key in shared
    return opens and not any(term.conditional or term.word.scope or term.role for term in own_terms(long, shared)[:1])


def overlaps(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether they share most words. Each may have its own, unless those name another subject, scope or value."""
    common = len(shared & first.core)
    if not _covers_most(common, *_by_size(first, second)):
        return False
    if not _alternatives(own_terms(first, shared)).isdisjoint(_alternatives(own_terms(second, shared))):
        return False
    our_gaps, their_gaps = _gaps(first, shared), _gaps(second, shared)
    if our_gaps.isdisjoint(their_gaps) or (common >= _BEYOND_CHANCE and len(our_gaps | their_gaps) > 1):
        return True
    # One frame with another word in the gap is usually another rule, until the frame is too long for chance.
    is_partly_negated = bool(first.negated & shared) and bool(shared - first.negated)
    return common >= _LONG_FRAME or (len(shared) >= _LONG_FRAME - 1 and is_partly_negated)


def _covers_most(common: int, short: ParsedSentence, long: ParsedSentence) -> bool:
    of_shorter = _EASED_SHARE_OF_SHORTER if common >= _EASES_SHORTER else _SHARE_OF_SHORTER
    of_longer = _EASED_SHARE_OF_LONGER if common >= _EASES_LONGER else _SHARE_OF_LONGER
    return common >= max(_WHOLE_RULE, of_shorter * len(short.core), of_longer * len(long.core))


def _by_size(first: ParsedSentence, second: ParsedSentence) -> tuple[ParsedSentence, ParsedSentence]:
    return (first, second) if len(first.core) <= len(second.core) else (second, first)


def own_terms(statement: ParsedSentence, shared: frozenset[str]) -> list[Term]:
    return [term for term in statement.terms if term.word.key not in shared and not term.word.weak]


def _clauses_touching(statement: ParsedSentence, keys: frozenset[str]) -> set[str]:
    """The core words of the shortest run of clauses that holds all of `keys`."""
    latest: dict[str, int] = {}
    best = (0, statement.terms[-1].clause)
    for term in statement.terms:
        if term.word.key in keys:
            latest[term.word.key] = term.clause
            if len(latest) == len(keys) and term.clause - (start := min(latest.values())) < best[1] - best[0]:
                best = (start, term.clause)
    return {term.word.key for term in statement.terms if best[0] <= term.clause <= best[1] and not term.word.weak}


def _alternatives(terms: Iterable[Term]) -> set[str]:
    return {group for term in terms for group in (term.word.family, term.word.scope) if group}


def _gaps(statement: ParsedSentence, shared: frozenset[str]) -> set[tuple[str, str]]:
    """The shared words on either side of each stretch of the statement's own words."""
    gaps, before, is_open = set(), "", False
    for term in statement.terms:
        if term.word.key in shared:
            if is_open:
                gaps.add((before, term.word.key))
            before, is_open = term.word.key, False
        elif not term.word.weak:
            is_open = True
    return gaps | {(before, "")} if is_open else gaps
