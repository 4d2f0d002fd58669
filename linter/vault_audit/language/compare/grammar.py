"""Whether two sentences put the words that they share to the same use: negation, time, and who does what."""

from itertools import takewhile
from typing import Literal

from vault_audit.language.terms import NAME, ParsedSentence, Term

Polarity = Literal["same", "opposite", "unclear"]
_OPPOSITE_ROLES = (("before", "after"), ("from", "to"))
_DIRECTED_ROLES = ("after", "before", "from", "than", "to")
# These order two things, so that any exchange of their words turns the rule around.
_ORDERING_ROLES = ("than", "before", "after")


def polarity(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> Polarity:
    if not first.negated and not second.negated:
        return "same"
    (ours, our_conditions), (theirs, their_conditions) = _negated(first, shared), _negated(second, shared)
    # "A over B" sets B aside as "A, not B" does.
    ours, theirs = ours - _outranked(second), theirs - _outranked(first)
    if bool(our_conditions) != bool(their_conditions):
        return "same" if ours | our_conditions == theirs | their_conditions else "unclear"
    if bool(ours) != bool(theirs):
        return "opposite"
    # A negation reaches further in "no emoji in replies" than in "replies: no emoji".
    if ours <= theirs or theirs <= ours:
        return "same"
    return "opposite" if ours.isdisjoint(theirs) else "unclear"


def _negated(statement: ParsedSentence, shared: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The shared words that are only ever negated: those in the rule itself, and those in its conditions."""
    affirmed = {term.word.key for term in statement.terms if not (term.negated or term.conditional)}
    negated = (statement.negated & shared) - affirmed
    in_rule = {term.word.key for term in statement.terms if term.negated and not term.conditional}
    return negated & in_rule, negated - in_rule


def _outranked(statement: ParsedSentence) -> set[str]:
    """What follows "over"; in Japanese, all of its clause that comes before より."""
    keys: set[str] = set()
    for index, term in enumerate(statement.terms):
        if term.role == "than" and not term.negated:
            modifiers = () if term.text.isascii() else takewhile(_is_modifier, reversed(statement.terms[:index]))
            keys.update(one.word.key for one in (term, *modifiers) if one.clause == term.clause)
    return keys


def _is_modifier(term: Term) -> bool:
    return term.role in ("", "of", "than")


def time_roles(statement: ParsedSentence, shared: frozenset[str]) -> set[str]:
    return {term.role for term in statement.terms if term.role in ("before", "after") and term.word.key in shared}


def swapped_role(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> str:
    """The role that changed hands, as in "from A to B" against "from B to A"; "" if none did."""
    if role := _exchanged_role(_role_changes(first, second, shared)):
        return role
    ours, theirs = _conditions(first, shared), _conditions(second, shared)
    if ours - theirs and theirs - ours:
        return "condition"
    return "position" if _two_names_trade_places(first, second) else ""


def _role_changes(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> set[tuple[str, str]]:
    ours = {term.word.key: term.role for term in reversed(first.terms) if term.word.key in shared}
    theirs = {term.word.key: term.role for term in reversed(second.terms) if term.word.key in shared}
    return {(role, theirs[key]) for key, role in ours.items() if role != theirs[key]}


def _exchanged_role(changes: set[tuple[str, str]]) -> str:
    for role, opposite in _OPPOSITE_ROLES:
        if (role, opposite) in changes or (opposite, role) in changes:
            return role
    if ("subject", "object") in changes and ("object", "subject") in changes:
        return "subject"
    for role in _DIRECTED_ROLES:
        lost = {new for old, new in changes if old == role}
        gained = {old for old, new in changes if new == role}
        if lost & gained or (role in _ORDERING_ROLES and lost and gained):
            return role
    return ""


def _two_names_trade_places(first: ParsedSentence, second: ParsedSentence) -> bool:
    """As in "Ann reports to Bo" against "Bo reports to Ann". Neighbours may trade places, as in a list."""
    if len(first.terms) != len(second.terms) or first.negated != second.negated or first.keys != second.keys:
        return False
    pairs = list(zip(first.terms, second.terms, strict=True))
    moved = [index for index, (one, other) in enumerate(pairs) if one.word.key != other.word.key]
    if len(moved) != 2 or moved[1] == moved[0] + 1:
        return False
    one, other = pairs[moved[0]]
    families = (one.word.family, other.word.family)
    return one.role == other.role and (NAME in families or all(families))


def _conditions(statement: ParsedSentence, shared: frozenset[str]) -> set[str]:
    """The shared words that stand only in a condition."""
    stated = {term.word.key for term in statement.terms if not term.conditional}
    return set(statement.core & shared) - stated
