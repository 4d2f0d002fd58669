"""Which of a file's secrets are reported. The less a text is the owner's own notes, the more a value must show."""

import re
from collections import Counter

from vault_audit.checks.shared.secret_samples import is_given_as_sample, is_in_code
from vault_audit.checks.shared.undecodable import is_binary_data
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret, SecretEvidence
from vault_audit.secrets.field_names import KeyField, Naming, field_of
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin, evidence

# Written by someone else, or to be copied by someone else, and so full of samples.
_PUBLISHED: tuple[Origin, ...] = ("installed", "stock", "template", "checkout", "clipping")
_SAMPLE_NAME = r"(?i)example|sample|template|\.(?:txt|rst|mdx|html?)$"
_SETTINGS_WORD = r"(?i)\.|conf(?:ig\w*)?|(?:setting|cred|credential|secret|token|key|account)s?|o?auth|env|mcp"
# Settings are kept in JSON and XML too, but never in these.
_RECORD_NAME = r"(?i)\.(?:jsonl|ndjson|html?|har|log|ipynb)$"
_DATA_NAME = rf"{_RECORD_NAME}|\.(?:json[5c]?|[ct]sv|xml)$"
_OPENS_TEXT = r"""["'`#]|//|/\*|^\s*\*"""
_LINE_CONTEXT = 200
# A line of this length was written by a bundler.
_MINIFIED_LINE = 1000
# A field with so many different values in one file belongs to records. People have fewer accounts of one kind.
_VALUES_OF_RECORDS = 4


def reportable(note: Note, origin: Origin) -> list[Secret]:
    least = _least_evidence(note, origin)
    secrets = [secret for secret in note.secrets if secret.evidence >= least and not is_given_as_sample(note, secret)]
    if secrets and _is_program(note):
        secrets = [secret for secret in secrets if _stands_out_in_program(note, secret)]
    return _without_ids(note, secrets)


def is_uncertain(note: Note, origin: Origin, secret: Secret) -> bool:
    """Whether a reported secret may be none: a manual prints even strong passwords, and ids are called keys too."""
    if secret.evidence < SecretEvidence.CERTAIN and (_is_manual(note, origin) or _is_sample_settings(note)):
        return True
    if secret.evidence == SecretEvidence.WEAK and note.is_markdown and is_in_code(note, secret):
        return True  # commands and settings are shown with a plain word where the password goes
    field = field_of(secret, note.text)
    if field is None or field.naming is Naming.CREDENTIAL:
        return False
    return field.naming is Naming.OTHER or (field.is_serialized and not (field.is_parameter or _is_settings(note)))


def _least_evidence(note: Note, origin: Origin) -> SecretEvidence:
    if origin == "test" or is_binary_data(note):
        return SecretEvidence.CERTAIN
    if _is_manual(note, origin):
        return SecretEvidence.STRONG
    # An installed skill's settings and scripts are where its owner puts a key.
    is_by_machine = origin in (*_PUBLISHED, "source") or (origin == "log" and not note.is_markdown)
    return SecretEvidence.LIKELY if is_by_machine else SecretEvidence.WEAK


def _without_ids(note: Note, secrets: list[Secret]) -> list[Secret]:
    fields = [field_of(secret, note.text) for secret in secrets]
    values = {(field.name, note.text[one.start : one.end]) for one, field in zip(secrets, fields, strict=True) if field}
    counts = Counter(name for name, _ in values)
    return [
        secret
        for secret, field in zip(secrets, fields, strict=True)
        if not (field and _holds_an_id(note, field, counts[field.name]))
    ]


def _holds_an_id(note: Note, field: KeyField, values: int) -> bool:
    """`values` counts the different ones that the field has in this file."""
    is_label = field.naming is Naming.BARE and not field.is_serialized
    if field.naming is Naming.CREDENTIAL or is_label:
        return False
    if _is_settings(note):
        return field.naming is Naming.OTHER and values >= _VALUES_OF_RECORDS
    is_exchanged = field.is_serialized and (field.naming is Naming.OTHER or _is_saved_data(note))
    return is_exchanged or values >= _VALUES_OF_RECORDS


def _is_settings(note: Note) -> bool:
    if note.is_markdown or _is_program(note):
        return False
    folder, name = paths.name(paths.parent(note.path)), paths.name(note.path)
    words = re.findall(r"^\.|[A-Za-z]+", folder) + re.findall(r"^\.|[A-Za-z]+", name)
    is_named_so = name == "data.json" or any(re.fullmatch(_SETTINGS_WORD, word) for word in words)
    return (is_named_so and re.search(_RECORD_NAME, name) is None) or not _is_saved_data(note)


def _is_saved_data(note: Note) -> bool:
    return not note.is_markdown and (re.search(_DATA_NAME, note.path) is not None or note.text.startswith(("{", "[{")))


def _is_manual(note: Note, origin: Origin) -> bool:
    return origin in _PUBLISHED and (note.is_markdown or re.search(_SAMPLE_NAME, paths.name(note.path)) is not None)


def _is_sample_settings(note: Note) -> bool:
    return re.search(r"(?i)\.(?:example|sample|template|dist)(?:\.\w+)?$", note.path) is not None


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
