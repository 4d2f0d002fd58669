"""`vault-audit usage`."""

from argparse import Namespace
from dataclasses import replace

from vault_audit.checks import USAGE
from vault_audit.cli.common import open_session
from vault_audit.cli.console import emit, notify, terminal_for
from vault_audit.cli.options import READING, SHOWING, at_least, output_format, shared
from vault_audit.engine.findings import make_report
from vault_audit.errors import AuditError
from vault_audit.filters.chain import without_allowed
from vault_audit.usage.collect import collect_usage
from vault_audit.usage.report import render_usage, render_usage_json

OPTIONS = {
    **shared("path"),
    "--days": {"type": at_least(1), "default": 90, "metavar": "N"},
    **output_format("text", "json"),
    **shared("--verbose", *READING, *SHOWING),
}
# No record is older than Unix time.
_MOST_DAYS = 20_000


def run(arguments: Namespace) -> int:
    arguments.select = [USAGE]
    with open_session(arguments) as session:
        workspace = session.working_tree()
        usage, notices = collect_usage(workspace, min(arguments.days, _MOST_DAYS))
        if not usage.homes:
            raise AuditError("no-agent-for-usage", path=session.scope.root)
        audit = without_allowed(session.run(workspace, (), usage=usage))
        audit.require_no_failure()
    said = tuple(dict.fromkeys(map(session.renderer.render, (*session.scope.notices, *notices))))
    report = replace(make_report(audit, session.renderer), notices=said)
    notify(*report.notices)
    if arguments.format == "json":
        emit(render_usage_json(usage, report, session, arguments.days), encoding="utf-8")
    else:
        emit(render_usage(usage, report, session, terminal_for(arguments), verbose=arguments.verbose))
    return 0
