"""Which of a file's secrets are reported. The less a text is the owner's own notes, the more a value must show."""

import re
from collections import Counter

from vault_audit.checks.secrets import files
from vault_audit.checks.secrets.samples import is_in_code, is_known_sample, is_set_apart, reads_as_code
from vault_audit.checks.shared.undecodable import is_binary_data
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.field_names import KeyField, field_of
from vault_audit.secrets.lookalikes import has_sample_word
from vault_audit.secrets.vocabulary import phrase
from vault_audit.workspace.folder_origins import Origin

_OPENS_TEXT = r"""["'`#]|//|/\*|^\s*\*"""
_LINE_CONTEXT = 200
# A line of this length was written by a bundler.
_MINIFIED_LINE = 1000
# A field with so many different values in one file belongs to records. People have fewer accounts of one kind.
_VALUES_OF_RECORDS = 4


def reportable(note: Note, origin: Origin) -> list[Secret]:
    """The secrets of a file that convince enough to be reported. The others are only masked."""
    if not note.secrets:
        return []
    least = _least_confidence(note, origin)
    secrets = [secret for secret in note.secrets if secret.confidence >= least and not is_known_sample(note, secret)]
    secrets = [secret for secret in secrets if not _is_piece_of_code(note, secret)]
    if origin == "clipping":
        secrets = [secret for secret in secrets if _may_be_owners(note, secret)]
    if secrets and files.is_program(note):
        secrets = [secret for secret in secrets if _stands_out_in_program(note, secret)]
    if secrets and files.is_lock_file(note):
        secrets = [secret for secret in secrets if secret.confidence == Confidence.CERTAIN or _is_in_url(note, secret)]
    if secrets and files.is_saved_data(note) and not files.is_settings(note):
        secrets = [secret for secret in secrets if not _signs_saved_link(note, secret)]
    return _without_ids(note, secrets)


def _may_be_owners(note: Note, secret: Secret) -> bool:
    """Whether a value in a clipping may be the owner's: a strong one, a password given in prose, or any in data."""
    if secret.confidence >= Confidence.HIGH or not files.is_manual(note, "clipping"):
        return True
    is_given = secret.kind == "password" and not secret.is_loose and note.is_markdown and not is_in_code(note, secret)
    return is_given and not has_sample_word(note.text[secret.start : secret.end])


def _is_in_url(note: Note, secret: Secret) -> bool:
    return phrase("url-credential").search(note.text, max(secret.start - _LINE_CONTEXT, 0), secret.start) is not None


def _signs_saved_link(note: Note, secret: Secret) -> bool:
    """Whether it signs a link in saved data. Such a link has long expired."""
    is_signature = note.text.endswith(("&sig=", "?sig=", "&jwt=", "?jwt="), 0, secret.start)
    return is_signature and secret.confidence < Confidence.CERTAIN


def _least_confidence(note: Note, origin: Origin) -> Confidence:
    """The confidence that a value needs to be reported in this file."""
    is_made_by_a_tool = files.is_built(note) or files.is_saved_page(note) or is_binary_data(note)
    if is_made_by_a_tool or files.is_test(note, origin) or files.is_book(note):
        return Confidence.CERTAIN
    if files.is_manual(note, origin):
        return Confidence.MEDIUM if origin == "clipping" else Confidence.HIGH
    if origin == "template" and note.is_markdown:
        return Confidence.LOW
    # An installed skill's settings and scripts are where its owner puts a key.
    is_by_machine = origin in (*files.PUBLISHED, "source") or (origin == "log" and not note.is_markdown)
    return Confidence.MEDIUM if is_by_machine else Confidence.LOW


def _is_piece_of_code(note: Note, secret: Secret) -> bool:
    """Whether it is a function's name or a scrap of code. A generated password has brackets too, but stands whole."""
    is_quoted_word = secret.confidence == Confidence.LOW and note.text.endswith("`", 0, secret.start)
    if is_quoted_word and phrase("function-name").fullmatch(note.text, secret.start, secret.end):
        return True
    if secret.is_loose and secret.kind == "password":
        return not phrase("loose-password").fullmatch(note.text, secret.start, secret.end)
    if not reads_as_code(note, secret):
        return False
    is_strong_in_note = secret.confidence >= Confidence.HIGH and note.is_markdown
    return not (is_strong_in_note or is_set_apart(note, secret))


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
    """Whether the field is for ids or cursors. `values` counts the different ones that it has in this file."""
    if field.names_credential or (field.is_bare and not field.is_serialized):
        return False
    if files.is_settings(note):
        return field.names_other_thing and values >= _VALUES_OF_RECORDS
    is_exchanged = field.is_serialized and (field.names_other_thing or files.is_saved_data(note))
    return is_exchanged or values >= _VALUES_OF_RECORDS


def _stands_out_in_program(note: Note, secret: Secret) -> bool:
    """Whether it is a key, or a password in a string or a comment. A bare word in a program is an expression."""
    if secret.confidence == Confidence.CERTAIN:
        return True
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _LINE_CONTEXT) : secret.start]
    if secret.confidence < Confidence.MEDIUM or line.size > _MINIFIED_LINE:
        return False
    if secret.is_loose and secret.confidence < Confidence.HIGH:
        return False
    # A generated key is no expression, even on a line of its own in a long string.
    return secret.kind == "token" or re.search(_OPENS_TEXT, before) is not None
