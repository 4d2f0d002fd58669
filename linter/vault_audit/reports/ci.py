"""Findings as GitHub annotations, and as GitLab Code Quality."""

from typing import Any

from vault_audit.engine.report import Finding, Location, Report
from vault_audit.reports.data import dump_json
from vault_audit.reports.terminal import one_line
from vault_audit.sources import paths

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}
_GITLAB_LEVELS = {"error": "major", "warning": "minor", "info": "info"}


def path_from_top(place: Location, top: str) -> str:
    """CI systems take paths from the repository's root, wherever the command ran."""
    return paths.display(paths.join(paths.absolute("."), place.path), top)


def render_github(report: Report, top: str) -> str:
    """Worst first: GitHub shows only the first few annotations of a step."""
    lines = []
    for finding in report.worst_first():
        properties = {"file": path_from_top(finding, top), "line": finding.line, "endLine": finding.end_line}
        if finding.line == finding.end_line:
            properties |= {"col": finding.column, "endColumn": finding.end_column}
        properties["title"] = f"vault-audit ({finding.rule})"
        listed = ",".join(
            f"{key}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
        )
        related = [f"{path_from_top(place, top)}:{place.line}: {place.message}" for place in finding.related]
        body = "%0A".join(map(_escape, [finding.message, *related, finding.help]))
        lines.append(f"::{_GITHUB_LEVELS[finding.severity]} {listed}::{body}\n")
    return "".join(lines)


def _escape(text: str) -> str:
    return one_line(text).replace("%", "%25")


def render_gitlab(report: Report, top: str) -> str:
    return dump_json([_gitlab_issue(finding, top) for finding in report.findings])


def _gitlab_issue(finding: Finding, top: str) -> dict[str, Any]:
    is_critical = (finding.family, finding.severity) == ("secrets", "error")
    return {
        "description": finding.message,
        "check_name": finding.rule,
        "fingerprint": finding.fingerprint,
        "severity": "critical" if is_critical else _GITLAB_LEVELS[finding.severity],
        "location": {"path": path_from_top(finding, top), "lines": {"begin": finding.line, "end": finding.end_line}},
    }
