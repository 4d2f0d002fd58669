"""Parse a Japanese sentence. Particles follow their noun and a negation ends its clause, so both look back."""

import re
from functools import lru_cache
from typing import NamedTuple

from vault_audit.language.english.tokens import Token
from vault_audit.language.japanese.tokens import japanese_lexicon, tokenize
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

_ROLES = (
    ("topic", "(?:に|で|と|へ|から|のこと)?は(?!い[けか]|なら)"),
    ("from", "から(?![なず])"),
    ("than", "[^に]?より"),
    ("of", "[でと]?の(?!み)"),
    ("to", "[にへ]|まで"),
    ("object", "を"),
    ("subject", "が"),
    ("means", "で(?!き)|と[すし]|だ"),
    ("and", "[とやも]"),
)


class _Ending(NamedTuple):
    """The grammar in one run of hiragana: a particle, or the ending of a verb or adjective."""

    role: str
    negations: int
    closes: str  # the kind of scope it ends, if any
    is_verbal: bool
    is_attributive: bool


@lru_cache(maxsize=1 << 14)
def _read_ending(kana: str) -> _Ending:
    role = next((role for role, pattern in _ROLES if re.match(pattern, kana)), "")
    negations = len(re.findall("ない|ません|なく|なかっ|なけれ|なし|ず|(?:(?<![そよ])う|[くぐすつぶむる])な$", kana))
    closes = ""
    if re.search("(?:ずに|ないで|な[しく][でに]|ないまま)(?!くだ|ほし|おく|ね)", kana):
        closes, negations = "without", negations - 1
    elif re.search("[てで]から", kana):
        closes = "after"
    elif re.search(
        "[ただ]ら(?!な)|[えけせてめれ]ば|なら(?!な|ず)|とき|ので|ため|なしの|ない(?:こと|もの)は|[るい]と$", kana
    ):
        closes = "condition"
    elif re.search("(?:ず|なく)$", kana):
        closes = "main"
    is_verbal = not re.fullmatch("[にでとへ]?[はも]?|から|まで|より|[をがやの]|など|.*[はをにも]", kana)
    return _Ending(role, negations, closes, is_verbal, kana.endswith(("ない", "なかった")))


def parse_japanese(text: str, prohibited: bool = False) -> ParsedSentence:
    return _JapaneseParser(tokenize(text)).parse(prohibited)


