"""Whether the words around one reference are an order to read it at start-up, and which part of it."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from vault_audit.notes.line_tree import Line
from vault_audit.notes.reading_scopes import LineScope
from vault_audit.notes.reading_words import (
    has,
    is_conditional,
    is_general,
    names_first_step,
    names_session_start,
    phrase,
    unknown_words,
)

# `plain` is a bare "Read this.", which is start-up reading at the top of instructions and one step in a skill.
Verdict = Literal["start-up", "plain", "unsure"] | None
# "The last few entries".
_A_FEW = 3
# An order is close to its note, and short: so many clauses away, with so many unknown words.
_NEAR_REMARKS, _LONGEST_ORDER = 4, 8
_BRACKETED = r"\([^()]*\)"


class Selection(NamedTuple):
    """Which of several notes, or which end of one, is asked for."""

    # So many days back from today.
    days: tuple[int, ...] = ()
    # So many of the newest notes; or with a unit, of one note's last `lines` or `entries`.
    latest: int = 0
    unit: str = ""
    # Every note of a folder.
    is_all: bool = False


class OrderWording(NamedTuple):
    """The shape of the words around one reference."""

    # The sentence up to it, without the bracketed remarks on earlier references.
    before: str
    # The rest of its clause, and then the clauses up to the next reference.
    after: str
    remarks: list[str]
    # The next sentence, if that is about it too.
    afterword: str
    # The verb whose object it is, if any.
    verb: str
    # Whether it stands in a remark on another reference.
    is_aside: bool
    # Whether it is what an item or a row is about.
    is_subject: bool

    @classmethod
    def around(cls, shape: str, at: int, afterword: str, *, is_verb_last: bool, opens_item: bool) -> OrderWording:
        lead, first, others = shape[:at].partition("@")
        # An arrow straight from one reference to the next continues the list.
        before = re.sub(r"@:(?=@|$)", "@,", lead + first + re.sub(_BRACKETED, "", others))
        after, *clauses = re.split("[,:()]", phrase("reason").sub("", shape[at + 1 :]))
        own = clauses[: next((index for index, clause in enumerate(clauses) if "@" in clause), None)]
        is_aside = bool(re.search("@.*[:(]", before))
        earlier = phrase("verb").findall(re.split("[:(]", before)[-1] if is_aside else before)[-1:]
        later = phrase("verb").findall(re.split("[:(]", re.sub(_BRACKETED, "", shape[at + 1 :]))[0])[:1]
        verb = next(iter(later + earlier if is_verb_last else earlier + later), "")
        is_subject = opens_item and not is_aside and has(before, "opens-item")
        return cls(before, after, list(filter(None, own)), afterword, verb, is_aside, is_subject)

    @property
    def _clause(self) -> str:
        return f"{self.before}@{self.after}"

    def verdict(self, scope: LineScope, line: Line) -> Verdict:
        is_read, is_step = has(self.verb, "read"), line.steps is not None
        if has(self.verb, "write") or (self.is_aside and not is_read) or self._is_conditional():
            return None
        orders = self._orders(scope)
        if any(map(names_session_start, orders)):
            return "start-up"
        if scope.is_conditional:
            return None
        is_listed = self.is_subject and (scope.says_read or scope.has_steps)
        if scope.is_start_up and (self.verb or is_listed or (scope.says_read and is_step)):
            return "start-up"
        is_always = scope.says_read and has(":".join([self._clause, *self.remarks]), "always-alone")
        if is_always or any(map(names_first_step, orders)):
            # "Invoices: read this first" is for one subject, as it would be under that heading.
            label = re.sub("[^:,]*$", "", self.before.partition("@")[0])
            return "start-up" if scope.is_general and is_general(label) else "unsure"
        is_plain = not has(self.before if is_step else self._clause, "not-plain")
        if (is_read or has(self._clause, "start-with")) and is_plain and scope.is_general and not line.is_fenced:
            return "plain"
        is_short_step = is_step and (self.is_subject or is_read or unknown_words(self.before) <= 1)
        return "unsure" if is_short_step or (is_listed and scope.says_read and not self.before) else None

    def _orders(self, scope: LineScope) -> list[str]:
        """The clauses that may say when to read it."""
        nearby = [words for words in (*self.remarks[:_NEAR_REMARKS], self.afterword) if not has(words, "write")]
        if self.verb:
            orders = [self._clause, *(words for words in nearby if has(words, "read") or is_general(words))]
        elif scope.says_read and self.is_subject:
            orders = [self._clause, *nearby]
        else:
            orders = [words for words in nearby if has(words, "read")]
        return [words for words in orders if unknown_words(words) <= _LONGEST_ORDER]

    def _is_conditional(self) -> bool:
        before = phrase("forbids-another").sub("", self.before)
        # In "read A, then open B if needed", the condition is B's alone.
        has_own_verb = has(self.before, "verb") and has(self.after, "verb")
        after = self.after.partition("@")[0] if has_own_verb else self.after
        if is_conditional(f"{before}@{phrase('purpose').sub('', after)}") or has(before, "one-of-several"):
            return True
        restricting = [words for words in self.remarks if has(words, "restricts")]
        restricting += [words for words in self.remarks[-1:] if has(words, "restricts-if-last")]
        restricting += [self.afterword] if has(self.afterword, "restricts-afterwards") else []
        return any(map(is_conditional, restricting))

    def selection(self) -> Selection:
        near = ":".join([self.before.rpartition("@")[2], self.after.partition("@")[0], *self.remarks])
        days = tuple(back for back, day in enumerate(("today", "yesterday")) if has(near, day))
        for unit in ("lines", "entries"):
            if found := phrase(f"last-{unit}").search(near):
                return Selection(days, _count(found, _A_FEW), unit)
        found = phrase("newest").search(near)
        return Selection(days, _count(found, 1) if found else 0, is_all=has(near, "whole-folder"))


def _count(found: re.Match[str], default: int) -> int:
    return int(next(filter(None, found.groups()), default))
