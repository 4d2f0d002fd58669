"""`vault-audit history`."""

from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import notify
from vault_audit.cli.options import CHOOSING, REPORTING, shared, switch
from vault_audit.cli.publish import publish
from vault_audit.commands.history import HistoryScan
from vault_audit.messages.message import FilePath, Message

OPTIONS = {
    **shared("path"),
    "--since": {"metavar": "REF", "help": "read only the commits after REF"},
    "--accept": switch("accept the secrets found, once revoked, into the baseline"),
    **shared(*CHOOSING, "--config", "--today", *REPORTING),
}


def run(arguments: Namespace) -> int:
    with open_session(arguments) as session:
        history = HistoryScan(session)
        history.scan(arguments.since)
    if arguments.accept:
        message = Message("accepted", count=history.accept(), path=FilePath(session.scope.baseline_path))
        notify(session.renderer.render(message))
    return publish(history.report(), arguments, session)
