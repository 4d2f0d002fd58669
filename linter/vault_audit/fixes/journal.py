"""The record of the last run of `fix --apply`, written before anything is changed."""

import json
import os
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from hashlib import sha256

from platformdirs import user_state_dir

from vault_audit.errors import AuditError
from vault_audit.fixes.plan import FileChange
from vault_audit.sources import paths, writing

_VERSION = 1


def checksum(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


@dataclass(frozen=True)
class JournalRecord:
    """One file's change, with what is needed to take it back."""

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
        if change.before is None:
            return cls(change.path, change.new_path, None, checksum(change.after), None, 0, 0)
        status = os.stat(change.path)
        content = None if change.before == change.after else b64encode(change.before).decode()
        checksums = checksum(change.before), checksum(change.after)
        return cls(change.path, change.new_path, *checksums, content, status.st_mode & 0o7777, status.st_mtime_ns)

    @property
    def content(self) -> bytes | None:
        return None if self.old_content is None else b64decode(self.old_content, validate=True)


@dataclass
class Journal:
    """The changes of one run, in the groups that are undone together."""

    root: str
    groups: list[list[JournalRecord]]
    created_folders: list[str]
    locks: list[str]
    command: str = "fix"

    def save(self) -> None:
        path = journal_path(self.root)
        try:
            os.makedirs(paths.parent(path), mode=0o700, exist_ok=True)
            writing.replace(
                path,
                json.dumps({"version": _VERSION, **asdict(self)}).encode(),
                expected=writing.peek(path),
                mode=0o600,
            )
        except OSError as error:
            raise AuditError(f"{path}: cannot write the undo journal: {error.strerror}") from None

    def discard(self) -> None:
        os.unlink(journal_path(self.root))


def journal_path(root: str) -> str:
    folder = paths.absolute(user_state_dir("vault-audit", appauthor=False))
    if paths.within(folder, root):
        raise AuditError(
            f"{folder}: the undo journal would lie inside what is being fixed; name the vault or home itself"
        )
    return f"{folder}/undo-{sha256(os.fsencode(root)).hexdigest()[:16]}.json"


def load_journal(root: str) -> Journal:
    path = journal_path(root)
    try:
        with open(path, "rb") as file:
            stored = json.load(file)
        if stored["version"] != _VERSION:
            raise AuditError(f"{path}: has format {stored['version']!r}, which needs a newer vault-audit")
        groups = [[JournalRecord(**record) for record in group] for group in stored["groups"]]
        if any(
            record.old_content is not None and checksum(record.content) != record.old_checksum
            for group in groups
            for record in group
        ):
            raise ValueError
        return Journal(root, groups, stored["created_folders"], stored["locks"], stored.get("command", "fix"))
    except FileNotFoundError:
        raise AuditError(f"{root}: there is no fix to undo") from None
    except (OSError, ValueError, KeyError, TypeError):
        raise AuditError(f"{path}: the undo journal is damaged or unreadable; nothing was changed") from None
