"""Snapshots of the git index or of a commit, and of the state that a change started from."""

import hashlib
import os
from collections.abc import Collection
from typing import NamedTuple

from vault_audit.errors import AuditError
from vault_audit.sources import paths
from vault_audit.sources.git import SUBMODULE_MODE, SYMLINK_MODE, Repository
from vault_audit.sources.snapshot import Snapshot, UnreadableError

_ABSENT = "000000"
_SHA256_LENGTH = 64
_DIFF = ("--raw", "--no-abbrev", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-relative")


class GitChange(NamedTuple):
    """One file's change. A new file has no `old_path`, and a deleted one no `new_path`."""

    old_path: str | None
    new_path: str | None
    old_mode: str = _ABSENT
    old_object: str = ""
    # Left out for a file that git does not track.
    new_mode: str = _ABSENT


class GitObject(NamedTuple):
    """What git holds at a path."""

    mode: str
    object_id: str

    @property
    def is_link(self) -> bool:
        return self.mode == SYMLINK_MODE


def objects_at(repository: Repository, revision: str | None, wanted: Collection[str]) -> dict[str, GitObject]:
    """The files at or below some paths, in a revision or, with None, in the index."""
    if not wanted:
        return {}
    command = ("ls-tree", "-r", repository.commit_id(revision)) if revision else ("ls-files", "--stage")
    objects = {}
    for record in repository.listing(*command, "--", *map(repository.inside, wanted)):
        details, _, name = record.partition("\t")
        mode, second, third = details.split()
        objects[f"{repository.top}/{name}"] = GitObject(mode, third if revision else second)
    return objects


def is_blob(object_id: str, content: bytes) -> bool:
    """Whether an id is that of this content."""
    algorithm = "sha256" if len(object_id) == _SHA256_LENGTH else "sha1"
    return hashlib.new(algorithm, b"blob %d\0%b" % (len(content), content)).hexdigest() == object_id


def is_stored_encrypted(repository: Repository, path: str, revision: str | None = None) -> bool:
    """Whether a revision or, with None, the index has the file only as ciphertext."""
    try:
        for stored in objects_at(repository, revision, [path]).values():
            repository.read_plain(path, stored.object_id)
    except UnreadableError as error:
        return error.reason == "encrypted"
    return False


def add_state(snapshot: Snapshot, repository: Repository, root: str, revision: str | None) -> None:
    objects = objects_at(repository, revision, [root])

    def read(path: str) -> bytes:
        return repository.read_decrypted(path, objects[path].object_id, is_staged=revision is None)

    snapshot.add_folder(root)
    for path, (mode, object_id) in objects.items():
        if mode.startswith("100"):
            snapshot.add_file(path, read)
            snapshot.object_ids[path] = object_id
        else:
            _add_object(snapshot, repository, path, mode, object_id)


def changes_between(repository: Repository, root: str, start: str, end: str) -> list[GitChange]:
    """From where `end` left `start`. A force push may replace a history with which it shares nothing."""
    start, end = repository.commit_id(start), repository.commit_id(end)
    return _changes(repository, repository.ask("merge-base", start, end) or start, end, "--", repository.inside(root))


def staged_changes(repository: Repository, root: str) -> list[GitChange]:
    return _changes(repository, "--cached", "--", repository.inside(root))


def changes_since(repository: Repository, root: str, revision: str, *, use_gitignore: bool) -> list[GitChange]:
    """From where this branch left `revision` to the working tree."""
    base = repository.ask("merge-base", repository.commit_id(revision), "HEAD")
    if not base:
        raise AuditError("no-merge-base", path=repository.top, revision=revision)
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
            raise AuditError("unmerged", path=old_path)
        existed, exists = old_mode != _ABSENT, new_mode != _ABSENT
        sides = old_path if existed else None, new_path if exists else None
        changes.append(GitChange(*sides, old_mode, old_object, new_mode))
    return changes


def _add_object(snapshot: Snapshot, repository: Repository, path: str, mode: str, object_id: str) -> None:
    if mode == SYMLINK_MODE:
        snapshot.add_link(path, paths.join(paths.parent(path), os.fsdecode(repository.read_blob(object_id))))
    elif mode == SUBMODULE_MODE:
        snapshot.add_folder(paths.parent(path)).add(paths.name(path))
        snapshot.skipped[path] = "submodule"
    else:
        snapshot.add_file(path, lambda _: repository.read_decrypted(path, object_id))
