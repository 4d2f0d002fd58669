"""The problems of `secret-token` and `secret-password`: secrets in a file's text, and in names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.secrets.grading import digest, graded_secrets
from vault_audit.checks.secrets.redactions import redactions
from vault_audit.checks.secrets.stores import exposed_stores, is_store_path
from vault_audit.hosts import private
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.model import SecretKind
from vault_audit.secrets.names import secrets_in_names
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def problems_in_text(note: Note, context: Context, kind: SecretKind) -> Iterator[Problem]:
    """One problem for each value, with its later places as related ones."""
    workspace = context.workspace
    has_any = any(secret.kind == kind for secret in note.secrets)
    found = [graded for graded in graded_secrets(note, workspace) if graded.secret.kind == kind] if has_any else []
    if not found or (is_store_path(note.path) and workspace.versions.is_encrypted(note.path)):
        return
    stores = context.shared(exposed_stores)
    store = next((stores[path] for path in paths.upward(note.path) if path in stores), None)
    # A store is where keys belong, so it is never rewritten.
    is_kept = store or private.is_store_name(paths.name(note.path))
    fixes = {} if is_kept else redactions(note, {graded.value for graded in found})
    key = "in-prompt" if workspace.tier(note.path) in ("host", "always-read") else "found"
    for graded in found:
        advised = _advice_in(workspace, note.path, graded.places[0])
        problem = graded.problem(note, Message(key, name=graded.name), advised)
        # One value in many files is revoked once, but a change is reported file by file.
        alike = (graded.value, key, advised.key, problem.uncertain, problem.minor, context.sees_every_file or note.path)
        group = Group(alike, Message("secrets.other-file"))
        # A warning about a store must not hide a key in it.
        group = Group(("store", store.subject)) if store and not store.uncertain else group
        yield replace(problem, fixes=[fixes[graded.value]] if graded.value in fixes else [], group=group)


def problems_in_names(context: Context, kind: SecretKind) -> list[Problem]:
    """The secrets in the names of files and folders, which git and sync carry even if the file is empty or binary."""
    return [problem for found, problem in context.shared(_in_carried_names) if found == kind]


def in_names(files: Iterable[str], roots: Sequence[str]) -> Iterator[tuple[SecretKind, Problem]]:
    """A problem for each secret in the names of these files and of their folders below the roots."""
    files = sorted(files)
    by_name = secrets_in_names({name for path in files for name in path.split("/")})
    seen = set()
    for path in files if by_name else ():
        for named in paths.upward(path):
            name = paths.name(named)
            if name in by_name and named not in seen and not any(paths.within(root, named) for root in roots):
                seen.add(named)
                yield from (_in_name(path, named, secret) for secret in by_name[name] if _is_sure_in_name(secret))


def advice(secret: Secret) -> Message:
    return Message("revoke-at", url=secret.revoke_url) if secret.revoke_url else Message("revoke")


def _in_carried_names(workspace: Workspace) -> list[tuple[SecretKind, Problem]]:
    snapshot = workspace.snapshot
    # Most paths repeat their folders, so the listing of each folder is the quicker first test.
    if not secrets_in_names({name for inside in snapshot.folders.values() for name in inside}):
        return []
    carried = (path for path in snapshot.files if path not in snapshot.ignored and not workspace.is_excluded(path))
    return list(in_names(carried, workspace.roots))


def _is_sure_in_name(secret: Secret) -> bool:
    """Whether it is a password or a provider's token. A saved page is named by its URL, with any `token=` in it."""
    is_format = bool(secret.prefix) or secret.confidence == Confidence.CERTAIN
    return secret.confidence > Confidence.NONE and (secret.kind == "password" or is_format)


def _in_name(path: str, named: str, secret: Secret) -> tuple[SecretKind, Problem]:
    value = paths.name(named)[secret.start : secret.end]
    at, message, identity = Note(path).top(), Message("in-name", name=secret.names), "name " + digest(secret, value)
    return secret.kind, Problem(at, message, identity=identity, subject=named, secret="" if secret.prefix else value)


def _advice_in(workspace: Workspace, path: str, secret: Secret) -> Message:
    """The advice for a secret in this file. A plugin writes its key back if it is only removed from the settings."""
    plugins, _, name = paths.parent(path).rpartition("/")
    if not (paths.name(path) == "data.json" and paths.name(plugins) == "plugins" and "/." in plugins):
        return advice(secret)
    repository = workspace.versions.repository_of(path)
    line = "/" + paths.relative(path, repository.top if repository else workspace.vault_of(path))
    where = Message("secrets.revoke-at", url=secret.revoke_url) if secret.revoke_url else Message("secrets.revoke")
    return Message("secrets.in-plugin", revoke=where, line=line, plugin=name)
