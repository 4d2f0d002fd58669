"""`check --format html`: the findings, with the budgets and what `tidy` would free."""

from vault_audit.commands.budget import measure
from vault_audit.commands.tidy.planner import TidyPlanner
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.reports.groups import calls_for_tidy
from vault_audit.reports.html import render_html


def html_report(session: Session, report: Report, audit: Audit | None) -> str:
    budget = measure(session, audit.workspace, searched=set(audit.record.files)) if audit else None
    steps = []
    if audit and calls_for_tidy(report) and not report.failures:
        steps = [step for step in TidyPlanner(session, audit.workspace).plan().shown.steps if step.status == "planned"]
    return render_html(report, budget, steps, session.now.date(), session.options.language)
