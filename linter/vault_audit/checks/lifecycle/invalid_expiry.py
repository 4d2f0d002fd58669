from collections.abc import Iterable
from datetime import date

from vault_audit.checks.model import Context, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.workspace.age import field_stamp
from vault_audit.workspace.expiry import Expiry, expiry_of
from vault_audit.workspace.names import keys, note_kind
from vault_audit.workspace.workspace import Workspace


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    workspace, expiry = context.workspace, expiry_of(note)
    if expiry is None:
        message = Message("missing") if _is_live_episode(note, workspace) else None
    else:
        message = _fault(note, expiry, workspace)
    if message is None or workspace.is_archived(note.path):
        return ()
    return [Problem(expiry.at if expiry else note.top(), message, identity=message.key)]


def _fault(note: Note, expiry: Expiry, workspace: Workspace) -> Message | None:
    if not isinstance(expiry.day, date):
        return Message(expiry.day, written=expiry.at)
    created = field_stamp(note, keys("created"))
    if created and expiry.day < created.day:
        return Message("before-created", day=expiry.day, created=created.day)
    if any(agent.misreads_expiry(note) for agent in workspace.agents):
        return Message("never-expires", day=expiry.day)
    return None


def _is_live_episode(note: Note, workspace: Workspace) -> bool:
    if workspace.folder_info(note.path).zone not in ("episodes", "captures") or note_kind(note.path) == "index":
        return False
    status, expires = note.front.field(keys("status")), note.front.field(keys("expires"))
    is_live = status is None or status.value.lower() in ("", "active")
    return is_live and not (expires and expires.values) and workspace.tier(note.path) == "short-term"
