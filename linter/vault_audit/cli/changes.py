"""What the commands that change files share: making a plan, and saying what came of it."""

import shlex
from argparse import Namespace

from vault_audit.cli.console import notify
from vault_audit.engine.session import Session
from vault_audit.fixes.apply import apply_plan
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import FilePath, Message
from vault_audit.workspace.workspace import Workspace


def carry_out(plan: Plan, session: Session, workspace: Workspace, arguments: Namespace) -> int:
    """Make the plan if `--apply` is given, and return the exit status. All that it says goes to stderr."""
    tell_user(session, *session.scope.notices, *plan.notices)
    if not plan.changes:
        return 0
    if not arguments.apply:
        tell_user(session, Message("would-change", count=len(plan.changes)))
        return 0
    outcome = apply_plan(plan, workspace, arguments.command)
    root = shlex.quote(session.renderer.path(workspace.root))
    closing = [Message("changed-meanwhile", path=FilePath(path)) for path in outcome.left_alone]
    closing.append(Message("changed", count=len(outcome.changed), root=root))
    if any(path in workspace.host_files for path in outcome.changed):
        closing.append(Message("new-conversation"))
    if plan.masks_secrets:
        closing.append(Message("revoke-anyway"))
    tell_user(session, *closing)
    return int(bool(outcome.left_alone))


def tell_user(session: Session, *messages: Message) -> None:
    notify(*dict.fromkeys(map(session.renderer.render, messages)))
