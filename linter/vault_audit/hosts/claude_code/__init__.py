"""Claude Code 2.1.358: CLAUDE.md, imports, rules, auto memory and skills."""

import json
import os
from collections.abc import Collection

from vault_audit.hosts.claude_code.instructions import add_instructions
from vault_audit.hosts.claude_code.memory import add_memories
from vault_audit.hosts.claude_code.skill_list import add_skill_list
from vault_audit.hosts.declaration import (
    FolderListing,
    Home,
    Hook,
    HookSetting,
    Host,
    OneShot,
    ProjectFiles,
    command_hook,
    deny_tool_use,
)
from vault_audit.hosts.instruction_files import add_subagents
from vault_audit.hosts.model import Agent, LoadContext
from vault_audit.hosts.settings import Settings, read_settings
from vault_audit.messages.message import Message

_LOADED_FOLDERS = frozenset({"rules", "skills", "commands", "agent-memory", "agent-memory-local"})
# What Claude Code itself leaves in its home.
_HOME_SIGNS = frozenset({".claude.json", ".credentials.json", "history.jsonl", "shell-snapshots"})


def _looks_like_home(names: Collection[str]) -> bool:
    """A home that was moved, or a copy of one in a repository."""
    is_copy = "settings.json" in names and not _LOADED_FOLDERS.isdisjoint(names) and "CLAUDE.md" in names
    return "projects" in names and ".claude" not in names and (is_copy or not _HOME_SIGNS.isdisjoint(names))


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _HOME.is_at(folder.path, folder.names):
        # Settings and skills alone may be a project's, unless they are where the user's home is.
        return "CLAUDE.md" in folder.names or "projects" in folder.names or folder.path == _HOME.path
    inside = folder.names_in(".claude")
    if "CLAUDE.md" in folder.names or "CLAUDE.local.md" in folder.names or "CLAUDE.md" in inside:
        return True
    has_text = "AGENTS.md" in folder.names or "AGENTS.md" in inside or not _LOADED_FOLDERS.isdisjoint(inside)
    has_text = has_text or "agents" in inside or any(name.lower() == "claude.md" for name in (*folder.names, *inside))
    return bool(inside) and has_text and "projects" not in inside


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    agent.memory_places = r"(?:\.claude/)?(?:projects/[^/]+/memory|agent-memory(?:-local)?|rules)/"
    folder = context.root if context.is_home else f"{context.root}/.claude"
    settings = _read_settings(agent, context)
    add_instructions(agent, context, folder, settings)
    add_memories(agent, context, folder, settings)
    add_skill_list(agent, context, folder, settings)
    add_subagents(agent, context, f"{folder}/agents", ["name", "description"])
    return agent


def _read_settings(agent: Agent, context: LoadContext) -> Settings:
    files = [f"{context.home}/settings.json"] if context.home else []
    if context.project:
        files += [f"{context.project}/.claude/{name}" for name in ("settings.json", "settings.local.json")]
    settings = Settings()
    for path in files:
        settings |= read_settings(agent, context.notes.find(path), json.loads)
    return settings


_HOME = Home(
    ".claude",
    stores=r"history\.jsonl|\.claude\.json.*",
    bulk=r"debug|file-history|shell-snapshots|statsig|todos|plugins|cache|paste-cache|session-env",
    settings=("settings.json",),
    transcripts=r"projects/.*\.jsonl\Z",
    looks_like=_looks_like_home,
    moved_to=lambda: os.environ.get("CLAUDE_CONFIG_DIR") or None,
)
_GUARD = HookSetting(
    "settings.json",
    ("hooks", "PreToolUse"),
    command_hook("Write|Edit|MultiEdit"),
    Message("agent.next-session", title="Claude Code"),
)
HOST = Host(
    name="claude-code",
    title="Claude Code",
    signs=_LOADED_FOLDERS | {"CLAUDE.md", "CLAUDE.local.md", ".claude", "projects", "settings.json"},
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.claude/)?(?:CLAUDE(?:\.\w+)?\.md|(?:skills|rules|commands|agent-memory)(?:/.*)?)",
    folders=frozenset({".claude", "skills", "rules"}),
    home=_HOME,
    project=ProjectFiles(
        "CLAUDE.md",
        ".claude",
        marks=r"CLAUDE(?:\.\w+)?\.md\Z|\.claude/(?:skills|rules|agents|commands|agent-memory(?:-local)?|output-styles)/",
    ),
    hook=Hook(deny_tool_use, _GUARD),
    one_shot=OneShot(("claude", "-p", "--safe-mode", "--tools", "", "--no-session-persistence")),
    records=f"{__name__}.records",
)
