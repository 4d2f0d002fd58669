"""The files that OpenClaw injects, counted in UTF-16 units, each and all together."""

import re

from vault_audit.hosts.globs import files_matching
from vault_audit.hosts.instruction_files import leave_out_misplaced
from vault_audit.hosts.measure import as_saved, size_in
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock, Role
from vault_audit.hosts.openclaw.settings import Profile
from vault_audit.hosts.openclaw.truncation import truncate
from vault_audit.hosts.settings import Settings, as_positive
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

# In the order in which they spend the total.
_FILES: dict[str, Role] = {
    "AGENTS.md": "repository",
    "SOUL.md": "soul",
    "IDENTITY.md": "soul",
    "USER.md": "user",
    "MEMORY.md": "memory",
}
# These must be spelled exactly, even where the disk ignores letter case.
_EXACT_NAMES = ("USER.md", "MEMORY.md")
_RETIRED = {"TOOLS.md": "retired-tools", "HEARTBEAT.md": "retired-heartbeat"}
_FILE_CAP, _USER_CAP, _TOTAL_CAP = 20_000, 4_000, 60_000
# With less than this left of the total, a file is skipped.
_LEAST_ROOM = 64


def add_workspace_files(agent: Agent, context: LoadContext, settings: Settings, profile: Profile | None) -> None:
    file_cap = _cap(settings, profile, "bootstrapMaxChars") or _FILE_CAP
    remaining = total_cap = _cap(settings, profile, "bootstrapTotalMaxChars") or _TOTAL_CAP
    injection = profile.entry.get("contextInjection") if profile else None
    is_off = (injection or settings.get("agents", "defaults", "contextInjection")) == "never"
    for path in [*(f"{context.root}/{name}" for name in _FILES), *_extra_files(context, settings)]:
        name, note = paths.name(path), _find_unlinked(agent, context, path)
        if note and is_off:
            agent.leave_out(note, "switched-off", "warning", setting="contextInjection")
        if note is None or is_off or not agent.add(note, _FILES[name]) or not note.text.strip():
            continue
        own_cap = min(file_cap, _USER_CAP) if name == "USER.md" else file_cap
        text = as_saved(note, note.text.rstrip(), keeps_bom=True)
        used, cap = size_in("utf16", text), min(own_cap, remaining)
        if used > cap:
            text, first_lost = truncate(name, text, cap) if remaining >= _LEAST_ROOM else ("", 1)
            key = "middle" if cap == own_cap else "total"
            why = Message(key, host=agent.title, used=used, limit=cap, total=total_cap, excess=used - cap)
            at = note.line(first_lost)
            tail = len(text.rpartition(")…\n")[2].replace("\r", "").strip())
            lost = note.span(at.start, max(at.start, len(note.text.rstrip()) - tail))
            agent.cuts.append(OmittedText(at, why, size_in("utf16", note.text.rstrip()), lost=lost))
        remaining -= size_in("utf16", text)
        agent.blocks.append(PromptBlock(paths.stem(name).lower(), note.path, text, used, cap, "utf16"))
    _drop_misspelled(agent, context)
    for name in (name for name in _FILES if name not in _EXACT_NAMES):
        leave_out_misplaced(agent, context, f"{context.root}/{name}")
    leave_out_misplaced(agent, context, f"{context.root}/MEMORY.md", [f"{context.root}/memories/MEMORY.md"])
    for name, key in _RETIRED.items():
        if note := context.notes.find(f"{context.root}/{name}"):
            agent.leave_out(note, key, "info" if _is_older_release(settings) else "warning")


def _is_older_release(settings: Settings) -> bool:
    """Whether the release that last wrote the settings may still load the retired files."""
    written = re.match(r"(\d{4})\.(\d{1,2})\b", str(settings.get("meta", "lastTouchedVersion")))
    return written is not None and (int(written[1]), int(written[2])) < (2026, 9)


def _extra_files(context: LoadContext, settings: Settings) -> list[str]:
    """The files that the `bootstrap-extra-files` hook adds. They must have the usual names."""
    hook = ("hooks", "internal", "entries", "bootstrap-extra-files")
    globs = settings.strings(*hook, "paths") if settings.get(*hook, "enabled") is True else []
    found = (path for glob in globs for path in files_matching(context.notes.snapshot, paths.join(context.root, glob)))
    return [path for path in found if paths.name(path) in _FILES and paths.within(path, context.root)]


def _cap(settings: Settings, profile: Profile | None, key: str) -> int | None:
    """The cap of the agent that works in this folder, or else the one for all agents."""
    return as_positive(profile.entry.get(key) if profile else None) or settings.positive("agents", "defaults", key)


def _find_unlinked(agent: Agent, context: LoadContext, path: str) -> Note | None:
    """OpenClaw follows no symlink, wherever it leads."""
    if not context.notes.snapshot.is_link(path):
        return context.notes.find(path) if paths.name(path) in _EXACT_NAMES else context.find(path)
    agent.drops.append(OmittedText(Note(path).top(), Message("symlink", host=agent.title)))
    if target := context.notes.find(path):
        agent.leave_out(target, "symlink", None)
    return None


def _drop_misspelled(agent: Agent, context: LoadContext) -> None:
    snapshot = context.notes.snapshot
    for wanted in (f"{context.root}/{name}" for name in _EXACT_NAMES):
        for path in (path for path in snapshot.children(context.root) if path.lower() == wanted.lower()):
            note = context.notes.find(path)
            if note and note.path != snapshot.real(wanted) and note.text.strip():
                why = Message("wrong-place", host=agent.title, wanted=FilePath(wanted))
                agent.drops.append(OmittedText(note.top(), why))
                agent.leave_out(note, "wrong-place", None, wanted=FilePath(wanted))
