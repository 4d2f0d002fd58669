"""`vault-audit budget`."""

from argparse import Namespace

from vault_audit.budget.measure import measure_working_tree
from vault_audit.cli.agent_option import AGENT
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.cli.options import READING, SHOWING, output_format, shared
from vault_audit.reports.budget_text import render_budget_text
from vault_audit.reports.data import render_budget_json
from vault_audit.reports.markdown import render_budget_markdown

OPTIONS = {
    **shared("path", "--since", *READING),
    **AGENT,
    **output_format("text", "json", "markdown"),
    **shared("--output", "--verbose", *SHOWING),
}


def run(arguments: Namespace) -> int:
    with open_session(arguments) as session:
        budget, notices = measure_working_tree(session, arguments.since, arguments.agent)
    notify(*map(session.renderer.render, notices))
    if arguments.format == "text":
        emit(render_budget_text(budget, terminal_for(arguments), verbose=arguments.verbose), arguments.output)
    elif arguments.format == "json":
        emit(render_budget_json(budget), arguments.output, encoding="utf-8")
    else:
        emit(render_budget_markdown(budget, arguments.lang), arguments.output, encoding="utf-8")
    return 0
