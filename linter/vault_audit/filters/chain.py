"""Filters, each from an audit to an audit: a stored review, allow comments, and the baseline."""

from collections.abc import Mapping
from dataclasses import replace

from vault_audit.checks import FAMILIES, OPT_IN
from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import scope_baseline
from vault_audit.engine.groups import with_covered
from vault_audit.engine.record import RuleProblem
from vault_audit.filters.accepted import without_accepted
from vault_audit.filters.migrations import migrated
from vault_audit.filters.moved_notes import following_moves
from vault_audit.filters.suppression import Suppressions
from vault_audit.notes.allows import Allow


def unsuppressed(audit: Audit, renamed: Mapping[str, str] | None = None, *, replays: bool = True) -> Audit:
    """Every filter, with the review and the baseline of the state under audit."""
    audit = with_review(audit) if replays else audit
    baseline = following_moves(audit, migrated(scope_baseline(audit.scope), audit), renamed or {})
    return without_accepted(without_allowed(audit), baseline)


def with_review(audit: Audit) -> Audit:
    """Add the stored review's findings, and take out those that it dismissed."""
    if not audit.scope.has_review:
        return audit
    from vault_audit.filters.review.replay import replay
    from vault_audit.filters.review.stored import read_review

    return replay(audit, read_review(audit.scope))


def without_allowed(audit: Audit) -> Audit:
    """Take out what allow comments permit, and report the comments that permit nothing."""
    suppressions = Suppressions()
    audit = _take_out_allowed(audit, suppressions)
    rule = audit.policy.rule_with("check_allows") if audit.record.with_allows else None
    if rule is None or not (unused := _unused_allows(audit, suppressions)):
        return audit
    problems = rule.checks.check_allows(unused, {*audit.scope.config.rules, *FAMILIES})
    return _take_out_allowed(audit.with_problems([RuleProblem(rule, one) for one in problems]), suppressions)


def _take_out_allowed(audit: Audit, suppressions: Suppressions) -> Audit:
    allowed = with_covered(
        {one for one in audit.violations if suppressions.allows(one.rule, one.problem)}, audit.violations
    )
    return replace(
        audit,
        violations=tuple(one for one in audit.violations if one not in allowed),
        suppressed=(*audit.suppressed, *(one for one in audit.violations if one in allowed)),
    )


def _unused_allows(audit: Audit, suppressions: Suppressions) -> list[Allow]:
    """The unused comments that name a rule or family that ran in full, or name nothing known."""
    rules = audit.scope.config.rules
    idle = [rule for rule in rules.values() if not audit.has_run(rule.name)]
    not_judged = {rule.name for rule in idle} | {rule.family for rule in idle if rule.name not in OPT_IN}
    notes = [note for note in audit.record.with_allows if audit.workspace.origin(note.path) == "owner"]
    return [allow for note in notes for allow in suppressions.unused(note) if allow.name not in not_judged]
