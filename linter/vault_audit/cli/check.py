"""`vault-audit check`."""

import os
import sys
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import tell
from vault_audit.cli.options import CHOOSING, READING, REPORTING, SWITCH, shared
from vault_audit.cli.publish import publish
from vault_audit.commands.check import check_all, check_range, check_since, check_staged
from vault_audit.discovery.git_scope import find_git_scope
from vault_audit.discovery.git_states import find_changes
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.hosts import HOSTS
from vault_audit.messages.message import Message

OPTIONS = {
    **shared("paths", *CHOOSING),
    "--staged": SWITCH,
    **shared("--since"),
    "--pre-commit": SWITCH,
    "--watch": SWITCH,
    "--stdin-filename": {"metavar": "PATH"},
    **shared(*READING, *REPORTING),
}
_ASKABLE = {host.name for host in HOSTS if host.one_shot}
_MODES = ("staged", "since", "pre_commit", "watch", "stdin_filename")


def run(arguments: Namespace) -> int:
    if sum(bool(getattr(arguments, mode)) for mode in _MODES) > 1:
        raise AuditError("choose-one", options=", ".join(f"--{mode.replace('_', '-')}" for mode in _MODES))
    if arguments.watch:
        from vault_audit.cli.watch import Watcher

        return Watcher(arguments).run()
    if arguments.stdin_filename:
        return _run_on_stdin(arguments)
    start, end = _range_of_pre_commit(arguments)
    staged = arguments.staged or (arguments.pre_commit and not start and _is_committing(arguments))
    scope = None
    if staged or end:
        in_hook = arguments.pre_commit or "GIT_INDEX_FILE" in os.environ
        scope = find_git_scope(arguments.paths, arguments.home, arguments.config, end, in_hook=in_hook)
    with open_session(arguments, scope) as session:
        if staged:
            report, audit = check_staged(session)
        else:
            report, audit = _check(session, arguments.since or start, end)
    code = publish(report, arguments, session, audit)
    is_by_hand = not (arguments.pre_commit or arguments.output or arguments.select or "GIT_INDEX_FILE" in os.environ)
    if audit and is_by_hand and report.mode == "all" and arguments.format == "text":
        _mention_review(session, audit)
    return code


def _mention_review(session: Session, audit: Audit) -> None:
    from vault_audit.filters.review.lines import needs_review

    if needs_review(audit):
        hosts = (agent.host for agent in audit.workspace.agents if agent.files)
        command = session.command("review", *next((["--with", name] for name in hosts if name in _ASKABLE), []))
        key = "review.due" if session.scope.has_review else "review.first"
        tell([session.renderer.render(Message(key, command=command))])


def _run_on_stdin(arguments: Namespace) -> int:
    from vault_audit.commands.unsaved import check_unsaved, scope_of_file

    if arguments.paths not in ([], ["-"]):
        raise AuditError("stdin-filename-with-path")
    with open_session(arguments, scope_of_file(arguments.stdin_filename, arguments.home, arguments.config)) as session:
        report, audit = check_unsaved(session, sys.stdin.buffer.read())
    return publish(report, arguments, session, audit)


def _range_of_pre_commit(arguments: Namespace) -> tuple[str | None, str | None]:
    start = os.environ.get("PRE_COMMIT_FROM_REF") if arguments.pre_commit else None
    return (start, os.environ.get("PRE_COMMIT_TO_REF") or None) if start else (None, None)


def _is_committing(arguments: Namespace) -> bool:
    """A hook is not told of `--all-files`. With nothing staged, only a commit (an amend) has an index set."""
    if "GIT_INDEX_FILE" in os.environ:
        return True
    scope = find_git_scope(arguments.paths, arguments.home, arguments.config, None, in_hook=True)
    return bool(find_changes(scope, None).files)


def _check(session: Session, since: str | None, end: str | None) -> tuple[Report, Audit | None]:
    if since and end:
        return check_range(session, since, end)
    return check_since(session, since) if since else check_all(session)
