from collections.abc import Iterator
from datetime import date

from vault_audit.checks.model import Context, Problem
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note
from vault_audit.notes.titles import title_of
from vault_audit.sources import paths
from vault_audit.workspace.age import created_on, last_updated
from vault_audit.workspace.names import folder_kind, note_kind
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    inboxes: dict[str, list[str]] = {}
    for folder, info in workspace.folders.by_path.items():
        if info.zone == "inbox" and not info.in_skill:
            notes = (path for path in workspace.snapshot.children(folder) if _is_waiting(workspace, path))
            inboxes.setdefault(info.zone_root, []).extend(notes)
    for inbox, files in inboxes.items():
        stated = {path: day for path in files if (day := _arrival(workspace.notes.read_uncached(path), context.today))}
        days = stated | workspace.versions.last_changed([path for path in files if path not in stated])
        old = sorted(
            (day, path) for path, day in days.items() if (context.today - day).days > context.option("days", path)
        )
        if old:
            day, oldest = old[0]
            message = Message(
                "backlog", inbox=FilePath(inbox), count=len(old), days=context.option("days", oldest), day=day
            )
            yield Problem(workspace.notes.read_uncached(oldest).top(), message, subject=inbox, weight=len(old))


def _is_waiting(workspace: Workspace, path: str) -> bool:
    if not paths.is_markdown(path) or path not in workspace.snapshot.files or workspace.why_skipped(path):
        return False
    is_live = workspace.tier(path) == "short-term" and not workspace.is_archived(path)
    return (
        is_live and workspace.origin(path) != "report" and not _describes_the_inbox(workspace.notes.read_uncached(path))
    )


def _describes_the_inbox(note: Note) -> bool:
    name = paths.stem(note.path)
    if note_kind(note.path) == "index" or folder_kind(name) == "inbox":
        return True
    return any(has_cue("lifecycle.folder-guide", words) for words in (name, title_of(note)))


def _arrival(note: Note, today: date) -> date | None:
    if created := created_on(note):
        return created
    stamp = last_updated(note, today)
    return stamp.day if stamp and stamp.is_full else None
