"""Sentences that an agent reads twice, word for word. The package's docstring lists the steps to a finding."""

from collections.abc import Iterator

from vault_audit.checks.duplicates.problems import copy_problems
from vault_audit.checks.duplicates.repeated_notes import find_repeats
from vault_audit.checks.model import Context, Problem
from vault_audit.notes.note import Note


def check(context: Context) -> Iterator[Problem]:
    return copy_problems(context, verbatim=True)


def check_note(note: Note, context: Context) -> Iterator[Problem]:
    return find_repeats(note, context)
