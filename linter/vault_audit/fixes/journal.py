"""The journal of one run that changes files, written before anything is changed."""

import json
import os
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import FileChange
from vault_audit.sources import paths

_VERSION = 2
# Optional in format 2. They are neither written nor read.
_UNUSED_FIELDS = frozenset({"inode", "landmarks"})


def checksum(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


@dataclass(frozen=True)
class JournalRecord:
    """One file's change, with what is needed to take it back. A file that the run made has no `old_checksum`."""

    path: str
    new_path: str | None
    old_checksum: str | None
    new_checksum: str | None
    # Base64. A file that is only moved needs no copy.
    old_content: str | None
    mode: int
    modified_ns: int

    @classmethod
    def of(cls, change: FileChange) -> "JournalRecord":
        checksums = checksum(change.before), checksum(change.after)
        if change.before is None:
            return cls(change.path, change.new_path, *checksums, None, 0, 0)
        status = os.stat(change.path)
        content = None if change.before == change.after else b64encode(change.before).decode()
        return cls(change.path, change.new_path, *checksums, content, status.st_mode & 0o7777, status.st_mtime_ns)

    @property
    def content(self) -> bytes | None:
        return None if self.old_content is None else b64decode(self.old_content, validate=True)


@dataclass(frozen=True)
class Journal:
    """The changes of one run, in the groups that are undone together and in the order in which they are made."""

    root: str
    groups: list[list[JournalRecord]]
    created_folders: list[str]
    # The hosts' lock files, and the vaults and homes that are written to.
    locks: list[str]
    written_folders: list[str] = field(default_factory=list)
    command: str = "fix"

    def with_root(self, root: str) -> "Journal":
        """This journal for a root that has been renamed."""

        def rerooted(path: str) -> str:
            return paths.join(root, paths.relative(path, self.root)) if paths.within(path, self.root) else path

        return replace(self._with_paths(rerooted), root=root)

    def _with_paths(self, convert: Callable[[str], str]) -> "Journal":
        def converted(record: JournalRecord) -> JournalRecord:
            return replace(record, path=convert(record.path), new_path=record.new_path and convert(record.new_path))

        return replace(
            self,
            groups=[list(map(converted, group)) for group in self.groups],
            created_folders=list(map(convert, self.created_folders)),
            locks=list(map(convert, self.locks)),
            written_folders=list(map(convert, self.written_folders)),
        )


def write_journal(path: str, journal: Journal) -> None:
    content = json.dumps({"version": _VERSION, **asdict(journal)}).encode()
    try:
        os.makedirs(paths.parent(path), mode=0o700, exist_ok=True)
        writing.replace(path, content, expected=writing.peek(path), mode=0o600)
    except OSError as error:
        raise AuditError("journal-not-written", path=path, cause=error) from None


def read_journal(path: str) -> Journal:
    try:
        with open(path, "rb") as file:
            stored = json.load(file)
        if (version := stored.pop("version")) not in range(1, _VERSION + 1):
            raise AuditError("newer-format", path=path, version=version)
        return _validated(stored)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise AuditError("journal-damaged", path=path) from None


def _validated(stored: dict[str, Any]) -> Journal:
    """The journal, or an error if it is damaged. Format 2 only adds fields to format 1."""
    groups = [[JournalRecord(**record) for record in group] for group in stored.pop("groups")]
    journal = Journal(groups=groups, **{name: stored[name] for name in stored.keys() - _UNUSED_FIELDS})
    for record in (record for group in groups for record in group):
        if record.old_content is not None and checksum(record.content) != record.old_checksum:
            raise ValueError(record.path)
    if not os.path.isabs(journal.root):
        raise ValueError(journal.root)
    return journal._with_paths(os.fspath)
