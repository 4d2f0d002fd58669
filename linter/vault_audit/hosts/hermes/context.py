"""SOUL.md and the project context file: scanned, then cut in the middle."""

import os

from vault_audit.hosts.hermes.scanner import scan
from vault_audit.hosts.hermes.settings import is_later_release
from vault_audit.hosts.instruction_files import leave_out_misplaced
from vault_audit.hosts.measure import rest_of
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings, named_path
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths

_SMALLEST_CAP, _LARGEST_CAP = 20_000, 500_000
_CAP_PER_CONTEXT_TOKEN = 0.24
# What Hermes applies when it cannot look the model up.
_ASSUMED_CAP = 61_440
_HEAD, _TAIL = 0.7, 0.2
_UNSET_FOLDERS = (".", "auto", "cwd")
_OWN_CONTEXT_NAMES = (".hermes.md", "HERMES.md")
_CONTEXT_NAMES = ("AGENTS.md", "agents.md", "CLAUDE.md", "claude.md", ".cursorrules")


def add_soul(agent: Agent, context: LoadContext, settings: Settings) -> None:
    if note := context.find(f"{context.root}/SOUL.md"):
        agent.add(note, "soul")
        # A later Hermes only warns of what it finds in the owner's own SOUL.md.
        is_own = is_later_release(settings) and not context.notes.find(f"{context.root}/distribution.yaml")
        _add_block(agent, settings, "soul", rest_of(note).trimmed(), "", is_scanned=not is_own)
    leave_out_misplaced(agent, context, f"{context.root}/SOUL.md", [f"{context.root}/memories/SOUL.md"])


def add_context(agent: Agent, context: LoadContext, settings: Settings) -> None:
    """Add the first context file of the working folder. If that is unknown, the home is assumed, then a vault."""
    names = [*_OWN_CONTEXT_NAMES, *["AGENTS.override.md"] * is_later_release(settings), *_CONTEXT_NAMES]
    folder = _working_folder(agent, context, settings, names)
    candidates = [f"{folder or context.root}/{name}" for name in names]
    candidates += [f"{vault}/{name}" for vault in context.vaults for name in _OWN_CONTEXT_NAMES if not folder]
    notes = [note for note in map(context.notes.find, candidates) if note and note.text.strip()]
    why = Message("hosts.working-folder" if folder else "hosts.assumed-folder", host=agent.title)
    if notes and agent.add(notes[0], "repository", why):
        note = notes[0]
        name = paths.name(note.path)
        skips_front_matter = name in _OWN_CONTEXT_NAMES and note.text[note.front.body_start :].strip()
        content = rest_of(note, note.front.body_start if skips_front_matter else 0).trimmed()
        _add_block(agent, settings, "context", content, f"## {name}\n\n")
    for note in (note for note in notes[1:] if paths.parent(note.path) == paths.parent(notes[0].path)):
        is_for_hermes = paths.name(note.path) in (*_OWN_CONTEXT_NAMES, "AGENTS.md") and "override" not in notes[0].path
        agent.leave_out(note, "outranked", "warning" if is_for_hermes else None, other=FilePath(notes[0].path))
    for name in names if folder not in (None, context.root) else ():
        if left := context.notes.find(f"{context.root}/{name}"):
            agent.leave_out(left, "other-folder", "warning", folder=FilePath(folder or ""))


def _working_folder(agent: Agent, context: LoadContext, settings: Settings, names: list[str]) -> str | None:
    """The folder that `terminal.cwd` names. In a copy from another machine, it is known by its last name."""
    written = [path for path in settings.strings("terminal", "cwd") if path not in _UNSET_FOLDERS]
    if not written or settings.get("terminal", "backend", default="local") != "local":
        return None
    folder = named_path(written[0], context.root)
    if os.path.isdir(folder):
        agent.external += [ExternalPath(f"{folder}/{name}") for name in names if paths.is_markdown(name)]
        return paths.absolute(folder)
    return next((one for one in (context.root, *context.vaults) if paths.name(one) == paths.name(folder)), None)


def _add_block(
    agent: Agent, settings: Settings, name: str, content: Span, heading: str, *, is_scanned: bool = True
) -> None:
    note, file_name = content.note, paths.name(content.path)
    if not note.is_utf8 and note.raw:
        agent.drops.append(OmittedText(note.top(), Message("file-encoding"), lost=rest_of(note)))
        return
    text = heading + content.text
    if is_scanned and (hits := scan(content, is_memory=False, is_later_release=is_later_release(settings))):
        agent.drops.append(OmittedText(hits[0].at, Message("file-blocked", cause=hits[0].cause), lost=rest_of(note)))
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
        lost = note.span(first_lost, content.end - int(cap * _TAIL)) if certain else None
        agent.cuts.append(OmittedText(note.line_at(first_lost), why, used, certain, lost=lost))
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
