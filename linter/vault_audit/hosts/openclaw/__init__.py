"""OpenClaw 2026.9.6: workspace files and skills."""

import os
from collections.abc import Collection

from vault_audit.hosts.declaration import FolderListing, Home, Host, OneShot
from vault_audit.hosts.model import Agent, LoadContext
from vault_audit.hosts.openclaw.dreaming import find_raw_promotions
from vault_audit.hosts.openclaw.settings import FILE_NAME, external_paths, find_home, profile_at
from vault_audit.hosts.openclaw.skill_list import add_skill_list
from vault_audit.hosts.openclaw.workspace_files import add_workspace_files
from vault_audit.hosts.settings import parse_json5, read_settings
from vault_audit.resources import load_data

# BOOTSTRAP.md is injected only until a new workspace has been filled in.
_MANUALS = ("TOOLS.md", "HEARTBEAT.md", "BOOT.md", "BOOTSTRAP.md")


def is_workspace(names: Collection[str]) -> bool:
    has_pair = "SOUL.md" in names and "AGENTS.md" in names
    has_third = any(name in names for name in ("MEMORY.md", "TOOLS.md", "HEARTBEAT.md"))
    # An application may have a page about its brand's identity.
    has_company = has_third or any(name in names for name in ("AGENTS.md", "SOUL.md", "USER.md"))
    has_identity = "IDENTITY.md" in names and (has_company or set(names).isdisjoint(load_data("origins")["manifests"]))
    return has_identity or (has_pair and has_third)


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return is_workspace(folder.names) and not others


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, memory_places=r"(?:memory|skills)/|[A-Z]+\.md\Z")
    agent.notes_folder = f"{context.root}/memory"
    home = find_home(context)
    settings = read_settings(agent, context.notes.find(f"{home}/{FILE_NAME}") if home else None, parse_json5)
    profile = profile_at(settings, home, context.root) if home else None
    add_workspace_files(agent, context, settings, profile)
    if memory := agent.files.get(f"{context.root}/MEMORY.md"):
        agent.raw_captures = find_raw_promotions(memory.note)
    agent.manuals = [note for name in _MANUALS if (note := context.notes.find(f"{context.root}/{name}"))]
    add_skill_list(agent, context, settings, home, profile)
    return agent


HOST = Host(
    name="openclaw",
    title="OpenClaw",
    signs=frozenset({"IDENTITY.md", "SOUL.md"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:AGENTS|SOUL|IDENTITY|USER|BOOTSTRAP|MEMORY)\.md|(?:\.agents/)?skills(?:/.*)?",
    folders=frozenset({".agents", "skills"}),
    one_shot=OneShot(("openclaw", "infer", "model", "run", "--local", "--prompt"), reads_stdin=False),
    home=Home(
        ".openclaw",
        stores="credentials",
        bulk="agents|logs|state|browser|media",
        settings=(FILE_NAME,),
        looks_like=lambda names: FILE_NAME in names and "agents" in names and not is_workspace(names),
        external=external_paths,
        moved_to=lambda: os.environ.get("OPENCLAW_STATE_DIR") or None,
    ),
)
