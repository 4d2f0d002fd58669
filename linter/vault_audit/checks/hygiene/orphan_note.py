from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.canvas import canvas_references, is_canvas
from vault_audit.notes.note import Note
from vault_audit.notes.references import find_links
from vault_audit.sources import paths
from vault_audit.workspace.mentions import referred_files
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    files = [path for path in workspace.snapshot.files if paths.is_markdown(path) or is_canvas(path)]
    files = [path for path in files if not workspace.why_skipped(path)]
    linked = {target for path in files for target in _targets(workspace, path)} | context.shared(referred_files)
    for path in files:
        if path not in linked and _needs_a_link(workspace, path):
            yield Problem(Note(path).top(), Message("orphan"))


def _targets(workspace: Workspace, path: str) -> Iterator[str]:
    """The other files that a note links to, from its properties too."""
    if workspace.origin(path) in ("report", "backup"):
        return
    note = workspace.notes.read_uncached(path)
    for link in canvas_references(note) if is_canvas(path) else find_links(note.text):
        if (target := workspace.resolver.resolve(path, link)) and target != path:
            yield target


def _needs_a_link(workspace: Workspace, path: str) -> bool:
    """A note that is found only by following one: not loaded, short-lived, archived or hidden from Obsidian."""
    vault = paths.nearest(path, workspace.vaults)
    if is_canvas(path) or vault is None or "/." in path[len(vault) :] or workspace.folder_info(path).in_skill:
        return False
    return workspace.tier(path) == "on-demand" and paths.stem(path) != "README" and not workspace.is_archived(path)
