"""Sending a report out, in the format that was asked for."""

from argparse import Namespace

from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.sources import paths
from vault_audit.sources.git import find_top


def publish(report: Report, arguments: Namespace, session: Session, audit: Audit | None = None) -> int:
    """Print or write the report, with its notices. Returns the exit code."""
    notify(*report.notices)
    write_report(render_report(report, arguments, session, audit), arguments)
    notify(*report.failures)
    return report.exit_code(arguments.fail_on)


def write_report(text: str, arguments: Namespace) -> None:
    if arguments.format == "obsidian" and arguments.output:
        from vault_audit.commands.health import save_health_note

        save_health_note(arguments.output, text)
    else:
        emit(text, arguments.output, encoding=None if arguments.format in ("text", "concise") else "utf-8")


def render_report(report: Report, arguments: Namespace, session: Session, audit: Audit | None) -> str:
    """Each format's code is imported only when it is chosen."""
    match arguments.format:
        case "text":
            from vault_audit.reports.text import render_text

            return render_text(report, terminal_for(arguments), verbose=arguments.verbose)
        case "concise":
            from vault_audit.reports.text import render_concise

            return render_concise(report, terminal_for(arguments))
        case "markdown":
            from vault_audit.reports.markdown import render_markdown

            return render_markdown(report, arguments.lang)
        case "html":
            from vault_audit.html_report.page import html_report

            return html_report(session, report, audit)
        case "obsidian":
            from vault_audit.commands.health import health_note

            return health_note(session, report, audit, arguments.output)
        case "json":
            from vault_audit.reports.data import render_json

            return render_json(report)
    top = find_top(session.scope.root) or paths.absolute(".")
    if arguments.format == "sarif":
        from vault_audit.reports.sarif import left_out, render_sarif

        notify(*left_out(report, arguments.lang))
        return render_sarif(report, top, arguments.lang)
    from vault_audit.reports.ci import render_github, render_gitlab

    return (render_github if arguments.format == "github" else render_gitlab)(report, top)
