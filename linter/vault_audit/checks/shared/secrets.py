"""What the two rules for secrets in text have in common."""

from collections.abc import Iterator

from vault_audit.checks.model import Context, Edit, Fix, Problem
from vault_audit.checks.shared.stores import exposed_stores
from vault_audit.hosts import private
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.secrets import Secret
from vault_audit.secrets.masking import MARKER, Redactor
from vault_audit.sources import paths


def report_secrets(note: Note, context: Context, kind: str) -> Iterator[Problem]:
    secrets = [secret for secret in note.secrets if secret.kind == kind]
    if not secrets:
        return
    stores = context.shared(exposed_stores)
    store = next((stores[path] for path in paths.upward(note.path) if path in stores), None)
    key = "in-prompt" if context.workspace.tier(note.path) in ("host", "always-read") else "found"
    repeats = _bare_repeats(note)
    for secret in secrets:
        at = note.span(secret.start, secret.end)
        edits = [Edit(span, MARKER) for span in (at, *repeats.pop(at.text[len(secret.prefix) :], ()))]
        # A store is where keys belong, so it is never rewritten.
        fixes = [] if store or private.is_store_name(paths.name(note.path)) else [Fix(edits, safe=False)]
        message = Message(key, name=secret.names)
        yield Problem(at, message, advice(secret), identity=digest(secret, at.text), fixes=fixes, cause=store)


def _bare_repeats(note: Note) -> dict[str, list[Span]]:
    """Where the note has a secret's value again, with no label. Nothing would find those once it is masked."""
    redactor = Redactor()
    redactor.learn(note.text, note.secrets)
    repeats: dict[str, list[Span]] = {}
    position = 0
    for start, end in sorted(redactor.repeats(note.text), key=lambda mask: (mask.start, -mask.end)):
        if start >= position and not (span := note.span(start, end)).holds_secret():
            repeats.setdefault(span.text, []).append(span)
            position = end
    return repeats


def advice(secret: Secret) -> Message:
    return Message("revoke-at", url=secret.revoke_url) if secret.revoke_url else Message("revoke")


def digest(secret: Secret, value: str) -> str:
    """Enough to tell a changed secret. One that a person may have chosen gives 8 bits, too few to guess it by."""
    from hashlib import sha256

    return sha256(value.encode("utf-8", "replace")).hexdigest()[: 32 if secret.prefix else 2]
