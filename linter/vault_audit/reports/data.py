"""Findings and budgets as JSON."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from vault_audit import __version__
from vault_audit.engine.report import Finding, Location, Report

if TYPE_CHECKING:
    from vault_audit.budget.costs import Budget

_SCHEMA = 1
# JSON leaves these as they are, but a terminal or a CI runner would act on them.
_ACTIVE = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))}
# Strict readers refuse the surrogates that stand for the stray bytes of a name.
_STRAY_BYTES = {0xDC00 + byte: f"\\\\x{byte:02x}" for byte in range(0x80, 0x100)}


def dump_json(data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, indent=2).translate(_ACTIVE | _STRAY_BYTES)
    return text.replace("##[", "##\\u005b") + "\n"


def render_document(fields: dict[str, Any]) -> str:
    """A command's JSON, under the schema's and the program's version."""
    return dump_json({"schema": _SCHEMA, "version": __version__, **fields})


def render_json(report: Report) -> str:
    summary = asdict(report.summary) | {
        "agents": [{"host": agent.host, "root": agent.root} for agent in report.summary.agents]
    }
    extras = {"notices": report.notices, "failures": report.failures}
    return render_document({"summary": summary, "findings": findings_data(report), **extras})


def findings_data(report: Report) -> list[dict[str, Any]]:
    return list(map(_finding, report.worst_first()))


def render_budget_json(budget: "Budget") -> str:
    return render_document(asdict(budget))


def _position(place: Location) -> dict[str, Any]:
    return {name: getattr(place, name) for name in ("path", "line", "column", "end_line", "end_column")}


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        **{name: getattr(finding, name) for name in ("rule", "family", "severity", "message", "help")},
        **_position(finding),
        "related": [_position(place) | {"message": place.message} for place in finding.related],
        **{name: getattr(finding, name) for name in ("fingerprint", "fixable", "fix", "blocking", "origin")},
        **({"source": finding.source} if finding.source else {}),
        **({"commit": finding.commit, "present": finding.present} if finding.commit else {}),
    }
