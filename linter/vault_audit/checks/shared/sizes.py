"""Saying where the weight is."""

from vault_audit.checks.model import Problem, Related
from vault_audit.hosts.measure import largest_sections
from vault_audit.hosts.model import BlockItem, MemoryStore
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span

NAMED = 3


def heaviest(items: list[BlockItem], key: str) -> list[Related]:
    return [
        Related(item.label, Message(key, size=item.size, title=item.label))
        for item in items[:NAMED]
        if isinstance(item.label, Span)
    ]


def store_problem(store: MemoryStore, message: Message) -> Problem:
    related = heaviest(store.items, "large-entry")
    if len(store.items) == 1:
        related = heaviest(largest_sections(store.note), "large-section")
    if store.limit_setting:
        related.append(Related(store.limit_setting, Message("limit-set-here")))
    return Problem(
        store.note.top(),
        message,
        related=related,
        weight=store.used - store.limit if store.used > store.limit else store.used,
    )
