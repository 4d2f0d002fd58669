"""The Codex Obsidian memory starter: what its start-up recall would inject now."""

import re
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from vault_audit.hosts.declaration import FolderListing, Host
from vault_audit.hosts.model import Agent, BlockItem, LoadContext, PromptBlock
from vault_audit.notes.captures import find_captures
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_RECALLED_CAPTURES, _RECALL_WINDOW = 4, timedelta(hours=12)
_RECALLED_EPISODES, _SEARCHED_EPISODES = 3, 12


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return "knowledge" in folder.names or "ultra_short" in folder.names_in("episodes")


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root)
    episodes = f"{context.root}/episodes"
    expiring = (episodes, f"{episodes}/ultra_short")
    agent.misreads_expiry = lambda note: paths.parent(note.path) in expiring and _starter_expiry(note) is None
    recalled = {
        ("captures", f"{episodes}/ultra_short"): _recent_captures(context, f"{episodes}/ultra_short"),
        ("episodes", episodes): _recent_titles(context, episodes),
    }
    for (name, folder), spans in recalled.items():
        if spans:
            text, items = "\n".join(span.text for span in spans), [BlockItem(span, span.size) for span in spans]
            agent.blocks.append(PromptBlock(name, folder, text, len(text), items=items, estimated=True))
    return agent


def _starter_expiry(note: Note) -> date | None:
    """The expiry as the starter reads it. It does not parse YAML, so quotes or a time defeat it."""
    field = note.front.field(["expiresat"])
    try:
        return date.fromisoformat(field.written) if field and field.key == "expires_at" else None
    except ValueError:
        return None


def _live_notes(context: LoadContext, folder: str) -> Iterator[Note]:
    """Newest first, by name: names begin with the day, and modification times do not survive a clone."""
    for path in reversed(context.notes.snapshot.children(folder)):
        note = context.notes.find(path) if path.endswith(".md") and paths.stem(path).lower() != "readme" else None
        if note and (_starter_expiry(note) or date.max) >= context.now.date():
            yield note


def _recent_captures(context: LoadContext, folder: str) -> list[Span]:
    recent = [
        (capture.time, capture.prompt)
        for note in _live_notes(context, folder)
        for capture in find_captures(note)
        if capture.time and context.now - capture.time <= _RECALL_WINDOW and "|" not in capture.prompt.text
    ]
    return [prompt for _, prompt in sorted(recent, key=lambda pair: pair[0], reverse=True)[:_RECALLED_CAPTURES]]


def _recent_titles(context: LoadContext, folder: str) -> list[Span]:
    """A session recalls one project's episodes; this takes the project of the newest."""
    by_project: dict[str, list[Span]] = {}
    for note, _ in zip(_live_notes(context, folder), range(_SEARCHED_EPISODES), strict=False):
        project = note.front.field(["project"])
        if title := re.compile(r"^#+ +(.+)", re.MULTILINE).search(note.text, note.front.body_start):
            by_project.setdefault(project.value if project else "", []).append(note.span(*title.span(1)))
    return next(iter(by_project.values()), [])[:_RECALLED_EPISODES]


HOST = Host("codex-memory", "Codex episode memory", frozenset({"episodes"}), _detect, _load, is_vault=True)
