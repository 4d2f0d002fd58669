"""Words of one root that stemming leaves apart: 添える and 添付, "code base" and "codebase", "lock" and "unlock"."""

from dataclasses import replace
from itertools import pairwise

from vault_audit.language.terms import ParsedSentence, Term

# What the stemmer leaves of the suffixes that turn a verb into a noun or adjective.
_DERIVING_SUFFIXES = frozenset(["at", "t", "ion", "al", "ic", "ur", "ment", "ag", "i", "n"])
_NEGATING_PREFIXES = ("un", "dis", "de")
# With more words apart than this, the two are no rewording whatever their roots.
_MOST_PAIRS = 12


def in_words_of(model: ParsedSentence, statement: ParsedSentence) -> ParsedSentence | None:
    """The statement with its words spelled as the model spells them; None if that changes nothing."""
    own, missing = statement.keys - model.keys, model.keys - statement.keys
    if len(own) * len(missing) > _MOST_PAIRS:
        return None
    wanted = sorted(missing)
    compounds = {one.text + other.text: (one, other) for one, other in pairwise(model.terms)}
    parts = {term.text: term for term in model.terms if term.word.key in wanted}
    halves = {
        id(half): parts[whole]
        for pair in pairwise(statement.terms)
        if (whole := pair[0].text + pair[1].text) in parts
        for half in pair
    }
    terms: list[Term] = []
    for term in statement.terms:
        if term.word.key not in own:
            terms.append(term)
        elif id(term) in halves:
            terms.append(replace(term, word=halves[id(term)].word))
        elif term.text in compounds:
            terms += [replace(term, word=half.word) for half in compounds[term.text]]
        else:
            terms.append(_respelled(term, wanted))
    return None if terms == statement.terms else statement.with_terms(terms)


def _respelled(term: Term, wanted: list[str]) -> Term:
    for key in () if term.word.family else wanted:
        if key not in term.word.key and term.word.key not in key:
            continue
        short, long = sorted((key, term.word.key), key=len)
        if _share_a_root(short, long):
            return replace(term, word=term.word._replace(key=key))
        if len(short) >= 3 and long.endswith(short) and long[: -len(short)] in _NEGATING_PREFIXES:
            # As a verb it reverses the rule; before a noun ("unsigned drafts") it names another subject.
            return replace(term, word=term.word._replace(reverses=True))
    return term


def _share_a_root(short: str, long: str) -> bool:
    if short.isascii():
        return len(short) >= 4 and long.startswith(short) and long[len(short) :] in _DERIVING_SUFFIXES
    return len(short) == 1 and len(long) == 2 and short in long and long[0] not in "不非未無"
