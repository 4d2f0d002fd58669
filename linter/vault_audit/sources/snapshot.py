"""A listing of files with a way to read each: the same for a working tree, the index or a proposed write."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy

from vault_audit.sources import paths

Reader = Callable[[str], bytes]
_LINK_HOPS = 40


class UnreadableError(Exception):
    """A file or folder that cannot be read. `reason` is a message key of the `unreadable-file` rule."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail


class Snapshot:
    """One state of the files: their listing, and a way to read each."""

    def __init__(self, *, is_disk: bool = False) -> None:
        # Whether each file is read from the disk or from memory, and none from git.
        self.is_disk = is_disk
        self.files: dict[str, Reader] = {}
        # Git's id of each file that is read from git as it was listed.
        self.object_ids: dict[str, str] = {}
        self.folders: dict[str, set[str]] = {}
        self.links: dict[str, str] = {}
        # Symlinks that lead out of the roots, and whose targets are listed under the link's own path.
        self.outer_links: set[str] = set()
        self.ignored: set[str] = set()
        # Paths that exist but were not entered, with the reason.
        self.skipped: dict[str, str] = {}
        self.unlisted_folders: dict[str, UnreadableError] = {}
        self._folded: dict[str, tuple[int, dict[str, str]]] = {}

    def add_folder(self, folder: str) -> set[str]:
        if folder not in self.folders:
            self.folders[folder] = set()
            for path in paths.upward(folder):
                above = paths.parent(path)
                known = above in self.folders
                if above != path:
                    self.folders.setdefault(above, set()).add(paths.name(path))
                if known:
                    break
        return self.folders[folder]

    def add_file(self, path: str, reader: Reader) -> None:
        folder, _, name = path.rpartition("/")
        self.add_folder(folder or "/").add(name)
        self.files[path] = reader
        self.object_ids.pop(path, None)

    def add_link(self, path: str, target: str) -> None:
        self.add_folder(paths.parent(path)).add(paths.name(path))
        self.links[path] = target

    def put(self, path: str, content: bytes) -> None:
        self.add_file(path, lambda _: content)

    def remove(self, path: str, *, keep_folders: bool = False) -> None:
        """Forget a file, and the folders that it leaves empty, as git does."""
        self.files.pop(path, None)
        self.links.pop(path, None)
        for gone in paths.upward(path):
            siblings = self.folders.get(paths.parent(gone))
            if siblings is None or self.folders.get(gone) or (keep_folders and gone != path):
                break
            self.folders.pop(gone, None)
            siblings.discard(paths.name(gone))

    def copy(self) -> Snapshot:
        twin = copy(self)
        twin.files, twin.links, twin.ignored = dict(self.files), dict(self.links), set(self.ignored)
        twin.folders = {folder: set(names) for folder, names in self.folders.items()}
        twin.object_ids, twin._folded = dict(self.object_ids), {}
        return twin

    def real(self, path: str) -> str:
        """The path with symlinks resolved, so that a mirrored file counts once."""
        if not self.links or path in self.files:
            return path
        for _ in range(_LINK_HOPS):
            link = next((above for above in paths.upward(path) if above in self.links), None)
            if link is None:
                break
            path = self.links[link] + path[len(link) :]
        return path

    def as_spelled(self, path: str) -> str:
        """The path as the snapshot spells it, if that differs only in letter case or Unicode form."""
        missing = []
        for found in paths.upward(path):
            if self.is_file(found) or self.is_folder(found):
                break
            missing.append(paths.name(found))
        for name in reversed(missing):
            spelled = self._folded_names(found).get(paths.folded(name))
            if spelled is None:
                return path
            found = paths.join(found, spelled)
        return found

    def _folded_names(self, folder: str) -> dict[str, str]:
        names = self.names(folder)
        if self._folded.get(folder, (None, None))[0] != len(names):
            self._folded[folder] = len(names), {paths.folded(name): name for name in sorted(names, reverse=True)}
        return self._folded[folder][1]

    def is_file(self, path: str) -> bool:
        return self.real(path) in self.files

    def is_link(self, path: str) -> bool:
        return path in self.links or path in self.outer_links or self.skipped.get(path) == "link"

    def is_folder(self, path: str) -> bool:
        return self.real(path) in self.folders

    def names(self, folder: str) -> set[str]:
        return self.folders.get(self.real(folder), set())

    def children(self, folder: str) -> list[str]:
        return [paths.join(folder, name) for name in sorted(self.names(folder))]

    def files_under(self, folder: str, enter: Callable[[str], bool] = lambda _: True) -> Iterator[str]:
        """Files at any depth, by the path that leads to them through symlinks."""
        pending = [(folder, frozenset({self.real(folder)}))]
        followed: set[str] = set()
        while pending:
            current, trail = pending.pop()
            for child in self.children(current):
                real = self.real(child)
                if real in self.files:
                    yield child
                elif real in self.folders and real not in trail and enter(child):
                    # Each link is followed once: links among links would multiply without end.
                    entry = f"{self.real(current)}/{paths.name(child)}"
                    if entry not in followed:
                        followed.update({entry} & self.links.keys())
                        pending.append((child, trail | {real}))

    def read(self, path: str) -> bytes:
        return self.files[path](path)
