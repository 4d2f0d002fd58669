import re
from collections.abc import Iterable

from vault_audit.checks.model import Context, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    fault = note.front.fault
    if fault is None or fault.past_limit or context.workspace.in_archive_folder(note.path):
        return ()
    if fault.reason == "syntax" and note.path.endswith(".mdc"):
        return ()  # the editor that owns this format writes its globs unquoted, and reads no YAML
    if fault.reason == "syntax" and _is_read_leniently(note, fault.offset, context):
        return ()
    if "\n<<<<<<< " in note.text[: note.front.end] and context.is_running("sync-conflict"):
        return ()
    key = "skill-syntax" if fault.reason == "syntax" and note.path in context.workspace.skills else fault.reason
    return [Problem(note.line_at(fault.offset).trimmed(), Message(key, cause=fault.cause))]


def _is_read_leniently(note: Note, offset: int, context: Context) -> bool:
    """A host mends a command's or a rule's value that lacks its quotes, and Obsidian opens no hidden folder."""
    workspace = context.workspace
    is_hidden = "/." in "/" + paths.relative(note.path, workspace.root)
    is_one_value = re.match(r"[\w-]+: \S", note.line_at(offset).text) is not None
    return is_hidden and is_one_value and paths.name(note.path) != "SKILL.md"
