"""The result of an audit. Nothing in it holds a secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from vault_audit.config.catalog import SEVERITIES, Rule, Severity
from vault_audit.workspace.folder_origins import Origin

FailOn = Severity | Literal["never"]
Mode = Literal["all", "staged", "since", "history"]


class ExcerptLine(NamedTuple):
    """One quoted line, masked, and split around the text that the finding marks."""

    number: int
    before: str
    marked: str
    after: str


@dataclass(frozen=True, kw_only=True)
class Location:
    """A place in a file. Lines and columns start at 1, columns count code points, and the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    excerpt: tuple[ExcerptLine, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Finding(Location):
    """A problem as it is shown: worded, masked, and with its severity and fingerprint."""

    rule: str
    family: str
    severity: Severity
    help: str
    fingerprint: str
    related: tuple[Location, ...] = ()
    fix: Literal["safe", "unsafe"] | None = None
    # Whose text it is in.
    origin: Origin = "owner"
    # False for a finding wholly inside a home that the commit under audit cannot change.
    blocking: bool = True
    # Whether it fails the audit of a change whatever its severity, as a new secret does.
    stops_change: bool = False
    # A sort key: the worst finding has the lowest.
    priority: tuple[int, int, int] = (0, 0, 0)
    # `review` for a finding that a model made.
    source: Literal["review"] | None = None
    # From `history` only: where the secret entered, and whether it is still in the files.
    commit: str | None = None
    present: bool | None = None

    @property
    def fixable(self) -> bool:
        return self.fix is not None


def tally(findings: Sequence[Finding]) -> dict[str, Any]:
    """The counts of a `Summary`."""
    return {f"{severity}s": sum(one.severity == severity for one in findings) for severity in SEVERITIES}


class AgentRead(NamedTuple):
    """An agent whose files were read."""

    host: str
    title: str
    root: str


@dataclass(frozen=True)
class Summary:
    """The counts of what was read, skipped and found."""

    files: int = 0
    skipped: int = 0
    errors: int = 0
    warnings: int = 0
    infos: int = 0
    suppressed: int = 0
    dismissed: int = 0
    # The secrets that the baseline accepts, and that are still in the files.
    accepted_secrets: int = 0
    vaults: tuple[str, ...] = ()
    agents: tuple[AgentRead, ...] = ()
    # Whether any agent's SOUL, memory or skills were read.
    has_memory: bool = False
    skipped_by_reason: Mapping[str, int] = field(default_factory=dict)
    files_by_tier: Mapping[str, int] = field(default_factory=dict)
    chars_by_tier: Mapping[str, int] = field(default_factory=dict)
    files_by_origin: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Report:
    """The findings of an audit, with its summary."""

    findings: tuple[Finding, ...]
    summary: Summary
    mode: Mode = "all"
    notices: tuple[str, ...] = ()
    # Checks that broke. The findings are then incomplete.
    failures: tuple[str, ...] = ()
    rules: Mapping[str, Rule] = field(default_factory=dict, repr=False, compare=False)

    def worst_first(self) -> list[Finding]:
        return sorted(self.findings, key=lambda one: (SEVERITIES.index(one.severity), one.priority))

    def exit_code(self, fail_on: FailOn = "error") -> int:
        if self.failures:
            return 2
        failing = () if fail_on == "never" else SEVERITIES[: SEVERITIES.index(fail_on) + 1]
        blocking = (finding for finding in self.findings if finding.blocking and failing)
        return int(any(finding.severity in failing or finding.stops_change for finding in blocking))
