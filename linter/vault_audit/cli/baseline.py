"""`vault-audit baseline`."""

from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import notify, tell
from vault_audit.cli.options import CHOOSING, READING, shared
from vault_audit.commands.baseline import accept_findings
from vault_audit.messages.message import FilePath, Message

OPTIONS = shared("path", *CHOOSING, *READING, "--lang")


def run(arguments: Namespace) -> int:
    with open_session(arguments) as session:
        audit = accept_findings(session)
    scope, render = session.scope, session.renderer.render
    notify(*map(render, scope.notices))
    if secrets := sum(violation.rule.family == "secrets" for violation in audit.violations):
        notify(render(Message("accepted-secrets", count=secrets)))
    tell([render(Message("accepted", count=len(audit.shown), path=FilePath(scope.baseline_path)))])
    return 0
