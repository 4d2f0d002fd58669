"""Which reported secrets are errors: a known format, or one whose file, label and value all convince."""

from vault_audit.checks.shared import secret_files as files
from vault_audit.checks.shared.secret_samples import is_in_code, is_set_apart, reads_as_code, repeats_a_name
from vault_audit.notes.note import Note
from vault_audit.secrets import Secret, SecretEvidence
from vault_audit.secrets.field_names import Naming, field_of
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin

_LABEL_REACH = 60


def is_certain(note: Note, origin: Origin, secret: Secret) -> bool:
    return secret.evidence == SecretEvidence.CERTAIN or (
        _is_place_for_secrets(note, origin) and _has_convincing_label(note, secret) and _has_real_value(note, secret)
    )


def _is_place_for_secrets(note: Note, origin: Origin) -> bool:
    """A manual prints even strong passwords, and so does a program that someone else has published."""
    is_foreign_program = origin == "checkout" and files.is_program(note)
    return not (files.is_manual(note, origin) or files.is_sample_settings(note) or is_foreign_program)


def _has_convincing_label(note: Note, secret: Secret) -> bool:
    """Ids are called keys too, and a sentence about passwords has other odd words in it."""
    if phrase("example-label").search(note.text, max(secret.start - _LABEL_REACH, 0), secret.start):
        return False
    if secret.is_loose:
        value = note.text[secret.start : secret.end]
        return secret.kind == "password" and phrase("chosen-password").fullmatch(value) is not None
    if secret.kind == "token" and files.is_web_page(note):
        return False  # most keys in a page are meant for every visitor
    if secret.kind == "token" and _is_record(note) and not _is_for_an_account(note, secret):
        return False
    field = field_of(secret, note.text)
    if field is None or field.naming is Naming.CREDENTIAL:
        return True
    return field.naming is Naming.BARE and (not field.is_serialized or field.is_parameter or files.is_settings(note))


def _is_record(note: Note) -> bool:
    return files.is_saved_data(note) and not (files.is_settings(note) or files.is_table(note))


def _is_for_an_account(note: Note, secret: Secret) -> bool:
    is_login = secret.evidence >= SecretEvidence.STRONG or note.text.startswith("@", secret.end)
    start = max(secret.start - _LABEL_REACH, 0)
    return is_login or phrase("account-credential").search(note.text, start, secret.start) is not None


def _has_real_value(note: Note, secret: Secret) -> bool:
    """Commands and settings are shown with a plain word, or one such as `MySecret1`, where the password goes."""
    from vault_audit.secrets.doubts import has_sample_word, is_easy

    if reads_as_code(note, secret):
        return secret.evidence >= SecretEvidence.STRONG and is_set_apart(note, secret)
    if secret.evidence >= SecretEvidence.STRONG or files.is_table(note):
        return True
    value = note.text[secret.start : secret.end]
    if is_easy(value):
        return False
    if secret.kind == "password" and _is_record(note):
        return is_set_apart(note, secret)
    is_weak = secret.evidence == SecretEvidence.WEAK
    if is_weak and (value.startswith("123") or repeats_a_name(note, secret)):
        return False
    is_code = is_in_code(note, secret) if note.is_markdown else files.is_program(note)
    is_specimen = is_code or phrase("about-tests").search(paths.stem(note.path)) is not None
    return not (is_specimen and (is_weak or has_sample_word(value) or value.endswith("123")))
