"""`vault-audit archive`."""

from argparse import Namespace

from vault_audit.archive.plan import plan_archiving
from vault_audit.cli.changes import explaining_refusal, one_writer, show_and_make
from vault_audit.cli.common import open_session
from vault_audit.cli.options import READING, SHOWING, shared
from vault_audit.commands.move import scope_for
from vault_audit.sources import paths

OPTIONS = {
    "paths": {"nargs": "+", "metavar": "PATH"},
    **shared("--apply", *READING, *SHOWING),
}


def run(arguments: Namespace) -> int:
    targets = list(map(paths.absolute, arguments.paths))
    with explaining_refusal(arguments):
        scope = scope_for(targets, arguments.home, arguments.config)
    with open_session(arguments, scope) as session, one_writer(session, arguments):
        workspace = session.working_tree()
        with explaining_refusal(arguments, session):
            plan = plan_archiving(session, workspace, targets)
        return show_and_make(plan, session, workspace, arguments)
