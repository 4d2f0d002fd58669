"""Parse an English sentence: clauses, the reach of each negation, and which words state a choice."""

from functools import cache
from typing import cast

from vault_audit.language.english.tokens import Token, english_lexicon, tokenize
from vault_audit.language.english.verbs import action_verbs
from vault_audit.language.terms import (
    NAME,
    NUMBER,
    Modality,
    NegationScope,
    ParsedSentence,
    ScopeKind,
    Term,
    settle_polarity,
)

_NEGATIONS = ("negation", "refusal", "waiver")
_VERBS = ("copula", "auxiliary", "permission", "use")
_SWITCHING = frozenset(["turn", "turned", "turns", "switch", "switched", "shut", "keep", "leave", "stay", "is", "are"])


def parse_english(text: str, prohibited: bool = False) -> ParsedSentence:
    return _EnglishParser(tokenize(text)).parse(prohibited)


@cache
def _placing_verbs() -> frozenset[str]:
    return english_lexicon().keys("placing")


@cache
def _numbered_nouns() -> frozenset[str]:
    return english_lexicon().keys("numbered")


class _EnglishParser:
    """The state of one left-to-right pass over the tokens of a sentence."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.terms: list[Term] = []
        self.scope = self.main = NegationScope()
        self.scopes = [self.scope]
        self.clause = 0
        self.role = ""
        self.verb = ""  # "use" or "copula" once the clause has one; a label's colon counts as a copula
        self.places = False  # the verb says where something goes
        self.fronted = False  # in a phrase such as "On Linux," that sets the scope
        self.modality: Modality = ""

    def parse(self, prohibited: bool) -> ParsedSentence:
        for index, token in enumerate(self.tokens):
            if (
                token.text == "stop"
                and self._kind_at(index + 1) == "word"
                and self.tokens[index + 1].text.endswith("ing")
            ):
                self.scope.negations += 1
            elif token.kind == "word":
                self._add_term(index, token)
            elif token.kind != "filler":
                self._follow_grammar(index, token)
        settle_polarity(self.scopes, prohibited)
        attributes = english_lexicon().attributes
        has_attribute = any(term.word.key in attributes and not term.is_value for term in self.terms)
        return ParsedSentence(self.terms, self.modality, has_attribute)

    def _follow_grammar(self, index: int, token: Token) -> None:
        kind = token.kind
        if kind == "role":
            self.fronted = self.fronted or not (self.main.terms or self.verb or self.main.negations)
            self.role = token.word.key
        elif kind in _NEGATIONS:
            if kind == "negation" and index and self.tokens[index - 1].kind in ("comma", "conjunction"):
                self._start_main()
            self.scope.negations += 1
            self.modality = "waiver" if kind == "waiver" else self.modality
        elif kind in _VERBS:
            self._note_verb(token)
        elif kind in ("condition", "exception", "without", "exclusion", "relative"):
            self._start_subordinate(kind)
        elif kind == "comma":
            self._after_comma(index)
        elif kind == "off":
            if any(earlier.text in _SWITCHING for earlier in self.tokens[max(index - 8, 0) : index]):
                self.scope.negations += 1
        elif kind == "colon":
            self._close_subject()
            # "Never: push to main" negates what follows.
            if self.main.terms:
                self._start_main()
            self.verb = "copula"
        elif kind == "break" or (
            kind == "conjunction" and self.main.negated and self._kind_at(index + 1) in ("use", "auxiliary")
        ):
            self._start_main()

    def _kind_at(self, index: int) -> str:
        return self.tokens[index].kind if index < len(self.tokens) else "break"

    def _note_verb(self, token: Token) -> None:
        self.modality = "permission" if token.kind == "permission" else self.modality
        if token.text in ("must", "should") and self.main.terms:
            self.scope = self.main
        if not self.verb and self.scope is self.main:
            self._close_subject()
        if token.kind in ("copula", "use"):
            self.verb = token.kind
        if self.role not in ("before", "after") or token.text in ("must", "should"):
            self.role, self.fronted = "", False

    def _close_subject(self) -> None:
        """What came before the verb was its subject, and states no choice."""
        for term in self.main.terms:
            term.is_value = False

    def _start_main(self) -> None:
        self.scope = self.main = NegationScope()
        self.scopes.append(self.scope)
        self.clause += 1
        self.role = self.verb = ""
        self.places = self.fronted = False

    def _start_subordinate(self, kind: str) -> None:
        self.scope = NegationScope("condition", self.main)
        if kind in ("exception", "without", "exclusion"):
            self.scope.kind = cast(ScopeKind, kind)
        self.scopes.append(self.scope)
        self.role = ""

    def _after_comma(self, index: int) -> None:
        list_goes_on = any(token.text in ("or", "nor") for token in self.tokens[index : index + 16])
        if self.main.negated and self.main.terms and not list_goes_on and self._kind_at(index + 1) not in _NEGATIONS:
            commas = sum(token.kind == "comma" for token in self.tokens[max(index - 6, 0) : index + 7])
            if commas == 1 and self._kind_at(index + 1) not in ("condition", "exception", "without"):
                self._start_main()
                return
        if not list_goes_on or self.fronted:
            self.scope, self.role, self.fronted = self.main, "", False
        self.clause += 1

    def _add_term(self, index: int, token: Token) -> None:
        term = Term(token.word, token.text, self.clause, self.role)
        if token.word.family or self.verb == "copula":
            term.is_value = self._states_choice(index, token)
        self.places = self.places or token.word.key in _placing_verbs()
        self.terms.append(term)
        self.scope.terms.append(term)

    def _numbers_a_thing(self, index: int) -> bool:
        """Whether a number is part of a name, as in "Oven 2 runs hot" and unlike in "Keep 2 copies"."""
        if not index or self.verb or self._kind_at(index + 1) == "break":
            return False
        before = self.tokens[index - 1]
        opens = before.kind == "word" and len(self.terms) == 1
        return before.word.key in _numbered_nouns() or (
            opens and not before.word.weak and before.text not in action_verbs()
        )

    def _states_choice(self, index: int, token: Token) -> bool:
        family, role = token.word.family, self.role
        if family.startswith(NUMBER):
            return not self.fronted and not (family == NUMBER + "count" and self._numbers_a_thing(index))
        if self.fronted or self.scope is not self.main or role in ("purpose", "from", "before", "after", "than"):
            return False
        if not role:
            return bool(self.verb) or (family != NAME and self._kind_at(index + 1) != "word" and index > 0)
        if self.verb == "use":
            return False
        is_predicate = index > 1 and self.tokens[index - 2].kind == "copula"
        return role == "means" or family != NAME or self.places or is_predicate
