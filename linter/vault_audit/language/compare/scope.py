"""What a heading, or other text above a sentence, says about whom or where the sentence is about."""

from collections.abc import Iterable
from functools import lru_cache

from vault_audit.language.compare.words import words_of
from vault_audit.language.english.tokens import english_lexicon
from vault_audit.language.japanese.tokens import japanese_lexicon
from vault_audit.language.parse import is_japanese, parse_sentence, plain
from vault_audit.language.sentences import is_prohibition


@lru_cache(maxsize=1 << 12)
def subject_keys(heading: str) -> frozenset[str]:
    """The keys of the words that narrow what stands under it. "Rules" and "Never" have none."""
    if is_prohibition(heading):
        return frozenset()
    general = english_lexicon().general_headings
    if is_japanese(plain(heading)):
        general |= japanese_lexicon().general_headings
    if terms := parse_sentence(heading).terms:
        return frozenset(term.word.key for term in terms if not term.word.weak) - general
    return words_of(heading).keys


def name_alternatives(ours: Iterable[str], theirs: Iterable[str]) -> bool:
    """Whether two contexts name different scopes of one kind, such as staging and production."""
    one, other = _scopes(ours), _scopes(theirs)
    return not {kind for kind, _ in one - other}.isdisjoint(kind for kind, _ in other - one)


def _scopes(texts: Iterable[str]) -> set[tuple[str, str]]:
    words = (term.word for text in texts for term in parse_sentence(text).terms)
    return {(word.scope, word.key) for word in words if word.scope}
