"""`vault-audit fix`."""

from argparse import Namespace
from typing import Any

from vault_audit.cli.changes import explaining_refusal, make_if_asked, one_writer, quoted_root, tell_user
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, tell, terminal_for
from vault_audit.cli.options import CHOOSING, READING, SHOWING, SWITCH, output_format, shared
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.planner import FixPlanner
from vault_audit.fixes.runs import runs_of
from vault_audit.fixes.undo import explaining_failure, undo
from vault_audit.mending.by_name import chosen_plan, open_problems
from vault_audit.messages.message import FilePath, Message
from vault_audit.reports import plans
from vault_audit.reports.diff import render_diff

OPTIONS = {
    **shared("paths", "--apply"),
    "--unsafe": SWITCH,
    "--finding": {"metavar": "FINGERPRINT"},
    "--choose": {"metavar": "CHOICE"},
    "--text": {"metavar": "TEXT"},
    "--interactive": SWITCH,
    "--undo": SWITCH,
    "--runs": SWITCH,
    "--run": {"dest": "number", "type": int, "metavar": "N"},
    **output_format("text", "json"),
    **shared(*CHOOSING, *READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    _refuse_mixed_modes(arguments)
    if arguments.interactive:
        from vault_audit.cli.interactive import run_interactively

        return run_interactively(arguments)
    if not (arguments.undo or arguments.runs):
        return _fix(arguments)
    with open_session(arguments) as session:
        return _undo(session, arguments) if arguments.undo else _list_runs(session, arguments)


def _refuse_mixed_modes(arguments: Namespace) -> None:
    plans_fixes = any((arguments.apply, arguments.unsafe, arguments.select, arguments.ignore, arguments.finding))
    plans_fixes = plans_fixes or arguments.interactive
    if arguments.interactive and arguments.finding:
        raise AuditError("choose-one", options="--interactive, --finding")
    if (arguments.choose and not arguments.finding) or (arguments.text is not None and not arguments.choose):
        raise AuditError("choose-needs-finding")
    if arguments.undo and (plans_fixes or arguments.runs):
        raise AuditError("undo-with-options")
    if arguments.runs and plans_fixes:
        raise AuditError("runs-with-options")
    if arguments.number is not None and not arguments.undo:
        raise AuditError("run-without-undo")


def _fix(arguments: Namespace) -> int:
    with open_session(arguments) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        if arguments.choose:
            with explaining_refusal(arguments, session):
                plan = chosen_plan(session, workspace, arguments.finding, arguments.choose, arguments.text)
        else:
            plan = FixPlanner(session, workspace, unsafe=arguments.unsafe).plan(arguments.finding)
        if not plan.changes:
            plan.notices.append(Message("nothing-to-fix"))
        if arguments.format == "text":
            emit(render_diff(plan.changes, session.renderer, terminal_for(arguments)))
        outcome = make_if_asked(plan, session, workspace, arguments)
    if arguments.format == "json":
        lists_problems = not (arguments.apply or arguments.finding)
        problems = {"problems": open_problems(session, workspace)} if lists_problems else {}
        _emit_json(problems | plans.plan_data(plan, outcome, session.renderer))
    return outcome.exit_code if outcome else 0


def _undo(session: Session, arguments: Namespace) -> int:
    root = session.scope.root
    with one_writer(session, arguments):
        outcome = undo(root, 1 if arguments.number is None else arguments.number)
        with explaining_failure():
            others = len(runs_of(root)) - bool(outcome.left_alone)
    closing = [Message("edited-later", path=FilePath(path)) for path in outcome.left_alone]
    closing.append(Message("restored", count=len(outcome.changed)))
    if others:
        closing += [Message("fix.skip-run")] if outcome.left_alone else []
        closing.append(Message("fix.earlier-runs", count=others, root=quoted_root(session)))
    tell_user(session, *closing)
    if arguments.format == "json":
        _emit_json(plans.outcome_data(outcome, session.renderer))
    return outcome.exit_code


def _list_runs(session: Session, arguments: Namespace) -> int:
    with explaining_failure():
        runs = runs_of(session.scope.root)
        # A run may have removed a password that a file's name still repeats.
        for note in (note for run in runs for note in run.old_notes()):
            session.mask.learn(note)
    if arguments.format == "json":
        _emit_json(plans.runs_data(runs, session.renderer))
    elif runs:
        tell(plans.run_lines(runs, session.renderer))
    else:
        tell_user(session, Message("fix.no-runs"))
    return 0


def _emit_json(fields: dict[str, Any]) -> None:
    from vault_audit.reports.data import render_document

    emit(render_document(fields), encoding="utf-8")
