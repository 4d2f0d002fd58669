"""Findings and budgets for programs: JSON, SARIF, GitHub annotations and GitLab Code Quality."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from vault_audit import __version__
from vault_audit.config.catalog import Rule
from vault_audit.engine.report import Finding, Location, Report
from vault_audit.reports.terminal import one_line
from vault_audit.sources import paths

if TYPE_CHECKING:
    from vault_audit.reports.costs import Budget

_SCHEMA = 1
_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_SARIF_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}
_GITLAB_LEVELS = {"error": "major", "warning": "minor", "info": "info"}
# JSON leaves these as they are, but a terminal or a CI runner would act on them.
_ACTIVE = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))}


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2).translate(_ACTIVE).replace("##[", "##\\u005b") + "\n"


def render_document(fields: dict[str, Any]) -> str:
    """A command's JSON, under the schema's and the program's version."""
    return _dump({"schema": _SCHEMA, "version": __version__, **fields})


def render_json(report: Report) -> str:
    summary = asdict(report.summary) | {
        "agents": [{"host": agent.host, "root": agent.root} for agent in report.summary.agents]
    }
    findings = list(map(_finding, report.findings))
    extras = {"notices": report.notices, "failures": report.failures}
    return _dump({"schema": _SCHEMA, "version": __version__, "summary": summary, "findings": findings, **extras})


def render_budget_json(budget: "Budget") -> str:
    return render_document(asdict(budget))


def _position(place: Location) -> dict[str, Any]:
    return {name: getattr(place, name) for name in ("path", "line", "column", "end_line", "end_column")}


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        **{name: getattr(finding, name) for name in ("rule", "family", "severity", "message", "help")},
        **_position(finding),
        "related": [_position(place) | {"message": place.message} for place in finding.related],
        **{name: getattr(finding, name) for name in ("fingerprint", "fixable", "fix", "blocking")},
        **({"commit": finding.commit, "present": finding.present} if finding.commit else {}),
    }


def _from_top(place: Location, top: str) -> str:
    """CI systems take paths from the repository's root, wherever the command ran."""
    return paths.display(paths.join(paths.absolute("."), place.path), top)


def render_github(report: Report, top: str) -> str:
    """Worst first: GitHub shows only the first few annotations of a step."""
    lines = []
    for finding in report.worst_first():
        properties = {"file": _from_top(finding, top), "line": finding.line, "endLine": finding.end_line}
        if finding.line == finding.end_line:
            properties |= {"col": finding.column, "endColumn": finding.end_column}
        properties["title"] = f"vault-audit ({finding.rule})"
        listed = ",".join(
            f"{key}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
        )
        related = [f"{_from_top(place, top)}:{place.line}: {place.message}" for place in finding.related]
        body = "%0A".join(map(_escape, [finding.message, *related, finding.help]))
        lines.append(f"::{_GITHUB_LEVELS[finding.severity]} {listed}::{body}\n")
    return "".join(lines)


def _escape(text: str) -> str:
    return one_line(text).replace("%", "%25")


def render_gitlab(report: Report, top: str) -> str:
    return _dump(
        [
            {
                "description": finding.message,
                "check_name": finding.rule,
                "fingerprint": finding.fingerprint,
                "severity": "critical"
                if (finding.family, finding.severity) == ("secrets", "error")
                else _GITLAB_LEVELS[finding.severity],
                "location": {
                    "path": _from_top(finding, top),
                    "lines": {"begin": finding.line, "end": finding.end_line},
                },
            }
            for finding in report.findings
        ]
    )


def render_sarif(report: Report, top: str) -> str:
    names = sorted({finding.rule for finding in report.findings})
    driver = {
        "name": "vault-audit",
        "version": __version__,
        "rules": [_sarif_rule(report.rules[name]) for name in names],
    }
    notifications = [{"level": "error", "message": {"text": failure}} for failure in report.failures]
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": not report.failures, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(finding, names.index(finding.rule), top) for finding in report.findings],
    }
    return _dump({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _sarif_rule(rule: Rule) -> dict[str, Any]:
    page = rule.page
    explanation = page.body.partition("\n## Examples")[0].strip()
    what = explanation.partition("## What")[2].strip().partition("\n\n")[0].replace("\n", " ") or page.summary["en"]
    security = {"tags": [rule.family, "security"], "security-severity": "8.0"}
    return {
        "id": rule.name,
        "shortDescription": {"text": page.summary["en"][:1024]},
        "fullDescription": {"text": what[:1024]},
        "help": {"text": explanation, "markdown": explanation},
        "defaultConfiguration": {"level": _SARIF_LEVELS[page.severity]},
        "properties": security if rule.family == "secrets" else {"tags": [rule.family]},
    }


def _sarif_result(finding: Finding, rule_index: int, top: str) -> dict[str, Any]:
    # Brackets make links in a SARIF message, and GitHub shows only the related places that one names.
    text = f"{finding.message} {finding.help}".replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    links = "".join(f" [{number}]({number})" for number in range(1, len(finding.related) + 1))
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": _SARIF_LEVELS[finding.severity],
        "message": {"text": text + links},
        "locations": [_sarif_location(finding, top)],
        "relatedLocations": [
            {"id": number, "message": {"text": place.message}, **_sarif_location(place, top)}
            for number, place in enumerate(finding.related, 1)
        ],
        "partialFingerprints": {"vaultAudit/v1": finding.fingerprint},
    }


def _sarif_location(place: Location, top: str) -> dict[str, Any]:
    path = _from_top(place, top)
    uri = quote(path, errors="surrogateescape")
    if path.startswith("/") or path[1:3] == ":/":
        uri = "file:///" + uri.lstrip("/").replace("%3A", ":", 1)
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
