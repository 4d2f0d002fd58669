"""Giving notes and folders new paths, with every reference to them, or refusing to."""

import os
from collections.abc import Iterator, Mapping
from itertools import chain

from vault_audit.checks.model import Fix, Rename
from vault_audit.checks.shared.archiving import emptied_folders, unmovable_parts
from vault_audit.engine.delta import new_since
from vault_audit.engine.findings import make_finding
from vault_audit.engine.session import Session
from vault_audit.filters.chain import without_allowed
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.obstacles import link_obstacles, tracking_obstacles, why_not
from vault_audit.fixes.plan import Plan
from vault_audit.fixes.written_paths import mend_references, renamed_files
from vault_audit.messages.message import FilePath, Message
from vault_audit.moves.model import MoveRefusedError
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_TOOL_FOLDERS = (".git", ".obsidian", ".trash")
# The rules that tell of a reference which could not be mended, or which should now go.
_AFFECTED = ("archive", "broken-reference", "ambiguous-link", "invalid-skill")


def require_free(workspace: Workspace, path: str) -> None:
    """Refuse a path at which no file may be made: under a file, in a program's folder, or outside what is read."""
    if blocker := next(filter(workspace.snapshot.is_file, paths.upward(paths.parent(path))), None):
        raise MoveRefusedError("not-a-folder", path=FilePath(blocker))
    is_unseen = not workspace.snapshot.is_file(path) and os.path.lexists(path)
    is_in_tool_folder = any(f"/{folder}/" in path for folder in _TOOL_FOLDERS)
    if is_unseen or is_in_tool_folder or workspace.why_skipped(path) not in (None, "ignored", "binary"):
        raise MoveRefusedError("not-read", path=FilePath(path))


def require_renamable(workspace: Workspace, path: str) -> None:
    """Refuse a path that is no file or folder of the owner's inside a vault or home."""
    snapshot, named = workspace.snapshot, FilePath(path)
    if not (snapshot.is_file(path) or snapshot.is_folder(path)):
        raise MoveRefusedError("not-read" if os.path.lexists(path) else "missing", path=named)
    if any(paths.within(root, path) for root in (*workspace.roots, *workspace.vaults, *workspace.folders.homes)):
        raise MoveRefusedError("is-root", path=named)
    inside = path + "/note.md" * snapshot.is_folder(path)
    if any(f"/{folder}/" in inside for folder in _TOOL_FOLDERS[:2]) or workspace.why_skipped(inside) == "private":
        raise MoveRefusedError("not-read", path=named)
    if not renamed_files(workspace, {path: path}):
        raise MoveRefusedError("empty-folder", path=named)


def rename(draft: Draft, renames: Mapping[str, str]) -> dict[str, str]:
    """Rename files and folders in a draft, or raise `MoveRefusedError`. Returns the new path of each file."""
    workspace = draft.workspace
    files = renamed_files(workspace, renames)
    for old, new in files.items():
        taken = workspace.snapshot.as_spelled(new)
        if taken != old and paths.name(taken) in workspace.snapshot.names(paths.parent(taken)):
            raise MoveRefusedError("name-taken", path=FilePath(taken))
        require_free(workspace, new)
    edits = mend_references(workspace, renames)
    for path, why in chain(_obstacles(workspace, renames, files), link_obstacles(workspace, edits).items()):
        raise MoveRefusedError("stays", path=FilePath(path), why=why)
    draft.rename(files, edits)
    return files


def _obstacles(
    workspace: Workspace, renames: Mapping[str, str], files: Mapping[str, str]
) -> Iterator[tuple[str, Message]]:
    for old in renames:
        yield from ((old, Message("move.by-hand", path=FilePath(part))) for part in unmovable_parts(workspace, old))
        steps = [Rename(*pair) for pair in files.items() if paths.within(pair[0], old)]
        if why := why_not(workspace, Fix(steps, safe=False, vacates=emptied_folders(old, files))):
            yield old, why
    yield from tracking_obstacles(workspace, files).items()


def finished_plan(session: Session, before: Workspace, draft: Draft, renames: Mapping[str, str]) -> Plan:
    """The draft's changes as one group, with a notice for each finding that they cause."""
    plan, files = draft.plan(), renamed_files(before, renames)
    plan.groups = [[change for group in plan.groups for change in group]]
    plan.vacated = [folder for old in renames for folder in emptied_folders(old, files)]
    narrow = session.narrowed(_AFFECTED)
    old, new = (without_allowed(narrow.run(state)) for state in (before, draft.workspace))
    new.require_no_failure()
    arrived = set(files.values())
    for violation in new_since(old, new).shown:
        # A renamed file's old findings have new fingerprints.
        if violation.problem.at.path not in arrived or violation.rule.name == "invalid-skill":
            found = make_finding(violation, session.renderer)
            place = f"{found.path}:{found.line}"
            plan.notices.append(Message("move.causes-error", rule=found.rule, path=place, message=found.message))
    return plan
