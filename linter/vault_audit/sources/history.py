"""The versions of files in git's history."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

from vault_audit.sources.git import SUBMODULE_MODE, Repository
from vault_audit.sources.pushes import Push

_LOG = ("log", "-z", "--reverse", "--date-order", "--format=%H %as", "--raw", "--no-abbrev", "--no-renames", "--root")
# These overrule settings of the user's that would change what is listed.
_UNCONFIGURED = ("--full-history", "--no-follow", "--no-relative", "--ignore-submodules=none")


class BlobVersion(NamedTuple):
    """A blob, and where it first appeared."""

    object_id: str
    path: str
    commit: str
    day: str


class FileHistory(NamedTuple):
    """What a range of commits did to some folders."""

    # Oldest first; a blob is listed once for each path that it has had.
    versions: list[BlobVersion]
    # Blobs from before the range, which it changed or removed.
    replaced: list[BlobVersion]
    submodules: list[str]


def whole_history(repository: Repository, folders: Sequence[str], since: str | None) -> FileHistory:
    revisions = f"{repository.commit_id(since)}..HEAD" if since else "--all"
    # Merges count too: resolving one can bring in text that neither side had.
    return _read_log(repository, ["--diff-merges=first-parent", revisions], folders)


def pushed_history(repository: Repository, folders: Sequence[str], push: Push) -> FileHistory:
    if not push.tips:
        return FileHistory([], [], [])
    # After someone else's push, this clone may lack what a force push replaces.
    asked = os.fsencode("".join(f"{tip}\n" for tip in push.remote_tips))
    answers = repository.run("cat-file", "--batch-check=%(objectname)", stdin=asked).split(b"\n")
    published = [f"^{answer.decode()}" for answer in answers if answer.isalnum()]
    tracking = ["--not", f"--remotes={push.remote}/*"] if push.remote else []
    # What a merge takes whole from a parent is that parent's doing.
    return _read_log(repository, ["--diff-merges=combined", "--stdin", *tracking], folders, [*push.tips, *published])


def current_objects(repository: Repository, revisions: Sequence[str]) -> set[str]:
    """The blobs of those revisions that exist."""
    trees = (repository.ask("rev-parse", "--verify", "--quiet", f"{revision}^{{tree}}") for revision in revisions)
    return {record.split()[2] for tree in trees if tree for record in repository.listing("ls-tree", "-r", tree)}


def _read_log(
    repository: Repository, options: Sequence[str], folders: Sequence[str], revisions: Sequence[str] = ()
) -> FileHistory:
    with repository.start(*_LOG, *_UNCONFIGURED, *options, "--", *map(repository.inside, folders)) as process:
        assert process.stdin
        assert process.stdout
        assert process.stderr
        # If git has stopped already, it says why below.
        with suppress(BrokenPipeError), process.stdin as requests:
            requests.write(os.fsencode("".join(f"{revision}\n" for revision in revisions)))
        history = _parse_log(_fields(process.stdout), repository.top)
        errors = process.stderr.read()
    if process.returncode:
        raise repository.failure("log", errors)
    return history


def _parse_log(fields: Iterator[str], top: str) -> FileHistory:
    versions: dict[tuple[str, str], BlobVersion] = {}
    replaced: dict[str, BlobVersion] = {}
    submodules: dict[str, None] = {}
    added: set[str] = set()
    commit = day = ""
    for field in filter(None, map(str.strip, fields)):
        if not field.startswith(":"):
            commit, _, day = field.partition(" ")
            continue
        # A mode for each parent and for the result, an object for each likewise, and the status.
        details, path = field.lstrip(":").split()[:-1], f"{top}/{next(fields)}"
        *parents, (mode, object_id) = zip(details[: len(details) // 2], details[len(details) // 2 :], strict=True)
        for old_mode, old_object in parents:
            if old_mode.startswith("100") and old_object not in added:
                replaced.setdefault(old_object, BlobVersion(old_object, path, commit, day))
        if mode == SUBMODULE_MODE:
            submodules[path] = None
        elif mode.startswith("100"):
            versions.setdefault((object_id, path), BlobVersion(object_id, path, commit, day))
            added.add(object_id)
    return FileHistory(list(versions.values()), list(replaced.values()), list(submodules))


def _fields(stream: IO[bytes]) -> Iterator[str]:
    rest = b""
    while chunk := stream.read(65536):
        *complete, rest = (rest + chunk).split(b"\0")
        yield from map(os.fsdecode, complete)
