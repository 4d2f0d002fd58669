"""`memories/MEMORY.md` and `memories/USER.md`, counted and rendered as Hermes does."""

from typing import Literal, NamedTuple

from vault_audit import limits
from vault_audit.hosts.hermes.scanner import BOM_NAME, scan
from vault_audit.hosts.hermes.settings import is_later_release
from vault_audit.hosts.measure import rest_of
from vault_audit.hosts.model import Agent, BlockItem, LoadContext, MemoryStore, OmittedText, PromptBlock, Role
from vault_audit.hosts.settings import Settings
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.entries import DELIMITER, split_entries
from vault_audit.notes.note import Note, Span

_BAR = "═" * 46


class _Kind(NamedTuple):
    """One of the two memory files, with the settings that govern it."""

    role: Role
    file_name: str
    title: str
    switch: str
    limit_key: str
    default_limit: int


_KINDS = (
    _Kind("memory", "MEMORY.md", "MEMORY (your personal notes)", "memory_enabled", "memory_char_limit", 2200),
    _Kind("user", "USER.md", "USER PROFILE (who the user is)", "user_profile_enabled", "user_char_limit", 1375),
)


def add_memories(agent: Agent, context: LoadContext, settings: Settings) -> None:
    blocks: list[PromptBlock] = []
    fatal: list[OmittedText] = []
    for kind in _KINDS:
        note = context.find(f"{context.root}/memories/{kind.file_name}")
        _leave_out_misplaced(agent, context, kind, note)
        if note is None:
            continue
        limit, setting = settings.get("memory", kind.limit_key, default=kind.default_limit), None
        if settings.get("memory", kind.limit_key, default=...) is not ...:
            setting = settings.line_of(kind.limit_key)
        if not isinstance(limit, int):
            if note.text.strip():
                fatal.append(OmittedText(setting or note.top(), Message("quoted-limit", key=kind.limit_key)))
            limit = int(limit) if str(limit).isdecimal() and len(str(limit)) < 12 else kind.default_limit
        if not note.is_utf8 and (note.raw or not note.read_error):
            if is_later_release(settings):
                agent.drops.append(OmittedText(note.top(), Message("file-encoding")))
                agent.leave_out(note, "file-encoding", None)
                continue
            fatal.append(OmittedText(note.top(), Message("memory-encoding")))
        if settings.get("memory", kind.switch, default=True):
            agent.add(note, kind.role)
            blocks += _load(agent, note, kind, limit, setting, is_later=is_later_release(settings))
        else:
            # An owner who has moved to a memory provider means to leave the file behind.
            severity: Literal["info", "warning"] = "info" if settings.get("memory", "provider") else "warning"
            agent.leave_out(note, "switched-off", severity, setting=f"memory.{kind.switch}")
    agent.drops += fatal
    for memory in agent.stores if fatal else ():
        agent.drops.append(fatal[0]._replace(lost=rest_of(memory.note)))
    # One fault loses both blocks, and Hermes logs nothing.
    agent.blocks += [] if fatal else blocks


def _load(
    agent: Agent, note: Note, kind: _Kind, limit: int, setting: Span | None, *, is_later: bool
) -> list[PromptBlock]:
    bom = "\ufeff" if note.bom and note.is_utf8 and not is_later else ""
    spans = split_entries(note)
    first_seen: dict[str, Span] = {}
    for span in spans:
        first_seen.setdefault(span.text, span)
    entries = list(
        dict.fromkeys(
            filter(None, (piece.strip() for piece in (bom + note.text).split(DELIMITER, limits.PARSED_LINES)))
        )
    )
    if bom:
        agent.drops.append(OmittedText(note.line(1), Message("bom"), lost=next(iter(spans), None)))
    if not is_later and note.text.strip() != DELIMITER.join(span.text for span in spans):
        agent.drops.append(OmittedText(_first_drift(note, spans), Message("layout")))
    shown = []
    for entry in entries:
        span = first_seen.get(entry) or first_seen.get(entry.removeprefix(bom).strip()) or note.top()
        hits = scan(span, is_memory=True, is_later_release=is_later)
        if hits:
            agent.drops.append(OmittedText(hits[0].at, Message("entry-blocked", cause=hits[0].cause), lost=span))
        names = dict.fromkeys([BOM_NAME] * entry.startswith("\ufeff") + [hit.name for hit in hits])
        shown.append(_blocked_entry(kind.file_name, ", ".join(names)) if names else entry)
    used = len(DELIMITER.join(entries))
    items = sorted((BlockItem(span, span.size) for span in first_seen.values()), key=lambda item: -item.size)
    agent.stores.append(
        MemoryStore(note, spans, used, limit, items, setting, f"{agent.root}/memories/{kind.file_name}.lock")
    )
    return [PromptBlock(kind.role, note.path, _render(kind, shown, limit), used, limit, items=items)] if entries else []


def _blocked_entry(file_name: str, names: str) -> str:
    return (
        f"[BLOCKED: {file_name} entry contained threat pattern(s): {names}. "
        "Removed from system prompt; use memory(action=remove) to delete the original.]"
    )


def _render(kind: _Kind, entries: list[str], limit: int) -> str:
    body = DELIMITER.join(entries)
    # Divide first, as Hermes does: 29 of 100 comes out as 28%.
    percent = min(100, int(len(body) / limit * 100)) if limit > 0 else 0
    return f"{_BAR}\n{kind.title} [{percent}% — {len(body):,}/{limit:,} chars]\n{_BAR}\n{body}"


def _first_drift(note: Note, entries: list[Span]) -> Span:
    ends = [entry.end for entry in entries]
    following = [entry.start for entry in entries[1:]] + [len(note.text)]
    gap = next((end for end, start in zip(ends, following, strict=False) if start - end != len(DELIMITER)), 0)
    return note.line_at(max(note.text.find("§", gap), note.text.find("§")))


def _leave_out_misplaced(agent: Agent, context: LoadContext, kind: _Kind, real: Note | None) -> None:
    """Record the files that look like this memory file, but lie where Hermes does not look."""
    wanted = f"{context.root}/memories/{kind.file_name}"
    candidates = [f"{context.root}/{kind.file_name}"]
    if real is None:
        candidates += [f"{context.root}/memory/{kind.file_name}", context.notes.snapshot.as_spelled(wanted)]
    for note in filter(None, map(context.notes.find, candidates)):
        if note is not real and note.text.strip():
            agent.drops.append(OmittedText(note.top(), Message("wrong-place", host="Hermes", wanted=FilePath(wanted))))
            agent.leave_out(note, "wrong-place", None, wanted=FilePath(wanted))
