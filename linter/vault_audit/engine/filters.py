"""Filters, each from an audit to an audit: a stored review, allow comments, and the baseline."""

import re
from collections.abc import Mapping
from dataclasses import replace

from vault_audit.checks import FAMILIES, OPT_IN
from vault_audit.engine.audit import Audit, RuleViolation
from vault_audit.engine.baseline import Baseline, BaselineEntry, scope_baseline
from vault_audit.engine.moved_notes import following_moves
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.suppression import UNUSED, Suppressions
from vault_audit.notes.allows import Allow

_FINGERPRINT = re.compile(r'"fingerprint": *"(\w+)"')


def unsuppressed(audit: Audit, renamed: Mapping[str, str] | None = None, *, replays: bool = True) -> Audit:
    """Every filter, with the review and the baseline of the state under audit."""
    audit = with_review(audit) if replays else audit
    return without_accepted(without_allowed(audit), following_moves(audit, scope_baseline(audit.scope), renamed or {}))


def with_review(audit: Audit) -> Audit:
    """Add the stored review's findings, and take out those that it dismissed."""
    if not audit.scope.has_review:
        return audit
    from vault_audit.engine.review.replay import replay
    from vault_audit.engine.review.stored import read_review

    return replay(audit, read_review(audit.scope))


def without_allowed(audit: Audit) -> Audit:
    """Take out what allow comments permit, and report the comments that permit nothing."""
    suppressions = Suppressions()
    audit = _take_out_allowed(audit, suppressions)
    if not audit.policy.is_running(UNUSED) or not (unused := _unused_allows(audit, suppressions)):
        return audit
    rules = audit.scope.config.rules
    problems = rules[UNUSED].checks.check_allows(unused, {*rules, *FAMILIES})
    return _take_out_allowed(audit.with_problems([RuleProblem(rules[UNUSED], one) for one in problems]), suppressions)


def _take_out_allowed(audit: Audit, suppressions: Suppressions) -> Audit:
    allowed = [one for one in audit.violations if suppressions.allows(one.rule, one.problem)]
    problems = {violation.problem for violation in allowed}
    kept = [one for one in audit.violations if one.problem not in problems and one.problem.cause not in problems]
    return replace(audit, violations=tuple(kept), suppressed=(*audit.suppressed, *allowed))


def _unused_allows(audit: Audit, suppressions: Suppressions) -> list[Allow]:
    """Those that name a rule or family that ran in full, or name nothing known."""
    rules = audit.scope.config.rules
    idle = [rule for rule in rules.values() if not _has_run(audit, rule.name)]
    not_judged = {rule.name for rule in idle} | {rule.family for rule in idle if rule.name not in OPT_IN}
    notes = [note for note in audit.record.with_allows if audit.workspace.origin(note.path) == "owner"]
    return [allow for note in notes for allow in suppressions.unused(note) if allow.name not in not_judged]


def without_accepted(audit: Audit, baseline: Baseline) -> Audit:
    """Take out what the baseline accepts, and report its entries that accept nothing."""
    if not baseline.entries:
        return audit
    former = audit.part_fingerprints()
    kept: list[RuleViolation] = []
    accepted: list[RuleViolation] = []
    for violation in audit.violations:
        now = {violation.fingerprint: violation.problem.weight}
        is_accepted = _accepts(baseline, now) or _accepts(baseline, former.get(violation, {}))
        (accepted if is_accepted else kept).append(violation)
    audit = replace(audit, violations=tuple(kept), suppressed=(*audit.suppressed, *accepted), accepted=tuple(accepted))
    # A run over some files cannot tell that an entry matches nothing.
    if not (audit.policy.is_running(UNUSED) and audit.record.saw_every_file):
        return audit
    matched = {violation.fingerprint for violation in audit.found}.union(*former.values())
    return _with_unused_entries(audit, baseline, sorted(baseline.entries.keys() - matched))


def _accepts(baseline: Baseline, weights: Mapping[str, int]) -> bool:
    entries = baseline.entries
    return bool(weights) and all(key in entries and weight <= entries[key].size for key, weight in weights.items())


def _with_unused_entries(audit: Audit, baseline: Baseline, unmatched: list[str]) -> Audit:
    stored, rule = baseline.note, audit.scope.config.rules[UNUSED]
    lines = {match[1]: stored.line_at(match.start()).start for match in _FINGERPRINT.finditer(stored.text)}
    unused = [
        (stored.span(lines.get(key, 0), lines.get(key, 0)), entry.rule, entry.path)
        for key in unmatched
        if _would_have_found(audit, entry := baseline.entries[key])
    ]
    return audit.with_problems([RuleProblem(rule, problem) for problem in rule.checks.check_baseline(unused)])


def accepting_all(audit: Audit, baseline: Baseline) -> dict[str, BaselineEntry]:
    """The entries of a baseline that accepts this audit. What it cannot see stays: other rules, homes, history."""
    entries = {violation.fingerprint: _entry_for(audit, violation) for violation in audit.violations}
    parts = audit.part_fingerprints()
    for violation in (violation for violation in audit.violations if violation.problem.parts):
        for key, weight in parts[violation].items():
            entries.setdefault(key, entries[violation.fingerprint]._replace(fingerprint=key, size=weight))
    for key, entry in baseline.entries.items():
        if not _would_have_found(audit, entry) and (key not in entries or entry.size > entries[key].size):
            entries[key] = entry
    return entries


def _entry_for(audit: Audit, violation: RuleViolation) -> BaselineEntry:
    problem = violation.problem
    path, *others = dict.fromkeys(audit.fingerprinter.portable(place.path) for place in problem.places)
    return BaselineEntry(path, violation.rule.name, violation.fingerprint, problem.weight, tuple(sorted(others)))


def _has_run(audit: Audit, rule: str) -> bool:
    return audit.policy.is_running(rule) and rule not in audit.record.failures


def _would_have_found(audit: Audit, entry: BaselineEntry) -> bool:
    """Whether this run would have found the entry's problem, were it still there."""
    scope = audit.scope
    is_retired = entry.rule not in scope.config.rules
    is_present = all(map(audit.fingerprinter.is_present, (entry.path, *entry.also)))
    in_scope = scope.is_whole or scope.touches(f"{scope.root}/{entry.path}")
    return (_has_run(audit, entry.rule) or is_retired) and is_present and in_scope and not entry.history
