"""The use of skills and notes for a terminal, and as data. Every name has been through the mask."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.reports.data import findings_data, render_document
from vault_audit.reports.terminal import Terminal, clip, pad, width, without_commands
from vault_audit.reports.text import render_finding
from vault_audit.workspace.usage import HomeUsage, Usage

_BAR, _NAME_COLUMNS, _ROWS_SHOWN = 12, 50, 15


def render_usage_json(usage: Usage, report: Report, session: Session, days: int) -> str:
    renderer = session.renderer
    agents = [
        {
            "host": home.host,
            "root": renderer.path(home.root),
            "conversations": len(home.days),
            "first": _iso(min(home.days, default=None)),
            "last": _iso(max(home.days, default=None)),
            "unknown": home.unknown and renderer.render(home.unknown),
        }
        for home in usage.homes
    ]
    skills = [
        {
            "name": session.mask.redact(one.skill.name),
            "path": renderer.path(one.skill.note.path),
            "state": one.state,
            "uses": len(one.days),
            "last_used": _iso(max(one.days, default=None)),
            "bytes": one.cost,
        }
        for one in usage.skills
    ]
    notes = [
        {"path": renderer.path(path), "uses": len(own), "last_used": _iso(own[-1])}
        for path, own in usage.days_opened().items()
    ]
    period = {"days": days, "until": _iso(session.now.date())}
    fields: dict[str, Any] = {"period": period, "agents": agents, "skills": skills, "notes": notes}
    return render_document(fields | {"findings": findings_data(report), "notices": report.notices})


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def render_usage(usage: Usage, report: Report, session: Session, terminal: Terminal, *, verbose: bool) -> str:
    printer = _UsagePrinter(session, terminal, verbose)
    skills = [(session.mask.redact(one.skill.name), one.days, one.state) for one in usage.skills]
    notes = [(session.renderer.path(path), days, "used") for path, days in usage.days_opened().items()]
    parts = [printer.answer(usage, report), printer.table("skills", skills), printer.table("notes", notes)]
    blocks = [without_commands("".join(line + "\n" for line in part)) for part in parts]
    return "\n".join(filter(None, [*blocks, *(render_finding(finding, terminal) for finding in report.worst_first())]))


class _UsagePrinter:
    """Lays out the period, the totals and the bars as lines."""

    def __init__(self, session: Session, terminal: Terminal, verbose: bool) -> None:
        self._session, self._terminal, self._verbose = session, terminal, verbose

    def answer(self, usage: Usage, report: Report) -> Iterator[str]:
        yield from map(self._period, usage.homes)
        unused = [one for one in usage.skills if one.state == "unused"]
        if unused:
            total = self._say("unused-total", count=len(unused), size=sum(one.cost for one in unused))
            yield self._terminal.paint("bold", total)
        if any(home.days for home in usage.homes) and any(one.state == "unknown" for one in usage.skills):
            yield self._say("too-few")
        if any(home.days for home in usage.homes):
            yield self._terminal.paint("bold", self._say("found", count=len(report.findings)))

    def table(self, title: str, rows: list[tuple[str, list[date], str]]) -> Iterator[str]:
        rows = sorted((row for row in rows if row[2] != "unknown" or self._verbose), key=lambda row: -len(row[1]))
        if not rows:
            return
        terminal, shown = self._terminal, rows if self._verbose else rows[:_ROWS_SHOWN]
        names = [terminal.clean(clip(name, _NAME_COLUMNS)) for name, *_ in shown]
        most, mark = max(len(rows[0][1]), 1), "█" if terminal.can_show("█") else "#"
        yield terminal.paint("bold", self._say(title))
        for name, (_, days, state) in zip(names, shown, strict=True):
            bar = terminal.paint("good", pad(mark * -(-_BAR * len(days) // most), _BAR))
            last = self._say("last", day=max(days)) if days else self._say(f"state-{state}")
            count = str(len(days)).rjust(len(str(most)))
            yield f"  {pad(name, max(map(width, names)))}  {bar}  {count}  {terminal.paint('dim', last)}"
        if len(shown) < len(rows):
            yield "  " + terminal.paint("dim", self._say("more", count=len(rows) - len(shown)))

    def _period(self, home: HomeUsage) -> str:
        if home.unknown:
            return self._say("unknown", title=home.title, why=home.unknown)
        days = home.days
        return self._say(
            "period", title=home.title, path=FilePath(home.root), count=len(days), first=min(days), last=max(days)
        )

    def _say(self, key: str, **values: Value) -> str:
        return self._terminal.clean(self._session.renderer.render(Message(f"usage.{key}", **values)))
