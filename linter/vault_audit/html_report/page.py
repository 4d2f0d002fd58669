"""One self-contained page."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from vault_audit import __version__
from vault_audit.budget.costs import Budget
from vault_audit.config.catalog import SEVERITIES
from vault_audit.engine.report import Report
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import localize
from vault_audit.reports.budget_rows import budget_tables
from vault_audit.reports.groups import by_file, by_rule, first_steps
from vault_audit.reports.summary import what_was_found, what_was_read
from vault_audit.reports.terminal import one_line
from vault_audit.secrets.masking import redact
from vault_audit.sources import paths
from vault_audit.tidy.plan import TidyStep
from vault_audit.workspace.structure import TIERS

_ASSETS = Path(__file__).with_name("assets")
# With more findings than this, each group starts folded.
_MOST_UNFOLDED = 40
# Code in a message: between backticks, or a command that ends it, which is left bare for pasting.
_CODE = re.compile(r"`([^`]+)`|(?<=: )(vault-audit .+)")


def render_html(report: Report, budget: Budget | None, moves: Sequence[TidyStep], day: date, language: Language) -> str:
    page, style, script = ((_ASSETS / f"report.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js"))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(plain=one_line, prose=_prose)
    summary, cwd = report.summary, paths.absolute(".")
    vaults = [paths.join(cwd, vault) for vault in summary.vaults]
    files = sorted({place.path for finding in report.findings for place in (finding, *finding.related)})
    largest = max((summary.chars_by_tier.get(tier, 0) for tier in TIERS), default=0) or 1
    return (
        environment.from_string(page).render(
            say=partial(localize, language),
            language=language,
            version=__version__,
            title=redact(paths.name(vaults[0] if len(vaults) == 1 else cwd)),
            style=style,
            script=script,
            # The page may run its own script and nothing else, and may fetch nothing.
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            report=report,
            verdict=what_was_found(report, language),
            read=what_was_read(report, language),
            day=day,
            moves=sorted(moves, key=lambda step: -step.freed),
            findings=report.findings,
            steps=first_steps(report),
            rule_groups=by_rule(report),
            file_groups=by_file(report),
            most_unfolded=_MOST_UNFOLDED,
            severities={name: sum(finding.severity == name for finding in report.findings) for name in SEVERITIES},
            families=Counter(finding.family for finding in report.findings),
            files={path: number for number, path in enumerate(files)},
            tiers=[
                (
                    tier,
                    summary.files_by_tier.get(tier, 0),
                    chars := summary.chars_by_tier.get(tier, 0),
                    (chars / largest) ** 0.5,
                )
                for tier in (TIERS if summary.files_by_tier else ())
            ],
            tables=budget_tables(budget, language) if budget else [],
            obsidian_link=lambda path: _obsidian_link(paths.join(cwd, path), vaults),
        )
        + "\n"
    )


def _prose(text: str) -> Markup:
    """A message as HTML, with its code set as code."""
    pieces = _CODE.split(one_line(text))
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if number % 3 else piece for number, piece in enumerate(pieces) if piece
    )


def _obsidian_link(path: str, vaults: list[str]) -> str | None:
    """By the vault's name, so that a report made in CI opens on the owner's machine."""
    vault = paths.nearest(path, vaults)
    if vault is None or not paths.is_markdown(path) or "/." in path[len(vault) :]:
        return None
    name, file = (
        quote(part, safe="", errors="replace") for part in (redact(paths.name(vault)), paths.relative(path, vault))
    )
    return f"obsidian://open?vault={name}&file={file}"
