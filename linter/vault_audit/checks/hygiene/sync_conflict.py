import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from vault_audit.checks.hygiene.device_copies import find_device_copies
from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.names import is_conflict_copy
from vault_audit.workspace.workspace import Workspace

_MARKER = re.compile(r"^(<{7}|>{7})(?: .*)?$", re.MULTILINE)


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    copies: dict[str, str] = {}
    for path in sorted(path for path in workspace.snapshot.files if "onflict" in path or "競合" in path):
        inside = (above for above in paths.upward(path) if above in workspace.folders.by_path or above == path)
        named = [above for above in inside if above not in workspace.roots and is_conflict_copy(paths.name(above))]
        if named and _is_live(workspace, path):
            # A folder's finding stands at its first file.
            copies.setdefault(named[-1], path)
    yield from (
        Problem(Note(path).top(), Message("copy"), subject=copy, archivable=[copy]) for copy, path in copies.items()
    )
    for path, is_certain in find_device_copies(workspace):
        if _is_live(workspace, path):
            yield Problem(Note(path).top(), Message("copy"), uncertain=not is_certain, archivable=[path])


def _is_live(workspace: Workspace, path: str) -> bool:
    """Whether a file is still in use. A copy in the archive folder has been put away on purpose."""
    return workspace.why_skipped(path) in (None, "binary") and workspace.folder_info(path).zone != "archive"


def check_note(note: Note, context: Context) -> Iterable[Problem]:
    if "<<<<<<<" not in note.text:
        return ()
    problems, opener = [], None
    group = Group(("merge conflict", note.path))
    for marker in _MARKER.finditer(note.text):
        if marker[1] == "<<<<<<<" and not _is_quoted(note, marker.start()):
            opener = marker
        elif marker[1] == ">>>>>>>" and opener:
            problems.append(Problem(note.span(*opener.span()), Message("markers"), identity="markers", group=group))
            opener = None
    if len(problems) <= 1:
        return problems
    related = [Related(other.at, Message("markers")) for other in problems[1:]]
    return [replace(problems[0], related=related, weight=len(related))]


def _is_quoted(note: Note, offset: int) -> bool:
    """A line that is not indented can only be in code that has a fence."""
    return ("```" in note.text or "~~~" in note.text) and note.outline.fence_at(offset) is not None
