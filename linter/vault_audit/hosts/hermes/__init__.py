"""Hermes Agent 0.19.0."""

import os
import sys
from collections.abc import Collection, Mapping
from typing import Any

from vault_audit.errors import AuditError
from vault_audit.hosts import codex, openclaw
from vault_audit.hosts.declaration import FolderListing, Home, Hook, HookSetting, Host, OneShot
from vault_audit.hosts.hermes.context import add_context, add_soul
from vault_audit.hosts.hermes.memory import add_memories
from vault_audit.hosts.hermes.settings import read_config
from vault_audit.hosts.hermes.skills_index import add_skills_index
from vault_audit.hosts.hermes.tools import tool_writes
from vault_audit.hosts.model import Agent, LoadContext
from vault_audit.hosts.vault_setting import find_vault_setting
from vault_audit.messages.message import Message
from vault_audit.sources import paths
from vault_audit.sources.disk import list_names, read_text


def _has_soul(names: Collection[str]) -> bool:
    return "SOUL.md" in names and ("skills" in names or "config.yaml" in names) and not openclaw.is_workspace(names)


def _looks_like_home(names: Collection[str]) -> bool:
    return ("memories" in names and ("config.yaml" in names or "SOUL.md" in names)) or _has_soul(names)


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    has_memory = any(name.lower() in ("memory.md", "user.md") for name in folder.names_in("memories"))
    return (has_memory and not codex.has_memories(folder)) or _has_soul(folder.names)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_profile=True, memory_places=r"(?:memories|skills)/")
    settings = read_config(agent, context.notes.find(f"{context.root}/config.yaml"))
    add_soul(agent, context, settings)
    add_skills_index(agent, context, settings)
    add_context(agent, context, settings)
    add_memories(agent, context, settings)
    if environment := context.notes.find(f"{context.root}/.env"):
        agent.vault_setting = find_vault_setting(environment)
    return agent


def _moved_home() -> str | None:
    if home := os.environ.get("HERMES_HOME", "").strip():
        return home
    if sys.platform == "win32" and "LOCALAPPDATA" in os.environ:
        return os.path.join(os.environ["LOCALAPPDATA"], "hermes")
    return None


def _profile_home(payload: Mapping[str, Any]) -> str | None:
    home, profile = _HOME.path, payload.get("profile")
    root = paths.parent(paths.parent(home)) if paths.name(paths.parent(home)) == "profiles" else home
    if profile == "default":
        return root
    return f"{root}/profiles/{profile}" if profile and os.path.isdir(f"{root}/profiles/{profile}") else None


def _active_profile(home: str) -> str:
    """The folder of the profile that `hermes profile use` has chosen, or else the home."""
    try:
        name = read_text(f"{home}/active_profile").strip()
    except AuditError:
        return home
    return f"{home}/profiles/{name}" if name in list_names(f"{home}/profiles") else home


_HOME = Home(
    ".hermes",
    stores=r"auth|mcp-tokens|pairing|webhook_subscriptions\.json|response_store\.db|sessions|state-snapshots"
    r"|\.hermes_history",
    bulk=r"hermes-agent|bin|logs|cache|.*_cache|sandboxes|checkpoints|backups|pending|platforms|.*\.db(?:-\w+)?"
    r"|\.skills_prompt_snapshot\.json",
    settings=("config.yaml",),
    looks_like=_looks_like_home,
    moved_to=_moved_home,
    in_use=_active_profile,
    has_memory=lambda home: os.path.isfile(f"{home}/SOUL.md") or os.path.isdir(f"{home}/memories"),
)
_LIST_HOOKS = "hermes hooks list"
_GUARD = HookSetting(
    "config.yaml",
    ("hooks", "pre_tool_call"),
    lambda command: {"matcher": "memory|skill_manage|write_file|patch", "command": command, "timeout": 10},
    Message("agent.approve", title="Hermes", command=_LIST_HOOKS),
    uses_shell=False,
)
# An empty list of toolsets means the default ones, so this names one that has no tool.
_ONE_SHOT = OneShot(
    ("hermes", "chat", "--quiet", "--ignore-rules", "--toolsets", "context_engine", "--source", "tool", "--query"),
    reads_stdin=False,
)
HOST = Host(
    name="hermes",
    title="Hermes",
    signs=frozenset({"memories", "SOUL.md"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:profiles/[^/]+/)?(?:(?:SOUL|HERMES|AGENTS|CLAUDE)\.md|(?:memories|skills)(?:/.*)?)",
    folders=frozenset({"memories", "skills"}),
    home=_HOME,
    hook=Hook(lambda reason: {"decision": "block", "reason": reason}, _GUARD, tool_writes, _profile_home),
    one_shot=_ONE_SHOT,
    records=f"{__name__}.records",
)
