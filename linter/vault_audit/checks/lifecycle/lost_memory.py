"""`lost-memory`: a change after which most of a memory file's facts stand nowhere."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from vault_audit.checks.model import Change, Context, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# An agent adds to these. It rewrites a hand-over or a task board whole, by design.
_ACCUMULATED = ("memory", "user", "daily")
_ALSO_WATCHED = ("soul", "topic")
_FEWEST_LOST = 4
# Of a file's facts, for the loss to be "most"; and of one fact's words, for it to have survived.
_MOST = 0.6
# A word in more than this share of the facts is their common wording, and shows nothing about one of them.
_COMMON = 0.3
_CJK = "\u3040-\u30ff\u3400-\u9fff"

Words = tuple[str, ...]


def check_change(change: Change, context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for path in sorted(filter(paths.is_markdown, change.paths)):
        is_deleted = path not in workspace.snapshot.files
        role = _role(change.before() if is_deleted else workspace, path)
        # Deleting an old daily note or a topic is ordinary housekeeping.
        if role not in (("memory", "user") if is_deleted else (*_ACCUMULATED, *_ALSO_WATCHED)):
            continue
        old, new = change.before().notes.note(path), Note(path) if is_deleted else workspace.notes.note(path)
        if old.read_error or new.read_error or change.before().origin(path) != "owner":
            continue
        facts = _facts(old.text[old.front.body_start :])
        lost = _not_in(new.text, facts)
        if _is_most(lost, facts) and _is_most(lost := _nowhere_else(workspace, path, lost), facts):
            yield Problem(
                new.top(),
                Message("lost", lost=len(lost), count=len(facts)),
                weight=len(lost),
                cost=len(old.text) - len(new.text),
                # A file that is as long as before may have been renewed, fact by fact, since it was last committed.
                uncertain=role in _ALSO_WATCHED or 2 * len(new.text) > len(old.text),
            )


def _role(workspace: Workspace, path: str) -> str | None:
    folder = paths.parent(path)
    is_beside_agent = any(agent.root == paths.parent(folder) for agent in workspace.agents)
    if is_beside_agent and paths.name(folder) == "memory" and has_date(paths.stem(path)):
        return "daily"
    return next((reading.role for _, reading in workspace.map.readings_of(path)), None)


def _is_most(lost: list[Words], facts: list[Words]) -> bool:
    return len(lost) >= _FEWEST_LOST and len(lost) > _MOST * len(facts)


def _words(text: str) -> Words:
    """Words cut to their first letters, so that an ending may change. In Chinese and Japanese, pairs of characters."""
    plain = unicodedata.normalize("NFKC", text).lower()
    found = re.findall(rf"(?=([{_CJK}]{{2}}))|([^\W_{_CJK}]+)", plain)
    return tuple(pair or (word if word.isdigit() else word[:5]) for pair, word in found)


def _facts(text: str) -> list[Words]:
    """The distinct lines that say something, headings aside."""
    lines = (_words(line) for line in text.split("\n") if not line.startswith("#"))
    return [words for words in dict.fromkeys(lines) if len(words) > 1]


def _not_in(text: str, facts: list[Words]) -> list[Words]:
    """The facts whose own words are mostly missing from a text. A consolidation rewords them, but keeps those."""
    counts, kept = Counter(word for fact in facts for word in set(fact)), set(_words(text))
    common = {word for word, count in counts.items() if count > max(_COMMON * len(facts), 1)}
    return [fact for fact in facts if 2 * len((own := set(fact) - common or set(fact)) & kept) < len(own)]


def _nowhere_else(workspace: Workspace, path: str, facts: list[Words]) -> list[Words]:
    """The facts that no other note has. One that was moved has most of its pairs of neighbouring words there."""
    counts = Counter(pair for fact in facts for pair in set(pairwise(fact)))
    common = {pair for pair, count in counts.items() if count > max(_COMMON * len(facts), 1)}
    left = {fact: set(pairwise(fact)) - common or set(pairwise(fact)) for fact in facts}
    for other in workspace.snapshot.files:
        if left and other != path and paths.is_markdown(other) and not workspace.why_skipped(other):
            present = set(pairwise(_words(workspace.notes.read_uncached(other).text)))
            if not present.isdisjoint(counts):
                left = {fact: pairs for fact, pairs in left.items() if len(pairs & present) <= _MOST * len(pairs)}
    return list(left)
