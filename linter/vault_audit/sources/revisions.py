"""Snapshots of the git index, and of the state that a change started from."""

import os
from typing import NamedTuple

from vault_audit.errors import AuditError
from vault_audit.sources import paths
from vault_audit.sources.git import Repository
from vault_audit.sources.snapshot import Snapshot

_SYMLINK, _SUBMODULE, _ABSENT = "120000", "160000", "000000"
_DIFF = ("--raw", "--no-abbrev", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-relative")


class GitChange(NamedTuple):
    """One file's change. A new file has no `old_path`, and a deleted one no `new_path`."""

    old_path: str | None
    new_path: str | None
    old_mode: str = _ABSENT
    old_object: str = ""


def add_index(snapshot: Snapshot, repository: Repository, root: str) -> None:
    objects: dict[str, str] = {}

    def read(path: str) -> bytes:
        return repository.read_blob(objects[path])

    snapshot.add_folder(root)
    for record in repository.listing("ls-files", "--stage", "--", repository.inside(root)):
        details, _, name = record.partition("\t")
        path = f"{repository.top}/{name}"
        objects[path] = details[7:-2]
        if details.startswith("100"):
            snapshot.add_file(path, read)
        else:
            _add_object(snapshot, repository, path, details[:6], objects[path])


def staged_changes(repository: Repository, root: str) -> list[GitChange]:
    return _changes(repository, "--cached", "--", repository.inside(root))


def changes_since(repository: Repository, root: str, revision: str, *, use_gitignore: bool) -> list[GitChange]:
    """From where this branch left `revision` to the working tree."""
    base = repository.ask("merge-base", repository.commit_id(revision), "HEAD")
    if not base:
        raise AuditError(f"{repository.top}: {revision!r} and HEAD share no commit here; fetch the full history")
    options = ["--exclude-standard"] if use_gitignore else []
    untracked = repository.listing("ls-files", "--others", *options, "--", repository.inside(root))
    added = [GitChange(None, f"{repository.top}/{name}") for name in untracked if not name.endswith("/")]
    return _changes(repository, base, "--", repository.inside(root)) + added


def before(snapshot: Snapshot, repository: Repository, changes: list[GitChange]) -> Snapshot:
    """The snapshot with the changes taken back."""
    earlier = snapshot.copy()
    earlier.is_disk = False
    for change in changes:
        if change.new_path:
            earlier.remove(change.new_path)
    for change in changes:
        if change.old_path:
            _add_object(earlier, repository, change.old_path, change.old_mode, change.old_object)
    return earlier


def _changes(repository: Repository, *arguments: str) -> list[GitChange]:
    fields = iter(repository.listing("diff", *_DIFF, *arguments))
    changes = []
    for header in fields:
        old_mode, new_mode, old_object, _, status = header.removeprefix(":").split()
        old_path = new_path = f"{repository.top}/{next(fields)}"
        if status[0] in "RC":
            new_path = f"{repository.top}/{next(fields)}"
        if status == "U":
            raise AuditError(f"{old_path}: has unresolved merge conflicts; resolve and stage it first")
        existed, exists = old_mode != _ABSENT, new_mode != _ABSENT
        changes.append(GitChange(old_path if existed else None, new_path if exists else None, old_mode, old_object))
    return changes


def _add_object(snapshot: Snapshot, repository: Repository, path: str, mode: str, object_id: str) -> None:
    if mode == _SYMLINK:
        snapshot.add_link(path, paths.join(paths.parent(path), os.fsdecode(repository.read_blob(object_id))))
    elif mode == _SUBMODULE:
        snapshot.add_folder(paths.parent(path)).add(paths.name(path))
        snapshot.skipped[path] = "submodule"
    else:
        snapshot.add_file(path, lambda _: repository.read_blob(object_id))
