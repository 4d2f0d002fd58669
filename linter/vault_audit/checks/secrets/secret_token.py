from collections.abc import Iterable

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.secrets.problems import problems_in_names, problems_in_text
from vault_audit.notes.note import Note


def check_file(note: Note, context: Context) -> Iterable[Problem]:
    return problems_in_text(note, context, "token")


def check(context: Context) -> Iterable[Problem]:
    return problems_in_names(context, "token")
