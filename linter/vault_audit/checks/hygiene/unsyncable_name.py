"""`unsyncable-name`: files and folders that cannot be created on Windows or Android."""

import re
from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_FORBIDDEN_CHARACTER = r'[<>:"|?*\\\x01-\x1f]'
_DEVICE = "(?i:con|prn|aux|nul|com[1-9]|lpt[1-9])"
_SUSPECT = rf"{_FORBIDDEN_CHARACTER}|[. ]\0|\0{_DEVICE}[.\0]"


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    vaults = [vault for vault in workspace.vaults if ".obsidian" in workspace.snapshot.names(vault)]
    for folder, names in sorted(workspace.snapshot.folders.items()) if vaults else ():
        vault = paths.nearest(folder, vaults)
        # Obsidian syncs no hidden folder but its own.
        if vault is None or "/." in folder[len(vault) :]:
            continue
        for name, message in _faults(folder, names):
            path = f"{folder}/{name}"
            if file := _first_synced_file(workspace, path):
                group = Group(("unsyncable", vault), message)
                yield Problem(Note(file).top(), message, subject=path, group=group)


def _faults(folder: str, names: set[str]) -> Iterator[tuple[str, Message]]:
    """Each name of a folder that another system refuses, and why."""
    # One search of all the names is much quicker than several of each.
    listing = "\0".join(["", *names, ""])
    if not re.search(_SUSPECT, listing) and len(set(listing.lower().split("\0"))) == len(names) + 1:
        return
    first_spelling: dict[str, str] = {}
    for name in sorted(names):
        twin, path = first_spelling.setdefault(name.lower(), name), FilePath(f"{folder}/{name}")
        if character := re.search(_FORBIDDEN_CHARACTER, name):
            yield name, Message("character", path=path, character=repr(character[0])[1:-1].replace("\\\\", "\\"))
        elif name.endswith((".", " ")):
            yield name, Message("ending", path=path)
        elif re.fullmatch(_DEVICE, name.partition(".")[0]):
            yield name, Message("device", path=path)
        elif twin != name:
            yield name, Message("letter-case", path=path, other=FilePath(f"{folder}/{twin}"))


def _first_synced_file(workspace: Workspace, path: str) -> str | None:
    """The file itself, or the first in a folder, unless it is ignored or excluded."""
    files = [path] if path in workspace.snapshot.files else sorted(workspace.snapshot.files_under(path))
    return next((file for file in files if workspace.why_skipped(file) in (None, "binary")), None)
