"""The few files that a write can clash with, listed without walking the vault."""

import os
from collections.abc import Collection, Sequence

from vault_audit.guard.prefilter import NewWording
from vault_audit.hosts import HOSTS, private
from vault_audit.hosts.homes import PROJECT_FILES
from vault_audit.sources import paths
from vault_audit.sources.decoding import decode
from vault_audit.sources.disk import Walker, read_file
from vault_audit.sources.snapshot import Snapshot, UnreadableError
from vault_audit.workspace.names import folder_kind

_HOST_FOLDERS = frozenset(name for host in HOSTS for name in host.folders)
_SETTINGS_FOLDERS = frozenset(files.settings_folder for files in PROJECT_FILES)
_LAYOUT_FOLDERS = frozenset({"system", "projects", "rules", "knowledge"})


class PartialSnapshot(Snapshot):
    """The files near a write. Any other is looked for on the disk when an import or a reading list names it."""

    def __init__(self, roots: Sequence[str], written: Collection[str], wording: NewWording) -> None:
        super().__init__()
        self._roots = roots
        self._toward = {folder for path in written for folder in paths.upward(paths.parent(path))}
        for root in roots:
            Walker(self, roots, self._prune, may_leave=lambda _: True).walk(root)
        # There may be hundreds of skills. Those without the new words need not be loaded.
        for path in [path for path in self.files if path.endswith("/SKILL.md") and path not in written]:
            if not wording.may_be_in(self._text(path)):
                self.remove(path, keep_folders=True)
                self.skipped[path] = "unrelated"

    def real(self, path: str) -> str:
        path = super().real(path)
        is_unlisted = path not in self.files and path not in self.skipped and path.endswith(".md")
        if is_unlisted and paths.nearest(path, self._roots) and os.path.isfile(path):
            self.add_file(path, read_file)
        return path

    def _text(self, path: str) -> str:
        try:
            return decode(self.read(path)).text
        except UnreadableError:
            return ""

    def _prune(self, folder: str, names: Collection[str]) -> Collection[str]:
        others = {name for name in names if not name.endswith(".md") and f"{folder}/{name}" not in self._toward}
        if "/skills/" in folder + "/":
            return others if "SKILL.md" in names else set(filter(private.is_dependency, others))
        if folder_kind(folder) == "projects" and paths.name(paths.parent(folder)) not in _SETTINGS_FOLDERS:
            return ()
        return {name for name in others if name not in _HOST_FOLDERS and folder_kind(name) not in _LAYOUT_FOLDERS}
