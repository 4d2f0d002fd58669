"""Values that a note gives as samples: in writing about tests, and about finding and hiding secrets."""

from vault_audit.notes.note import Note
from vault_audit.secrets import Secret, SecretEvidence
from vault_audit.secrets.vocabulary import phrase
from vault_audit.sources import paths

_SAME_SENTENCE = 120
_LONGEST_LINE = 2000


def is_given_as_sample(note: Note, secret: Secret) -> bool:
    """Only code is a specimen: a value in running text is stated. A provider's format is never excused."""
    if secret.evidence == SecretEvidence.CERTAIN or not note.is_markdown:
        return False
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _SAME_SENTENCE) : secret.start]
    after = note.text[secret.extent[1] : min(line.end, secret.extent[1] + _SAME_SENTENCE)]
    is_about_scanning = phrase("about-scanning").search(paths.stem(note.path)) is not None
    if not (is_about_scanning or phrase("specimen").search(f"{before} {after}")):
        return False
    return is_in_code(note, secret)


def is_in_code(note: Note, secret: Secret) -> bool:
    """In a note's fence, or in inline code that has more than the value."""
    line = note.line_at(secret.start)
    ticks = note.text.count("`", max(line.start, secret.start - _LONGEST_LINE), secret.start)
    # In "password: `value`" only the value is code, as people write a real one.
    is_in_longer_code = ticks % 2 == 1 and not note.text.endswith("`", 0, secret.start)
    return is_in_longer_code or bool(note.outline.fence_at(secret.start))
