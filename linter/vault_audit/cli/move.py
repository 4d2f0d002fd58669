"""`vault-audit move`."""

import os
from argparse import Namespace

from vault_audit.cli.changes import carry_out, one_writer
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, terminal_for
from vault_audit.cli.options import READING, SHOWING, shared, switch
from vault_audit.commands.move import (
    find_expected,
    find_note,
    find_passage,
    plan_move,
    read_place,
    scope_for,
    to_note,
    to_skill,
)
from vault_audit.errors import AuditError
from vault_audit.messages.renderer import localize
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.reports.diff import render_diff
from vault_audit.sources import paths
from vault_audit.workspace.destinations import subject_of

OPTIONS = {
    "place": {"metavar": "FILE:LINE[-END]", "help": "the entry, section, list item or paragraph there, or these lines"},
    "--to": {"metavar": "NOTE", "help": "the note to move it to; created if it is missing"},
    "--to-skill": {"metavar": "NAME", "help": "the skill to move it to; created if it is missing"},
    "--no-pointer": switch("leave no line that says where it went"),
    "--expect": {"metavar": "DIGEST", "help": "move the text that a finding printed this for, wherever it is now"},
    **shared("--apply", *READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    try:
        return _move(arguments)
    except MoveRefusedError as refusal:
        raise AuditError(localize(arguments.lang, refusal.reason.key, **refusal.reason.values)) from None


def _move(arguments: Namespace) -> int:
    if bool(arguments.to) == bool(arguments.to_skill):
        raise MoveRefusedError("one-destination")
    if arguments.to and arguments.to.endswith(("/", os.sep)):
        raise MoveRefusedError("not-a-note", path=arguments.to)
    place, note = read_place(arguments.place), paths.absolute(arguments.to) if arguments.to else None
    scope = scope_for(place.path, note, arguments.home, arguments.config)
    with open_session(arguments, scope) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        try:
            source = find_note(workspace, place)
            if arguments.expect is None:
                passage = find_passage(source, place)
            else:
                passage = find_expected(source, place, arguments.expect, session.mask)
            target = to_note(workspace, note) if note else to_skill(workspace, passage.path, arguments.to_skill)
            move = TextMove((passage,), target, subject_of(target.path), leaves_pointer=not arguments.no_pointer)
            plan = plan_move(session, workspace, move)
        except MoveRefusedError as refusal:
            raise AuditError(session.renderer.render(refusal.reason)) from None
        emit(render_diff(plan.changes, session.renderer, terminal_for(arguments)))
        return carry_out(plan, session, workspace, arguments)
