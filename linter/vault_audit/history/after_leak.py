"""What to do about the secrets that `history` has found, in order. Its commands are printed, and never run."""

import os
from collections.abc import Iterator

from vault_audit.engine.session import Session
from vault_audit.grouping import group_by
from vault_audit.history.scan import HistoricSecret
from vault_audit.messages.message import FilePath, Message, ShellCommand, Value, first_few
from vault_audit.sources import paths
from vault_audit.sources.git import Repository

_NAMED = 5
_ID_LENGTH = 12
_BLOB_LIST = "leaked-blobs.txt"
# What shows that a service syncs a folder: a name on the way to it, or a file in it or above it.
_SERVICE_BY_FOLDER = {
    "Mobile Documents": "iCloud",
    "iCloudDrive": "iCloud",
    "Dropbox": "Dropbox",
    "OneDrive": "OneDrive",
    "GoogleDrive": "Google Drive",
    "Google Drive": "Google Drive",
}
_SERVICE_BY_FILE = {
    ".stfolder": "Syncthing",
    ".obsidian/plugins/remotely-save": "Remotely Save",
    ".obsidian/plugins/obsidian-livesync": "LiveSync",
}


def steps_after_leak(session: Session, secrets: list[HistoricSecret]) -> Iterator[tuple[int, Message]]:
    """Each line, with how far it is indented."""
    yield 0, Message("leak.revoke")
    yield from ((1, _where_to_revoke(secret)) for secret in secrets)
    yield 0, Message("leak.reach")
    remotes = {id(secret): _remotes_with(secret) for secret in secrets}
    for secret in secrets:
        pushed: list[Value] = [*remotes[id(secret)]]
        yield 1, Message("leak.pushed" if pushed else "leak.local", secret=_named(secret), remotes=pushed)
    yield 0, Message("leak.purge")
    for repository, own in group_by(secrets, lambda secret: secret.repository).items():
        its_remotes = sorted({name for secret in own for name in remotes[id(secret)]})
        yield from ((1, line) for line in _purge(repository, own, its_remotes))
    yield 0, Message("leak.copies")
    yield from ((1, line) for line in _other_copies(session, secrets))


def _named(secret: HistoricSecret) -> Message:
    version = secret.version
    return Message("leak.secret", name=secret.graded.name, path=FilePath(version.path), commit=version.commit[:8])


def _where_to_revoke(secret: HistoricSecret) -> Message:
    url = secret.graded.secret.revoke_url
    return Message("leak.at-page" if url else "leak.at-issuer", secret=_named(secret), url=url)


def _remotes_with(secret: HistoricSecret) -> list[str]:
    """The remotes that had its commit when they were last fetched or pushed to."""
    words = ("for-each-ref", "--format=%(refname:lstrip=2)", "--contains", secret.version.commit, "refs/remotes")
    return sorted({name.partition("/")[0] for name in os.fsdecode(secret.repository.run(*words)).split()})


def _purge(repository: Repository, secrets: list[HistoricSecret], remotes: list[str]) -> Iterator[Message]:
    """The commands that remove the secrets from history.

    Blobs are named by their ids, so that no command holds the secret.
    """
    if any(secret.present for secret in secrets):
        yield Message("leak.clean-first")
    blobs = sorted({blob[:_ID_LENGTH] for secret in secrets for blob in secret.blobs})
    git = ("-C", FilePath(repository.top))
    listing = f"{repository.top}/{_BLOB_LIST}"
    commands = [
        ShellCommand(*git, "rev-parse", *blobs, program="git", output=FilePath(listing)),
        ShellCommand(*git, "filter-repo", "--force", "--partial", "--strip-blobs-with-ids", _BLOB_LIST, program="git"),
        ShellCommand(*git, "clean", "--force", _BLOB_LIST, program="git"),
        *(
            ShellCommand(*git, "push", "--force", which, name, program="git")
            for name in remotes
            for which in ("--all", "--tags")
        ),
        ShellCommand(*git, "reflog", "expire", "--expire=now", "--all", program="git"),
        ShellCommand(*git, "gc", "--prune=now", program="git"),
    ]
    yield from (Message("leak.command", command=command) for command in commands)


def _other_copies(session: Session, secrets: list[HistoricSecret]) -> Iterator[Message]:
    workspace = session.working_tree()
    values = {secret.graded.value for secret in secrets}
    notes = (
        workspace.notes.read_uncached(path)
        for path in sorted(workspace.snapshot.files)
        if workspace.why_skipped(path) in (None, "ignored")
    )
    if files := [FilePath(note.path) for note in notes if any(value in note.text for value in values)]:
        yield Message("leak.in-files", files=[*first_few(files, _NAMED)])
    if services := sorted({name for root in workspace.roots for name in _sync_services(root)}):
        yield Message("leak.in-services", services=[*services])
    yield Message("leak.in-clones")


def _sync_services(root: str) -> Iterator[str]:
    for folder in paths.upward(root):
        yield from (name for start, name in _SERVICE_BY_FOLDER.items() if paths.name(folder).startswith(start))
        yield from (name for file, name in _SERVICE_BY_FILE.items() if os.path.exists(f"{folder}/{file}"))
