"""Reading the versions of files in one repository, and choosing those that hold a secret."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial

from vault_audit.engine.runner import Progress
from vault_audit.grouping import group_by
from vault_audit.history.committed_files import open_committed
from vault_audit.history.growing_files import versions_with_secrets
from vault_audit.notes.note import Note
from vault_audit.sources.git import Repository
from vault_audit.sources.history import BlobVersion
from vault_audit.sources.snapshot import UnreadableError


class BlobSearch:
    """A search of one repository's blobs, which keeps count of what it read and what it could not."""

    def __init__(self, repository: Repository, progress: Progress | None) -> None:
        self.repository, self._progress = repository, progress
        self.read: set[str] = set()
        self.skipped: Counter[str] = Counter()
        # By path, the first version that could not be read in full, and why.
        self.unreadable: dict[str, tuple[BlobVersion, UnreadableError]] = {}
        self.encrypted: list[BlobVersion] = []
        self._last_text = b""

    def note(self, version: BlobVersion) -> Note:
        return open_committed(version.path, partial(self.repository.read_plain, version.path, version.object_id))

    def with_secrets(
        self, versions: list[BlobVersion], current: Collection[str], why_skipped: Callable[[str], str | None]
    ) -> list[BlobVersion]:
        """Oldest first: the versions in which a file's secrets change, and the `current` blobs of those files.

        Each blob counts once, under the first of its paths that is not skipped.
        """
        wanted: dict[str, BlobVersion] = {}
        for version in versions:
            if version.object_id in wanted:
                continue
            if reason := why_skipped(version.path):
                self.skipped[reason] += 1
            else:
                wanted[version.object_id] = version
        found: set[BlobVersion] = set()
        for of_one_file in group_by(wanted.values(), lambda version: version.path).values():
            found.update(versions_with_secrets(self._contents(of_one_file, len(wanted)), self.note))
        holders = {version.path for version in found}
        is_current = self.read.intersection(current).__contains__
        return [one for one in wanted.values() if one in found or (one.path in holders and is_current(one.object_id))]

    def _contents(self, versions: list[BlobVersion], total: int) -> Iterator[tuple[BlobVersion, bytes]]:
        for version in versions:
            if self._progress:
                self._progress(len(self.read), total)
            if (content := self._content(version)) is not None:
                self.read.add(version.object_id)
                yield version, content

    def _content(self, version: BlobVersion) -> bytes | None:
        """The bytes to search, or None if the blob has no text."""
        try:
            content = self.repository.read_plain(version.path, version.object_id)
        except UnreadableError as error:
            if error.reason == "encrypted":
                self.encrypted.append(version)
                self.skipped["encrypted"] += 1
                return None
        else:
            if not content or self._is_clean_text(version.path, content):
                self._last_text = content
                return content
        note = self.note(version)
        self._last_text = note.raw if note.is_utf8 and not note.read_error else b""
        if note.read_error:
            self.unreadable.setdefault(version.path, (version, note.read_error))
        if not note.raw:
            self.skipped["unreadable" if note.read_error else "binary"] += 1
        return note.raw or None

    def _is_clean_text(self, path: str, content: bytes) -> bool:
        """Whether it is the last blob with clean UTF-8 added. A growing log is not decoded whole in each version."""
        if not (self._last_text and content.startswith(self._last_text)):
            return False
        added = Note(path, content[len(self._last_text) :])
        return added.is_utf8 and b"\0" not in added.raw
