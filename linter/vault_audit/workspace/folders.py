"""One pass over the folders, from the top: what each is for, and where the agents and vaults are."""

import json
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from vault_audit.hosts import HOSTS, private
from vault_audit.hosts.declaration import FolderListing, Home, Host
from vault_audit.hosts.homes import PROJECT_FILES, home_at, hosts_of, is_home_private
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, note_kind

# Zones that take in everything beneath them. Nothing in them is an agent or a layout.
SECRETS_ONLY = frozenset({"backup", "template", "sample", "settings"})
UNREAD = frozenset({"private", "vendored"})
_SEALED = SECRETS_ONLY | UNREAD | {"archive"}
_HOST_FOLDERS = frozenset(files.settings_folder for files in PROJECT_FILES)
_VAULT_HOSTS = frozenset(host.name for host in HOSTS if host.is_vault)
_OWN_PROJECT_SIGNS = frozenset({".git", ".obsidian", *_HOST_FOLDERS})


class FolderInfo(NamedTuple):
    """What a folder inherits from those above it."""

    zone: str = ""
    # The folder at which the zone begins.
    zone_root: str = ""
    vault: str = ""
    in_skill: bool = False
    hosts_above: frozenset[str] = frozenset()


def layout_kind(folder: FolderListing) -> str:
    """`system` or `projects` for a folder of the recommended layout, as against one that merely has the name."""
    kind, number = folder_kind(folder.path), re.split(r"\D", paths.name(folder.path))[0]
    if kind == "system" and (number == "10" or {"shared", "active-projects"} & set(map(note_kind, folder.names))):
        return kind
    return kind if kind == "projects" and (number == "20" or _has_state_notes(folder)) else ""


def _has_state_notes(projects: FolderListing) -> bool:
    return any(note_kind(note) == "current-state" for project in projects.names for note in projects.names_in(project))


def _owners(folder: FolderListing, hosts: list[Host]) -> Iterator[str]:
    """The hosts whose root takes in the folders below. Settings or skills alone, with no instructions, do not."""
    for host in hosts:
        names = {*folder.names, *folder.names_in(host.project.settings_folder)} if host.project else set()
        if not host.project or any(name.startswith(paths.stem(host.project.instruction_file)) for name in names):
            yield host.name


