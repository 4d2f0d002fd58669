"""`move` with no line: a note or a folder to a new path."""

import re

from vault_audit.checks.model import Edit, Fix
from vault_audit.engine.session import Session
from vault_audit.fixes.draft import Draft
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import FilePath
from vault_audit.moves.model import MoveRefusedError
from vault_audit.moves.readers import lost_readings
from vault_audit.moves.renaming import finished_plan, rename, require_renamable
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def plan_rename(session: Session, workspace: Workspace, old: str, new: str, *, into: bool) -> Plan:
    """What the rename would change. With `into`, or if `new` is a folder, it keeps its name there.

    Raises `MoveRefusedError`.
    """
    snapshot = workspace.snapshot
    old = snapshot.as_spelled(old if snapshot.is_folder(old) or not snapshot.is_file(f"{old}.md") else f"{old}.md")
    require_renamable(workspace, old)
    if into or snapshot.is_folder(new):
        new = f"{new}/{paths.name(old)}"
    elif paths.is_markdown(old) and not paths.is_markdown(new):
        if re.search(r"\.[A-Za-z]{1,8}\Z", new):
            raise MoveRefusedError("not-a-note", path=FilePath(new))
        new += ".md"
    if paths.within(new, old):
        raise MoveRefusedError("into-itself", path=FilePath(new))
    draft = Draft(workspace)
    draft.make([Fix(_new_skill_name(workspace, old, new), safe=True)])
    files = rename(draft, {old: new})
    for reading in lost_readings(workspace, draft.workspace, files):
        raise MoveRefusedError("unloads", path=FilePath(reading.path))
    return finished_plan(session, workspace, draft, {old: new})


def _new_skill_name(workspace: Workspace, old: str, new: str) -> list[Edit]:
    """The edit that keeps a skill named after its folder, as hosts want it."""
    note = workspace.notes.find(f"{old}/SKILL.md")
    name = re.compile(rf"""^name: *["']?({re.escape(paths.name(old))})["']? *$""", re.MULTILINE)
    found = name.search(note.text, 0, note.front.body_start) if note and not note.read_error else None
    return [Edit(note.span(*found.span(1)), paths.name(new))] if note and found else []
