from collections.abc import Iterable

from vault_audit.checks.lifecycle.promotion import notes_to_promote_from
from vault_audit.checks.model import Context, Delete, Fix, Problem
from vault_audit.checks.shared.archiving import archive_renames
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.workspace.expiry import expiry_of
from vault_audit.workspace.mentions import referred_files


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    expiry = expiry_of(note)
    if expiry is None or not expiry.has_passed(context.today) or context.workspace.is_archived(note.path):
        return ()
    advice, fixes = _remedy(note, context)
    return [Problem(expiry.at, Message("expired", day=expiry.day), advice, identity=str(expiry.day), fixes=fixes)]


def _remedy(note: Note, context: Context) -> tuple[Message, list[Fix]]:
    workspace, path = context.workspace, note.path
    if path in workspace.host_files or path in workspace.skills:
        return Message("renew"), []
    if workspace.folder_info(path).zone == "captures":
        return Message("forget"), [Fix([Delete(path)], safe=False)]
    renames = archive_renames(context, workspace.vault_of(path), [path])
    if isinstance(renames, Message):
        return renames, []
    safe = workspace.tier(path) == "short-term" and path not in context.shared(referred_files)
    if safe and path in context.once(notes_to_promote_from):
        return Message("promote-first"), [Fix(renames, safe=False)]
    return Message("archive"), [Fix(renames, safe)]
