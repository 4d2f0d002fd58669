"""`fix --interactive` and `tidy --interactive`: a question for each problem, and one change at the end."""

from argparse import Namespace
from contextlib import suppress

from vault_audit.cli.changes import make_if_asked, tell_user
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, tell, terminal_for
from vault_audit.cli.prompts import ask_text, can_ask, choose, confirm
from vault_audit.engine.findings import make_report
from vault_audit.engine.session import Session
from vault_audit.errors import INTERRUPTED, AuditError
from vault_audit.fixes.plan import Plan
from vault_audit.mending.mender import Mender
from vault_audit.mending.model import Decision, MendChoice
from vault_audit.mending.shown import render_decision
from vault_audit.messages.message import Message
from vault_audit.moves.model import MoveRefusedError
from vault_audit.reports.diff import render_diff
from vault_audit.reports.summary import what_was_found


def run_interactively(arguments: Namespace, *, only_steps: bool = False) -> int:
    """Ask about each problem, write the changes, and return the exit status.

    Ctrl-C ends the questions as "finish" does: what has been accepted is written, and nothing else.
    """
    if arguments.format != "text" or not can_ask():
        raise AuditError("needs-terminal")
    arguments.apply, code = True, INTERRUPTED
    with open_session(arguments) as session:
        workspace = session.working_tree()
        mender = Mender(session, workspace, only_steps=only_steps)
        with suppress(KeyboardInterrupt):
            _Dialogue(session, mender, arguments).run()
            code = 0
        plan = mender.plan()
        plan.notices += [] if plan.changes else [Message("mend.nothing-changed")]
        outcome = make_if_asked(plan, session, workspace, arguments)
    if not (outcome and outcome.exit_code):
        tell([what_was_found(make_report(mender.audit, session.renderer), arguments.lang)])
    return code or (outcome.exit_code if outcome else 0)


class _Dialogue:
    """Asks about each open problem in turn."""

    def __init__(self, session: Session, mender: Mender, arguments: Namespace) -> None:
        self._session, self._mender, self._terminal = session, mender, terminal_for(arguments)
        self._say = session.renderer.render

    def run(self) -> None:
        while decisions := self._mender.decisions():
            emit("\n" + render_decision(decisions[0], self._session, self._mender.audit.workspace, self._terminal))
            if not self._settle(decisions[0], len(decisions)):
                return

    def _settle(self, decision: Decision, left: int) -> bool:
        """Ask until a change is taken or the problem is skipped. False if the owner wants to finish."""
        choices = self._mender.choices(decision)
        # Where there is one change to propose, its diff comes before the question.
        proposed = next((one for one in choices if one.name in ("fix", "move")), None)
        plan = proposed and self._shown_plan(proposed, "")
        choices = [one for one in choices if plan or one is not proposed]
        answers: dict[str, MendChoice | str] = {self._say(choice.label): choice for choice in choices}
        answers |= {self._say(Message(f"mend.{name}")): name for name in ("skip", "finish")}
        while isinstance(choice := choose(self._say(Message("mend.question", count=left)), answers), MendChoice):
            if self._take(plan if choice is proposed else self._confirmed_plan(choice)):
                return True
        self._mender.skip(decision)
        return choice == "skip"

    def _confirmed_plan(self, choice: MendChoice) -> Plan | None:
        text = ask_text(self._say(choice.question), choice.default) if choice.question else ""
        plan = self._shown_plan(choice, text)
        return plan if plan and confirm(self._say(Message("mend.confirm"))) else None

    def _shown_plan(self, choice: MendChoice, text: str) -> Plan | None:
        try:
            plan = choice.plan(text)
        except MoveRefusedError as refusal:
            tell_user(self._session, refusal.reason)
            return None
        emit(render_diff(plan.changes, self._session.renderer, self._terminal))
        tell_user(self._session, *plan.notices)
        return plan if plan.changes else None

    def _take(self, plan: Plan | None) -> bool:
        try:
            if plan:
                self._mender.take(self._mender.try_plan(plan))
        except MoveRefusedError as refusal:
            tell_user(self._session, refusal.reason)
            return False
        return plan is not None
