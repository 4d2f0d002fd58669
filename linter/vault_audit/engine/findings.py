"""From an audit to a report: each violation worded, and masked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from vault_audit import limits
from vault_audit.discovery.git_states import ChangeSet
from vault_audit.discovery.notices import workspace_notices
from vault_audit.engine.audit import Audit, ReviewedProblem
from vault_audit.engine.groups import grouped
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.report import AgentRead, ExcerptLine, Finding, Location, Mode, Report, Summary, tally
from vault_audit.engine.violation import RuleViolation
from vault_audit.messages.message import FilePath, Message
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.note import Span
from vault_audit.sources import paths

_EXCERPT_LINES = 4
_CONTEXT_CHARS, _MARKED_CHARS = 120, 400


def make_report(
    audit: Audit, renderer: MessageRenderer, mode: Mode = "all", changes: ChangeSet | None = None
) -> Report:
    findings = tuple(
        make_finding(
            violation,
            renderer,
            origin=audit.workspace.origins.at(violation.problem.at),
            blocking=changes is None or changes.could_hold(place.path for place in violation.problem.places),
        )
        for violation in audit.shown
    )
    failures = (
        Message("check-failed-on", rule=rule, error=error, path=FilePath(path))
        if path
        else Message("check-failed", rule=rule, error=error)
        for rule, path, error in audit.record.failures.values()
    )
    return Report(
        findings,
        _summary(audit, findings, renderer),
        mode,
        tuple(dict.fromkeys(map(renderer.render, _notices(audit, mode)))),
        tuple(map(renderer.render, failures)),
        audit.scope.config.rules,
    )


def make_finding(violation: RuleViolation, renderer: MessageRenderer, **extra: Any) -> Finding:
    """`extra` are further fields of the finding."""
    rule, problem, severity, fingerprint = violation
    page = rule.page
    related = (
        Location(message=renderer.render(message, page.messages), **_location(at, renderer))
        for at, message in problem.related
    )
    reason = problem.reason if isinstance(problem, ReviewedProblem) else None
    message = Message("review.reason", why=reason) if reason else problem.message
    return Finding(
        rule=rule.name,
        family=rule.family,
        severity=severity,
        message=renderer.render(message, page.messages),
        source="review" if reason else None,
        help=renderer.render(RuleProblem(rule, problem).help, page.help, page.messages),
        fingerprint=fingerprint,
        priority=violation.priority,
        related=tuple(related),
        fix=("safe" if any(fix.safe for fix in problem.fixes) else "unsafe") if problem.fixes else None,
        **_location(problem.at, renderer),
        **extra,
    )


def _location(span: Span, renderer: MessageRenderer) -> dict[str, Any]:
    (line, column), (end_line, end_column) = span.note.position(span.start), span.note.position(span.end)
    numbers = range(line, min(end_line + 1, line + _EXCERPT_LINES)) if span.size else ()
    return {
        "path": renderer.path(span.path),
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
        "excerpt": tuple(_excerpt_line(span, number, renderer) for number in numbers),
    }


def _excerpt_line(span: Span, number: int, renderer: MessageRenderer) -> ExcerptLine:
    line, masked = span.note.line(number), renderer.mask.of(span.note)
    start, end = max(span.start, line.start), min(span.end, line.end)
    first, last = max(line.start, start - _CONTEXT_CHARS), min(line.end, end + _CONTEXT_CHARS)
    before = "…" * (first > line.start) + masked.slice(first, start)
    if end - start > _MARKED_CHARS:
        return ExcerptLine(number, before, masked.slice(start, start + _MARKED_CHARS), "…")
    return ExcerptLine(number, before, masked.slice(start, end), masked.slice(end, last) + "…" * (last < line.end))


def _summary(audit: Audit, findings: Sequence[Finding], renderer: MessageRenderer) -> Summary:
    workspace, record = audit.workspace, audit.record
    not_entered = Counter(why for path, why in workspace.snapshot.skipped.items() if audit.scope.touches(path))
    skipped = record.skipped + not_entered
    roles = {file.role for file in workspace.host_files.values()}
    return Summary(
        files=record.tiers.total(),
        skipped=skipped.total(),
        **tally(findings),
        suppressed=len(grouped(audit.suppressed)),
        dismissed=len(audit.dismissed),
        accepted_secrets=_count_secrets(audit.accepted),
        vaults=tuple(map(renderer.path, workspace.vaults)),
        agents=tuple(AgentRead(agent.host, agent.title, renderer.path(agent.root)) for agent in workspace.agents),
        has_memory=bool(workspace.skills or roles & {"soul", "memory", "user"}),
        skipped_by_reason=dict(sorted(skipped.items())),
        files_by_tier=dict(sorted(record.tiers.items())),
        chars_by_tier=dict(sorted(record.tier_chars.items())),
        files_by_origin=dict(sorted(record.origins.items())),
    )


def _count_secrets(violations: Sequence[RuleViolation]) -> int:
    """The number of findings about secrets. A store counts once, however many keys it has."""
    return len(grouped(one for one in violations if one.rule.family == "secrets"))


def _notices(audit: Audit, mode: Mode) -> Iterator[Message]:
    snapshot = audit.workspace.snapshot
    yield from workspace_notices(audit.scope, audit.workspace, hint_at_home=mode != "staged")
    for path in audit.fingerprinter.mask.half_searched:
        yield Message("secrets.search-stopped", path=FilePath(path), limit=limits.SECRETS)
    for path in dict.fromkeys(violation.problem.at.path for violation in audit.violations):
        if not paths.is_utf8(path):
            yield Message("git.name-not-utf8", path=FilePath(path))
    if audit.policy.rule_with("check_unread") is None:
        unread = [*audit.record.unreadable, *snapshot.unlisted_folders]
        yield from (Message("not-audited", path=FilePath(path)) for path in unread)
    for path, reason in snapshot.skipped.items():
        if reason == "link" and paths.is_markdown(path) and mode != "staged" and audit.scope.touches(path):
            yield Message("link-not-followed", path=FilePath(path))
