"""`vault-audit init`."""

import os
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import notify, tell
from vault_audit.cli.options import shared, switch
from vault_audit.commands.init.setup import Request, set_up
from vault_audit.sources import paths

OPTIONS = {
    **shared("path"),
    "--scaffold": switch("create the recommended vault"),
    "--hook": switch("install a git hook that blocks secrets, or the rules of --select"),
    "--pre-push": switch("install a git hook that blocks a push whose commits bring a secret"),
    "--ci": switch("write a GitHub workflow"),
    **shared("--select"),
    "--source": {"metavar": "URL", "help": "the git URL from which the workflow installs vault-audit"},
    **shared("--home", "--today", "--lang"),
}


def run(arguments: Namespace) -> int:
    if arguments.scaffold:
        arguments.paths = arguments.paths or ["."]
        os.makedirs(paths.absolute(arguments.paths[0]), exist_ok=True)
    request = Request(arguments.scaffold, arguments.hook, arguments.pre_push, arguments.ci, arguments.source)
    with open_session(arguments) as session:
        for message, is_notice in set_up(session, request):
            if is_notice:
                notify(session.renderer.render(message))
            else:
                tell([session.renderer.render(message)])
    return 0
