"""Values that a note gives as samples: in writing about tests and about finding secrets, and pieces of code."""

import re

from vault_audit.checks.secrets.files import is_table
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths

_SAME_SENTENCE = 120
_SAME_ACCOUNT = 200
_LONGEST_LINE = 2000


def is_given_as_sample(note: Note, secret: Secret) -> bool:
    """Only code is a specimen: a value in running text is stated. A provider's format is never excused."""
    if secret.confidence == Confidence.CERTAIN or not note.is_markdown:
        return False
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _SAME_SENTENCE) : secret.start]
    after = note.text[secret.extent[1] : min(line.end, secret.extent[1] + _SAME_SENTENCE)]
    if phrase("scanner-row").match(note.text, line.start, min(secret.start, line.start + _SAME_SENTENCE)):
        return True
    if secret.confidence == Confidence.LOW and repeats_a_name(note, secret) and is_in_code(note, secret):
        return True
    is_about_scanning = phrase("about-scanning").search(paths.stem(note.path)) is not None
    if not (is_about_scanning or phrase("specimen").search(f"{before} {after}")):
        return False
    return is_in_code(note, secret)


def is_command_login(note: Note, secret: Secret) -> bool:
    """Whether a command signs in with it, and it is not the `admin` or `guest` of any manual."""
    from vault_audit.secrets.lookalikes import has_sample_word, is_easy

    value = note.text[secret.start : secret.end]
    if secret.confidence != Confidence.LOW or is_easy(value) or has_sample_word(value):
        return False
    return phrase("login-option").search(note.text, max(secret.start - _SAME_SENTENCE, 0), secret.start) is not None


def reads_as_code(note: Note, secret: Secret) -> bool:
    """Whether a password has the punctuation of a program, a pattern or a record. A table's cell is never cut so."""
    if secret.kind != "password" or secret.confidence == Confidence.CERTAIN or is_table(note):
        return False
    value = note.text[secret.start : secret.end]
    # A list of recovery codes is one value.
    return " " not in value and "\n" not in value and phrase("syntax").search(value) is not None


def is_set_apart(note: Note, secret: Secret) -> bool:
    """Whether the value fills its quotes, its cell or the rest of its line."""
    opener = note.text[max(secret.start - 1, 0) : secret.start]
    if opener in ("'", '"', "`"):
        return note.text.startswith((opener, "\\" + opener), secret.end)
    return phrase("value-end").match(note.text, secret.end) is not None


def is_in_code(note: Note, secret: Secret) -> bool:
    """In a note's fence, or in inline code that has more than the value."""
    line = note.line_at(secret.start)
    ticks = note.text.count("`", max(line.start, secret.start - _LONGEST_LINE), secret.start)
    # In "password: `value`" only the value is code, as people write a real one.
    is_in_longer_code = ticks % 2 == 1 and not note.text.endswith("`", 0, secret.start)
    return is_in_longer_code or bool(note.outline.fence_at(secret.start))


def repeats_a_name(note: Note, secret: Secret) -> bool:
    """A product is shipped with its own name, or its user's, for a password."""
    before = note.text[max(secret.start - _SAME_ACCOUNT, 0) : secret.start]
    return note.text[secret.start : secret.end].lower() in re.findall("[a-z]+", before.lower())
