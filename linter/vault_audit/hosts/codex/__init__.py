"""Codex 0.177.3: AGENTS.md files, native memories and skills."""

import json
import os
from collections.abc import Collection

from vault_audit.hosts.codex.instructions import add_chain, add_global_file
from vault_audit.hosts.codex.memories import add_memory_summary
from vault_audit.hosts.codex.skill_list import add_skill_list
from vault_audit.hosts.declaration import (
    FolderListing,
    Home,
    Hook,
    HookSetting,
    Host,
    OneShot,
    ProjectFiles,
    ServerSwitch,
    command_hook,
    deny_tool_use,
)
from vault_audit.hosts.model import Agent, LoadContext, OmittedText
from vault_audit.hosts.settings import Settings, parse_toml, read_settings
from vault_audit.messages.message import Message

_FILE_NAMES = frozenset({"AGENTS.md", "AGENTS.override.md"})
_MEMORY_NAMES = frozenset({"memory_summary.md", "raw_memories.md", "rollout_summaries"})
# Hosts whose own AGENTS.md is no sign of Codex.
_HOME_HOSTS = frozenset({"hermes", "openclaw"})


def has_memories(folder: FolderListing) -> bool:
    """Whether the folder's `memories/` is Codex's."""
    return _HOME.is_at(folder.path, folder.names) or not _MEMORY_NAMES.isdisjoint(folder.names_in("memories"))


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _FILE_NAMES.isdisjoint(folder.names):
        if _HOME.is_at(folder.path, folder.names):
            return "memories" in folder.names or "config.toml" in folder.names
        # Its settings may name another file in place of AGENTS.md.
        inside = folder.names_in(".codex")
        return "config.toml" in inside and {"AGENTS.md", "memories", "sessions"}.isdisjoint(inside)
    return ".codex" in folder.names or _HOME_HOSTS.isdisjoint(others)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    settings = _read_config(agent, context, context.home)
    if context.is_home:
        add_global_file(agent, context)
        add_memory_summary(agent, context, settings)
    else:
        settings = _add_project(agent, context, settings)
    add_skill_list(agent, context, settings)
    return agent


def _add_project(agent: Agent, context: LoadContext, user: Settings) -> Settings:
    """Add the project's instructions, and return the settings that hold there."""
    folder = f"{context.root}/.codex"
    own = _read_config(agent, context, folder)
    # Without the user's settings, the owner is taken to trust the project.
    trust = user.get("projects", context.root, "trust_level") if context.home else "trusted"
    settings = user | own if trust == "trusted" else user
    if trust != "untrusted":
        add_chain(agent, context, settings)
    elif note := context.notes.find(f"{context.root}/AGENTS.md"):
        agent.drops.append(OmittedText(note.top(), Message("untrusted")))
    # Codex does not load these itself, but an AGENTS.md that has them sends the agent there.
    kept_beside = [f"{folder}/AGENTS.md", *sorted(context.notes.snapshot.files_under(f"{folder}/rules"))]
    agent.rule_notes = [note for path in kept_beside if path.endswith(".md") and (note := context.notes.find(path))]
    return settings


def _read_config(agent: Agent, context: LoadContext, folder: str | None) -> Settings:
    return read_settings(agent, context.notes.find(f"{folder}/config.toml") if folder else None, parse_toml)


def _without_servers(names: list[str]) -> list[str]:
    """One inline table, since a dotted key cannot hold a name that has a dot."""
    servers = ",".join(f"{json.dumps(name, ensure_ascii=False)}={{enabled=false}}" for name in names)
    return ["-c", f"mcp_servers={{{servers}}}"]


_HOME = Home(
    ".codex",
    stores=r"history\.jsonl|sessions",
    bulk=r"log|logs|archived_sessions|shell_snapshots|cache|.*\.sqlite(?:-\w+)?",
    settings=("config.toml",),
    looks_like=lambda names: "config.toml" in names and "auth.json" in names and "sessions" in names,
    moved_to=lambda: os.environ.get("CODEX_HOME") or None,
)
_GUARD = HookSetting(
    "hooks.json",
    ("hooks", "PreToolUse"),
    command_hook("apply_patch"),
    Message("agent.trust", title="Codex", command="/hooks"),
)
# Apps and plugins bring MCP servers of their own. Unlike `--disable`, this form accepts a name that a release lacks.
_FEATURES = ("shell_tool", "apps", "plugins", "browser_use", "computer_use", "image_generation", "view_image")
_TOOLS_OFF = ("-c", f"features={{{','.join(f'{name}=false' for name in _FEATURES)}}}", "-c", "web_search=disabled")
_ONE_SHOT = OneShot(
    ("codex", "exec", "--ephemeral", "--skip-git-repo-check", "-s", "read-only", *_TOOLS_OFF, "-"),
    mentions="@$",
    caveat=Message("review.keeps-tools", title="Codex"),
    servers=ServerSwitch(("mcp", "list", "--json", *_TOOLS_OFF), _without_servers),
)
HOST = Host(
    name="codex",
    title="Codex",
    signs=_FILE_NAMES | {".codex", "config.toml", "memories"},
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.(?:codex|agents)/)?(?:AGENTS(?:\.\w+)?\.md|(?:skills|rules)(?:/.*)?)",
    folders=frozenset({".codex", ".agents", "skills", "rules"}),
    home=_HOME,
    project=ProjectFiles(
        "AGENTS.md", ".codex", marks=r"AGENTS(?:\.\w+)?\.md\Z|\.(?:codex|agents)/(?:skills|rules|prompts|commands)/"
    ),
    hook=Hook(deny_tool_use, _GUARD),
    one_shot=_ONE_SHOT,
)
