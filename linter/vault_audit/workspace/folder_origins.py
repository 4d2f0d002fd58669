"""Whose text a folder holds, as far as names, listings and licences tell before any agent is loaded."""

import re
from functools import cache, cached_property, lru_cache
from typing import Literal, get_args

from vault_audit.notes.cache import NoteCache
from vault_audit.patterns import word_list
from vault_audit.resources import load_data
from vault_audit.sources import paths
from vault_audit.workspace.folders import FolderIndex
from vault_audit.workspace.names import plain_words

Origin = Literal[
    "owner",
    "installed",
    "stock",
    "template",
    "backup",
    "checkout",
    "clipping",
    "log",
    "source",
    "test",
    "settings",
    "report",
]
ORIGINS: tuple[Origin, ...] = get_args(Origin)

_OF_ZONE: dict[str, Origin] = {"backup": "backup", "template": "template", "sample": "template", "settings": "settings"}
_LICENCES = frozenset(
    stem + ending for stem in ("LICENSE", "LICENCE", "License", "license", "COPYING") for ending in ("", ".md", ".txt")
)
_READMES = frozenset({"README.md", "readme.md", "Readme.md", "README.rst", "README"})


@cache
def _names(section: str) -> dict[str, Origin]:
    return {name: origin for origin, names in load_data("origins")[section].items() for name in names}


@lru_cache(maxsize=4096)
def suggested_by(name: str) -> Origin | None:
    """The origin that a folder's name suggests. A name alone proves nothing."""
    return _names("folders").get(" ".join(plain_words(name)))


def suggested_at(folder: str) -> Origin | None:
    """The origin that a folder's name suggests, by itself or with its parent's."""
    name = paths.name(folder)
    is_in_raw = paths.name(paths.parent(folder)).lstrip("0123456789._- ").lower() == "raw"
    return (
        "clipping"
        if is_in_raw and " ".join(plain_words(name)) in word_list("origins.raw_sources")
        else suggested_by(name)
    )


class FolderOrigins:
    """The origin that each folder gives to everything beneath it."""

    def __init__(self, notes: NoteCache, folders: FolderIndex) -> None:
        self._notes, self._folders = notes, folders
        self._names = notes.snapshot.names
        self._known: dict[str, Origin] = {}

    def of(self, folder: str) -> Origin:
        if folder not in self._known:
            unknown = []
            for above in paths.upward(folder):
                if above in self._known or above not in self._folders.by_path:
                    break
                unknown.append(above)
            for below in reversed(unknown):
                inherited = self._known.get(paths.parent(below), "owner")
                self._known[below] = self._beginning_at(below) if inherited == "owner" else inherited
        return self._known.get(folder, "owner")

    def in_application(self, folder: str) -> bool:
        return any(not word_list("origins.manifests").isdisjoint(self._names(above)) for above in self.upward(folder))

    def upward(self, folder: str) -> list[str]:
        """The folder and those above it, as far as the run reads."""
        return [above for above in paths.upward(folder) if above in self._folders.by_path]

    def has_foreign_licence(self, folder: str) -> bool:
        """Whether it has a licence file, which is not the one that a folder above it has."""
        own = self.licence(folder)
        return own is not None and all(self.licence(above) != own for above in self.upward(folder)[1:])

    def licence(self, folder: str) -> str | None:
        found = sorted(_LICENCES & self._names(folder))
        note = self._notes.find(f"{folder}/{found[0]}") if found else None
        return re.sub(r"[\s\d]+", " ", note.text) if note else None

    @cached_property
    def _agent_roots(self) -> set[str]:
        return {root for _, root in self._folders.agents}

    def _beginning_at(self, folder: str) -> Origin:
        info, above = self._folders.by_path[folder], paths.parent(folder)
        if info.zone in _OF_ZONE:
            return _OF_ZONE[info.zone]
        if above not in self._folders.by_path or above == folder or "SKILL.md" in self._names(folder):
            return "owner"
        suggested = suggested_by(paths.name(folder))
        if suggested in ("test", "checkout") and self.in_application(above):
            return suggested
        if self._is_copied_project(folder):
            return "checkout"
        # What stands on its own is the owner's, whatever it is called. Only a thing kept inside another is in doubt.
        outer = self._folders.by_path[above]
        if not (outer.hosts_above or outer.vault):
            return "owner"
        if folder in self._agent_roots and (copied := self._copy_of_an_agent(folder)):
            return copied
        is_project = not _READMES.isdisjoint(self._names(folder)) and folder not in self._folders.homes
        is_project = is_project and folder != info.vault and above not in self._folders.project_folders
        return "checkout" if is_project and self.has_foreign_licence(folder) else "owner"

    def _is_copied_project(self, folder: str) -> bool:
        """A published program's source without its repository, as a backup of a whole machine has."""
        names = self._names(folder)
        is_published = "CONTRIBUTING.md" in names and not word_list("origins.manifests").isdisjoint(names)
        return (
            is_published
            and ".git" not in names
            and folder not in self._folders.homes
            and self.has_foreign_licence(folder)
        )

    def _copy_of_an_agent(self, root: str) -> Origin | None:
        """A kit or a backup, if the way to it from the agent or vault above says so."""
        for folder in self.upward(root):
            if folder != root and (folder in self._agent_roots or folder in self._folders.vaults):
                break
            for word in plain_words(paths.name(folder)):
                if word in _names("words"):
                    return _names("words")[word]
        return None
