"""Why a step of a fix cannot be made without breaking something."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from vault_audit import writing
from vault_audit.checks.model import Delete, Edit, Fix, RemoveBom, Rename
from vault_audit.fixes.relink import LinkEdit
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def why_not(workspace: Workspace, fix: Fix) -> Message | None:
    """What stands in the way of a fix's own steps."""
    of_steps = (why for step in fix.steps for why in _step_obstacles(workspace, step))
    of_folders = (why for folder in fix.vacates for why in _symlinks_to(workspace, folder))
    return next(chain(of_steps, of_folders), None)


def tracking_obstacles(workspace: Workspace, renames: Mapping[str, str]) -> dict[str, Message]:
    """The files that must stay because git ignores only one of their two paths, each with the reason."""
    versions = workspace.versions
    ignored = versions.ignored_among([*renames, *renames.values()])
    return {
        path: Message("fix.would-be-exposed" if path in ignored else "fix.would-be-ignored", path=FilePath(new))
        for path, new in renames.items()
        if (path in ignored) != (new in ignored) and versions.repository_of(new if path in ignored else path)
    }


def link_obstacles(workspace: Workspace, edits: Iterable[LinkEdit]) -> dict[str, Message]:
    """The files that must stay because a link to or from them cannot be rewritten, each with the reason."""
    found: dict[str, Message] = {}
    for edit, renamed in edits:
        linking = FilePath(edit.span.path)
        excluded = [Message("fix.excluded", path=linking)] if workspace.is_excluded(linking.path) else []
        for why in (*excluded, *_edit_obstacles(edit)):
            found.update({path: Message("fix.link-stays", why=why) for path in renamed if path not in found})
    return found


def _step_obstacles(workspace: Workspace, step: Edit | Rename | Delete | RemoveBom) -> Iterator[Message]:
    if isinstance(step, Edit):
        yield from _edit_obstacles(step)
        return
    path = step.path
    if not isinstance(step, Rename) and writing.is_hard_linked(path):
        yield Message("fix.hard-link", path=FilePath(path))
    if isinstance(step, Rename | Delete):
        yield from _symlinks_to(workspace, path)
        if paths.absolute(path) != f"{paths.absolute(paths.parent(path))}/{paths.name(path)}":
            yield Message("fix.is-symlink", path=FilePath(path))


def _edit_obstacles(edit: Edit) -> Iterator[Message]:
    note = edit.span.note
    path = FilePath(note.path)
    if note.read_error:
        yield Message("fix.unknown-encoding", path=path)
    elif edit.replacement.encode(note.encoding, "ignore").decode(note.encoding) != edit.replacement:
        yield Message("fix.narrow-encoding", path=path)
    if writing.is_hard_linked(note.path):
        yield Message("fix.hard-link", path=path)


def _symlinks_to(workspace: Workspace, path: str) -> Iterator[Message]:
    links = workspace.snapshot.links
    return (Message("fix.symlink", path=FilePath(link)) for link in sorted(links) if links[link] == path)
