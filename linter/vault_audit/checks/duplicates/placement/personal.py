"""Finds a general preference or a persona that stands only in a skill."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import re2

from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.language.markup import KANJI, KATAKANA, LONGEST_STATEMENT
from vault_audit.notes.note import Span
from vault_audit.patterns import pattern_source
from vault_audit.workspace.workspace import Workspace

_HOME_ROLE = {"preference": "user", "persona": "soul"}
# The first letters of a word stand for all its forms.
_WORD = re.compile(rf"([a-z]{{4,5}})[a-z]*|([{KANJI}{KATAKANA}]{{2}})")
_FRAME = frozenset({"user", "alway", "prefe", "likes", "ユー", "ザー"})
# A line that has this share of a statement's words says the same.
_SHARED = 0.6


class PersonalStatement(NamedTuple):
    """A sentence of a skill, and the file in which it belongs."""

    at: Span
    kind: str
    key: str
    home: str | None


def find_personal_statements(workspace: Workspace) -> Iterator[PersonalStatement]:
    seen = set()
    for reader in workspace.map.readers:
        homes = {reading.role: reading.path for reading in reader.always if reading.role in _HOME_ROLE.values()}
        skills = [one.note for one in reader.readings if homes and one.role == "skill" and one.when == "on-demand"]
        for note in skills:
            if _sign().search(note.text.encode(errors="replace")) and workspace.origin(note.path) == "owner":
                from vault_audit.notes.statements import find_statements

                loaded = [_words(line) for reading in reader.always for line in reading.span.text.splitlines()]
                for statement in find_statements(note, lambda text: has_pattern("personal_word", text)):
                    kind, words = personal_kind(statement.text), _words(statement.text)
                    if kind and statement.key not in seen and not _is_among(words, loaded):
                        seen.add(statement.key)
                        yield PersonalStatement(statement.span, kind, statement.key, homes.get(_HOME_ROLE[kind]))


def personal_kind(sentence: str) -> Literal["preference", "persona"] | None:
    """Whether a sentence in a skill describes the user or the agent in general, and not the skill's task."""
    from vault_audit.checks.duplicates.placement.kinds import plain_text

    text = plain_text(sentence[:LONGEST_STATEMENT])
    # A list item in lower case completes a lead-in such as "Use this skill when:".
    if text[:1].islower() or has_pattern("task_bound", text):
        return None
    if has_pattern("preference", text) and has_pattern("general", text):
        return "preference"
    return "persona" if has_pattern("persona", text) else None


@cache
def _sign() -> Any:
    """A word that every such sentence has. RE2 crosses a whole file many times faster than `re`."""
    return re2.compile(f"(?im){pattern_source('placement.patterns.personal_word')}".encode())


def _words(text: str) -> set[str]:
    return {latin or japanese for latin, japanese in _WORD.findall(text.lower())} - _FRAME


def _is_among(words: set[str], lines: list[set[str]]) -> bool:
    return bool(words) and any(len(words & line) >= _SHARED * len(words) for line in lines)
