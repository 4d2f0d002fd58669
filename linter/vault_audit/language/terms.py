"""A sentence reduced to what comparison needs: its content words, and what the grammar says about each."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

NAME = "name"
NUMBER = "number:"
VALUE = "value:"
_NO_KEYS: frozenset[str] = frozenset()
ScopeKind = Literal["main", "condition", "exception", "without", "exclusion"]
Modality = Literal["", "permission", "waiver"]


class Word(NamedTuple):
    """A content word as the lexicon knows it, apart from any sentence."""

    key: str  # shared by inflections and synonyms
    family: str = ""  # NAME, or NUMBER or VALUE with a suffix: the words it is an alternative to
    scope: str = ""  # the group of scopes it belongs to, such as the stages of deployment
    weak: bool = False  # may be left out without changing the rule
    reverses: bool = False  # turns the rule into another one, as "non" does
    light: bool = False  # weak, and so vague that it can stand for any other such word


@dataclass(slots=True)
class Term:
    """One use of a word in a sentence."""

    word: Word
    text: str
    clause: int
    role: str = ""  # what its preposition or particle makes of it
    is_value: bool = False  # stands where a choice is stated, not where the subject or scope is
    negated: bool = False
    conditional: bool = False


@dataclass(slots=True)
class NegationScope:
    """The terms that one negation reaches."""

    kind: ScopeKind = "main"
    parent: "NegationScope | None" = None
    negations: int = 0
    terms: list[Term] = field(default_factory=list)

    @property
    def negated(self) -> bool:
        return self.negations % 2 == 1


class ParsedSentence:
    """The terms of a sentence, with the keys of all of them, of those that are not weak, and of the negated."""

    __slots__ = ("core", "has_attribute", "is_optional", "keys", "negated", "terms")

    def __init__(self, terms: list[Term], modality: Modality = "", has_attribute: bool = False) -> None:
        self.terms = terms
        self.has_attribute = has_attribute  # its subject can have only one value
        self.keys = frozenset([term.word.key for term in terms])
        # Equal sets are shared, because a large vault spends most of its time allocating them.
        self.core = self._subset([term.word.key for term in terms if not term.word.weak])
        self.negated = self._subset([term.word.key for term in terms if term.negated])
        # It permits or waives, and demands nothing. "May not" is no permission.
        self.is_optional = modality == "waiver" or (modality == "permission" and not self.negated)

    def _subset(self, keys: list[str]) -> frozenset[str]:
        return self.keys if len(keys) == len(self.terms) else frozenset(keys) if keys else _NO_KEYS


def settle_polarity(scopes: list[NegationScope], prohibited: bool) -> None:
    """Mark each term as negated or not, and as part of a condition or not."""
    mains = [scope for scope in scopes if scope.kind == "main" and (scope.terms or scope.negations)]
    # Items under "Never" often repeat the negation, which does not cancel it.
    if prohibited and mains and not any(scope.negated for scope in mains):
        mains[0].negations += 1
    for scope in scopes:
        if scope.kind in ("without", "exception") and scope.parent and scope.parent.negated:
            # "Never deploy without asking" means "ask before deploying".
            scope.parent.negations += 1
            if scope.kind == "without":
                scope.kind, scope.parent.kind = "main", "condition"
        elif scope.kind in ("without", "exception") or (
            scope.kind == "exclusion" and not (scope.parent and scope.parent.negated)
        ):
            scope.negations += 1
    for scope in scopes:
        negated, conditional = scope.negated, scope.kind in ("condition", "exception")
        if negated or conditional:
            for term in scope.terms:
                term.negated, term.conditional = negated, conditional
