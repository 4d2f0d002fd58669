"""`vault-audit tidy`."""

import sys
import unicodedata
from argparse import Namespace
from dataclasses import asdict

from vault_audit.cli.changes import make_if_asked, one_writer
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, terminal_for, write_bytes
from vault_audit.cli.options import READING, SHOWING, SWITCH, comma_separated, output_format, repeatable, shared
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import Message
from vault_audit.messages.renderer import localize
from vault_audit.reports.data import render_document
from vault_audit.reports.diff import render_diff
from vault_audit.reports.plans import plan_data
from vault_audit.tidy.plan import TidyStep
from vault_audit.tidy.planner import TidyPlanner, TidyResult
from vault_audit.tidy.text import render_tidy_plan, render_tidy_step

OPTIONS = {
    **shared("path", "--apply"),
    "--interactive": SWITCH,
    "--only": repeatable("ID,...", comma_separated),
    **output_format("text", "json"),
    **shared(*READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    if arguments.interactive and arguments.format == "json":
        raise AuditError("worded", text=localize(arguments.lang, "tidy.interactive-json"))
    arguments.apply |= arguments.interactive
    with open_session(arguments) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        if all(map(workspace.why_skipped, workspace.snapshot.files)):
            raise AuditError("nothing-to-read", path=session.scope.root)
        result = TidyPlanner(session, workspace, _StepChooser(session, arguments).choose).plan()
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
    parts = [render_tidy_plan(result.shown, terminal, with_steps=not arguments.interactive)]
    if not arguments.apply:
        parts.append(render_diff(result.plan.changes, session.renderer, terminal))
    # The plan goes where it is seen first: a screen shows the end of the output, and a pager or an agent the start.
    emit("\n".join(filter(None, reversed(parts) if sys.stdout.isatty() else parts)))


class _StepChooser:
    """Decides on each step, by `--only` and by asking."""

    def __init__(self, session: Session, arguments: Namespace) -> None:
        self._session, self._only, self._terminal = session, arguments.only, terminal_for(arguments)
        # The answer for all further steps, once there is one.
        self._standing: bool | None = None if arguments.interactive else True

    def choose(self, step: TidyStep, alone: Plan) -> bool:
        if self._only and step.id not in self._only:
            return False
        if self._standing is not None:
            return self._standing
        emit(render_tidy_step(step, self._terminal))
        while (answer := self._ask()) not in ("y", "n", "a", "q"):
            if answer == "d":
                emit(render_diff(alone.changes, self._session.renderer, self._terminal))
        emit("\n")
        self._standing = {"a": True, "q": False}.get(answer)
        return answer in ("y", "a")

    def _ask(self) -> str:
        """The answer's first letter. The end of the input is `q`."""
        question = localize(self._terminal.language, "tidy.question")
        write_bytes(sys.stderr, question.encode(sys.stderr.encoding, "backslashreplace"))
        line = sys.stdin.readline()
        return unicodedata.normalize("NFKC", line).strip().lower()[:1] if line else "q"
