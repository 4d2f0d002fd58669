"""`check --format html`: the findings, with the budgets beside them."""

from vault_audit.commands.budget import measure
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.reports.html import render_html


def html_report(session: Session, report: Report, audit: Audit | None) -> str:
    budget = measure(session, audit.workspace, searched=set(audit.record.files)) if audit else None
    return render_html(report, budget, session.now.date(), session.options.language)
