"""The health note: a report to read inside Obsidian, with no plugin, on a phone too."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from vault_audit.budget.costs import Budget
from vault_audit.engine.report import Finding, Location, Report
from vault_audit.messages.message import Language, Value
from vault_audit.messages.renderer import localize
from vault_audit.notes.health_note import PROPERTY, VALUE
from vault_audit.reports.budget_rows import BudgetRow, budget_tables
from vault_audit.reports.groups import FindingGroup, by_file, first_steps
from vault_audit.reports.summary import what_was_found
from vault_audit.reports.terminal import clip, one_line

_CALLOUTS = {"error": "danger", "warning": "warning", "info": "info"}
_BAR = 10
_QUOTE_COLUMNS = 120
# Obsidian on a phone is slow to open a longer note.
_MOST_FILES, _MOST_IN_A_FILE, _MOST_RELATED = 100, 25, 3
# What Obsidian, Templater or Dataview would act on: links, embeds, tags, tasks, comments, HTML, maths, fields, URLs.
_SYNTAX = re.compile(
    r"[\\`*\[\]<>&|~$#@^={}]|%(?=[%>])|(?<=[%<])%|(?<![^\W_])_|_(?![^\W_])|:(?=[:/])|(?<=:):|(?<=www)\."
    # Only at a line's start do these begin a list.
    r"|\A *[-+]|\A *\d(?=\d*[.)] )"
)
# A command in a message stays code. Dataview runs code that begins with `=` or `$=`, which this leaves out.
_PLAIN_CODE = re.compile(r"(`[\w./-](?:[\w./~' -]|:(?!:))*`)")
_NOT_IN_A_LINK = re.compile(r"[\[\]#|^<>%`$\\]|::")


class NoteLink(NamedTuple):
    """Where a link leads: a note's path from the vault's root, and the nearest heading above the place."""

    note: str
    heading: str = ""


# By a location's path and line, for those that Obsidian can open.
NoteLinks = Mapping[tuple[str, int], NoteLink]


def render_health_note(report: Report, budget: Budget | None, links: NoteLinks, day: date, language: Language) -> str:
    """It leaves out how many files were read, so that a new note elsewhere does not change it."""
    summary, writer = report.summary, _HealthWriter(report, links, language)
    counts = {"errors": summary.errors, "warnings": summary.warnings, "infos": summary.infos}
    properties = [f"{key}: {value}" for key, value in {PROPERTY: VALUE, "date": day, **counts}.items()]
    blocks = [["---", *properties, "---", *writer.verdict()]]
    if report.findings:
        blocks += [writer.title("first"), writer.first_steps()]
    if budget and (tables := list(writer.budgets(budget))):
        blocks += [writer.title("budgets"), *tables]
    if report.findings:
        blocks += [writer.title("by-note"), *writer.files()]
    blocks.append([f"*{localize(language, 'overview.health-footer')}*"])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _text(text: str) -> str:
    """Text that shows as it is written, and does nothing."""
    return _SYNTAX.sub(lambda mark: f"&#{ord(mark[0][-1])};", one_line(text))


def _sentence(text: str) -> str:
    pieces = _PLAIN_CODE.split(one_line(text))
    return "".join(piece if number % 2 else _text(piece) for number, piece in enumerate(pieces))


class _HealthWriter:
    """Lays out the parts of a health note as lines."""

    def __init__(self, report: Report, links: NoteLinks, language: Language) -> None:
        self._report, self._links, self._language = report, links, language

    def title(self, key: str) -> list[str]:
        return [f"## {self._words(f'overview.{key}')}"]

    def verdict(self) -> list[str]:
        report = self._report
        worst = next((group.severity for group in first_steps(report)), None)
        kind = "bug" if report.failures else _CALLOUTS[worst] if worst else "success"
        headline = f"> [!{kind}] {_text(what_was_found(report, self._language))}"
        return [headline, *(f"> - {_sentence(line)}" for line in (*report.failures, *report.notices))]

    def first_steps(self) -> list[str]:
        lines = []
        for number, group in enumerate(first_steps(self._report), 1):
            first, others = group.findings[0], len(group.findings) - 1
            title = _sentence(self._report.rules[group.name].page.summary[self._language])
            more = f" {self._words('more-places', count=others)}" if others else ""
            lines += [f"{number}. **{title}**", f"   {self._place(first)}{more}", f"   {_sentence(first.help)}"]
        return lines

    def budgets(self, budget: Budget) -> Iterator[list[str]]:
        for table in budget_tables(budget, self._language):
            if rows := [self._bar(row, row.limit) for row in table.rows if row.limit]:
                yield [f"**{_text(table.title)}**", "", *rows]

    def _bar(self, row: BudgetRow, limit: int) -> str:
        bar = ("█" * max(int(row.fill * _BAR), 1)).ljust(_BAR, "░")
        over = f" **{self._words('overview.over', count=row.used - limit)}**" if row.used > limit else ""
        return f"- `{bar}` {_text(row.name)} · {_text(row.amount)}{over}"

    def files(self) -> Iterator[list[str]]:
        groups = by_file(self._report)
        yield from (list(self._file(group)) for group in groups[:_MOST_FILES])
        if left_out := groups[_MOST_FILES:]:
            count = sum(len(group.findings) for group in left_out)
            yield [self._words("overview.files-left-out", count=count, files=len(left_out))]

    def _file(self, group: FindingGroup) -> Iterator[str]:
        yield f"> [!{_CALLOUTS[group.severity]}]- {_text(group.name)} ({len(group.findings)})"
        for finding in group.findings[:_MOST_IN_A_FILE]:
            yield from (f"> {line}" for line in self._finding(finding))
        if len(group.findings) > _MOST_IN_A_FILE:
            yield f"> - {self._words('more-places', count=len(group.findings) - _MOST_IN_A_FILE)}"

    def _finding(self, finding: Finding) -> Iterator[str]:
        yield f"- **{self._words(finding.severity)}** {_sentence(finding.message)}"
        yield f"  {self._place(finding)} · `{finding.rule}`"
        # What stands around a secret could make its marker pass for a password at the next audit.
        if finding.excerpt and finding.family != "secrets":
            quote = " ".join(line.marked.strip() for line in finding.excerpt)
            yield f"  {_text(self._words('overview.quote', text=clip(quote, _QUOTE_COLUMNS)))}"
        yield f"  → {_sentence(finding.help)}"
        for place in finding.related[:_MOST_RELATED]:
            yield f"    - {self._place(place)} {_sentence(place.message)}"
        if len(finding.related) > _MOST_RELATED:
            yield f"    - {self._words('more-places', count=len(finding.related) - _MOST_RELATED)}"

    def _place(self, place: Location) -> str:
        link = self._links.get((place.path, place.line))
        if link is None or _NOT_IN_A_LINK.search(link.note) or one_line(link.note) != link.note:
            return _text(f"{place.path}:{place.line}")
        # Obsidian finds a heading with spaces in place of the characters that a link cannot hold.
        heading = " ".join(re.sub(r"[#|^:%\[\]*`\\]", " ", link.heading).split())
        if _NOT_IN_A_LINK.search(heading) or one_line(heading) != heading:
            heading = ""
        name = link.note.rpartition("/")[2]
        target, label = (f"{link.note}#{heading}", f"{name} › {heading}") if heading else (link.note, name)
        return f"[[{target}|{label}]]:{place.line}"

    def _words(self, key: str, **values: Value) -> str:
        return localize(self._language, key, **values)
