"""What a heading, or the start of an entry, says about whom or where a sentence is about."""

from functools import lru_cache
from typing import NamedTuple

from vault_audit.language.english.tokens import english_lexicon
from vault_audit.language.japanese.tokens import japanese_lexicon
from vault_audit.language.parse import is_japanese, parse_sentence, plain
from vault_audit.language.sentences import is_prohibition
from vault_audit.language.terms import Word


class HeadingScope(NamedTuple):
    """The subject that a heading gives the sentences under it, or that it forbids them."""

    words: frozenset[Word] = frozenset()
    prohibits: bool = False


@lru_cache(maxsize=1 << 12)
def heading_scope(heading: str) -> HeadingScope:
    if is_prohibition(heading):
        return HeadingScope(prohibits=True)
    general = english_lexicon().general_headings
    if is_japanese(plain(heading)):
        general |= japanese_lexicon().general_headings
    terms = parse_sentence(heading).terms
    return HeadingScope(frozenset(term.word for term in terms if term.word.key not in general and not term.word.weak))


def in_other_scopes(first: frozenset[Word], second: frozenset[Word]) -> bool:
    """Whether the two name alternatives, such as staging and production."""
    ours, theirs = {(word.scope, word.key) for word in first}, {(word.scope, word.key) for word in second}
    return any(scope and scope in {other for other, _ in theirs - ours} for scope, _ in ours - theirs)


def on_other_subjects(first: frozenset[Word], second: frozenset[Word], words_in_common: int) -> bool:
    """Whether two sentences that seem to disagree may each be about the thing that its own context names."""
    ours, theirs = {word.key for word in first}, {word.key for word in second}
    if not ours or not theirs or ours == theirs:
        return False
    both_named = all(any(word.family for word in words) for words in (first, second))
    # A sentence of few words leans on its context; "Server A" and "Server B" are headings made to be told apart.
    return words_in_common < 4 or both_named or not ours.isdisjoint(theirs)
