"""The runs that can be undone: a stack of journals for each vault, in the user's state folder."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from hashlib import sha256

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.fixes.journal import Journal, JournalRecord, checksum, read_journal, write_journal
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.disk import list_names
from vault_audit.writing import state_folder

# A journal holds old text, secrets included, so it is not kept for ever.
KEPT_FOR = timedelta(days=30)
# Format 1 had one journal for each root, and no time in its name.
_JOURNAL_NAME = re.compile(r"undo-(?P<root>[0-9a-f]{16})(?:-(?P<time>\d{1,19}))?\.json")


@dataclass(frozen=True)
class StoredRun:
    """A run that can be undone, and the file that holds its journal."""

    path: str
    made: datetime
    expires: datetime
    # In place of a journal that cannot be read, the reason.
    journal: Journal | AuditError

    def old_notes(self) -> list[Note]:
        """The files whose text the run changed, as they were before it."""
        records = (
            [record for group in self.journal.groups for record in group] if isinstance(self.journal, Journal) else []
        )
        return [Note(record.path, record.content or b"") for record in records]

    def keep_only(self, groups: list[list[JournalRecord]]) -> None:
        """Forget the other groups, and with the last of them the run."""
        if not groups:
            os.unlink(self.path)
        elif isinstance(self.journal, Journal) and groups != self.journal.groups:
            written = os.stat(self.path).st_mtime_ns
            write_journal(self.path, replace(self.journal, groups=groups))
            os.utime(self.path, ns=(written, written))


def root_key(root: str) -> str:
    return sha256(os.fsencode(root)).hexdigest()[:16]


def push_run(journal: Journal) -> StoredRun:
    """Put a run on top of its root's stack."""
    root, folder = journal.root, state_folder()
    if paths.within(folder, root):
        raise AuditError("journal-inside", path=folder)
    # The order must hold even if the clock has been set back.
    moment = max([time.time_ns(), *(made + 1 for made, _ in _live_journals())])
    path = f"{folder}/undo-{root_key(root)}-{moment}.json"
    write_journal(path, journal)
    return _stored(path, moment, journal)


def runs_of(root: str) -> list[StoredRun]:
    """The runs that were made on this vault or home, or wrote to it. Newest first."""
    runs = []
    for made, path in sorted(_live_journals(), reverse=True):
        is_named_for_root = paths.name(path).startswith(f"undo-{root_key(root)}")
        try:
            journal = read_journal(path)
        except AuditError as error:
            runs += [_stored(path, made, error)] if is_named_for_root else []
            continue
        if journal.root != root and root in journal.written_folders and os.path.isdir(journal.root):
            runs.append(_stored(path, made, journal))
        elif journal.root == root or _was_renamed(journal, root):
            runs.append(_stored(path, made, journal.with_root(root)))
    return runs


def _stored(path: str, made_ns: int, journal: Journal | AuditError) -> StoredRun:
    made, written = (datetime.fromtimestamp(at).astimezone() for at in (made_ns / 1e9, os.stat(path).st_mtime))
    return StoredRun(path, made, written + KEPT_FOR, journal)


def _live_journals() -> list[tuple[int, str]]:
    """The time and path of each journal, whatever its root. Those that have expired are deleted on the way."""
    folder, live = state_folder(), []
    for name in list_names(folder):
        path, match = f"{folder}/{name}", _JOURNAL_NAME.fullmatch(name)
        # A run on another vault may be doing the same.
        with suppress(FileNotFoundError):
            if match and not match["time"]:
                live.append(_adopt(path))
            elif (match or writing.is_temporary(name)) and _has_expired(path):
                os.unlink(path)
            elif match:
                live.append((int(match["time"]), path))
    return live


def _has_expired(path: str) -> bool:
    return time.time() - os.stat(path).st_mtime > KEPT_FOR.total_seconds()


def _adopt(path: str) -> tuple[int, str]:
    """Give a format 1 journal its place in the stack. It was written with no time limit, so that starts now."""
    made = os.stat(path).st_mtime_ns
    adopted = f"{path.removesuffix('.json')}-{made}.json"
    os.utime(path)
    os.rename(path, adopted)
    return made, adopted


def _was_renamed(journal: Journal, root: str) -> bool:
    """Whether the journal's root is gone, and this folder holds every file that the run left there, as it was left."""
    if os.path.isdir(journal.root):
        return False
    records = (record for group in journal.with_root(root).groups for record in group)
    left = {one.new_path: one.new_checksum for one in records if one.new_path and paths.within(one.new_path, root)}
    return bool(left) and all(checksum(writing.peek(path)) == expected for path, expected in left.items())
