from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.projects import status_of
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.names import note_kind


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for project in workspace.projects:
        notes = [path for path in workspace.snapshot.children(project) if paths.is_markdown(path)]
        if notes and "current-state" not in map(note_kind, notes) and not status_of(workspace, project):
            first = next((path for path in notes if note_kind(path) == "index"), notes[0])
            if not workspace.why_skipped(first):
                yield Problem(Note(first).top(), Message("missing", project=paths.name(project)), subject=project)
