from collections.abc import Iterable

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.secrets.problems import report_secrets
from vault_audit.notes.note import Note


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    return report_secrets(note, context, "password")
