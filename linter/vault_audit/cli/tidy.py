"""`vault-audit tidy`."""

import sys
from argparse import Namespace
from dataclasses import asdict

from vault_audit.cli.changes import make_if_asked, one_writer
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, terminal_for
from vault_audit.cli.options import READING, SHOWING, SWITCH, comma_separated, output_format, repeatable, shared
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.messages.message import Message
from vault_audit.messages.renderer import localize
from vault_audit.reports.data import render_document
from vault_audit.reports.diff import render_diff
from vault_audit.reports.plans import plan_data
from vault_audit.tidy.planner import TidyPlanner, TidyResult
from vault_audit.tidy.text import render_tidy_plan

OPTIONS = {
    **shared("path", "--apply"),
    "--interactive": SWITCH,
    "--only": repeatable("ID,...", comma_separated),
    **output_format("text", "json"),
    **shared(*READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    if arguments.interactive:
        from vault_audit.cli.interactive import run_interactively

        if arguments.only:
            raise AuditError("choose-one", options="--interactive, --only")
        return run_interactively(arguments, only_steps=True)
    with open_session(arguments) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        if all(map(workspace.why_skipped, workspace.snapshot.files)):
            raise AuditError("nothing-to-read", path=session.scope.root)
        result = TidyPlanner(session, workspace).plan(arguments.only)
        offered = {step.id for step in result.shown.steps if step.status != "refused"}
        if unknown := [name for name in arguments.only if name not in offered]:
            raise AuditError("worded", text=localize(arguments.lang, "tidy.unknown-step", ids=", ".join(unknown)))
        if not result.plan.changes:
            result.plan.notices.append(Message("tidy.nothing"))
        if arguments.format == "text":
            _show(result, session, arguments)
        outcome = make_if_asked(result.plan, session, workspace, arguments)
    if arguments.format == "json":
        changes = plan_data(result.plan, outcome, session.renderer)
        del changes["findings"]
        emit(render_document(asdict(result.shown) | changes), encoding="utf-8")
    return outcome.exit_code if outcome else 0


def _show(result: TidyResult, session: Session, arguments: Namespace) -> None:
    terminal = terminal_for(arguments)
    parts = [render_tidy_plan(result.shown, terminal)]
    if not arguments.apply:
        parts.append(render_diff(result.plan.changes, session.renderer, terminal))
    # The plan goes where it is seen first: a screen shows the end of the output, and a pager or an agent the start.
    emit("\n".join(filter(None, reversed(parts) if sys.stdout.isatty() else parts)))
