from collections.abc import Iterator
from datetime import date

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.age import created_on, last_updated
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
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
        stated = {path: day for path in files if (day := _arrival(workspace.notes.read_uncached(path)))}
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
    describes_the_inbox = note_kind(path) == "index" or folder_kind(paths.stem(path)) == "inbox"
    return not describes_the_inbox and workspace.tier(path) == "short-term"


def _arrival(note: Note) -> date | None:
    return created_on(note) or ((stamp := last_updated(note)) and stamp.day) or None
