"""Projects and the notes that say how they stand."""

import re

from vault_audit.notes.front_matter import plain_key
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, keys, note_kind, notes_of_kind, status_kind, value_kind
from vault_audit.workspace.workspace import Workspace

_LABELLED_LINE = re.compile(r"^[>*_ -]*(\w+)[*_]*[:：]+[*_ ]*(.+)", re.MULTILINE)


def state_notes(workspace: Workspace) -> list[Note]:
    """The live current-state and active-projects notes."""
    return [
        workspace.notes.note(path)
        for path in notes_of_kind(workspace.snapshot.files, "current-state", "active-projects")
        if _is_live(workspace, path)
    ]


def status_of(workspace: Workspace, project: str) -> tuple[str, Span] | None:
    """`finished` or `archived`, with the place that says so; None for a running project or any other folder."""
    if project not in workspace.projects and folder_kind(paths.parent(project)) != "projects":
        return None
    for path in workspace.snapshot.children(project):
        speaks_for_it = note_kind(path) in ("index", "current-state") or paths.stem(path) == paths.name(project)
        if speaks_for_it and (note := workspace.notes.find(path)) and (status := _stated_status(note)):
            return status
    return None


def _stated_status(note: Note) -> tuple[str, Span] | None:
    if field := note.front.field([*keys("status"), "archived"]):
        return (kind, note.span(field.start, field.end)) if (kind := status_kind(note)) else None
    # Further down, a status is more likely a task's.
    opening = re.split(r"(?m)^##", note.text[note.front.body_start : note.front.body_start + 1000])[0]
    for line in _LABELLED_LINE.finditer(opening):
        if plain_key(line[1]) in keys("status"):
            at = note.span(*(note.front.body_start + offset for offset in line.span(2)))
            return ("finished", at) if value_kind(line[2]) in ("finished", "archived") else None
    return None


def _is_live(workspace: Workspace, path: str) -> bool:
    if workspace.why_skipped(path) or workspace.origin(path) != "owner" or workspace.folder_info(path).in_skill:
        return False
    return workspace.tier(path) != "short-term" and not workspace.is_archived(path)
