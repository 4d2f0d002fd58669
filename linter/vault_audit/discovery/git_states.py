"""The states of the files that can be audited: the working tree, the index, and what a change started from."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial

from vault_audit.discovery.external import is_trusted, roots_loading, with_external
from vault_audit.discovery.scope import Scope
from vault_audit.errors import AuditError
from vault_audit.hosts.homes import not_worth_listing
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths, revisions
from vault_audit.sources.disk import Walker, read_file
from vault_audit.sources.git import Repository, find_top
from vault_audit.sources.revisions import GitChange
from vault_audit.sources.snapshot import Snapshot
from vault_audit.sources.version_control import VersionControl
from vault_audit.workspace.workspace import Workspace


def working_tree(scope: Scope, now: datetime, *, use_gitignore: bool = True) -> Workspace:
    snapshot = Snapshot(is_disk=True)
    walker = _walker(scope, snapshot)
    for root in _outermost(scope.roots):
        walker.walk(root)
    versions = VersionControl(snapshot, scope.roots)
    for root in _outermost(scope.roots) if use_gitignore else ():
        snapshot.ignored |= versions.find_ignored(root)
    for target in scope.targets if snapshot.ignored else ():
        if target not in scope.roots[:1] and versions.ignored_among([target + "/" * os.path.isdir(target)]):
            snapshot.ignored -= {target, *snapshot.files_under(target)}
    workspace = Workspace(NoteCache(snapshot), versions, scope.roots, scope.config.layout, now)
    return with_external(scope, workspace, walker)


@dataclass
class ChangeSet:
    """The changes under audit: those that are staged, or all since a revision."""

    repository: Repository
    files: list[GitChange]
    inside: list[str]
    # Homes that the change cannot hold, and so are read from the disk.
    outside: list[str]
    # The commit that they lead to, if that is neither the index nor the working tree.
    end: str | None = None

    def could_hold(self, files: Iterable[str]) -> bool:
        """Whether any of the files is one that a commit here could change."""
        return any(paths.nearest(path, [*self.inside, *self.outside]) in self.inside for path in files)

    @cached_property
    def touched(self) -> set[str]:
        return {path for change in self.files for path in change[:2] if path}

    def readers(self, snapshot: Snapshot) -> dict[str, Callable[[], bytes]]:
        """A reader for each file that the change brings into git, even one in a folder that was not listed."""
        files = (change.new_path for change in self.files if change.new_path and change.new_mode.startswith("100"))
        return {path: partial(snapshot.files.get(path, read_file), path) for path in files}

    def respell(self, snapshot: Snapshot) -> None:
        """On macOS, git composes names that the disk has decomposed."""
        for number, change in enumerate(self.files):
            if change.new_path and (spelled := snapshot.as_spelled(change.new_path)) != change.new_path:
                old_path = spelled if change.old_path == change.new_path else change.old_path
                self.files[number] = change._replace(old_path=old_path, new_path=spelled)

    def renamed(self, snapshot: Snapshot) -> dict[str, str]:
        """Files, and the folders that went with them."""
        moves: dict[str, str] = {}
        for old_path, new_path, *_ in self.files:
            for old, new in zip(paths.upward(old_path or ""), paths.upward(new_path or ""), strict=False):
                if old and new and not snapshot.is_folder(old):
                    moves.setdefault(old, new)
        return moves


def find_changes(scope: Scope, since: str | None, end: str | None = None, *, use_gitignore: bool = True) -> ChangeSet:
    """The staged change, or everything since a revision: up to another, or else up to the working tree."""
    # A repository may lie inside the folder whose configuration applies.
    top = find_top(scope.targets[0]) if scope.targets[0] in scope.named[:1] else find_top(scope.root)
    top = top if top and paths.within(top, scope.root) else find_top(scope.root)
    if top is None:
        raise AuditError("no-repository-for-change", path=scope.root)
    repository = Repository(top)
    others = [root for root in scope.roots[1:] if paths.within(root, top)]
    ignored = repository.ignored_among([root + "/" for root in others]) if others else set()
    outside = [root for root in scope.roots if find_top(root) != top or root + "/" in ignored]
    inside, changes = _outermost([root for root in scope.roots if root not in outside]), []
    inside = inside or [top]
    for root in inside:
        if since and end:
            changes += revisions.changes_between(repository, root, since, end)
        elif since:
            changes += revisions.changes_since(repository, root, since, use_gitignore=use_gitignore)
        else:
            changes += revisions.staged_changes(repository, root)
    return ChangeSet(repository, changes, inside, outside, end)


def index(scope: Scope, changes: ChangeSet, now: datetime) -> Workspace:
    """The files in the index, or in the commit at which the changes end."""
    snapshot = Snapshot()
    for root in changes.inside:
        revisions.add_state(snapshot, changes.repository, root, changes.end)
        # `.obsidian` marks a vault's root even where it is not committed.
        for folder in [folder for folder in snapshot.folders if folder.count("/") - root.count("/") in range(4)]:
            if paths.within(folder, root) and os.path.isdir(f"{folder}/.obsidian"):
                snapshot.add_folder(f"{folder}/.obsidian")
    indexed = dict(snapshot.files)
    for home in _outermost(changes.outside):
        _walker(scope, snapshot).walk(home)
    snapshot.files.update(indexed)
    versions = VersionControl(snapshot, scope.roots)
    if changes.end:
        versions.take_as_tracked(changes.repository, indexed)
    for home in changes.outside:
        snapshot.ignored |= versions.find_ignored(home)
    workspace = Workspace(NoteCache(snapshot), versions, scope.roots, scope.config.layout, now)
    return with_external(
        scope, workspace, _walker(scope, snapshot), lambda root: paths.nearest(root, scope.roots) not in changes.inside
    )


def before(workspace: Workspace, changes: ChangeSet) -> Workspace:
    """The workspace with the changes taken back."""
    return workspace.with_snapshot(
        revisions.before(workspace.snapshot, changes.repository, changes.files), changes.touched
    )


def _outermost(roots: list[str]) -> list[str]:
    return [root for root in roots if not any(root != other and paths.within(root, other) for other in roots)]


def _walker(scope: Scope, snapshot: Snapshot) -> Walker:
    def may_leave(link: str) -> bool:
        return any(is_trusted(scope, root) for root in roots_loading(link, scope.roots))

    return Walker(snapshot, scope.roots, not_worth_listing, may_leave)
