"""Which of a file's secrets are reported. The less a text is the owner's own notes, the more a value must show."""

import re

from vault_audit.notes.note import Note
from vault_audit.secrets import Secret, SecretEvidence

# In these languages a bare word is an expression, so a secret must be in a string or a comment.
_PROGRAM = r"\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|php|cs|c|cc|cpp|h|dart|lua|exs?|vue|svelte|s?css|ipynb)$"
_OPENS_TEXT = r"""["'`#]|//|/\*|^\s*\*"""
_LINE_CONTEXT = 200
# A line of this length was written by a bundler.
_MINIFIED_LINE = 1000


def reportable(note: Note) -> list[Secret]:
    secrets = [secret for secret in note.secrets if secret.evidence > SecretEvidence.DOUBTFUL]
    if secrets and not note.is_markdown and re.search(_PROGRAM, note.path):
        return [secret for secret in secrets if _stands_out_in_program(note, secret)]
    return secrets


def _stands_out_in_program(note: Note, secret: Secret) -> bool:
    if secret.evidence == SecretEvidence.CERTAIN:
        return True
    line = note.line_at(secret.start)
    before = note.text[max(line.start, secret.start - _LINE_CONTEXT) : secret.start]
    if secret.evidence < SecretEvidence.LIKELY or line.size > _MINIFIED_LINE:
        return False
    # A generated key is no expression, even on a line of its own in a long string.
    return secret.kind == "token" or re.search(_OPENS_TEXT, before) is not None
