"""`vault-audit fix`."""

from argparse import Namespace

from vault_audit.cli.changes import carry_out, tell_user
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, terminal_for
from vault_audit.cli.options import CHOOSING, READING, SHOWING, shared, switch
from vault_audit.errors import AuditError
from vault_audit.fixes.apply import undo
from vault_audit.fixes.planner import Planner
from vault_audit.messages.message import FilePath, Message
from vault_audit.reports.diff import render_diff

OPTIONS = {
    **shared("paths", "--apply"),
    "--unsafe": switch("add the fixes that remove or move text that you may want"),
    "--undo": switch("restore what the last --apply changed"),
    **shared(*CHOOSING, *READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    if arguments.undo and (arguments.apply or arguments.unsafe or arguments.select or arguments.ignore):
        raise AuditError(
            "--undo restores the whole of the last run, and takes no --apply, --unsafe, --select or --ignore"
        )
    with open_session(arguments) as session:
        if arguments.undo:
            outcome = undo(session.scope.root)
            refused = [Message("edited-later", path=FilePath(path)) for path in outcome.left_alone]
            tell_user(session, *refused, Message("restored", count=len(outcome.changed)))
            return int(bool(refused))
        workspace = session.working_tree()
        plan = Planner(session, workspace, unsafe=arguments.unsafe).plan()
    emit(render_diff(plan.changes, session.renderer, terminal_for(arguments)))
    if not plan.changes:
        plan.notices.append(Message("nothing-to-fix"))
    return carry_out(plan, session, workspace, arguments)
