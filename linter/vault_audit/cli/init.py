"""`vault-audit init`."""

import os
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, tell, terminal_for
from vault_audit.cli.options import shared, switch
from vault_audit.commands.init.setup import SetupRequest, set_up
from vault_audit.engine.session import Session
from vault_audit.hosts import HOSTS
from vault_audit.messages.message import Message
from vault_audit.sources import paths

_HOSTS = {host.name: (host, host.home) for host in HOSTS if host.home and host.one_shot}
OPTIONS = {
    **shared("path"),
    "--scaffold": switch("create the recommended vault"),
    "--hook": switch("install a git hook that blocks secrets, or the rules of --select"),
    "--pre-push": switch("install a git hook that blocks a push whose commits bring a secret"),
    "--agent": {"choices": tuple(_HOSTS), "help": "install the skill and the guard for this host"},
    "--ci": switch("write a GitHub workflow"),
    **shared("--select"),
    "--source": {"metavar": "URL", "help": "the git URL from which the workflow installs vault-audit"},
    **shared("--home", "--today", "--lang"),
}


def run(arguments: Namespace) -> int:
    if arguments.scaffold:
        arguments.paths = arguments.paths or ["."]
        os.makedirs(paths.absolute(arguments.paths[0]), exist_ok=True)
    request = SetupRequest(arguments.scaffold, arguments.hook, arguments.pre_push, arguments.ci, arguments.source)
    with open_session(arguments) as session:
        # By itself, --agent may be run from anywhere, so it writes no configuration.
        for message, is_notice in set_up(session, request) if any(request) or not arguments.agent else ():
            if is_notice:
                notify(session.renderer.render(message))
            else:
                tell([session.renderer.render(message)])
        if arguments.agent:
            _set_up_agent(session, arguments)
    return 0


def _set_up_agent(session: Session, arguments: Namespace) -> None:
    from vault_audit.commands.init.agent import make_changes, plan_agent_setup
    from vault_audit.reports.diff import render_diff

    setup, render = plan_agent_setup(session.scope, *_HOSTS[arguments.agent]), session.renderer.render
    emit(render_diff(setup.changes, session.renderer, terminal_for(arguments)))
    for message in make_changes(setup):
        tell([render(message)])
    notify(*map(render, setup.notices))
    tell([render(Message("agent.try-it"))])
