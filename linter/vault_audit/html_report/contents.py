"""`check --format html`: the findings, with the budgets and what `tidy` would free."""

from vault_audit.budget.measure import measure
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.html_report.page import render_html
from vault_audit.reports.groups import calls_for_tidy
from vault_audit.tidy.planner import TidyPlanner


def html_report(session: Session, report: Report, audit: Audit | None) -> str:
    budget = measure(session, audit.workspace) if audit else None
    steps = []
    if audit and calls_for_tidy(report) and not report.failures:
        steps = [step for step in TidyPlanner(session, audit.workspace).plan().shown.steps if step.status == "planned"]
    return render_html(report, budget, steps, session.now.date(), session.options.language)
