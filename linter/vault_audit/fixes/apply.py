"""Making a plan's changes on disk, and taking them back."""

import os
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from vault_audit.errors import AuditError
from vault_audit.fixes.journal import Journal, JournalRecord, checksum, load_journal
from vault_audit.fixes.lock import host_lock
from vault_audit.fixes.plan import FileChange, Plan
from vault_audit.sources import paths, writing
from vault_audit.sources.writing import ChangedError
from vault_audit.workspace.workspace import Workspace


@dataclass
class Outcome:
    """The files that applying or undoing a plan changed, and those that it left."""

    changed: list[str] = field(default_factory=list)
    # Files that someone else has written to, and that were left as they are.
    left_alone: list[str] = field(default_factory=list)


def apply_plan(plan: Plan, workspace: Workspace, command: str) -> Outcome:
    """Make the plan under the locks, after writing the journal from which `fix --undo` takes it back."""
    planned = {change.path for group in plan.groups for change in group}
    locks = {store.lock for agent in workspace.agents for store in agent.stores if store.note.path in planned}
    outcome = Outcome()
    with _holding(locks):
        groups = []
        for group in plan.groups:
            stale = [path for change in group for path in _interference(change)]
            outcome.left_alone += stale
            groups += [] if stale else [[change for change in group if change.is_change]]
        if any(groups):
            records = [list(map(JournalRecord.of, group)) for group in groups]
            Journal(workspace.root, records, _missing_folders(groups), sorted(locks), command).save()
        for group in groups:
            try:
                # Moves first: a link must not be rewritten for a note that then stays.
                for change in sorted(group, key=lambda change: change.new_path == change.path):
                    _make(change)
                    outcome.changed.append(change.path)
            except ChangedError as error:
                outcome.left_alone.append(error.args[0])
        writing.remove_empty(plan.vacated)
    return outcome


def undo(root: str) -> Outcome:
    journal, outcome = load_journal(root), Outcome()
    refused: list[list[JournalRecord]] = []
    with _holding([path for path in journal.locks if os.path.isdir(paths.parent(path))]):
        for group in journal.groups:
            edited = [path for record in group for path in _later_edits(record)]
            try:
                outcome.changed += [record.path for record in ([] if edited else group) if _restore(record)]
            except ChangedError as error:
                edited.append(error.args[0])
            outcome.left_alone += edited
            refused += [group] if edited else []
        writing.remove_empty(journal.created_folders)
    journal.groups = refused
    if refused:
        journal.save()
    else:
        journal.discard()
    return outcome


@contextmanager
def _holding(locks: Collection[str]) -> Iterator[None]:
    try:
        with ExitStack() as held:
            for path in sorted(locks):
                held.enter_context(host_lock(path))
            yield
    except OSError as error:
        advice = "Every file is whole; `fix --undo` on the same path restores those that were changed"
        raise AuditError(f"{error.filename or 'stopped'}: {error.strerror}. {advice}") from None


def _interference(change: FileChange) -> Iterator[str]:
    if writing.peek(change.path) != change.before:
        yield change.path
    if change.new_path and change.new_path != change.path and os.path.lexists(change.new_path):
        yield change.new_path


def _missing_folders(groups: list[list[FileChange]]) -> list[str]:
    destinations = (change.new_path for group in groups for change in group if change.new_path)
    return sorted(
        {folder for path in destinations for folder in paths.upward(paths.parent(path)) if not os.path.isdir(folder)}
    )


def _make(change: FileChange) -> None:
    if path := next(_interference(change), None):
        raise ChangedError(path)
    if change.new_path is None or change.after is None:
        os.unlink(change.path)
        return
    if change.before is None:
        os.makedirs(paths.parent(change.path), exist_ok=True)
    if change.after != change.before:
        writing.replace(change.path, change.after, expected=change.before)
    if change.new_path != change.path:
        writing.move(change.path, change.new_path)


def _later_edits(record: JournalRecord) -> list[str]:
    """A killed run can leave a file old or new, at either path or both. Anything else is someone's edit."""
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
    writing.remove_temporary(record.path)
    if record.old_checksum is None:
        if exists := os.path.lexists(record.path):
            os.unlink(record.path)
        return exists
    moved_to = record.new_path if record.new_path != record.path and os.path.lexists(record.new_path or "") else None
    if moved_to and os.path.lexists(record.path):
        os.unlink(moved_to)
    elif moved_to:
        writing.move(moved_to, record.path)
    current, content = writing.peek(record.path), record.content
    if content is None or current == content:
        return moved_to is not None
    os.makedirs(paths.parent(record.path), exist_ok=True)
    writing.replace(record.path, content, expected=current, mode=record.mode)
    os.utime(record.path, ns=(record.modified_ns, record.modified_ns))
    return True
