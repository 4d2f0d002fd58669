"""`check --format html`: one self-contained page with the findings, the reading map and the budgets."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined

from vault_audit import __version__
from vault_audit.budget.measure import measure
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Finding, Report
from vault_audit.engine.session import Session
from vault_audit.html_report.picture import KINDS, agent_pictures
from vault_audit.html_report.prose import ProseWriter
from vault_audit.messages.renderer import localize
from vault_audit.reports.budget_rows import budget_tables
from vault_audit.reports.groups import by_file, by_rule, calls_for_tidy, first_steps
from vault_audit.reports.summary import what_was_found, what_was_read
from vault_audit.reports.terminal import one_line
from vault_audit.sources import paths
from vault_audit.tidy.plan import TidyStep
from vault_audit.tidy.planner import TidyPlanner

_ASSETS = Path(__file__).with_name("assets")
# With more findings than this, each group starts folded.
_MOST_UNFOLDED = 40


def html_report(session: Session, report: Report, audit: Audit | None) -> str:
    page, style, script = ((_ASSETS / f"report.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js"))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    writer, language, findings = ProseWriter(session), session.options.language, report.worst_first()
    environment.filters.update(plain=one_line, prose=writer.prose, severities=_by_severity)
    file_groups = by_file(report)
    names = _vault_names(session, audit.workspace.vaults if audit else [])
    title = " · ".join(names.values()) if 0 < len(names) <= 2 else session.mask.path(paths.name(session.scope.root))
    return (
        environment.from_string(page).render(
            say=partial(localize, language),
            command=writer.command,
            language=language,
            version=__version__,
            title=title,
            style=style,
            script=script,
            # The page may run its own script and nothing else, and may fetch nothing.
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            report=report,
            verdict=what_was_found(report, language),
            read=what_was_read(report, language),
            day=session.now.date(),
            findings=findings,
            numbers={finding.fingerprint: number for number, finding in enumerate(findings)},
            findings_at=_Places(findings).numbers_at,
            steps=first_steps(report),
            rule_groups=by_rule(report),
            file_groups=file_groups,
            files={group.name: number for number, group in enumerate(file_groups)},
            most_unfolded=_MOST_UNFOLDED,
            pictures=list(agent_pictures(session, audit.workspace)) if audit else [],
            kinds=KINDS,
            tables=budget_tables(measure(session, audit.workspace), language) if audit else [],
            moves=_moves(session, report, audit),
            obsidian_link=partial(_obsidian_link, names),
        )
        + "\n"
    )


class _Places:
    """The findings by the files that they name, and by the folders above those."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._numbers: dict[str, dict[int, None]] = {}
        for number, finding in enumerate(findings):
            for path in (above for place in (finding, *finding.related) for above in paths.upward(place.path)):
                self._numbers.setdefault(path, {})[number] = None

    def numbers_at(self, path: str) -> list[int]:
        return list(self._numbers.get(path, ()))


def _by_severity(findings: Sequence[Finding]) -> list[tuple[str, int]]:
    """How many have each severity, of findings that come worst first."""
    return list(Counter(finding.severity for finding in findings).items())


def _moves(session: Session, report: Report, audit: Audit | None) -> list[TidyStep]:
    if not (audit and calls_for_tidy(report)) or report.failures:
        return []
    steps = TidyPlanner(session, audit.workspace).plan().shown.steps
    return sorted((step for step in steps if step.status == "planned"), key=lambda step: -step.freed)


def _vault_names(session: Session, vaults: Sequence[str]) -> dict[str, str]:
    """The name by which Obsidian knows each vault. The configured one is that of the first."""
    names = {vault: paths.name(vault) for vault in vaults}
    if configured := session.scope.config.vault_name:
        names[next(iter(vaults), session.scope.root)] = configured
    return {vault: session.mask.redact(name) for vault, name in names.items()}


def _obsidian_link(names: dict[str, str], shown: str) -> str | None:
    """By the vault's name, so that a report made in CI opens on the owner's machine."""
    path = paths.join(paths.absolute("."), shown)
    vault = paths.nearest(path, names)
    if vault is None or not paths.is_markdown(path) or "/." in path[len(vault) :]:
        return None
    name, file = (quote(part, safe="", errors="replace") for part in (names[vault], paths.relative(path, vault)))
    return f"obsidian://open?vault={name}&file={file}"
