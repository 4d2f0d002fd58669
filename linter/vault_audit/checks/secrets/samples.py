"""Where a value stands in its note: in code or in prose, by itself or in a longer piece, beside the word "dummy"."""

import re

from vault_audit.checks.secrets.files import is_table
from vault_audit.notes.note import Note
from vault_audit.secrets import Confidence, Secret
from vault_audit.secrets.lookalikes import has_sample_word, is_easy
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths

_SAME_SENTENCE = 120
_SAME_ACCOUNT = 200
_LONGEST_LINE = 2000


def is_known_sample(note: Note, secret: Secret) -> bool:
    """Whether it is quoted by a scanner, is a product's default in code, or is a modest value called a sample."""
    if secret.confidence == Confidence.CERTAIN or not note.is_markdown:
        return False
    line = note.line_at(secret.start)
    if phrase("scanner-row").match(note.text, line.start, min(secret.start, line.start + _SAME_SENTENCE)):
        return True
    is_default = secret.confidence == Confidence.LOW and repeats_a_name(note, secret)
    if is_default or phrase("about-scanning").search(paths.stem(note.path)):
        return is_in_code(note, secret)
    return secret.confidence < Confidence.HIGH and is_called_sample(note, secret)


def is_called_sample(note: Note, secret: Secret) -> bool:
    """Whether it is in code, and its line speaks of dummies or fixtures without saying that this one is real."""
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _SAME_SENTENCE) : secret.start]
    around = f"{before} {note.text[secret.extent[1] : min(line.end, secret.extent[1] + _SAME_SENTENCE)]}"
    is_called_so = phrase("sample-wording").search(around) and not phrase("real-wording").search(around)
    return bool(is_called_so) and note.is_markdown and is_in_code(note, secret)


def is_plain_login(note: Note, secret: Secret) -> bool:
    """Whether it is a plain word that signs a user in, and not the `admin` or `mytoken` of any manual."""
    value = note.text[secret.start : secret.end]
    if secret.confidence != Confidence.LOW or not value.islower() or is_easy(value) or has_sample_word(value):
        return False
    before = note.text[max(secret.start - _SAME_SENTENCE, 0) : secret.start]
    return phrase("login-syntax").search(before) is not None and not phrase("credential-noun").search(value)


def reads_as_code(note: Note, secret: Secret) -> bool:
    """Whether a password has the punctuation of a program or a pattern, and may have been cut out of one."""
    if secret.kind != "password" or secret.confidence == Confidence.CERTAIN or is_table(note):
        return False
    value = note.text[secret.start : secret.end]
    # A list of recovery codes is one value.
    if " " in value or "\n" in value or not phrase("syntax").search(value):
        return False
    is_stated = phrase("stated-in-prose").search(note.text, max(secret.start - _SAME_SENTENCE, 0), secret.start)
    return not (is_stated and note.is_markdown and not is_in_code(note, secret))


def is_set_apart(note: Note, secret: Secret) -> bool:
    """Whether the value fills its quotes, its cell or the rest of its line."""
    opener = note.text[max(secret.start - 1, 0) : secret.start]
    if opener in ("'", '"', "`"):
        return note.text.startswith((opener, "\\" + opener), secret.end)
    return phrase("value-end").match(note.text, secret.end) is not None


def is_in_code(note: Note, secret: Secret) -> bool:
    """Whether it is in a note's fence, or in inline code that has more than the value."""
    line = note.line_at(secret.start)
    ticks = note.text.count("`", max(line.start, secret.start - _LONGEST_LINE), secret.start)
    # In "password: `value`" only the value is code, as people write a real one.
    is_in_longer_code = ticks % 2 == 1 and not note.text.endswith("`", 0, secret.start)
    return is_in_longer_code or bool(note.outline.fence_at(secret.start))


def repeats_a_name(note: Note, secret: Secret) -> bool:
    """Whether the password is a word from just before it, such as the product's or the user's name."""
    before = note.text[max(secret.start - _SAME_ACCOUNT, 0) : secret.start]
    return note.text[secret.start : secret.end].lower() in re.findall("[a-z]+", before.lower())