class FolderIndex:
    """What each folder under the roots is for, and which are vaults, homes and agents' roots."""

    def __init__(self, notes: NoteCache, roots: Collection[str]) -> None:
        self._notes = notes
        self._snapshot = notes.snapshot
        self._roots = roots
        self._template_folders: set[str] = set()
        self.by_path: dict[str, FolderInfo] = {}
        self.agents: list[tuple[Host, str]] = []
        self.vaults: list[str] = []
        self.homes: dict[str, Home] = {}
        self.system_folders: list[str] = []
        self.project_folders: list[str] = []
        for root in sorted(roots):
            self._add_root(root)

    def _add_root(self, root: str) -> None:
        pending = [] if root in self.by_path else [(root, FolderInfo())]
        while pending:
            path, inherited = pending.pop()
            # A host may load a folder of skills from among its logs.
            is_root = path == root or (inherited.zone in UNREAD and path in self._roots)
            info = self.by_path[path] = self._visit(path, FolderInfo() if is_root else inherited, is_root=is_root)
            names = self._snapshot.folders.get(path, ())
            prefix = path.rstrip("/") + "/"
            children = sorted(
                (prefix + name for name in names if prefix + name in self._snapshot.folders), reverse=True
            )
            if not info.zone and not info.in_skill and self._find_layout(children) and not info.vault:
                self.vaults.append(path)
                info = self.by_path[path] = info._replace(vault=path)
            pending += [(child, info) for child in children]

    def _folder(self, path: str) -> FolderListing:
        return FolderListing(path, self._snapshot.names(path), lambda name: self._snapshot.names(f"{path}/{name}"))

    def _visit(self, path: str, info: FolderInfo, *, is_root: bool) -> FolderInfo:
        folder = self._folder(path)
        if not is_root and (zone := self._zone(folder, info)) != info.zone:
            info = info._replace(zone=zone, zone_root=path)
        hosts = [] if info.in_skill else [host for host in hosts_of(folder) if self._stands_alone(host, folder, info)]
        # A starter kit may keep its whole workspace in a folder called `templates`.
        is_kit = ".obsidian" in folder.names or any(not host.project for host in hosts)
        if info.zone == "template" and is_kit and not (info.vault or info.hosts_above):
            info = info._replace(zone="", zone_root="")
        if info.zone in _SEALED:
            return info
        if home := home_at(path, folder.names):
            self.homes[path] = home
        self.agents += [(host, path) for host in hosts]
        if ".obsidian" in folder.names or (not info.vault and any(host.is_vault for host in hosts)):
            self.vaults.append(path)
            self._template_folders |= self._configured_templates(path)
            info = info._replace(vault=path)
        in_skill = info.in_skill or ("SKILL.md" in folder.names and not hosts)
        return info._replace(in_skill=in_skill, hosts_above=info.hosts_above | set(_owners(folder, hosts)))

    def _stands_alone(self, host: Host, folder: FolderListing, info: FolderInfo) -> bool:
        """A nested instruction file belongs to the agent above, and is read only on demand."""
        if paths.name(folder.path) in _HOST_FOLDERS and (host, paths.parent(folder.path)) in self.agents:
            return False
        if not host.project or not info.hosts_above - _VAULT_HOSTS:
            return True
        return paths.name(folder.path) not in _HOST_FOLDERS and not _OWN_PROJECT_SIGNS.isdisjoint(folder.names)

    def _zone(self, folder: FolderListing, info: FolderInfo) -> str:
        name, above = paths.name(folder.path), paths.parent(folder.path)
        if info.zone in UNREAD:
            return info.zone
        if above in self.homes and is_home_private(self.homes[above], name):
            return "private"
        if private.is_dependency(name) or (info.zone == "settings" and (name, above) == ("themes", info.zone_root)):
            return "vendored"
        if info.zone in _SEALED:
            return info.zone
        if name in (".obsidian", ".smart-env") or (name[0] == "." and "core-plugins.json" in folder.names):
            return "settings"
        if folder.path in self._template_folders:
            return "template"
        if "SKILL.md" in folder.names and not info.in_skill:
            return info.zone  # a skill may be called `backup` or `archive`
        kind = "sample" if info.in_skill and name == "assets" else folder_kind(folder.path)
        if kind in ("backup", "template") and name[0] != "." and paths.name(above) == "skills":
            return info.zone  # and so may a category of skills
        if above in self.project_folders and kind != "template" and "current-state" in map(note_kind, folder.names):
            return info.zone  # and so may a project
        if kind == "episodes" and not any(map(folder_kind, [*folder.names, *self._snapshot.names(above) - {name}])):
            return info.zone  # a podcast has episodes too
        is_zone = kind in _SEALED or kind in ("inbox", "episodes") or (kind, info.zone) == ("captures", "episodes")
        return kind if is_zone else info.zone

    def _find_layout(self, children: list[str]) -> bool:
        named = [child for child in children if folder_kind(child) in ("system", "projects")]
        if not any(layout_kind(self._folder(child)) for child in named):
            return False
        projects = [child for child in named if folder_kind(child) == "projects"]
        # Other numbering schemes have `20 Projects` too, and keep the vault's own logs and indexes in `99 System`.
        is_ours = any(_has_state_notes(self._folder(child)) for child in projects)
        systems = (child for child in named if child not in projects)
        self.system_folders += [child for child in systems if is_ours or layout_kind(self._folder(child))]
        self.project_folders += projects
        return True

    def _configured_templates(self, vault: str) -> set[str]:
        folders = set()
        for name in ("templates.json", "plugins/templater-obsidian/data.json"):
            note = self._notes.find(f"{vault}/.obsidian/{name}")
            setting = re.search(r'"(?:templates_)?folder"\s*:\s*("[^"\\\n]+")', note.text) if note else None
            if setting:
                written = json.loads(setting[1], strict=False).strip("/")
                folders.add(self._snapshot.as_spelled(paths.join(vault, written)))
        return folders
