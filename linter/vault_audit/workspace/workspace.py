"""Everything that a check may ask about the files of a run."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from vault_audit.hosts.declaration import Home
from vault_audit.hosts.homes import PROJECT_FILES, is_home_private, is_transcript
from vault_audit.notes.cache import NoteCache
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name
from vault_audit.sources.snapshot import Snapshot
from vault_audit.sources.version_control import VersionControl
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.folders import UNREAD
from vault_audit.workspace.map.build import build_map
from vault_audit.workspace.map.sets import ReadingSet, reading_sets
from vault_audit.workspace.names import status_kind
from vault_audit.workspace.origins import Origins
from vault_audit.workspace.structure import Layout, Structure, Tier

_TIER_OF_ZONE: dict[str, Tier] = {
    "archive": "archive",
    "backup": "archive",
    "template": "template",
    "inbox": "short-term",
    "episodes": "short-term",
    "captures": "short-term",
}
_PLUGIN_CODE = re.compile(r"/\.obsidian[^/]*/(?:plugins|themes)/.+\.(?:[cm]?js|css|map)\Z")


def is_plugin_code(path: str) -> bool:
    """The bundled code of Obsidian's plugins and themes, as against their settings."""
    return "/." in path and bool(_PLUGIN_CODE.search(path))


class Workspace(Structure):
    """One state of the files, as checks see it: its structure, the reading map, and each file's tier."""

    def __init__(
        self,
        notes: NoteCache,
        versions: VersionControl,
        roots: Sequence[str],
        layout: Layout,
        now: datetime,
        is_compared: Callable[[Note], bool] = lambda note: True,
    ) -> None:
        super().__init__(notes, roots, layout, now)
        self.versions = versions
        # Which notes are searched for copies. A write guard narrows it to those that have the new words.
        self.is_compared = is_compared
        self.map = build_map(self)
        self.origins = Origins(self, self.is_loaded)

    @cached_property
    def reading_sets(self) -> list[ReadingSet]:
        return reading_sets(self.map.readers, self.vault_of)

    def overlay(self, contents: Mapping[str, bytes | None]) -> Workspace:
        """The workspace as it would be with these files written, or with None, deleted. The disk is not touched."""
        snapshot = self.snapshot.copy()
        for path, content in contents.items():
            if content is None:
                snapshot.remove(path, keep_folders=True)
            else:
                snapshot.put(path, content)
        return self.with_snapshot(snapshot, contents.keys())

    def with_snapshot(self, snapshot: Snapshot, changed: Container[str]) -> Workspace:
        """Another state of the same roots, which reuses what was parsed of the unchanged files."""
        notes = self.notes.for_state(snapshot, changed)
        return Workspace(notes, self.versions, self.roots, self.layout, self.now, self.is_compared)

    def tier(self, path: str) -> Tier:
        if self.layout.tiers and (configured := self.configured_tier(path)):
            return configured
        if path in self.host_files:
            return "host"
        if path in self.map.startup_paths:
            return "always-read"
        return _TIER_OF_ZONE.get(self.folder_info(path).zone, "on-demand")

    def in_archive_folder(self, path: str) -> bool:
        return (self.configured_tier(path) or _TIER_OF_ZONE.get(self.folder_info(path).zone)) == "archive"

    def is_archive(self, folder: str) -> bool:
        return self.in_archive_folder(folder + "/")

    def is_archived(self, path: str) -> bool:
        """By its folder or by its `status`; the configuration overrules both."""
        if self.in_archive_folder(path):
            return True
        if self.configured_tier(path) or not paths.is_markdown(path) or path not in self.snapshot.files:
            return False
        return status_kind(self.notes.note(path)) == "archived"

    def origin(self, path: str) -> Origin:
        """Whose text a file is: `owner` for the owner's live text."""
        return self.origins.of(path)

    def is_memory_store(self, path: str) -> bool:
        """Whether a host keeps `§` entries in this file, up to a limit."""
        return any(store.note.path == path for agent in self.agents for store in agent.stores)

    def is_loaded(self, path: str) -> bool:
        return path in self.host_files or path in self.skills or path in self.map.startup_paths

    def why_skipped(self, path: str) -> str | None:
        """The reason for which a file is not read, if there is one."""
        folder, _, name = path.rpartition("/")
        info = self.folder_info(path)
        if self.layout.exclude and self.is_excluded(path):
            return "excluded"
        if info.zone in UNREAD and not self.is_loaded(path):
            return info.zone
        if folder in self.folders.homes and self._is_private(path, self.folders.homes[folder], name):
            return "private"
        if path in self.snapshot.ignored and not self.is_loaded(path):
            return "ignored"
        if name.endswith(".md"):
            return None
        if is_plugin_code(path):
            return "vendored"
        if is_transcript(path, self.folders.homes):
            return "private"
        return "binary" if has_binary_name(name) else None

    def _is_private(self, path: str, home: Home, name: str) -> bool:
        if name in home.settings and not self._is_project_settings(paths.parent(path)):
            # Keys belong there, unless git would carry them off.
            return not self.versions.would_carry(path)
        return is_home_private(home, name)

    def _is_project_settings(self, folder: str) -> bool:
        """Whether a folder only has a home's name, as a project's settings folder does."""
        has_the_name = any(paths.name(folder) == files.settings_folder for files in PROJECT_FILES)
        return has_the_name and not any(agent.is_global and agent.root == folder for agent in self.agents)
