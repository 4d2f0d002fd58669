"""What a tool call would leave in each file."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.disk import read_file
from vault_audit.sources.snapshot import UnreadableError

Arguments = Mapping[str, Any]
_PATCH_FILE = re.compile(r"^\*\*\* ?(Add|Update|Delete) File: ?(.+)$", re.MULTILINE)
_PATCH_MOVE = re.compile(r"^\*\*\* ?Move to: ?(.+)$", re.MULTILINE)


class Write(NamedTuple):
    """A file as it is, and the path and text that a tool call would leave."""

    old: Note
    path: str
    text: str


class ToolCall(NamedTuple):
    """A call that an agent is about to make, with the folders that its paths start from."""

    tool: str
    arguments: Arguments
    cwd: str
    home: str


def file_writes(call: ToolCall) -> list[Write]:
    """The writes of the file tools, which hosts name differently but shape alike."""
    patch = text_argument(call.arguments, "patch", "command", "input")
    if call.tool in ("patch", "apply_patch") and _PATCH_FILE.search(patch):
        return list(_patch(patch.replace("\r\n", "\n"), call.cwd))
    path = text_argument(call.arguments, "file_path", "path")
    if path and call.tool in ("write_file", "patch", "Write", "Edit", "MultiEdit"):
        return [apply_edit(current_note(_locate(path, call.cwd)), call.arguments)]
    return []


def text_argument(arguments: Arguments, *names: str) -> str:
    values = (arguments.get(name) for name in names)
    return next(
        ("\n".join(map(str, value)) if isinstance(value, list) else str(value) for value in values if value), ""
    )


def _locate(path: str, cwd: str) -> str:
    """Links are resolved only above the file and its skill: either may be a link to somewhere else."""
    written = os.path.normpath(os.path.join(cwd, os.path.expanduser(path.strip()))).replace(os.sep, "/")
    folder = written.partition("/skills/")[0] if "/skills/" in written else paths.parent(written)
    return paths.join(paths.absolute(folder), paths.relative(written, folder))


def current_note(path: str) -> Note:
    try:
        return Note(path, read_file(path))
    except UnreadableError:
        return Note(path)


def _replaced(text: str, old: str, new: str, *, everywhere: bool = False) -> str:
    """Hosts match loosely, so an edit that does not apply here is still judged: as if added at the end."""
    if old and old in text:
        return text.replace(old, new, -1 if everywhere else 1)
    kept = {line.strip() for line in old.split("\n")}
    return "\n".join([text, "", *(line for line in new.split("\n") if line.strip() not in kept)])


def apply_edit(note: Note, arguments: Arguments) -> Write:
    if "new_string" not in arguments and "edits" not in arguments:
        return Write(note, note.path, text_argument(arguments, "content", "file_content"))
    text = note.text
    for edit in arguments.get("edits") or [arguments]:
        old, new = (text_argument(edit, name).replace("\r\n", "\n") for name in ("old_string", "new_string"))
        text = _replaced(text, old, new, everywhere=bool(edit.get("replace_all")))
    return Write(note, note.path, text)


def _patch(patch: str, cwd: str) -> Iterator[Write]:
    _, *pieces = _PATCH_FILE.split(patch)
    for action, path, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        note = current_note(_locate(path, cwd))
        text = note.text if action == "Update" else ""
        for hunk in re.split(r"(?m)^@@.*", body) if action != "Delete" else ():
            lines = [line for line in hunk.strip("\n").split("\n") if not line.startswith("***")]
            old, new = ("\n".join(line[1:] for line in lines if not line.startswith(sign)) for sign in "+-")
            text = text if old == new else _replaced(text, old, new) if text else new
        if moved := _PATCH_MOVE.search(body):
            yield Write(note, note.path, "")
        yield Write(note, _locate(moved[1], cwd) if moved else note.path, text)
