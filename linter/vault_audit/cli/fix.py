"""`vault-audit fix`."""

import shlex
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.cli.options import CHOOSING, READING, SHOWING, shared, switch
from vault_audit.errors import AuditError
from vault_audit.fixes.apply import Outcome, apply_plan, undo
from vault_audit.fixes.plan import Planner
from vault_audit.messages.message import FilePath, Message
from vault_audit.messages.renderer import MessageRenderer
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
        scope, renderer = session.scope, session.renderer
        if arguments.undo:
            return _conclude(undo(scope.root), "restored", "edited-later", renderer, scope.root)
        workspace = session.working_tree()
        plan = Planner(session, workspace, unsafe=arguments.unsafe).plan()
    emit(render_diff(plan.changes, renderer, terminal_for(arguments)))
    notices = [*scope.notices, *plan.notices]
    if plan.unsafe_left:
        notices.append(Message("unsafe-left", count=plan.unsafe_left))
    notify(*dict.fromkeys(map(renderer.render, notices)))
    if not (arguments.apply and plan.changes):
        notify(
            renderer.render(
                Message("would-change", count=len(plan.changes)) if plan.changes else Message("nothing-to-fix")
            )
        )
        return 0
    planned = {change.path for group in plan.groups for change in group}
    locks = {store.lock for agent in workspace.agents for store in agent.stores if store.note.path in planned}
    outcome = apply_plan(plan, scope.root, locks)
    code = _conclude(outcome, "changed", "changed-meanwhile", renderer, scope.root)
    if any(path in workspace.host_files for path in outcome.changed):
        notify(renderer.render(Message("new-conversation")))
    if plan.masks_secrets:
        notify(renderer.render(Message("revoke-anyway")))
    return code


def _conclude(outcome: Outcome, done: str, refused: str, renderer: MessageRenderer, root: str) -> int:
    notify(*(renderer.render(Message(refused, path=FilePath(path))) for path in outcome.left_alone))
    notify(renderer.render(Message(done, count=len(outcome.changed), root=shlex.quote(renderer.path(root)))))
    return int(bool(outcome.left_alone))
