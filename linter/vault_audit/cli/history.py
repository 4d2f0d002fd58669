"""`vault-audit history`."""

import os
import sys
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import notify, tell
from vault_audit.cli.options import CHOOSING, REPORTING, SWITCH, shared
from vault_audit.cli.publish import publish
from vault_audit.discovery.git_scope import find_git_scope
from vault_audit.errors import AuditError
from vault_audit.history.after_leak import steps_after_leak
from vault_audit.history.scan import HistoryScan
from vault_audit.messages.message import FilePath, Message

OPTIONS = {
    **shared("path"),
    "--since": {"metavar": "REF"},
    "--accept": SWITCH,
    "--pre-push": SWITCH,
    "--remote": {"metavar": "NAME", "default": ""},
    **shared(*CHOOSING, "--config", "--today", *REPORTING),
}


def run(arguments: Namespace) -> int:
    if arguments.pre_push:
        return _run_before_push(arguments)
    with open_session(arguments) as session:
        history = HistoryScan(session)
        history.scan(arguments.since)
    if arguments.accept:
        message = Message("accepted", count=history.accept(), path=FilePath(session.scope.baseline_path))
        notify(session.renderer.render(message))
    code = publish(history.report(), arguments, session)
    if arguments.format == "text" and not arguments.output and (leaks := history.leaks()):
        steps = steps_after_leak(session, leaks)
        tell(["", *("   " * depth + session.renderer.render(line) for depth, line in steps)])
    return code


def _run_before_push(arguments: Namespace) -> int:
    from vault_audit.history.push import PushScan
    from vault_audit.sources.pushes import push_from_pre_commit, read_push

    if arguments.since or arguments.accept:
        raise AuditError("pre-push-with-options")
    push = None if arguments.remote else push_from_pre_commit(os.environ)
    if push is None and sys.stdin.isatty():
        raise AuditError("pre-push-by-hand")
    push = push or read_push(os.fsdecode(sys.stdin.buffer.read()), arguments.remote)
    revision = push.tips[0] if len(push.tips) == 1 else None
    scope = find_git_scope(arguments.paths, (), arguments.config, revision, in_hook=True)
    with open_session(arguments, scope) as session:
        report = PushScan(session, push).scan_push()
    return publish(report, arguments, session)
