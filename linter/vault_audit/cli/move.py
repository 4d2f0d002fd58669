"""`vault-audit move`."""

import os
from argparse import Namespace

from vault_audit.cli.changes import explaining_refusal, one_writer, show_and_make
from vault_audit.cli.common import open_session
from vault_audit.cli.options import READING, SHOWING, SWITCH, shared
from vault_audit.commands.move import (
    LineRange,
    find_expected,
    find_note,
    find_passage,
    plan_move,
    read_place,
    scope_for,
    to_note,
    to_skill,
)
from vault_audit.commands.rename import plan_rename
from vault_audit.engine.session import Session
from vault_audit.fixes.plan import Plan
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.sources import paths
from vault_audit.workspace.destinations import subject_of
from vault_audit.workspace.workspace import Workspace

OPTIONS = {
    "place": {"metavar": "FILE[:LINE[-END]]"},
    "--to": {"metavar": "NOTE"},
    "--to-skill": {"metavar": "NAME"},
    "--no-pointer": SWITCH,
    "--expect": {"metavar": "DIGEST"},
    **shared("--apply", *READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    place, target = read_place(arguments.place), paths.absolute(arguments.to) if arguments.to else None
    source = place.path if place else paths.absolute(arguments.place)
    names_a_folder = bool(arguments.to) and arguments.to.endswith(("/", os.sep))
    with explaining_refusal(arguments):
        if bool(arguments.to) == bool(arguments.to_skill):
            raise MoveRefusedError("one-destination")
        if place and names_a_folder:
            raise MoveRefusedError("not-a-note", path=arguments.to)
        if not place and (arguments.to_skill or arguments.no_pointer or arguments.expect):
            raise MoveRefusedError("bad-place", place=arguments.place)
        scope = scope_for([source, target] if target else [source], arguments.home, arguments.config)
    with open_session(arguments, scope) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        with explaining_refusal(arguments, session):
            if place:
                plan = _plan_passage(session, workspace, place, arguments)
            else:
                plan = plan_rename(session, workspace, source, paths.absolute(arguments.to), into=names_a_folder)
        return show_and_make(plan, session, workspace, arguments)


def _plan_passage(session: Session, workspace: Workspace, place: LineRange, arguments: Namespace) -> Plan:
    note = find_note(workspace, place)
    digest = arguments.expect
    passage = find_passage(note, place) if digest is None else find_expected(note, place, digest, session.mask)
    if arguments.to:
        target = to_note(workspace, paths.absolute(arguments.to))
    else:
        target = to_skill(workspace, note.path, arguments.to_skill)
    move = TextMove((passage,), target, subject_of(target.path), leaves_pointer=not arguments.no_pointer)
    return plan_move(session, workspace, move)
