"""Sentences that differ only in what they choose for one thing: a number, a name or a listed value."""

from vault_audit.language.compare.grammar import polarity, swapped_role, time_roles
from vault_audit.language.terms import NAME, NUMBER, ParsedSentence, Term

_LONGEST_VALUE = 3


def differing_values(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> tuple[str, str] | None:
    """The two values, if both cannot hold."""
    ours, theirs = _choice(first, shared), _choice(second, shared)
    # "Title" and "article title" are one subject, if one side names it in full and both limit it by a number.
    if ours and not theirs:
        theirs = _choice(second, shared | _qualifier(second, first, ours[0]))
    elif theirs and not ours:
        ours = _choice(first, shared | _qualifier(first, second, theirs[0]))
    if not (ours and theirs):
        return None
    family = ours[0].word.family
    has_one_value = first.has_attribute and second.has_attribute
    if not _are_alternatives(family, theirs[0].word.family):
        return None
    # Unlisted words, and names after a single shared word, exclude each other only as values of an attribute.
    if not has_one_value and (not family or (family == NAME and len(shared) < 2)):
        return None
    # "Never use X" and "never use Y" agree, and so do "X is fine" and "Y is fine".
    both_can_hold = any(term.negated for term in ours + theirs) or first.is_optional or second.is_optional
    if both_can_hold and not family.startswith(NUMBER):
        return None
    if ours[0].negated != theirs[0].negated or not _have_same_frame(first, second, shared):
        return None
    return " ".join(term.text for term in ours), " ".join(term.text for term in theirs)


def _qualifier(sentence: ParsedSentence, other: ParsedSentence, other_value: Term) -> set[str]:
    """A plain noun that opens the subject, just before the word that the other sentence opens with."""
    if len(sentence.keys & other.keys) < 2 or not other_value.word.family.startswith(NUMBER):
        return set()
    opening, head = sentence.terms[:2]
    is_plain = not (opening.word.family or opening.word.scope or opening.word.reverses)
    is_compound = (opening.role, opening.clause) == (head.role, head.clause)
    # In English the same place holds an adjective, which picks out other things.
    is_noun = not opening.text.isascii()
    return {opening.word.key} if is_plain and is_compound and is_noun and head.word == other.terms[0].word else set()


def chooses_instead(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether one only adds an alternative to what it rejects, as in "use spaces, never tabs" against "use tabs"."""
    for short, long in ((first, second), (second, first)):
        if short.core <= shared and not short.negated:
            rejected = {term.word.family for term in long.terms if term.negated and term.word.key in shared}
            added = [term for term in long.terms if term.word.key not in shared and not term.word.weak]
            return len(added) == 1 and not added[0].negated and added[0].word.family in rejected - {""}
    return False


def _are_alternatives(family: str, other: str) -> bool:
    """A name may stand for a listed value, but a number only for one of its own dimension."""
    if family == other:
        return True
    return NAME in (family, other) and all(each and not each.startswith(NUMBER) for each in (family, other))


def _have_same_frame(first: ParsedSentence, second: ParsedSentence, shared: frozenset[str]) -> bool:
    return (
        polarity(first, second, shared) == "same"
        and not swapped_role(first, second, shared)
        and time_roles(first, first.keys) == time_roles(second, second.keys)
    )


def _choice(statement: ParsedSentence, shared: frozenset[str]) -> list[Term]:
    """The statement's own words, if together they are one value."""
    if len(statement.core) - len(shared) > _LONGEST_VALUE:
        return []
    own = [
        (index, term)
        for index, term in enumerate(statement.terms)
        if term.word.key not in shared and (not term.word.weak or (term.is_value and term.word.family))
    ]
    if not own or len(own) > _LONGEST_VALUE or own[-1][0] - own[0][0] >= len(own):
        return []
    terms = [term for _, term in own]
    if all(term.is_value for term in terms) and (
        len(terms) == 1 or all(term.word.family and term.role == terms[0].role for term in terms)
    ):
        return terms
    return []
