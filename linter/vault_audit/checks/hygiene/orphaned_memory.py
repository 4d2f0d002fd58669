import re
from collections.abc import Iterator
from urllib.parse import unquote

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.hosts.model import MemoryFolder
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    folders = {folder.path: folder for agent in workspace.agents for folder in agent.memory_folders}
    for folder in folders.values():
        orphans = [
            note
            for note in _unnamed(folder)
            if note.text.strip() and not (workspace.is_archived(note.path) or workspace.is_loaded(note.path))
        ]
        index = FilePath(f"{folder.path}/MEMORY.md")
        if folder.index_note:
            yield from (Problem(note.top(), Message("unnamed", index=index)) for note in orphans)
        elif orphans:
            related = [Related(note.top(), Message("nor-this")) for note in orphans[1:]]
            yield Problem(orphans[0].top(), Message("no-index", index=index), related=related, subject=folder.path)


def _unnamed(folder: MemoryFolder) -> list[Note]:
    """The topics that the index does not lead to, directly or through other topics."""
    unnamed = [note for note in folder.topics if paths.stem(note.path).lower() != "readme"]
    pending = [folder.index_note] if folder.index_note else []
    while pending and unnamed:
        text = paths.folded(unquote(pending.pop().text))
        named = {note for note in unnamed if _is_named(note, text)}
        unnamed = [note for note in unnamed if note not in named]
        pending += named
    return unnamed


def _is_named(note: Note, text: str) -> bool:
    """By its file name, or without `.md` where that cannot be an ordinary word."""
    stem = paths.folded(paths.stem(note.path))
    if stem not in text:
        return False
    name = re.escape(stem)
    bare = rf"{name}(?![a-z0-9_-])" if re.search("[-_]", stem) else rf"(?<=[\[`(]){name}[\]`)|#]"
    return re.search(rf"(?<![a-z0-9_-])(?:{name}\.md|{bare})", text) is not None
