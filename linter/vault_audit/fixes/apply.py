"""Making a plan's changes on disk."""

import os
from collections.abc import Collection, Iterator

from vault_audit import writing
from vault_audit.fixes.journal import Journal, JournalRecord
from vault_audit.fixes.lock import host_locks, sole_writer
from vault_audit.fixes.plan import FileChange, Outcome, Plan
from vault_audit.fixes.runs import push_run
from vault_audit.fixes.undo import explaining_failure, take_back
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace
from vault_audit.writing import ChangedError


def apply_plan(plan: Plan, workspace: Workspace, command: str) -> Outcome:
    """Make the plan under the locks, after writing the journal from which `fix --undo` takes it back."""
    planned = {change.path for group in plan.groups for change in group}
    locks = sorted({store.lock for agent in workspace.agents for store in agent.stores if store.note.path in planned})
    folders = _vaults_and_homes(workspace, planned)
    outcome = Outcome()
    with sole_writer(folders, command), explaining_failure(), host_locks(locks):
        groups = _ready_groups(plan, outcome)
        if not groups:
            return outcome
        records = [list(map(JournalRecord.of, group)) for group in groups]
        journal = Journal(workspace.root, records, _missing_folders(groups), locks, folders, command)
        run = push_run(journal)
        writing.remove_leftovers(planned)
        made = [kept for group, own in zip(groups, records, strict=True) if (kept := _make_group(group, own, outcome))]
        writing.remove_empty([*plan.vacated, *journal.created_folders])
        run.keep_only(made)
    return outcome


def _vaults_and_homes(workspace: Workspace, files: Collection[str]) -> list[str]:
    """The vaults and homes that hold any of the files. Another run may have a nested one as its root."""
    known = {*workspace.roots, *workspace.vaults, *(agent.root for agent in workspace.agents)}
    return sorted({workspace.root, *(folder for path in files for folder in known.intersection(paths.upward(path)))})


def _ready_groups(plan: Plan, outcome: Outcome) -> list[list[FileChange]]:
    """The changes of each group that can be made. What holds back another goes into the outcome."""
    ready = []
    for group in plan.groups:
        changes = sorted((change for change in group if change.is_change), key=_safe_order)
        stale = [path for change in group for path in _interference(change)]
        linked = [one.path for one in changes if one.after != one.before and writing.is_hard_linked(one.path)]
        outcome.left_alone += stale
        outcome.hard_linked += linked
        if changes and not (stale or linked):
            ready.append(changes)
    return ready


def _safe_order(change: FileChange) -> tuple[bool, bool, int]:
    """New and moved files, then those that grow: wherever a run stops, moved text has arrived before it leaves."""
    is_moved = change.new_path not in (None, change.path)
    return change.before is not None, not is_moved, len(change.before or b"") - len(change.after or b"")


def _make_group(group: list[FileChange], records: list[JournalRecord], outcome: Outcome) -> list[JournalRecord]:
    """Make all of the changes or none. Returns the records of those that stand."""
    for index, change in enumerate(group):
        try:
            _make(change)
        except ChangedError as error:
            outcome.left_alone.append(error.args[0])
            has_moved = error.args[0] != change.path and not os.path.lexists(change.path)
            done = records[: index + has_moved]
            return done if take_back(done).left_alone else []
    outcome.changed += [change.path for change in group]
    return records


def _interference(change: FileChange) -> Iterator[str]:
    is_dangling_link = change.before is None and os.path.lexists(change.path)
    if is_dangling_link or writing.peek(change.path) != change.before:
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
    if change.new_path != change.path:
        writing.rename(change.path, change.new_path)
    if change.after != change.before:
        writing.replace(change.new_path, change.after, expected=change.before, widest=change.mode)
