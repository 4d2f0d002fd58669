"""What the two rules for secrets in text have in common."""

from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.checks.secrets.certainty import Certainty, certainty
from vault_audit.checks.secrets.evidence import reportable
from vault_audit.checks.secrets.redactions import redactions
from vault_audit.checks.secrets.samples import is_command_login
from vault_audit.checks.secrets.stores import exposed_stores, is_store_path
from vault_audit.hosts import private
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin
from vault_audit.workspace.workspace import Workspace

# A log may repeat one key on every line.
_MOST_RELATED = 20


def report_secrets(note: Note, context: Context, kind: str) -> Iterator[Problem]:
    """One problem for each value, with its later places as related ones."""
    origin = context.workspace.origin(note.path)
    logins = _logins_in_use(note, context.workspace, origin) if note.secrets and kind == "password" else []
    reported = [secret for secret in reportable(note, origin) if secret.kind == kind] + logins
    values = {_value(note, secret) for secret in reported}
    if not values:
        return
    workspace, stores = context.workspace, context.shared(exposed_stores)
    if is_store_path(note.path) and workspace.versions.is_encrypted(note.path):
        return
    store = next((stores[path] for path in paths.upward(note.path) if path in stores), None)
    # A store is where keys belong, so it is never rewritten.
    fixes = {} if store or private.is_store_name(paths.name(note.path)) else redactions(note, values)
    key = "in-prompt" if workspace.tier(note.path) in ("host", "always-read") else "found"
    surest = dict.fromkeys(values, Certainty.POSSIBLE)
    for secret in reported:
        value = _value(note, secret)
        least = Certainty.PROBABLE if secret in logins else Certainty.POSSIBLE
        surest[value] = max(surest[value], certainty(note, origin, secret), least)
    for value, secrets in _by_value(note, values, kind).items():
        named = secrets[-1] if secrets[-1].past_limit else secrets[0]
        message, identity = Message(key, name=named.names), digest(secrets[0], value)
        first, *later = [note.span(secret.start, secret.end) for secret in secrets]
        # One value in many files is revoked once. A warning about a store must not hide a key in it.
        is_in_store = store is not None and not store.uncertain
        advised = _advice_in(workspace, note.path, secrets[0])
        # A change is reported file by file.
        alike = (value, key, advised.key, surest[value], context.sees_every_file or note.path)
        other_file = Group(alike, Message("secrets.other-file"))
        yield Problem(
            first,
            message,
            advised,
            related=[Related(place, Message("again")) for place in later[:_MOST_RELATED]],
            identity=identity,
            weight=len(later),
            uncertain=surest[value] < Certainty.SURE,
            minor=surest[value] == Certainty.POSSIBLE,
            fixes=[fixes[value]] if value in fixes else [],
            secret="" if secrets[0].prefix else value,
            group=Group(("store", store.subject)) if store and is_in_store else other_file,
        )


def _logins_in_use(note: Note, workspace: Workspace, origin: Origin) -> list[Secret]:
    """An agent runs the commands in its own files as they stand, so even a plain word there is no sample."""
    logins = [secret for secret in note.secrets if is_command_login(note, secret)] if origin == "owner" else []
    if not logins:
        return []
    is_manual = any(manual.path == note.path for agent in workspace.agents for manual in agent.manuals)
    return logins if is_manual or workspace.tier(note.path) in ("host", "always-read") else []


def _value(note: Note, secret: Secret) -> str:
    return note.text[secret.start : secret.end]


def _by_value(note: Note, values: set[str], kind: str) -> dict[str, list[Secret]]:
    grouped: dict[str, list[Secret]] = {}
    for secret in note.secrets:
        if secret.kind == kind and (value := _value(note, secret)) in values:
            grouped.setdefault(value, []).append(secret)
    return grouped


def advice(secret: Secret) -> Message:
    return Message("revoke-at", url=secret.revoke_url) if secret.revoke_url else Message("revoke")


def _advice_in(workspace: Workspace, path: str, secret: Secret) -> Message:
    """A plugin needs its key, and writes it back if it is only removed from the settings."""
    plugins, _, name = paths.parent(path).rpartition("/")
    if not (paths.name(path) == "data.json" and paths.name(plugins) == "plugins" and "/." in plugins):
        return advice(secret)
    repository = workspace.versions.repository_of(path)
    line = "/" + paths.relative(path, repository.top if repository else workspace.vault_of(path))
    where = Message("secrets.revoke-at", url=secret.revoke_url) if secret.revoke_url else Message("secrets.revoke")
    return Message("secrets.in-plugin", revoke=where, line=line, plugin=name)


def digest(secret: Secret, value: str) -> str:
    """Enough to tell a changed secret. One that a person may have chosen gives 8 bits, too few to guess it by."""
    from hashlib import sha256

    return sha256(value.encode("utf-8", "replace")).hexdigest()[: 32 if secret.prefix else 2]
