"""How sure a reported secret is. Short of a known format, the least convincing of its file, label and value decides."""

from enum import IntEnum

from vault_audit.checks.secrets import files
from vault_audit.checks.secrets.samples import is_in_code, is_set_apart, reads_as_code, repeats_a_name
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.field_names import Naming, field_of
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths
from vault_audit.workspace.folder_origins import Origin

_LABEL_REACH = 60
_LONGEST_LINK = 2000


class Certainty(IntEnum):
    """How often findings of a class are real secrets. They are reported as info, warnings and errors."""

    POSSIBLE = 0
    PROBABLE = 1
    SURE = 2


def certainty(note: Note, origin: Origin, secret: Secret) -> Certainty:
    if secret.confidence == Confidence.CERTAIN:
        return Certainty.SURE
    found = min(_of_file(note, origin), _of_label(note, secret), _of_value(note, secret))
    # A password that is in doubt already, for an address that no one has.
    is_sample = found == Certainty.PROBABLE and secret.kind == "password" and _follows("example-account", note, secret)
    return Certainty.POSSIBLE if is_sample else found


def _names_an_account(note: Note, secret: Secret) -> bool:
    """Whether a key's label says that it opens an account, as "API key" does and "token" does not."""
    is_login = secret.confidence >= Confidence.HIGH or note.text.startswith("@", secret.end)
    field = field_of(secret, note.text)
    is_among_sign_in_fields = field is not None and field.name == "token" and field.naming is Naming.CREDENTIAL
    return is_login or is_among_sign_in_fields or _follows("account-credential", note, secret)


def _of_file(note: Note, origin: Origin) -> Certainty:
    """A manual prints even strong passwords, and so does someone else's project, outside its hidden files."""
    is_foreign = origin == "checkout" and not paths.name(note.path).startswith(".")
    is_foreign = is_foreign or (origin == "installed" and files.is_record(note))
    is_published = files.is_manual(note, origin) or files.is_sample_settings(note) or is_foreign
    return Certainty.PROBABLE if is_published else Certainty.SURE


def _of_label(note: Note, secret: Secret) -> Certainty:
    """A sentence about passwords has other odd words in it."""
    if _follows("example-label", note, secret):
        return Certainty.POSSIBLE
    if secret.is_loose:
        is_chosen = secret.kind == "password" and phrase("chosen-password").fullmatch(_value(note, secret))
        if is_chosen:
            return Certainty.SURE
        return Certainty.PROBABLE if _follows("after-colon", note, secret) else Certainty.POSSIBLE
    return _of_key_label(note, secret) if secret.kind == "token" else Certainty.SURE


def _of_key_label(note: Note, secret: Secret) -> Certainty:
    """Ids are called keys and tokens too, above all by programs."""
    if files.is_web_page(note):
        return Certainty.PROBABLE  # most keys in a page are meant for every visitor
    if (files.is_record(note) or _is_in_link(note, secret)) and not _names_an_account(note, secret):
        return Certainty.POSSIBLE
    field = field_of(secret, note.text)
    if field is None:
        return Certainty.SURE
    if field.naming is Naming.OTHER or (files.is_program(note) and field.is_vague):
        return Certainty.PROBABLE
    is_exchanged = field.naming is Naming.BARE and field.is_serialized and not field.is_parameter
    return Certainty.PROBABLE if is_exchanged and not files.is_settings(note) else Certainty.SURE


def _is_in_link(note: Note, secret: Secret) -> bool:
    """Whether it is in the target of a Markdown link, as a clipped page's links have their visitor's tokens."""
    opener = note.text.rfind("](http", max(secret.start - _LONGEST_LINK, 0), secret.start)
    return opener >= 0 and {" ", "\n", ")"}.isdisjoint(note.text[opener : secret.start])


def _of_value(note: Note, secret: Secret) -> Certainty:
    is_strong = secret.confidence >= Confidence.HIGH
    if reads_as_code(note, secret):
        if not is_set_apart(note, secret):
            return Certainty.POSSIBLE
        return Certainty.SURE if is_strong else Certainty.PROBABLE
    return Certainty.SURE if is_strong or files.is_table(note) else _of_ordinary_value(note, secret)


def _of_ordinary_value(note: Note, secret: Secret) -> Certainty:
    """Commands and settings are shown with a plain word, or one such as `MySecret1`, where the password goes."""
    from vault_audit.secrets.lookalikes import has_sample_word, is_easy

    value = _value(note, secret)
    is_code = is_in_code(note, secret) if note.is_markdown else files.is_program(note)
    is_specimen = is_code or phrase("about-tests").search(paths.stem(note.path)) is not None
    if secret.confidence == Confidence.LOW:
        if is_specimen:
            return Certainty.POSSIBLE
        is_default = is_easy(value) or value.startswith("123") or repeats_a_name(note, secret)
        return Certainty.PROBABLE if is_default else Certainty.SURE
    is_mentioned = secret.kind == "password" and files.is_record(note) and not is_set_apart(note, secret)
    is_sample = is_specimen and (has_sample_word(value) or (secret.kind == "password" and value.endswith("123")))
    return Certainty.PROBABLE if is_mentioned or is_sample else Certainty.SURE


def _follows(wording: str, note: Note, secret: Secret) -> bool:
    return phrase(wording).search(note.text, max(secret.start - _LABEL_REACH, 0), secret.start) is not None


def _value(note: Note, secret: Secret) -> str:
    return note.text[secret.start : secret.end]
