"""Codex 0.177.3: AGENTS.md files, native memories and skills."""

import json
import os
from collections.abc import Collection

from vault_audit.hosts.codex.instructions import add_base_instructions, add_chain, add_global_file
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
from vault_audit.hosts.instruction_files import add_subagent, leave_out_misnamed
from vault_audit.hosts.model import Agent, LoadContext, ScopedFile
from vault_audit.hosts.settings import Settings, parse_toml, read_settings
from vault_audit.messages.message import Message
from vault_audit.sources import paths

_FILE_NAMES = frozenset({"AGENTS.md", "AGENTS.override.md"})
_MEMORY_NAMES = frozenset({"memory_summary.md", "raw_memories.md", "rollout_summaries"})
_SUBAGENT_KEYS = ("name", "description", "developer_instructions")
# Hosts whose own AGENTS.md is no sign of Codex.
_HOME_HOSTS = frozenset({"hermes", "openclaw"})


def has_memories(folder: FolderListing) -> bool:
    """Whether the folder's `memories/` is Codex's."""
    return _HOME.is_at(folder.path, folder.names) or not _MEMORY_NAMES.isdisjoint(folder.names_in("memories"))


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _FILE_NAMES.isdisjoint(folder.names):
        if _HOME.is_at(folder.path, folder.names):
            return not {"memories", "config.toml", "instructions.md"}.isdisjoint(folder.names)
        # Its settings may name another file in place of AGENTS.md.
        inside = folder.names_in(".codex")
        return "config.toml" in inside and {"AGENTS.md", "memories", "sessions"}.isdisjoint(inside)
    if folder.path.endswith("/.config/opencode"):
        return False
    return ".codex" in folder.names or _HOME_HOSTS.isdisjoint(others)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    settings = _read_config(agent, context, context.home)
    if context.is_home:
        add_global_file(agent, context)
        add_memory_summary(agent, context, settings)
    else:
        settings = _add_project(agent, context, settings)
    folder = context.root if context.is_home else f"{context.root}/.codex"
    add_base_instructions(agent, context, settings, folder)
    add_skill_list(agent, context, settings)
    _add_subagents(agent, context, f"{folder}/agents", settings)
    return agent


def _add_subagents(agent: Agent, context: LoadContext, folder: str, settings: Settings) -> None:
    """Each is a TOML file. One that the settings declare gets its name and description there."""
    declared = str(settings.every("agents"))
    for note in map(context.notes.note, sorted(context.notes.snapshot.files_under(folder))):
        if paths.name(note.path) in declared:
            add_subagent(agent, note)
        elif note.path.endswith(".toml"):
            definition = read_settings(agent, note, parse_toml)
            missing = [f"`{key}`" for key in _SUBAGENT_KEYS if not definition.get(key)]
            if not missing:
                add_subagent(agent, note)
            elif definition.every():
                agent.leave_out(note, "subagent-key", "warning", keys=list(missing))
        elif note.is_markdown and note.front.field(["description"]):
            leave_out_misnamed(agent, note.path, note, ".toml")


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
        agent.leave_out(note, "untrusted", "warning")
    # Codex does not load these itself, but an AGENTS.md that has them sends the agent there.
    kept_beside = [f"{folder}/AGENTS.md", *sorted(context.notes.snapshot.files_under(f"{folder}/rules"))]
    for note in filter(None, (context.notes.find(path) for path in kept_beside if path.endswith(".md"))):
        agent.add_scoped(ScopedFile(note, "rule", Message("hosts.if-sent-there", host=agent.title)))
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
    signs=_FILE_NAMES | {".codex", "config.toml", "memories", "instructions.md"},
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
    records=f"{__name__}.records",
)
