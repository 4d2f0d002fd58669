"""What the commands that change files share: making a plan, and saying what came of it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.apply import apply_plan
from vault_audit.fixes.lock import sole_writer
from vault_audit.fixes.plan import Outcome, Plan
from vault_audit.messages.message import FilePath, Message
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.moves.model import MoveRefusedError
from vault_audit.notes.mask import SecretMask
from vault_audit.reports.diff import render_diff
from vault_audit.shells import owners_shell, quoted
from vault_audit.workspace.workspace import Workspace


def one_writer(session: Session, arguments: Namespace) -> AbstractContextManager[None]:
    """Hold this from before the files are read: a second run then waits, and plans from what the first one left."""
    if not (arguments.apply or getattr(arguments, "undo", False)):
        return nullcontext()
    return sole_writer(session.scope.roots, arguments.command, lambda message: tell_user(session, message))


@contextmanager
def explaining_refusal(arguments: Namespace, session: Session | None = None) -> Iterator[None]:
    """Turn a refused move into the error that the user sees."""
    try:
        yield
    except MoveRefusedError as refusal:
        renderer = session.renderer if session else MessageRenderer(arguments.lang, SecretMask())
        raise AuditError("worded", text=renderer.render(refusal.reason)) from None


def show_and_make(plan: Plan, session: Session, workspace: Workspace, arguments: Namespace) -> int:
    """Print the plan's diff, and make it if asked. Returns the exit status."""
    emit(render_diff(plan.changes, session.renderer, terminal_for(arguments)))
    outcome = make_if_asked(plan, session, workspace, arguments)
    return outcome.exit_code if outcome else 0


def make_if_asked(plan: Plan, session: Session, workspace: Workspace, arguments: Namespace) -> Outcome | None:
    """Make the plan if `--apply` is given. All that it says goes to stderr."""
    tell_user(session, *session.scope.notices, *plan.notices)
    if not plan.changes:
        return None
    if not arguments.apply:
        tell_user(session, Message("would-change", count=len(plan.changes)))
        return None
    with one_writer(session, arguments):
        outcome = apply_plan(plan, workspace, arguments.command)
    closing = [Message("changed-meanwhile", path=FilePath(path)) for path in outcome.left_alone]
    closing += [Message("fix.hard-link", path=FilePath(path)) for path in outcome.hard_linked]
    if outcome.changed:
        closing.append(Message("changed", count=len(outcome.changed), root=quoted_root(session)))
    if any(path in workspace.host_files for path in outcome.changed):
        closing.append(Message("new-conversation"))
    if plan.masks_secrets:
        closing.append(Message("revoke-anyway"))
    tell_user(session, *closing)
    return outcome


def quoted_root(session: Session) -> str:
    """The root as a word of a printed command."""
    shown = session.renderer.path(session.scope.root)
    return quoted("./" * shown.startswith("-") + shown, owners_shell())


def tell_user(session: Session, *messages: Message) -> None:
    notify(*dict.fromkeys(map(session.renderer.render, messages)))
