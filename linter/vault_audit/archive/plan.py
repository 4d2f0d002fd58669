"""Where each retired note, project or skill goes, and the plan that takes it there."""

import re
from collections.abc import Sequence

from vault_audit.archive.unlist import unlisting_edits
from vault_audit.checks.model import Fix
from vault_audit.checks.shared.archiving import archive_folders
from vault_audit.engine.session import Session
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.obstacles import why_not
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import FilePath, Message
from vault_audit.moves.model import MoveRefusedError
from vault_audit.moves.readers import lost_readings
from vault_audit.moves.renaming import finished_plan, rename, require_renamable
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def plan_archiving(session: Session, workspace: Workspace, named: Sequence[str]) -> Plan:
    """What retiring these files and folders would change. Raises `MoveRefusedError`."""
    targets = _outermost([_whole(workspace, path) for path in named])
    for target in targets:
        _require_live(workspace, target)
    renames = {target: _archived_path(workspace, target, targets[:index]) for index, target in enumerate(targets)}
    draft, unlisting = Draft(workspace), Fix(unlisting_edits(workspace, targets), safe=False)
    if why := why_not(workspace, unlisting):
        raise MoveRefusedError("stays", path=FilePath(targets[0]), why=why)
    draft.make([unlisting])
    files = rename(draft, renames)
    for reading in lost_readings(workspace, draft.workspace, files):
        if reading.path not in files and not paths.nearest(reading.project or "", targets):
            raise MoveRefusedError("read-through", path=FilePath(reading.path))
    plan = finished_plan(session, workspace, draft, renames)
    for path in (path for path in files if path in workspace.skills):
        if any(reading.when != "never" for _, reading in draft.workspace.map.readings_of(files[path])):
            raise MoveRefusedError("still-listed", path=FilePath(files[path]))
        if workspace.skills[path].third_party:
            plan.notices.append(Message("move.may-come-back", path=FilePath(paths.parent(path))))
    return plan


def _whole(workspace: Workspace, path: str) -> str:
    """The path as it is spelled on disk. A SKILL.md stands for its folder."""
    path = workspace.snapshot.as_spelled(path)
    return paths.parent(path) if paths.name(path) == "SKILL.md" and workspace.snapshot.is_file(path) else path


def _outermost(targets: list[str]) -> list[str]:
    return sorted({path for path in targets if not paths.nearest(paths.parent(path), targets)})


def _require_live(workspace: Workspace, target: str) -> None:
    require_renamable(workspace, target)
    is_listed = any(skill.listed and paths.within(path, target) for path, skill in workspace.skills.items())
    if workspace.in_archive_folder(target + "/" * workspace.snapshot.is_folder(target)) and not is_listed:
        raise MoveRefusedError("already-archived", path=FilePath(target))
    for path, file in workspace.host_files.items():
        if paths.within(path, target) and file.role in ("soul", "memory", "user"):
            raise MoveRefusedError("agents-own", path=FilePath(path))


def _archived_path(workspace: Workspace, target: str, earlier: list[str]) -> str:
    """In the archive of its vault or home, under the same sub-path; a skill, in that of its skills folder."""
    inside = (skill for path, skill in workspace.skills.items() if paths.within(path, target))
    if skills_folder := paths.nearest(paths.parent(target), [skill.root for skill in inside if skill.root]):
        # Hosts skip this folder. It is flat, with the time after a name that is taken, as a host restores from it.
        path = f"{skills_folder}/.archive/{paths.name(target)}"
        is_taken = workspace.snapshot.is_folder(path) or paths.name(target) in map(paths.name, earlier)
        return f"{path}-{int(f'{workspace.now:%Y%m%d%H%M%S}') + len(earlier)}" if is_taken else path
    vault = workspace.vault_of(target)
    is_numbered = any(re.match(r"\d0_", name) for name in workspace.snapshot.names(vault))
    archive = archive_folders(workspace).get(vault) or f"{vault}/{'90_Archive' if is_numbered else 'archive'}"
    # A hidden folder would hide the note from Obsidian, and may make a host take the archive for a project.
    return f"{archive}/" + "/".join(name.removeprefix(".") for name in paths.relative(target, vault).split("/"))
