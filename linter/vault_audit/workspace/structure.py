"""Where things are in one state of the files: folders, vaults, projects and agents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal, get_args

from vault_audit.hosts.declaration import Host
from vault_audit.hosts.model import HostFile, LoadContext, Skill
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths
from vault_audit.sources.globs import Globs
from vault_audit.workspace.embeds import Embeds
from vault_audit.workspace.folder_origins import FolderOrigins, Origin
from vault_audit.workspace.folders import FolderIndex, FolderInfo
from vault_audit.workspace.links import Resolver

Tier = Literal["host", "always-read", "on-demand", "short-term", "archive", "template"]
TIERS: tuple[Tier, ...] = get_args(Tier)

_NOWHERE = FolderInfo()


@dataclass(frozen=True)
class Layout:
    """What the configuration says about where things are."""

    exclude: Globs | None = None
    # Paths named on the command line.
    despite_exclude: tuple[str, ...] = ()
    always_read: tuple[str, ...] | None = None
    tiers: Mapping[Tier, Globs] = field(default_factory=dict)
    origins: Mapping[Origin, Globs] = field(default_factory=dict)


class Structure:
    """The part of a workspace that is known before its reading sets are. `roots` are the audited folder, then homes."""

    def __init__(self, notes: NoteCache, roots: Sequence[str], layout: Layout, now: datetime) -> None:
        self.notes, self.layout, self.now = notes, layout, now
        self.snapshot = notes.snapshot
        self.roots = list(roots)
        self.root = roots[0]
        self.folders = FolderIndex(notes, roots)
        self.folder_origins = FolderOrigins(notes, self.folders)
        self._bases: dict[str, list[str]] = {}
        found = [(host, root) for host, root in self.folders.agents if self._is_live(root)]
        self.agents = [
            host.load(self._load_context(host, root, [path for other, path in found if other is host]))
            for host, root in found
        ]
        self.host_files: dict[str, HostFile] = {}
        self.skills: dict[str, Skill] = {}
        for agent in reversed(self.agents):
            self.host_files.update(agent.files)
            self.skills.update((skill.note.path, skill) for skill in agent.skills)
        self.resolver = Resolver(self.snapshot, self.bases_of)
        self.embeds = Embeds(notes, self.resolver)

    def _load_context(self, host: Host, root: str, host_roots: list[str]) -> LoadContext:
        homes = [path for path in host_roots if host.home and self.folders.homes.get(path) is host.home]
        projects = [path for path in host_roots if path not in homes]
        if root in homes:
            home, project = root, projects[0] if len(projects) == 1 else None
            return LoadContext(self.notes, root, self.folders.vaults, self.now, home, project)
        return LoadContext(self.notes, root, self.folders.vaults, self.now, next(iter(homes), None), root)

    @cached_property
    def vaults(self) -> list[str]:
        """A plain folder of Markdown counts as a vault, unless it is only a home."""
        found = [vault for vault in self.folders.vaults if not self.is_excluded(vault + "/")]
        return found or ([] if self.root in self.folders.homes else [self.root])

    @cached_property
    def projects(self) -> list[str]:
        """The project folders of the recommended layout."""
        children = (child for folder in self.folders.project_folders for child in self.snapshot.children(folder))
        return sorted(
            child
            for child in children
            if child in self.folders.by_path
            and not self.folders.by_path[child].zone
            and paths.name(child)[0] not in "._"
        )

    def project_of(self, path: str) -> str | None:
        inside = [above for above in paths.upward(path) if paths.parent(above) in self.folders.project_folders]
        return inside[0] if inside and inside[0] != path else None

    def folder_info(self, path: str) -> FolderInfo:
        return self.folders.by_path.get(path.rpartition("/")[0], _NOWHERE)

    def vault_of(self, path: str) -> str:
        homes = (agent.root for agent in self.agents)
        return self.folder_info(path).vault or paths.nearest(path, [*homes, *self.roots]) or self.root

    def bases_of(self, path: str) -> list[str]:
        folder = paths.parent(path)
        if folder not in self._bases:
            near = [above for above in paths.upward(folder) if "SKILL.md" in self.snapshot.names(above)]
            near += [agent.root for agent in reversed(self.agents) if paths.within(path, agent.root)]
            self._bases[folder] = list(dict.fromkeys([self.vault_of(path), *near, *self.vaults, self.root]))
        return self._bases[folder]

    def matches(self, globs: Globs, path: str) -> bool:
        """Patterns start at the audited folder or home, or at the file's own vault."""
        starts = {paths.nearest(path, self.roots), self.folder_info(path).vault}
        starts.add(self.root if paths.within(path, self.root) else None)
        return any(globs.match(paths.relative(path, start)) for start in starts if start)

    def is_excluded(self, path: str) -> bool:
        exclude, named = self.layout.exclude, self.layout.despite_exclude
        return exclude is not None and self.matches(exclude, path) and not paths.nearest(path, named)

    def configured_tier(self, path: str) -> Tier | None:
        return next((tier for tier, globs in self.layout.tiers.items() if self.matches(globs, path)), None)

    def configured_origin(self, path: str) -> Origin | None:
        """What `origins` says of a path. Failing that, a path that is given a tier is the owner's, or a template."""
        for origin, globs in self.layout.origins.items():
            if self.matches(globs, path):
                return origin
        tier = self.configured_tier(path) if self.layout.tiers else None
        return None if tier is None else "template" if tier == "template" else "owner"

    def _is_live(self, root: str) -> bool:
        """No host runs in a starter kit, a backup or another project's checkout."""
        origin = self.configured_origin(root + "/") or self.folder_origins.of(root)
        return origin == "owner" and not self.is_excluded(root + "/")
