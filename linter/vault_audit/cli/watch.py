"""`vault-audit check --watch`."""

import sys
import time
from argparse import Namespace

from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, notify_error
from vault_audit.cli.publish import render_report, write_report
from vault_audit.commands.check import check_all
from vault_audit.commands.watch import changes, could_change_findings
from vault_audit.errors import AuditError
from vault_audit.messages.message import Message
from vault_audit.reports.summary import what_was_found
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_CLEAR_SCREEN = "\x1b[2J\x1b[H"


class Watcher:
    """Keeps a report current, until it is interrupted."""

    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._output = paths.absolute(arguments.output) if arguments.output else None
        self._workspace: Workspace | None = None
        self._shown: str | None = None

    def run(self) -> int:
        with open_session(self._arguments) as session:
            roots = session.scope.roots
        for _ in changes(roots, self._matters):
            try:
                self._audit()
            except AuditError as error:
                # At the start it is a mistake in the command. Later, more likely a file that is half written.
                if self._workspace is None:
                    raise
                notify_error(error.text(self._arguments.lang), self._arguments)
                self._shown = None
        return 0

    def _matters(self, path: str, is_edit: bool) -> bool:
        return path != self._output and (not self._workspace or could_change_findings(self._workspace, path, is_edit))

    def _audit(self) -> None:
        arguments = self._arguments
        with open_session(arguments) as session:
            report, audit = check_all(session)
        text = render_report(report, arguments, session, audit)
        is_news = text != self._shown
        if is_news and not self._output and sys.stdout.isatty():
            emit(_CLEAR_SCREEN)
        # The health note is put back even with no news, in case it was deleted.
        if is_news or (self._output and arguments.format == "obsidian"):
            write_report(text, arguments)
        if is_news:
            verdict = what_was_found(report, arguments.lang)
            status = Message("overview.watching", time=time.strftime("%H:%M:%S"), verdict=verdict)
            notify(*report.notices, *report.failures, session.renderer.render(status))
        self._workspace, self._shown = audit.workspace, text
