"""SOUL.md and the project context file: scanned, then cut in the middle."""

from vault_audit.hosts.hermes.scanner import scan
from vault_audit.hosts.hermes.settings import is_later_release
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths

_SMALLEST_CAP, _LARGEST_CAP = 20_000, 500_000
_CAP_PER_CONTEXT_TOKEN = 0.24
# What Hermes applies when it cannot look the model up.
_ASSUMED_CAP = 61_440
_HEAD, _TAIL = 0.7, 0.2
_OWN_CONTEXT_NAMES = (".hermes.md", "HERMES.md")
_CONTEXT_NAMES = ("AGENTS.md", "agents.md", "CLAUDE.md", "claude.md", ".cursorrules")


def add_soul(agent: Agent, context: LoadContext, settings: Settings) -> None:
    if note := context.notes.find(f"{context.root}/SOUL.md"):
        agent.add(note, "soul")
        _add_block(agent, settings, "soul", note.span(0, len(note.text)).trimmed(), "")


def add_context(agent: Agent, context: LoadContext, settings: Settings) -> None:
    """Hermes takes this from its working folder, which files cannot tell. The home is assumed, then a vault."""
    override = ["AGENTS.override.md"] if is_later_release(settings) else []
    candidates = [f"{context.root}/{name}" for name in (*_OWN_CONTEXT_NAMES, *override, *_CONTEXT_NAMES)]
    candidates += [f"{vault}/{name}" for vault in context.vaults for name in _OWN_CONTEXT_NAMES]
    note = next((note for path in candidates if (note := context.notes.find(path)) and note.text.strip()), None)
    if note and agent.add(note, "repository"):
        name = paths.name(note.path)
        skips_front_matter = name in _OWN_CONTEXT_NAMES and note.text[note.front.body_start :].strip()
        content = note.span(note.front.body_start if skips_front_matter else 0, len(note.text)).trimmed()
        _add_block(agent, settings, "context", content, f"## {name}\n\n")


def _add_block(agent: Agent, settings: Settings, name: str, content: Span, heading: str) -> None:
    note, file_name = content.note, paths.name(content.path)
    if not note.is_utf8 and note.raw:
        agent.drops.append(OmittedText(note.top(), Message("file-encoding")))
        return
    text = heading + content.text
    is_trusted = name == "soul" and is_later_release(settings)
    if not is_trusted and (hits := scan(content, is_memory=False, is_later_release=is_later_release(settings))):
        agent.drops.append(OmittedText(hits[0].at, Message("file-blocked", cause=hits[0].cause)))
        names = ", ".join(hit.name for hit in hits)
        text = f"{heading}[BLOCKED: {file_name} contained potential prompt injection ({names}). Content not loaded.]"
    if not content.size:
        return
    known_cap = _known_cap(settings)
    used, cap = len(text), known_cap or _SMALLEST_CAP
    if used > cap:
        certain = known_cap is not None or used > _LARGEST_CAP
        why = Message("middle" if known_cap else "by-model", host=agent.title, used=used, limit=cap, excess=used - cap)
        first_lost = content.start + max(int(cap * _HEAD) - len(heading), 0)
        agent.cuts.append(OmittedText(note.line_at(first_lost), why, used, certain))
    rendered = _truncate(text, known_cap or _ASSUMED_CAP, note.path)
    block = PromptBlock(name, note.path, rendered, used, cap, limit_is_assumed=known_cap is None)
    block.estimated = used > cap and known_cap is None
    agent.blocks.append(block)


def _known_cap(settings: Settings) -> int | None:
    if cap := settings.positive("context_file_max_chars"):
        return cap
    tokens = settings.positive("model", "context_length")
    return max(_SMALLEST_CAP, min(int(tokens * _CAP_PER_CONTEXT_TOKEN), _LARGEST_CAP)) if tokens else None


def _truncate(text: str, cap: int, path: str) -> str:
    if len(text) <= cap:
        return text
    head, tail = int(cap * _HEAD), int(cap * _TAIL)
    marker = (
        f"[...truncated {paths.name(path)}: kept {head}+{tail} of {len(text)} chars. The middle is omitted — if you "
        f"need the full instructions, read the complete file with the read_file tool: {path}]"
    )
    return f"{text[:head]}\n\n{marker}\n\n{text[-tail:]}"
