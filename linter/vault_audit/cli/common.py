"""What the auditing commands share: reading their options, and sending out a report."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from vault_audit.cli.console import emit, notify, progress_bar, terminal_for
from vault_audit.discovery.scope import Scope, find_scope
from vault_audit.engine.report import Report
from vault_audit.engine.session import Options, Session
from vault_audit.sources import paths
from vault_audit.sources.git import find_top

if TYPE_CHECKING:
    from vault_audit.reports.costs import Budget


@contextmanager
def open_session(arguments: Namespace) -> Iterator[Session]:
    """The session that the arguments describe. Inside the block, a long run shows its progress."""
    given = vars(arguments)
    scope = find_scope(arguments.paths, given.get("home", ()), given.get("config"))
    with progress_bar() as progress:
        options = Options(
            select=given.get("select", ()),
            ignore=given.get("ignore", ()),
            today=given.get("today"),
            use_gitignore=not given.get("no_gitignore"),
            language=arguments.lang,
            progress=progress,
            may_fork=True,
        )
        yield Session(scope, options)


def publish(report: Report, arguments: Namespace, scope: Scope, budget: "Budget | None" = None) -> int:
    notify(*report.notices)
    is_text = arguments.format == "text"
    emit(_render(report, arguments, scope, budget), arguments.output, encoding=None if is_text else "utf-8")
    notify(*report.failures)
    return report.exit_code(arguments.fail_on)


def _render(report: Report, arguments: Namespace, scope: Scope, budget: "Budget | None") -> str:
    if arguments.format == "text":
        from vault_audit.reports.text import render_text

        return render_text(report, terminal_for(arguments), verbose=arguments.verbose)
    if arguments.format == "markdown":
        from vault_audit.reports.markdown import render_markdown

        return render_markdown(report, arguments.lang)
    if arguments.format == "html":
        from vault_audit.reports.html import render_html

        return render_html(report, budget, arguments.lang)
    from vault_audit.reports import data

    if arguments.format == "json":
        return data.render_json(report)
    render = {"sarif": data.render_sarif, "github": data.render_github, "gitlab": data.render_gitlab}[arguments.format]
    return render(report, find_top(scope.root) or paths.absolute("."))
