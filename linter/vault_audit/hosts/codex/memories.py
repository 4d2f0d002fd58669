"""Codex's native memories, of which only the summary is in every prompt."""

from vault_audit.hosts.measure import chars_that_fit, last_that_fit, size_in
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings
from vault_audit.messages.message import Message

_MOST_BYTES = 10_000


def add_memory_summary(agent: Agent, context: LoadContext, settings: Settings) -> None:
    note = context.notes.find(f"{context.root}/memories/memory_summary.md")
    if note and settings.get("features", "memories") is not True:
        # Without its settings, as in a backup, the feature may well be on.
        agent.leave_out(note, "switched-off", "warning" if settings.every() else None, setting="features.memories")
        return
    if note is None or not agent.add(note, "memory"):
        return
    content = note.span(0, len(note.text)).trimmed()
    text, used = content.text, size_in("bytes", content.text)
    if used > _MOST_BYTES:
        head = chars_that_fit("bytes", text, _MOST_BYTES // 2)
        why = Message("middle-bytes", host=agent.title, used=used, limit=_MOST_BYTES, excess=used - _MOST_BYTES)
        tail = last_that_fit("bytes", text, _MOST_BYTES // 2)
        lost = note.span(content.start + head, content.end - len(tail))
        agent.cuts.append(OmittedText(note.line_at(lost.start), why, used, lost=lost))
        text = f"{text[:head]}…{tail}"
    if text:
        agent.blocks.append(PromptBlock("memory-summary", note.path, text, used, _MOST_BYTES, "bytes"))
