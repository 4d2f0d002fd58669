"""Taking a run's changes back, from its journal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.fixes.journal import JournalRecord, checksum
from vault_audit.fixes.lock import host_locks, sole_writer
from vault_audit.fixes.plan import Outcome
from vault_audit.fixes.runs import KEPT_FOR, StoredRun, runs_of
from vault_audit.sources import paths
from vault_audit.writing import ChangedError


def undo(root: str, number: int = 1) -> Outcome:
    """Take back one run; the newest is number 1. What cannot be restored stays in its journal for another try."""
    with sole_writer([root], "fix --undo"), explaining_failure():
        run = _numbered(root, number)
        if isinstance(journal := run.journal, AuditError):
            raise journal
        outcome, refused = Outcome(), []
        locks = [path for path in journal.locks if os.path.isdir(paths.parent(path))]
        with sole_writer(journal.written_folders, "fix --undo"), host_locks(locks):
            writing.remove_leftovers(
                path for group in journal.groups for record in group for path in (record.path, record.new_path) if path
            )
            for group in journal.groups:
                taken_back = take_back(group)
                outcome.changed += taken_back.changed
                outcome.left_alone += taken_back.left_alone
                refused += [group] if taken_back.left_alone else []
            writing.remove_empty(journal.created_folders)
        run.keep_only(refused)
    return outcome


def take_back(group: list[JournalRecord]) -> Outcome:
    """Restore all of a group, or none if one of its files has been edited since."""
    outcome = Outcome(left_alone=[path for record in group for path in _later_edits(record)])
    try:
        for record in () if outcome.left_alone else reversed(group):
            outcome.changed += [record.path] if _restore(record) else []
    except ChangedError as error:
        outcome.left_alone.append(error.args[0])
    return outcome


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AuditError("stopped-midway", path=error.filename or "vault-audit", cause=error) from None


def _numbered(root: str, number: int) -> StoredRun:
    runs = runs_of(root)
    if not runs:
        raise AuditError("nothing-to-undo", path=root, days=KEPT_FOR.days)
    if not 1 <= number <= len(runs):
        raise AuditError("no-such-run", path=root, number=number, count=len(runs))
    return runs[number - 1]


def _later_edits(record: JournalRecord) -> list[str]:
    """The paths that someone has edited since. A killed run can leave a file old or new, at either path or both."""
    found = {
        path: content for path in (record.path, record.new_path) if path and (content := writing.peek(path)) is not None
    }
    if not found:
        return [record.new_path] if record.new_path and record.old_checksum else []
    return [
        path for path, content in found.items() if checksum(content) not in (record.old_checksum, record.new_checksum)
    ]


def _restore(record: JournalRecord) -> bool:
    """Whether there was anything to take back."""
    if record.old_checksum is None:
        if was_made := os.path.lexists(record.path):
            os.unlink(record.path)
        return was_made
    moved_to = record.new_path if record.new_path != record.path and os.path.lexists(record.new_path or "") else None
    if moved_to and os.path.lexists(record.path):
        os.unlink(moved_to)
    elif moved_to:
        writing.rename(moved_to, record.path)
    current, content = writing.peek(record.path), record.content
    if content is None or current == content:
        return moved_to is not None
    os.makedirs(paths.parent(record.path), exist_ok=True)
    writing.replace(record.path, content, expected=current, mode=record.mode)
    os.utime(record.path, ns=(record.modified_ns, record.modified_ns))
    return True
