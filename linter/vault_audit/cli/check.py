"""`vault-audit check`."""

import os
from argparse import Namespace

from vault_audit.cli.common import open_session, publish
from vault_audit.cli.options import CHOOSING, READING, REPORTING, shared, switch
from vault_audit.commands.check import check_all, check_since, check_staged
from vault_audit.discovery.git_states import find_changes
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError

OPTIONS = {
    **shared("paths", *CHOOSING),
    "--staged": switch("audit the git index, and report what is new or worse than at HEAD"),
    **shared("--since"),
    "--pre-commit": switch("choose --since, --staged or everything from pre-commit's environment"),
    **shared(*READING, *REPORTING),
}


def run(arguments: Namespace) -> int:
    if sum(map(bool, (arguments.staged, arguments.since, arguments.pre_commit))) > 1:
        raise AuditError("choose one of --staged, --since and --pre-commit")
    with open_session(arguments) as session:
        report, audit = _check(session, arguments)
    budget = None
    if audit and arguments.format == "html":
        from vault_audit.commands.budget import measure

        budget = measure(session, audit.workspace, searched=set(audit.record.files))
    return publish(report, arguments, session.scope, budget)


def _check(session: Session, arguments: Namespace) -> tuple[Report, Audit | None]:
    since, staged = arguments.since, arguments.staged
    if arguments.pre_commit:
        # A hook is not told of `--all-files`. With nothing staged, only a commit (an amend) has an index set.
        since = os.environ.get("PRE_COMMIT_FROM_REF")
        staged = not since and ("GIT_INDEX_FILE" in os.environ or bool(find_changes(session.scope, None).files))
    if staged:
        return check_staged(session)
    return check_since(session, since) if since else check_all(session)
