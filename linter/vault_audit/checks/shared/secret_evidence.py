"""Which of a file's secrets are reported. The less a text is the owner's own notes, the more a value must show."""

import re

from vault_audit.notes.note import Note
from vault_audit.secrets import Secret, SecretEvidence
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin, evidence

# Written by someone else, or to be copied by someone else, and so full of samples.
_PUBLISHED: tuple[Origin, ...] = ("installed", "stock", "template", "checkout", "clipping")
_SAMPLE_NAME = r"(?i)example|sample|template|\.(?:txt|rst|mdx|html?)$"
_OPENS_TEXT = r"""["'`#]|//|/\*|^\s*\*"""
_LINE_CONTEXT = 200
# A line of this length was written by a bundler.
_MINIFIED_LINE = 1000


def reportable(note: Note, origin: Origin) -> list[Secret]:
    least = _least_evidence(note, origin)
    secrets = [secret for secret in note.secrets if secret.evidence >= least]
    if secrets and _is_program(note):
        return [secret for secret in secrets if _stands_out_in_program(note, secret)]
    return secrets


def could_be_sample(note: Note, origin: Origin, secret: Secret) -> bool:
    """Whether a reported secret is less than certain, because a manual may print even a strong password."""
    return secret.evidence < SecretEvidence.CERTAIN and _is_manual(note, origin)


def _least_evidence(note: Note, origin: Origin) -> SecretEvidence:
    if origin == "test":
        return SecretEvidence.CERTAIN
    if _is_manual(note, origin):
        return SecretEvidence.STRONG
    # An installed skill's settings and scripts are where its owner puts a key.
    is_by_machine = origin in (*_PUBLISHED, "source") or (origin == "log" and not note.is_markdown)
    return SecretEvidence.LIKELY if is_by_machine else SecretEvidence.WEAK


def _is_manual(note: Note, origin: Origin) -> bool:
    return origin in _PUBLISHED and (note.is_markdown or re.search(_SAMPLE_NAME, paths.name(note.path)) is not None)


def _is_program(note: Note) -> bool:
    return not note.is_markdown and note.path.rpartition(".")[2] in evidence("code")


def _stands_out_in_program(note: Note, secret: Secret) -> bool:
    """A bare word is an expression there, so a password must be in a string or a comment."""
    if secret.evidence == SecretEvidence.CERTAIN:
        return True
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _LINE_CONTEXT) : secret.start]
    if secret.evidence < SecretEvidence.LIKELY or line.size > _MINIFIED_LINE:
        return False
    # A generated key is no expression, even on a line of its own in a long string.
    return secret.kind == "token" or re.search(_OPENS_TEXT, before) is not None
