"""Which files the guard protects: memory, skills, instructions and a vault's notes, but not source code."""

import re

from vault_audit.discovery.scope import Scope
from vault_audit.hosts.homes import PROJECT_FILES
from vault_audit.hosts.writes import Write
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_PROJECT_FILE = re.compile(f"(.+?)/(?:{'|'.join(files.marks for files in PROJECT_FILES)})")


def project_marked_by(path: str) -> str | None:
    """The folder for which this path is one of a host's own files, whether or not it exists yet."""
    found = _PROJECT_FILE.match(path)
    return found[1] if found else None


def may_land_in_vault(write: Write) -> bool:
    """Whether it writes a note whose folder is not known. That is checked for secrets wherever it seems to go."""
    return not write.is_path_sure and paths.is_markdown(write.path)


def is_protected(path: str, home: str, scope: Scope, workspace: Workspace) -> bool:
    info, homes, vaults = workspace.folder_info(path), workspace.folders.homes, scope.named
    if workspace.is_loaded(path) or info.in_skill or info.vault or project_marked_by(path):
        return True
    if any(agent.keeps_memory_at(path) for agent in workspace.agents):
        return True
    if paths.nearest(path, vaults) and paths.nearest(path, [*homes, *vaults]) not in homes:
        return True
    # A home or a configured folder has settings and code too, which are no business of the guard.
    audited = [home, *([paths.parent(scope.config.path)] if scope.config.path else [])]
    return paths.is_markdown(path) and paths.nearest(path, audited) is not None
