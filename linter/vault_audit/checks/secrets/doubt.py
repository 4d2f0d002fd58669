"""What lowers a reported secret from an error to a warning or to `info`. A provider's format is never lowered."""

from vault_audit.checks.secrets import files
from vault_audit.checks.secrets.samples import (
    is_called_sample,
    is_in_code,
    is_plain_login,
    is_set_apart,
    reads_as_code,
    repeats_a_name,
)
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.field_names import field_of
from vault_audit.secrets.lookalikes import has_sample_word, is_easy
from vault_audit.secrets.spelling import is_ordinary
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin

_LABEL_REACH = 60
_LONGEST_LINK = 2000


def is_probably_harmless(note: Note, origin: Origin, secret: Secret) -> bool:
    """Whether a value is more likely a sample, an id or a neighbour of its label than a credential."""
    if secret.confidence == Confidence.CERTAIN:
        return False
    if secret.kind == "password" and _follows("example-account", note, secret) and _has_doubt(note, origin, secret):
        return True
    return _is_in_sample_file(note, origin, secret) or _is_unlabelled(note, secret) or _is_sample_value(note, secret)


def is_in_doubt(note: Note, origin: Origin, secret: Secret) -> bool:
    """Whether the file, the label or the value leaves room for a harmless reading."""
    if secret.confidence == Confidence.CERTAIN:
        return False
    return _has_doubt(note, origin, secret) or is_probably_harmless(note, origin, secret)


def _has_doubt(note: Note, origin: Origin, secret: Secret) -> bool:
    return _is_published(note, origin) or _has_vague_label(note, secret) or _has_vague_value(note, secret)


def _is_published(note: Note, origin: Origin) -> bool:
    """Whether the file is written for others: a manual, a template, or a project's files other than hidden ones."""
    is_foreign = origin == "checkout" and not paths.name(note.path).startswith(".")
    is_foreign = is_foreign or (origin == "installed" and files.is_record(note))
    return is_foreign or origin == "template" or files.is_manual(note, origin) or files.is_sample_settings(note)


def _is_in_sample_file(note: Note, origin: Origin, secret: Secret) -> bool:
    """Whether it is in a manual's code or in settings for tests, or is a modest password in sample settings."""
    if files.is_manual(note, origin):
        return not note.is_markdown or is_in_code(note, secret)
    is_modest_password = secret.kind == "password" and secret.confidence < Confidence.HIGH
    return files.is_test_settings(note.path) or (is_modest_password and files.is_sample_settings(note))


def _is_unlabelled(note: Note, secret: Secret) -> bool:
    """Whether nothing but nearness ties the value to its label, or the label names no account in saved data."""
    if secret.is_loose:
        return not (_is_chosen_password(note, secret) or _follows("after-colon", note, secret))
    is_saved = files.is_record(note) or _is_in_link(note, secret)
    return secret.kind == "token" and is_saved and not files.is_web_page(note) and not _names_an_account(note, secret)


def _has_vague_label(note: Note, secret: Secret) -> bool:
    """Whether the label is far from the value, or is one that programs give to ids too."""
    if secret.is_loose:
        return not _is_chosen_password(note, secret)
    if secret.kind == "token" and files.is_web_page(note):
        return True  # most keys in a page are meant for every visitor
    if not (field := field_of(secret, note.text)):
        return False
    is_exchanged = field.is_bare and field.is_serialized and not field.is_parameter and not files.is_settings(note)
    return is_exchanged or field.names_other_thing or (files.is_program(note) and field.is_vague)


def _is_sample_value(note: Note, secret: Secret) -> bool:
    """Whether the value is called a sample, is cut out of code, or is the kind that commands are shown with."""
    if _follows("example-label", note, secret) or is_called_sample(note, secret):
        return True
    if reads_as_code(note, secret):
        return not is_set_apart(note, secret)
    if secret.confidence >= Confidence.HIGH or not _is_demonstration(note, secret):
        return False
    if secret.confidence == Confidence.LOW:
        return not is_plain_login(note, secret)
    value = _value(note, secret)
    return has_sample_word(value) or is_ordinary(value.removesuffix("123"))


def _has_vague_value(note: Note, secret: Secret) -> bool:
    """Whether the value is a default, a word that could be a remark, or a modest one in code or saved prose."""
    if secret.confidence >= Confidence.HIGH or files.is_table(note):
        return False
    if reads_as_code(note, secret):
        return True
    value, is_demonstration = _value(note, secret), _is_demonstration(note, secret)
    if secret.confidence == Confidence.LOW:
        is_default = is_easy(value) or value.startswith("123") or repeats_a_name(note, secret)
        could_be_remark = value.isalpha() and not (value.islower() and phrase("alone").match(note.text, secret.end))
        return is_demonstration or is_default or could_be_remark
    is_mentioned = files.is_record(note) and not is_set_apart(note, secret)
    return secret.kind == "password" and (is_mentioned or (is_demonstration and value.endswith("123")))


def _is_demonstration(note: Note, secret: Secret) -> bool:
    """Whether it is in a note's code, a program or a test plan."""
    is_code = is_in_code(note, secret) if note.is_markdown else files.is_program(note)
    return not files.is_table(note) and (is_code or phrase("about-tests").search(paths.stem(note.path)) is not None)


def _names_an_account(note: Note, secret: Secret) -> bool:
    """Whether a key's label says that it opens an account, as "API key" does and "token" does not."""
    is_login = secret.confidence >= Confidence.HIGH or note.text.startswith("@", secret.end)
    field = field_of(secret, note.text)
    is_among_sign_in_fields = field is not None and field.name == "token" and field.names_credential
    return is_login or is_among_sign_in_fields or _follows("account-credential", note, secret)


def _is_in_link(note: Note, secret: Secret) -> bool:
    """Whether it is in the target of a Markdown link. A clipped page's links carry their visitor's tokens."""
    opener = note.text.rfind("](http", max(secret.start - _LONGEST_LINK, 0), secret.start)
    return opener >= 0 and {" ", "\n", ")"}.isdisjoint(note.text[opener : secret.start])


def _is_chosen_password(note: Note, secret: Secret) -> bool:
    return secret.kind == "password" and phrase("chosen-password").fullmatch(_value(note, secret)) is not None


def _follows(wording: str, note: Note, secret: Secret) -> bool:
    return phrase(wording).search(note.text, max(secret.start - _LABEL_REACH, 0), secret.start) is not None


def _value(note: Note, secret: Secret) -> str:
    return note.text[secret.start : secret.end]
