"""Codex 0.177.3: one AGENTS.md a folder from the root down, sharing one allowance of raw bytes."""

import re
from collections.abc import Collection
from typing import Any

from vault_audit.hosts.declaration import FolderListing, Home, Hook, Host, ProjectFiles, deny_tool_use
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.skills import add_standard_skills
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_OVERRIDE, _PLAIN = "AGENTS.override.md", "AGENTS.md"
_MAX_BYTES = 32_768


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return ".codex" in folder.names or not others


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=paths.name(context.root) == ".codex")
    settings = context.root if agent.is_global else f"{context.root}/.codex"
    if agent.is_global:
        candidates = (context.notes.find(f"{context.root}/{name}") for name in (_OVERRIDE, _PLAIN))
        if note := next((note for note in candidates if note and note.text.strip()), None):
            agent.add(note, "repository")
            agent.blocks.append(PromptBlock("agents", note.path, note.text.strip(), len(note.raw), unit="bytes"))
    else:
        _add_chain(agent, context, _read_config(agent, context, f"{settings}/config.toml"))
        # Codex does not load these itself, but an AGENTS.md that has them sends the agent there.
        kept_beside = [f"{settings}/{_PLAIN}", *sorted(context.notes.snapshot.files_under(f"{settings}/rules"))]
        agent.rule_notes = [note for path in kept_beside if path.endswith(".md") and (note := context.notes.find(path))]
    add_standard_skills(agent, context, [f"{settings}/skills", ".agents/skills"])
    return agent


def _read_config(agent: Agent, context: LoadContext, path: str) -> dict[str, Any]:
    note = context.notes.find(path)
    if note is None or "project_doc" not in note.text:
        return {}
    import tomllib

    try:
        return tomllib.loads(note.text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        agent.drops.append(OmittedText(note.line(int(line[1]) if line else 1).point, Message("broken-toml")))
        return {}


def _add_chain(agent: Agent, context: LoadContext, config: dict[str, Any]) -> None:
    cap, fallbacks = config.get("project_doc_max_bytes"), config.get("project_doc_fallback_filenames")
    cap = cap if isinstance(cap, int) and cap >= 0 else _MAX_BYTES
    names = [_OVERRIDE, _PLAIN, *map(str, fallbacks if isinstance(fallbacks, list) else [])]
    spent: dict[str, int] = {}
    for folder in sorted(_folders_with(context, names)):
        note = _choose(agent, context, folder, names)
        if note is None:
            continue
        above = next((spent[path] for path in paths.upward(paths.parent(folder)) if path in spent), 0)
        spent[folder] = above + len(note.raw)
        room = max(cap - above, 0)
        # Raw bytes, so a BOM and each CR count.
        kept = note.raw[:room].decode("utf-8", "ignore")
        if folder == context.root and agent.add(note, "repository") and note.text.strip():
            agent.blocks.append(PromptBlock("agents", note.path, kept, len(note.raw), cap, "bytes"))
        # Once the files above are over, the finding on them says it all.
        if len(note.raw) > room and above <= cap:
            sizes = {"used": spent[folder], "limit": cap, "excess": spent[folder] - cap}
            why = Message("chain" if above else "end", host=agent.title, **sizes)
            agent.cuts.append(OmittedText(note.line(kept.count("\n") + 1), why, spent[folder]))


def _folders_with(context: LoadContext, names: list[str]) -> list[str]:
    return [
        folder
        for folder, listing in context.notes.snapshot.folders.items()
        if not listing.isdisjoint(names)
        and paths.within(folder, context.root)
        and (folder == context.root or ("/." not in folder[len(context.root) :] and ".git" not in listing))
    ]


def _choose(agent: Agent, context: LoadContext, folder: str, names: list[str]) -> Note | None:
    present = [note for name in names if (note := context.notes.find(f"{folder}/{name}"))]
    if len(present) > 1 and paths.name(present[0].path) == _OVERRIDE and not present[0].text.strip():
        agent.drops.append(OmittedText(present[0].top(), Message("empty-override", hidden=paths.name(present[1].path))))
    return present[0] if present else None


HOST = Host(
    name="codex",
    title="Codex",
    signs=frozenset({_PLAIN, _OVERRIDE}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.(?:codex|agents)/)?(?:AGENTS(?:\.\w+)?\.md|(?:skills|rules)(?:/.*)?)",
    folders=frozenset({".codex", ".agents", "skills", "rules"}),
    home=Home(
        ".codex",
        stores=r"history\.jsonl|sessions",
        bulk=r"log|logs|archived_sessions|shell_snapshots|cache|.*\.sqlite(?:-\w+)?",
        settings=("config.toml",),
    ),
    project=ProjectFiles(_PLAIN, ".codex", marks=r"AGENTS(?:\.\w+)?\.md\Z|\.(?:codex|agents)/skills/"),
    hook=Hook(deny_tool_use),
)
