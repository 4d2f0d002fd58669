"""Finding the agents' homes that go with a vault."""

import os
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from vault_audit.config.model import Config
from vault_audit.discovery.git_states import working_tree
from vault_audit.discovery.scope import Scope, disk_folder
from vault_audit.hosts import HOSTS
from vault_audit.hosts.declaration import Home, Host
from vault_audit.hosts.homes import hosts_of, is_home_private, unread_homes
from vault_audit.hosts.vault_setting import configured_vault, vault_folder
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# The hosts for which there is a skill.
INSTALLABLE = {host.name: (host, host.home) for host in HOSTS if host.home and host.one_shot}
# From the start of an absolute path to where it may end. Paths have spaces, so one match may hold the next.
_PATH = r"""(?<![\w/.:~}$])(?=((?:~|\$HOME|\$\{HOME\}|[A-Za-z]:)?/[^\n"'`\0]{1,300}))"""
_SETTINGS_SUFFIXES = (".json", ".json5", ".toml", ".yaml", ".yml")

# `works-here`: the vault has the host's project files, and nothing in its home names the vault.
Link = Literal["named", "points-here", "has-memory", "works-here"]


class AgentHome(NamedTuple):
    """A host's home on this machine, and what links it to the vault."""

    host: Host
    folder: str
    link: Link = "named"

    @property
    def folder_in_use(self) -> str:
        """Where the skill and the guard go."""
        return self.host.home.in_use(self.folder) if self.host.home else self.folder


def home_of(scope: Scope, name: str) -> AgentHome:
    """A host's home: one that the scope names, or else the usual one."""
    host, home = INSTALLABLE[name]
    return AgentHome(host, next(_named(scope, host, home), home.path))


def find_homes(scope: Scope, workspace: Workspace) -> list[AgentHome]:
    """The homes that the scope names, and those that are linked to its root."""
    found = []
    for host, home in INSTALLABLE.values():
        named = [AgentHome(host, folder) for folder in _named(scope, host, home)]
        found += named
        if not named and os.path.isdir(home.path) and (link := _link(host, home, workspace)):
            found.append(AgentHome(host, home.path, link))
    return found


def _named(scope: Scope, host: Host, home: Home) -> Iterator[str]:
    """The targets that are the host's home. A project's settings are shared, so a local path does not belong there."""
    for listing in map(disk_folder, dict.fromkeys(scope.targets)):
        if home.is_at(listing.path, listing.names) or (not host.project and host in hosts_of(listing)):
            yield listing.path


def _link(host: Host, home: Home, workspace: Workspace) -> Link | None:
    written = configured_vault(home.in_use(home.path)) if home.has_memory else None
    if (written and paths.within(vault_folder(written), workspace.root)) or _points_into(home, workspace):
        return "points-here"
    if not written and (host, home.path) in unread_homes(workspace.agents, workspace.roots):
        return "has-memory"
    return "works-here" if host.project and any(agent.host == host.name for agent in workspace.agents) else None


def _points_into(home: Home, vault: Workspace) -> bool:
    """Whether the home's loaded files, skills or settings lie in the vault, or name a path in it."""
    own = working_tree(Scope([home.path], [home.path], [home.path], Config()), vault.now)
    settings = [
        path
        for folder in {home.path, home.in_use(home.path)}
        for path in own.snapshot.children(folder)
        if path.endswith(_SETTINGS_SUFFIXES) and not is_home_private(home, paths.name(path))
    ]
    inside = re.compile(re.escape(paths.composed(vault.root)) + r"(?![\w-]|\.\w)")
    for note in filter(None, map(own.notes.find, [*own.host_files, *own.skills, *settings])):
        text = re.sub(r"\\+", "/", note.text.replace("\\ ", " ").replace("%20", " "))
        for written in {note.path, *re.findall(_PATH, text)}:
            if inside.match(paths.composed(paths.absolute(re.sub(r"^\$\{?HOME\}?", "~", written)))):
                return True
    return False
