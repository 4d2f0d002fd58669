"""Where the configuration and the baseline are read from: the disk, or the state that git is about to carry."""

import os
from collections.abc import Iterable

from vault_audit.config.model import BASELINE_NAME, CONFIG_NAMES, REVIEW_NAME
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths, revisions
from vault_audit.sources.disk import read_file, read_text
from vault_audit.sources.git import Repository
from vault_audit.sources.snapshot import UnreadableError


class SettingsFiles:
    """The configuration and the baseline, as they are on disk."""

    def exists(self, path: str) -> bool:
        return os.path.lexists(path)

    def read(self, path: str) -> str:
        return read_text(path)


class CommittedSettingsFiles(SettingsFiles):
    """The same in a commit, or in the index. A file that git could never hold is still read from the disk."""

    def __init__(self, repository: Repository, revision: str | None, targets: Iterable[str]) -> None:
        self._repository, self._revision = repository, revision
        folders = {folder for target in targets for folder in paths.upward(target)}
        inside = [folder for folder in folders if paths.within(folder, repository.top)]
        candidates = [f"{folder}/{name}" for folder in inside for name in (*CONFIG_NAMES, BASELINE_NAME, REVIEW_NAME)]
        self._objects = revisions.objects_at(repository, revision, candidates)
        loose = [path for path in candidates if path not in self._objects and os.path.lexists(path)]
        ignored = repository.ignored_among(loose) if loose else set()
        self._untracked = sorted(set(loose) - ignored)

    def exists(self, path: str) -> bool:
        return path in self._objects or (path not in self._untracked and os.path.lexists(path))

    def read(self, path: str) -> str:
        return read_text(path, self._content)

    def notices(self) -> list[Message]:
        key = "git.settings-not-committed" if self._revision else "git.settings-not-staged"
        differing = [*self._untracked, *filter(self._differs_on_disk, sorted(self._objects))]
        return [Message(key, path=FilePath(path)) for path in differing]

    def _content(self, path: str) -> bytes:
        stored = self._objects.get(path)
        if stored is None or stored.is_link:
            # A file that --config names, or that a symlink leads to, may be in git too.
            path = paths.absolute(path)
            inside = [path] if paths.within(path, self._repository.top) else []
            stored = revisions.objects_at(self._repository, self._revision, inside).get(path)
        return self._repository.read_decrypted(path, stored.object_id) if stored else read_file(path)

    def _differs_on_disk(self, path: str) -> bool:
        try:
            return read_file(path).replace(b"\r", b"") != self._content(path).replace(b"\r", b"")
        except UnreadableError:
            return False
