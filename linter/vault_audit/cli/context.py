"""`vault-audit context`."""

from argparse import Namespace

from vault_audit.cli.agent_option import AGENT
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify
from vault_audit.cli.options import READING, SWITCH, shared
from vault_audit.commands.context import StartupPrompt
from vault_audit.messages.message import Message
from vault_audit.reports.terminal import inert

OPTIONS = {
    **shared("path"),
    "--project": {"metavar": "NAME"},
    **AGENT,
    "--inline": SWITCH,
    **shared(*READING, "--output", "--lang"),
}


def run(arguments: Namespace) -> int:
    with open_session(arguments) as session:
        prompt = StartupPrompt(session, session.working_tree(), arguments.project, arguments.agent)
    if prompt.other_projects:
        notify(session.renderer.render(Message("choose-project", names=list(prompt.other_projects))))
    emit(inert(prompt.inline() if arguments.inline else prompt.listing()), arguments.output, encoding="utf-8")
    return 0
