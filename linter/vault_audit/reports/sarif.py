"""Findings as SARIF 2.1.0, within what GitHub accepts."""

from collections import Counter
from typing import Any
from urllib.parse import quote

from vault_audit import __version__
from vault_audit.config.catalog import Rule
from vault_audit.engine.report import Finding, Location, Report
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import localize
from vault_audit.reports.ci import path_from_top
from vault_audit.reports.data import dump_json

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_SARIF_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
# GitHub refuses a run with more.
MOST_RESULTS = 25_000
_LONGEST_DESCRIPTION = 1024
# Braces mark a message's placeholders.
_DOUBLED_BRACES = str.maketrans({"{": "{{", "}": "}}"})


def left_out(report: Report, language: Language) -> list[str]:
    """A notice of the findings past the limit, if there are any."""
    counts = Counter(finding.rule for finding in report.worst_first()[MOST_RESULTS:])
    rules = ", ".join(f"{rule} ({count:,})" for rule, count in counts.most_common())
    return [localize(language, "git.sarif-cut", limit=MOST_RESULTS, count=counts.total(), rules=rules)] if rules else []


def render_sarif(report: Report, top: str, language: Language) -> str:
    findings = report.findings if len(report.findings) <= MOST_RESULTS else report.worst_first()[:MOST_RESULTS]
    names = sorted({finding.rule for finding in findings})
    driver = {
        "name": "vault-audit",
        "version": __version__,
        "rules": [_sarif_rule(report.rules[name]) for name in names],
    }
    by_level = {"error": report.failures, "warning": left_out(report, language), "note": report.notices}
    notifications = [{"level": level, "message": _message(text)} for level in by_level for text in by_level[level]]
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": not report.failures, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(finding, names.index(finding.rule), top) for finding in findings],
    }
    return dump_json({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _message(text: str) -> dict[str, str]:
    return {"text": text.translate(_DOUBLED_BRACES)}


def _description(text: str) -> dict[str, str]:
    """Cut so that it still fits once its braces are doubled."""
    text = text[:_LONGEST_DESCRIPTION]
    while len(text.translate(_DOUBLED_BRACES)) > _LONGEST_DESCRIPTION:
        text = text[:-1]
    return _message(text)


def _sarif_rule(rule: Rule) -> dict[str, Any]:
    page = rule.page
    explanation = page.body.partition("\n## Examples")[0].strip()
    what = explanation.partition("## What")[2].strip().partition("\n\n")[0].replace("\n", " ") or page.summary["en"]
    security = {"tags": [rule.family, "security"], "security-severity": "8.0"}
    return {
        "id": rule.name,
        "shortDescription": _description(page.summary["en"]),
        "fullDescription": _description(what),
        "help": dict.fromkeys(("text", "markdown"), explanation.translate(_DOUBLED_BRACES)),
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
        "message": _message(text + links),
        "locations": [_sarif_location(finding, top)],
        "relatedLocations": [
            {"id": number, "message": _message(place.message), **_sarif_location(place, top)}
            for number, place in enumerate(finding.related, 1)
        ],
        "partialFingerprints": {"vaultAudit/v1": finding.fingerprint},
    }


def _sarif_location(place: Location, top: str) -> dict[str, Any]:
    path = path_from_top(place, top)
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
