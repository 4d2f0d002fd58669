"""OpenClaw 2026.9.6: workspace files, counted in UTF-16 units, each and all together."""

from collections.abc import Collection
from typing import Any

from vault_audit.hosts.declaration import FolderListing, Home, Host
from vault_audit.hosts.measure import chars_that_fit, size_in
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock, Role
from vault_audit.hosts.skills import add_standard_skills
from vault_audit.messages.message import Message
from vault_audit.sources import paths

# In the order in which they spend the total.
_FILES: dict[str, Role] = {
    "AGENTS.md": "repository",
    "SOUL.md": "soul",
    "IDENTITY.md": "soul",
    "USER.md": "user",
    "BOOTSTRAP.md": "import",
    "MEMORY.md": "memory",
}
_MANUALS = ("TOOLS.md", "HEARTBEAT.md", "BOOT.md")
_FILE_CAP, _USER_CAP, _TOTAL_CAP = 20_000, 4_000, 60_000


def is_workspace(names: Collection[str]) -> bool:
    has_pair = "SOUL.md" in names and "AGENTS.md" in names
    has_third = any(name in names for name in ("MEMORY.md", "TOOLS.md", "HEARTBEAT.md"))
    return "IDENTITY.md" in names or (has_pair and has_third)


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return is_workspace(folder.names) and not others


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, memory_places=r"(?:memory|skills)/|[A-Z]+\.md\Z")
    defaults = _read_defaults(context)
    file_cap = _cap(defaults, "bootstrapMaxChars", _FILE_CAP)
    remaining = total_cap = _cap(defaults, "bootstrapTotalMaxChars", _TOTAL_CAP)
    for name, role in _FILES.items():
        note = context.notes.find(f"{context.root}/{name}")
        if note is None or not agent.add(note, role) or not (text := note.text.rstrip()):
            continue
        own_cap = min(file_cap, _USER_CAP) if name == "USER.md" else file_cap
        used, cap = size_in("utf16", text), min(own_cap, remaining)
        if used > cap:
            head = chars_that_fit("utf16", text, int(cap * (0.45 if name == "AGENTS.md" else 0.75)))
            key = "middle" if cap == own_cap else "total"
            why = Message(key, host=agent.title, used=used, limit=cap, total=total_cap, excess=used - cap)
            agent.cuts.append(OmittedText(note.line_at(head), why, used))
            text = text[:head] + text[len(text) - chars_that_fit("utf16", text[::-1], max(cap - head, 0)) :]
        remaining -= min(used, cap)
        agent.blocks.append(
            PromptBlock(paths.stem(name).lower(), note.path, text, used, cap, "utf16", estimated=used > cap)
        )
    agent.manuals = [note for name in _MANUALS if (note := context.notes.find(f"{context.root}/{name}"))]
    add_standard_skills(agent, context, ["skills", ".agents/skills"])
    return agent


def _read_defaults(context: LoadContext) -> dict[str, Any]:
    """`agents.defaults` of the settings beside the workspace, which are used only if they were audited too."""
    note = context.notes.find(f"{paths.parent(context.root)}/openclaw.json")
    if note is None or "bootstrap" not in note.text:
        return {}
    import json5

    try:
        return dict(json5.loads(note.text)["agents"]["defaults"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return {}


def _cap(defaults: dict[str, Any], key: str, default: int) -> int:
    value = defaults.get(key)
    return value if type(value) is int and value >= 0 else default


HOST = Host(
    name="openclaw",
    title="OpenClaw",
    signs=frozenset({"IDENTITY.md", "SOUL.md"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:AGENTS|SOUL|IDENTITY|USER|BOOTSTRAP|MEMORY)\.md|(?:\.agents/)?skills(?:/.*)?",
    folders=frozenset({".agents", "skills"}),
    home=Home(".openclaw", stores="credentials", bulk="agents|logs|state|browser|media", settings=("openclaw.json",)),
)
