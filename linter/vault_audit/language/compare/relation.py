"""Decide how two sentences relate: the same rule, opposite rules, or neither."""

from typing import Literal, NamedTuple

from vault_audit.language.compare.grammar import polarity, swapped_role, time_roles
from vault_audit.language.compare.overlap import (
    have_same_words,
    is_contained,
    is_opening_clause,
    is_scattered_in,
    overlaps,
    own_terms,
)
from vault_audit.language.compare.values import chooses_instead, differing_values
from vault_audit.language.terms import ParsedSentence

_FEWEST_SHARED = 2


class Relation(NamedTuple):
    """How two sentences relate. A conflict has the values that differ, or none if it is the polarity."""

    kind: Literal["similar", "conflict"]
    values: tuple[str, str] = ("", "")


_SIMILAR = Relation("similar")
_OPPOSED = Relation("conflict")


def compare(first: ParsedSentence, second: ParsedSentence) -> Relation | None:
    shared = first.keys & second.keys
    if not shared:
        return None
    if shared not in (first.keys, second.keys) and (values := differing_values(first, second, shared)):
        return Relation("conflict", values)
    if len(shared) < _FEWEST_SHARED:
        return None
    is_same = have_same_words(first, second, shared)
    if chooses_instead(first, second, shared):
        return _OPPOSED
    is_close = is_same or is_contained(first, second, shared) or overlaps(first, second, shared)
    if not (is_close or is_scattered_in(first, second, shared)) or _own_words_change_the_rule(first, second, shared):
        return None
    return _by_grammar(first, second, shared, is_same)


def _by_grammar(
    first: ParsedSentence, second: ParsedSentence, shared: frozenset[str], is_same: bool
) -> Relation | None:
    """How two sentences about one rule relate."""
    agreement = polarity(first, second, shared)
    if swapped := swapped_role(first, second, shared):
        # "Tea over coffee" opposes "coffee over tea"; any other swap makes another rule.
        return _OPPOSED if is_same and swapped == "than" and agreement == "same" else None
    if agreement == "same":
        return _SIMILAR
    if agreement == "unclear" or (first.is_optional and second.is_optional):
        return None
    is_comparable = is_same or is_opening_clause(first, second, shared)
    return _OPPOSED if is_comparable and time_roles(first, shared) == time_roles(second, shared) else None


def _own_words_change_the_rule(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    in_other_scopes = not _weak_scopes(first, shared).isdisjoint(_weak_scopes(second, shared))
    return in_other_scopes or _is_reversed(first, shared) or _is_reversed(second, shared)


def _weak_scopes(statement: ParsedSentence, shared: frozenset[str]) -> set[str]:
    """A word such as "first" may be left out, but is no rewording of "last"."""
    words = (term.word for term in statement.terms)
    return {word.scope for word in words if word.scope and word.weak and word.key not in shared}


def _is_reversed(statement: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether a word such as "remove" or "non" turns the shared words into another rule."""
    reversed_clauses = {term.clause for term in own_terms(statement, shared) if term.word.reverses}
    return 2 * sum(term.word.key in shared for term in statement.terms if term.clause in reversed_clauses) > len(shared)