class _JapaneseParser:
    """The state of one left-to-right pass over the tokens of a sentence."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.terms: list[Term] = []
        self.phrase: list[Term] = []  # the words since the last particle
        self.scope = NegationScope()
        self.scopes = [self.scope]
        self.clause = 0
        self.modality: Modality = ""
        self.topic_end = 0  # how many terms come before the comment
        self.uses = False

    def parse(self, prohibited: bool) -> ParsedSentence:
        for index, token in enumerate(self.tokens):
            if token.kind == "word":
                term = Term(token.word, token.text, self.clause)
                self.terms.append(term)
                self.phrase.append(term)
                self.scope.terms.append(term)
            elif token.kind == "kana":
                self._follow_ending(index, _read_ending(token.text))
            else:
                self._follow_grammar(index, token)
        for scope, following in zip(self.scopes, self.scopes[1:], strict=False):
            if scope.kind != "main":
                scope.parent = following
        # The last clause is the main one, and the one a prohibition heading negates.
        settle_polarity(self.scopes[::-1], prohibited)
        self._mark_values()
        attributes = japanese_lexicon().attributes
        has_attribute = any(term.word.key in attributes for term in self.terms[: self.topic_end][-1:])
        return ParsedSentence(self.terms, self.modality, has_attribute)

    def _follow_ending(self, index: int, ending: _Ending) -> None:
        self._close_phrase(ending.role)
        following = self.tokens[index + 1] if index + 1 < len(self.tokens) else None
        self.scope.negations += ending.negations
        if ending.closes == "after":
            self._mark_time("after")
        elif ending.closes == "without":
            self._close_scope("without")
        elif ending.closes == "condition":
            self._close_scope("condition")
        elif ending.closes or (ending.is_verbal and following and following.kind == "comma"):
            self._close_scope("main")
        elif ending.negations and following and following.kind == "word" and ending.is_attributive:
            # A negated verb before a noun only describes that noun.
            self._close_scope("condition")

    def _follow_grammar(self, index: int, token: Token) -> None:
        kind = token.kind
        following = self.tokens[index + 1] if index + 1 < len(self.tokens) else Token("break", "")
        if kind in ("refusal", "waiver", "permission"):
            self._follow_modal(token, following)
        elif kind == "cross":
            self.scope.negations += 1
        elif kind == "use":
            self.uses = True
        elif kind in ("before", "after"):
            self._mark_time(kind)
        elif kind == "condition":
            self._close_scope("condition")
        elif kind == "exclusion":
            excluded = self.scope.terms[-max(len(self.phrase), 1) :]
            del self.scope.terms[-len(excluded) :]
            self.scopes.insert(-1, NegationScope("exclusion", terms=excluded))
            self.phrase = []
        elif kind == "colon":
            self._close_phrase("topic")
            if self.scope.terms:
                self._close_scope("main")
        elif kind == "break":
            self._close_bracket(token.text)
        elif kind == "comma":
            self.phrase = []
            self.clause += self.tokens[index - 1].kind != "kana"

    def _follow_modal(self, token: Token, following: Token) -> None:
        """A word that forbids, waives or permits. 不要なファイル describes a thing, and 許可を取る asks for one."""
        is_noun = following.kind == "word" or (
            following.kind == "kana" and re.fullmatch("[なのをが]|な[しく].*|になった", following.text)
        )
        if is_noun:
            term = Term(token.word, token.text, self.clause)
            self.terms.append(term)
            self.scope.terms.append(term)
            return
        self.scope.negations += token.kind != "permission"
        if token.kind != "refusal":
            self.modality = "waiver" if token.kind == "waiver" or self.scope.negated else "permission"
        if following.kind == "comma":
            self._close_scope("main")

    def _close_bracket(self, mark: str) -> None:
        """An aside has its own polarity, and the clause around it goes on afterwards."""
        if mark == ")" and len(self.scopes) > 1 and self.scopes[-2].kind == "main" and not self.scopes[-2].negations:
            aside, start = self.scopes.pop(), len(self.scopes) - 1
            # A condition belongs to the clause that follows it, so the aside goes before both.
            while start and self.scopes[start - 1].kind != "main":
                start -= 1
            self.scopes.insert(start, aside)
            self.scope = self.scopes[-1]
            self.clause += 1
        else:
            self._close_scope("main")

    def _close_phrase(self, role: str) -> None:
        for term in self.phrase:
            term.role = term.role or role
        if role == "topic" and not self.topic_end:
            self.topic_end = len(self.terms)
        self.phrase = []

    def _mark_time(self, role: str) -> None:
        # 締切の3日前 is also before the deadline.
        last = self.terms[-2:]
        has_gap = len(last) == 2 and last[1].word.family == NUMBER + "time" and last[0].role in ("of", "")
        for term in last if has_gap else last[-1:]:
            term.role = role
        self.phrase = []

    def _close_scope(self, kind: ScopeKind) -> None:
        self.scope.kind = kind
        self.scope = NegationScope()
        self.scopes.append(self.scope)
        self.phrase = []
        self.clause += kind == "main"

    def _mark_values(self) -> None:
        has_subject = self.topic_end > 0
        for term in self.terms[self.topic_end :]:
            family = term.word.family
            if family.startswith(NUMBER):
                term.is_value = True
            elif not term.conditional and (has_subject or (family and family != NAME)):
                chosen = term.role in ("", "to", "means") or (term.role == "object" and self.uses)
                # 「先輩」と呼ぶ
                chosen |= term.role == "and" and family == NAME and self.terms[-1].text == "呼"
                term.is_value = chosen and (has_subject or term.role != "")
                term.is_value |= has_subject and family not in ("", NAME) and term.role != "from"
            has_subject = has_subject or term.role == "object"
