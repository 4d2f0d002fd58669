"""Findings for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from vault_audit.engine.report import Finding, Location, Report
from vault_audit.grouping import group_by
from vault_audit.messages.renderer import localize
from vault_audit.reports.summary import next_step, what_was_found, what_was_read
from vault_audit.reports.terminal import Terminal, clip, width, without_commands

# A rule with more findings than this shows only its first few.
_FOLD_ABOVE, _SHOWN_WHEN_FOLDED = 8, 5
_COPIES_AS_ONE = 3
_COPY_RULES = ("duplicate-rule", "similar-rule")
_RELATED_SHOWN = 5
# This many findings scroll off a screen, so they are followed by counts and the next command.
_LONG_RUN = 8
_QUOTE_COLUMNS = 72


def render_text(report: Report, terminal: Terminal, *, verbose: bool = False) -> str:
    printer = _Printer(terminal, verbose)
    findings = report.worst_first()
    items = [[finding] for finding in findings] if verbose else _join_copies(findings)
    # A secret is never folded away: each needs revoking.
    totals = Counter((item[0].rule, item[0].severity) for item in items if item[0].family != "secrets" and not verbose)
    seen: Counter[tuple[str, str]] = Counter()
    folded: dict[tuple[str, str], list[Finding]] = {}
    blocks: list[Iterable[str]] = []
    for item in items:
        rule = item[0].rule, item[0].severity
        seen[rule] += 1
        if totals[rule] > _FOLD_ABOVE and seen[rule] > _SHOWN_WHEN_FOLDED:
            folded.setdefault(rule, []).extend(item)
        else:
            blocks.append(printer.copies(item) if len(item) > 1 else printer.finding(item[0]))
    blocks += [map(printer.folded, folded.values())] if folded else []
    is_long = len(report.findings) >= _LONG_RUN
    blocks += [printer.counts(report)] if is_long else []
    # `history` goes on with steps of its own.
    step = [terminal.clean(next_step(report, terminal.language))] if is_long and report.mode != "history" else []
    blocks.append([*printer.summary(report), *step])
    return without_commands("\n\n".join("\n".join(block) for block in blocks) + "\n")


def render_finding(finding: Finding, terminal: Terminal) -> str:
    return without_commands("".join(line + "\n" for line in _Printer(terminal, False).finding(finding)))


def render_concise(report: Report, terminal: Terminal) -> str:
    """One line a finding and nothing else, for an editor to parse. So the severity is never translated."""
    lines = (
        f"{terminal.clean(one.path)}:{one.line}:{one.column}: "
        f"{terminal.paint(one.severity, f'{one.severity}[{one.rule}]')} {terminal.clean(one.message)}\n"
        for one in report.findings
    )
    return without_commands("".join(lines))


def _join_copies(findings: Sequence[Finding]) -> list[list[Finding]]:
    """The findings as items to show. Many copies between the same two files are one decision, so one item."""

    def files(finding: Finding) -> object:
        involved = frozenset(place.path for place in (finding, *finding.related))
        return (
            (finding.rule, finding.severity, involved)
            if finding.rule in _COPY_RULES and len(involved) == 2
            else id(finding)
        )

    counts = Counter(map(files, findings))
    items: dict[object, list[Finding]] = {}
    for finding in findings:
        is_joined = counts[files(finding)] >= _COPIES_AS_ONE
        items.setdefault(files(finding) if is_joined else id(finding), []).append(finding)
    return list(items.values())


class _Printer:
    """Lays out findings and the summary as lines."""

    def __init__(self, terminal: Terminal, verbose: bool) -> None:
        self._terminal, self._verbose = terminal, verbose
        self._clean, self._paint = terminal.clean, terminal.paint

    def finding(self, finding: Finding) -> Iterator[str]:
        yield self._headline(finding, finding.message)
        quoted = [finding, *(finding.related if finding.family == "duplicates" else ())]
        digits = max((len(str(line.number)) for place in quoted for line in place.excerpt), default=1)
        yield from self._excerpt(finding, digits, finding.severity)
        shown = finding.related if self._verbose else finding.related[:_RELATED_SHOWN]
        for place in shown:
            yield f"{self._aside(digits)} {self._where(place)}: {self._clean(place.message)}"
            # A verbatim copy has just been shown.
            if place in quoted and finding.rule != "duplicate-rule":
                yield from self._excerpt(place, digits, "gutter")
        if len(shown) < len(finding.related):
            yield f"{self._aside(digits)} {self._say('more-places', count=len(finding.related) - len(shown))}"
        yield self._help(digits, finding.help)
        if not finding.blocking:
            yield f"{self._aside(digits)} {self._say('not-blocking')}"

    def copies(self, findings: list[Finding]) -> Iterator[str]:
        first = findings[0]
        other = next(place.path for place in first.related if place.path != first.path)
        yield self._headline(first, self._say(f"many-{first.rule}", count=len(findings), other=other))
        shown = findings[: 2 * _RELATED_SHOWN]
        for finding in shown:
            places = sorted((finding, *finding.related), key=lambda place: place.path != first.path)
            where = " = ".join(self._where(place, column=False) for place in (places[0], places[-1]))
            quote = " ".join(line.marked.strip() for line in places[0].excerpt)
            quote = self._paint("dim", self._clean(clip(quote, _QUOTE_COLUMNS)))
            yield f"  {self._paint('gutter', '|')} {where}  {quote}"
        if len(shown) < len(findings):
            yield f"  {self._paint('gutter', '|')} {self._say('more-places', count=len(findings) - len(shown))}"
        yield self._help(1, self._say("many-copies-help", rule=first.rule))

    def folded(self, findings: list[Finding]) -> str:
        files = len({finding.path for finding in findings})
        return f"{self._label(findings[0])} {self._say('folded', count=len(findings), files=files)}"

    def summary(self, report: Report) -> Iterator[str]:
        language = self._terminal.language
        yield from (self._paint("dim", self._clean(line)) for line in what_was_read(report, language))
        yield self._paint(
            "bold" if report.findings or report.failures else "good", self._clean(what_was_found(report, language))
        )
        fixes = Counter(finding.fix for finding in report.findings)
        if fixes["safe"]:
            yield f"[*] {self._say('fixable', count=fixes['safe'])}"
        if fixes["unsafe"]:
            yield f"[+] {self._say('fixable-unsafe', count=fixes['unsafe'])}"

    def counts(self, report: Report) -> Iterator[str]:
        groups = group_by(report.worst_first(), lambda finding: (finding.severity, finding.rule)).values()
        digits = max(len(str(len(group))) for group in groups)
        for group in groups:
            yield f"{len(group):>{digits}}  {self._label(group[0])}"

    def _headline(self, finding: Finding, message: str) -> str:
        mark = {"safe": " [*]", "unsafe": " [+]", None: ""}[finding.fix]
        return f"{self._paint('bold', self._where(finding))}: {self._label(finding)}{mark} {self._clean(message)}"

    def _label(self, finding: Finding) -> str:
        return self._paint(finding.severity, f"{self._say(finding.severity)}[{finding.rule}]")

    def _where(self, place: Location, *, column: bool = True) -> str:
        return f"{self._clean(place.path)}:{place.line}" + (f":{place.column}" if column else "")

    def _excerpt(self, place: Location, digits: int, style: str) -> Iterator[str]:
        for number, *pieces in place.excerpt:
            before, marked, after = (self._clean(str(piece)) for piece in pieces)
            yield f"{self._paint('gutter', f'{number:>{digits}} |')} {before}{marked}{after}".rstrip()
            if len(place.excerpt) == 1:
                carets = self._paint(style, ("-" if style == "gutter" else "^") * max(width(marked), 1))
                yield f"{self._paint('gutter', ' ' * digits + ' |')} {' ' * width(before)}{carets}"
        if place.excerpt and place.excerpt[-1].number < place.end_line:
            yield f"{self._paint('gutter', ' ' * digits + ' |')} ..."

    def _aside(self, digits: int) -> str:
        return self._paint("gutter", " " * digits + " =")

    def _help(self, digits: int, text: str) -> str:
        return f"{self._aside(digits)} {self._paint('bold', self._say('help'))} {self._clean(text)}"

    def _say(self, key: str, **values: str | int) -> str:
        return self._clean(localize(self._terminal.language, key, **values))
