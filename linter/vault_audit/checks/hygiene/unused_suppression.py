"""This rule sees what the others left unmatched, so the engine calls it last."""

from collections.abc import Collection, Iterable, Iterator

from vault_audit.checks.model import Problem
from vault_audit.errors import nearest
from vault_audit.messages.message import Message
from vault_audit.notes.allows import Allow
from vault_audit.notes.note import Span


def check_allows(unused: Iterable[Allow], known_names: Collection[str]) -> Iterator[Problem]:
    for allow in unused:
        at = allow.span
        # In code, it is documentation of the comment, not a use of it.
        if at.note.is_markdown and not at.note.outline.fence_at(at.start) and not _in_code_span(at):
            key = "allow" if allow.name in known_names else "unknown"
            yield Problem(at, Message(key, name=at, nearest=nearest(allow.name, known_names)), identity=at)


def check_baseline(unused: Iterable[tuple[Span, str, str]]) -> Iterator[Problem]:
    for at, rule, path in unused:
        yield Problem(at, Message("baseline", rule=rule, path=path), identity=f"{rule} {path}")


def _in_code_span(at: Span) -> bool:
    return at.note.outline.prose.startswith(" ", at.start) and not at.note.outline.visible.startswith(" ", at.start)
