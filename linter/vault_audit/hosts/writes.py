"""What a tool call would leave in each file."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.disk import read_file
from vault_audit.sources.snapshot import UnreadableError

Arguments = Mapping[str, Any]
_FILE_TOOLS = ("write_file", "patch", "replace", "Write", "Edit", "MultiEdit")
_PATCH_FILE = re.compile(r"^[ \t]*\*\*\* ?(Add|Update|Delete) File: ?(.+)$", re.MULTILINE)
_PATCH_MOVE = re.compile(r"^[ \t]*\*\*\* ?Move to: ?(.+)$", re.MULTILINE)
_PATCH_MARK = re.compile(r"[ \t]*\*\*\* ?(?:Move to:|End of File|End Patch)")
# Hosts find an edit's place even if it spells these differently. Each stays one character, so offsets hold.
_PLAIN_PUNCTUATION = str.maketrans("‘’“”‐‑‒–—−\u00a0\u3000", "''\"\"------  ")


class Write(NamedTuple):
    """A file as it is, and the path and text that a tool call would leave."""

    old: Note
    path: str
    text: str
    # False if the path was relative, and the host may resolve it from a folder that its payload does not give.
    is_path_sure: bool = True


class ToolCall(NamedTuple):
    """A call that an agent is about to make, with the folders that its paths start from."""

    tool: str
    arguments: Arguments
    cwd: str
    home: str
    # The vaults that the guard has been told of.
    vaults: Sequence[str] = ()


class PendingWrites:
    """The writes of one call. Each of its steps sees what the earlier ones left."""

    def __init__(self) -> None:
        self._by_path: dict[str, Write] = {}

    @property
    def writes(self) -> list[Write]:
        return list(self._by_path.values())

    def text(self, path: str) -> str:
        return self._open(path).text

    def put(self, path: str, text: str) -> None:
        self._by_path[path] = self._open(path)._replace(text=text)

    def move(self, path: str, destination: str) -> None:
        moved = self._open(path)._replace(path=destination)
        self.put(path, "")
        self._by_path[destination] = moved

    def edit(self, path: str, arguments: Arguments) -> None:
        """A whole new text, or replacements. Models send the fields that they do not use as empty ones."""
        content = text_argument(arguments, "content", "file_content")
        steps = steps_of(arguments, "edits")
        edits = [edit for edit in steps if edit.get("old_string")]
        if not edits:
            self.put(path, content or text_argument(steps[0], "new_string"))
            edits = steps[1:]
        for edit in edits:
            old, new = (text_argument(edit, name) for name in ("old_string", "new_string"))
            everywhere = bool(edit.get("replace_all") or edit.get("allow_multiple"))
            self.put(path, replaced(self.text(path), old, new or content, everywhere=everywhere))

    def _open(self, path: str) -> Write:
        if path not in self._by_path:
            try:
                note = Note(path, read_file(path))
            except UnreadableError:
                note = Note(path)
            self._by_path[path] = Write(note, path, note.text)
        return self._by_path[path]


def file_writes(call: ToolCall) -> list[Write]:
    """The writes of the file tools, which hosts name differently but shape alike."""
    pending = PendingWrites()
    patch = text_argument(call.arguments, "patch", "command", "input")
    if call.tool in ("patch", "apply_patch") and _PATCH_FILE.search(patch):
        _apply_patch(pending, patch, call.cwd)
    elif call.tool in _FILE_TOOLS and (path := text_argument(call.arguments, "file_path", "path")):
        pending.edit(_locate(path, call.cwd), call.arguments)
    return pending.writes


def text_argument(arguments: Arguments, *names: str) -> str:
    """The first of these that has a value, with LF line ends and no NULs, as in a note's text."""
    value = next(filter(None, map(arguments.get, names)), "")
    text = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
    return text.replace("\0", "").replace("\r\n", "\n")


def steps_of(arguments: Arguments, name: str) -> list[Arguments]:
    """The steps of a batch, or else the call itself. Hosts mend a list that a model sends as JSON text, or bare."""
    value = _decoded(arguments.get(name))
    steps = map(_decoded, value if isinstance(value, list) else [value])
    return [step for step in steps if isinstance(step, dict)] or [arguments]


def _decoded(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None


def replaced(text: str, old: str, new: str, *, everywhere: bool = False) -> str:
    """The text after an edit. Hosts match loosely, so one that does not apply here is judged as added at the end."""
    if old and old in text:
        return text.replace(old, new, -1 if everywhere else 1)
    words = old.translate(_PLAIN_PUNCTUATION).split()
    if words and (found := re.search(r"\s+".join(map(re.escape, words)), text.translate(_PLAIN_PUNCTUATION))):
        return text[: found.start()] + new.strip() + text[found.end() :]
    present = {line.strip() for line in text.split("\n")} & {line.strip() for line in old.split("\n")}
    return "\n".join([text, "", *(line for line in new.split("\n") if line.strip() not in present)])


def _locate(path: str, cwd: str) -> str:
    """The absolute path. Links are resolved only above the file and its skill, since either may be one itself."""
    written = os.path.normpath(os.path.join(cwd, os.path.expanduser(paths.native(path.strip())))).replace(os.sep, "/")
    folder = written.partition("/skills/")[0] if "/skills/" in written else paths.parent(written)
    return paths.join(paths.absolute(folder), paths.relative(written, folder))


def _apply_patch(pending: PendingWrites, patch: str, cwd: str) -> None:
    _, *pieces = _PATCH_FILE.split(patch)
    for action, written, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        path = _locate(written, cwd)
        text = pending.text(path) if action == "Update" else ""
        # A patch given to a shell ends with the rest of its here-document.
        for hunk in re.split(r"(?m)^@@.*", body.partition("\n*** End Patch")[0]) if action != "Delete" else ():
            lines = [line for line in hunk.strip("\n").split("\n") if not _PATCH_MARK.match(line)]
            old, new = ("\n".join(line[1:] for line in lines if not line.startswith(sign)) for sign in "+-")
            if old != new:
                text = replaced(text, old, new) if text else new
        pending.put(path, text)
        if moved := _PATCH_MOVE.search(body):
            pending.move(path, _locate(moved[1], cwd))
