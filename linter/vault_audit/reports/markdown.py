"""Findings and budgets for a job summary."""

import re
from typing import TYPE_CHECKING

from vault_audit.engine.report import Finding, Report
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import localize
from vault_audit.reports.summary import what_was_found, what_was_read
from vault_audit.reports.terminal import one_line

if TYPE_CHECKING:
    from vault_audit.budget.costs import Budget

# GitHub refuses a summary over 1 MiB.
_MOST_ROWS = 500
_MOST_RELATED = 5
_BAR = 10
# What Markdown or HTML would act on; `@`, `://` and `www.` would become links.
_SYNTAX = re.compile(r"[\\`*_\[\]<>&|~$#@!]|:(?=//|\w+:)|(?<=www)\.")


def _text(text: str) -> str:
    return _SYNTAX.sub(lambda mark: f"&#{ord(mark[0])};" if mark[0] in "<>&@:." else "\\" + mark[0], one_line(text))


def _table(headers: list[str], rows: list[list[str]]) -> str:
    return "\n".join("| " + " | ".join(cells) + " |" for cells in [headers, ["---"] * len(headers), *rows])


def render_markdown(report: Report, language: Language) -> str:
    findings = report.worst_first()
    blocks = ["## vault-audit", f"**{_text(what_was_found(report, language))}**", *map(_text, report.failures)]
    if findings:
        headers = [localize(language, key) for key in ("severity", "rule", "where", "finding")]
        blocks.append(_table(headers, [_row(finding, language) for finding in findings[:_MOST_ROWS]]))
    if len(findings) > _MOST_ROWS:
        blocks.append(localize(language, "more-places", count=len(findings) - _MOST_ROWS))
    return "\n\n".join([*blocks, *map(_text, what_was_read(report, language))]) + "\n"


def _row(finding: Finding, language: Language) -> list[str]:
    related = [_text(f"{place.path}:{place.line}: {place.message}") for place in finding.related[:_MOST_RELATED]]
    details = "<br>".join([_text(finding.message), *related, f"<em>{_text(finding.help)}</em>"])
    return [localize(language, finding.severity), f"`{finding.rule}`", _text(f"{finding.path}:{finding.line}"), details]


def render_budget_markdown(budget: "Budget", language: Language) -> str:
    from vault_audit.reports.budget_rows import budget_tables, footnotes

    blocks = [f"## {localize(language, 'budget-title')}"]
    columns = ["block", "fill", "size", "change", "dearest"] if budget.since else ["block", "fill", "size", "dearest"]
    for table in budget_tables(budget, language):
        rows = []
        for row in table.rows:
            bar = "" if row.limit is None else ("█" * round(row.fill * _BAR)).ljust(_BAR, "░")
            amount = f"**{_text(row.amount)}**" if row.state == "error" else _text(row.amount)
            details = "<br>".join(_text(f"{size} {label}".strip()) for size, label in row.details)
            name = "<br>".join(map(_text, filter(None, (row.name, row.path))))
            size = f"{amount}<br>{_text(row.cost)}"
            rows.append([name, bar, size, row.change, details] if budget.since else [name, bar, size, details])
        blocks.append(f"### {_text(table.title)}")
        if rows:
            blocks.append(_table([localize(language, column) for column in columns], rows))
        if table.total:
            blocks.append(_text(table.total))
    return "\n\n".join([*blocks, *map(_text, footnotes(budget, language))]) + "\n"
