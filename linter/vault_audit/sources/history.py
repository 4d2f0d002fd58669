"""Every version of every file that git can reach."""

import os
from collections.abc import Iterator
from typing import IO, NamedTuple

from vault_audit.sources.git import Repository

_LOG = ("log", "-z", "--reverse", "--date-order", "--format=%H %as", "--raw", "--no-abbrev", "--no-renames", "--root")


class BlobVersion(NamedTuple):
    """A blob, and where it first appeared."""

    object_id: str
    path: str
    commit: str
    day: str


def list_versions(repository: Repository, folders: list[str], since: str | None) -> list[BlobVersion]:
    """Oldest first; a blob is listed once for each path that it has had."""
    revisions = [f"{repository.commit_id(since)}..HEAD"] if since else ["--all"]
    # Merges count too: resolving one can bring in text that neither side had.
    arguments = (
        *_LOG,
        "--diff-merges=first-parent",
        "--full-history",
        *revisions,
        "--",
        *map(repository.inside, folders),
    )
    versions: dict[tuple[str, str], BlobVersion] = {}
    with repository.start(*arguments) as process:
        assert process.stdout
        assert process.stderr
        fields, commit, day = _fields(process.stdout), "", ""
        for field in fields:
            if not field.lstrip("\n").startswith(":"):
                commit, _, day = field.strip().partition(" ")
                continue
            _, mode, _, object_id, _ = field.split()
            path = f"{repository.top}/{next(fields)}"
            if mode.startswith("100"):
                versions.setdefault((object_id, path), BlobVersion(object_id, path, commit, day))
        errors = process.stderr.read()
    if process.returncode:
        raise repository.failure("log", errors)
    return list(versions.values())


def current_objects(repository: Repository) -> set[str]:
    """The blobs of HEAD."""
    if not repository.ask("rev-parse", "--verify", "--quiet", "HEAD"):
        return set()
    return {record.split()[2] for record in repository.listing("ls-tree", "-r", "HEAD")}


def _fields(stream: IO[bytes]) -> Iterator[str]:
    rest = b""
    while chunk := stream.read(65536):
        *complete, rest = (rest + chunk).split(b"\0")
        yield from map(os.fsdecode, complete)
