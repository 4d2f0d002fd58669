"""An audit set against a baseline: what is accepted, which entries are unused, and the entries to store."""

import re
from dataclasses import replace

from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import Baseline, BaselineEntry, password_hash
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.suppression import UNUSED
from vault_audit.engine.violation import RuleViolation

_FINGERPRINT = re.compile(r'"fingerprint": *"(\w+)"')


def without_accepted(audit: Audit, baseline: Baseline) -> Audit:
    """Take out what the baseline accepts, and report its entries that accept nothing."""
    if not baseline.entries:
        return audit
    # A finding may have been accepted before a part of its text was known for a secret.
    unmasked = dict(zip(audit.found, audit.fingerprinter.of(audit.found, masked=False), strict=True))
    kept: list[RuleViolation] = []
    accepted: list[RuleViolation] = []
    for violation in audit.violations:
        keys = {violation.fingerprint, unmasked.get(violation, violation.fingerprint)}
        is_accepted = any(_accepts(baseline.entries[key], violation) for key in keys if key in baseline.entries)
        (accepted if is_accepted else kept).append(violation)
    audit = replace(audit, violations=tuple(kept), suppressed=(*audit.suppressed, *accepted), accepted=tuple(accepted))
    # A run over some files cannot tell that an entry matches nothing.
    if not (audit.policy.is_running(UNUSED) and audit.record.saw_every_file):
        return audit
    matched = {violation.fingerprint for violation in audit.found}.union(unmasked.values())
    return _with_unused_entries(audit, baseline, sorted(baseline.entries.keys() - matched))


def _accepts(entry: BaselineEntry, violation: RuleViolation) -> bool:
    return violation.problem.weight <= entry.size and entry.has_secret(violation.problem.secret)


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
    for key, entry in baseline.entries.items():
        if not _would_have_found(audit, entry) and (key not in entries or entry.size > entries[key].size):
            entries[key] = entry
    return entries


def _entry_for(audit: Audit, violation: RuleViolation) -> BaselineEntry:
    problem = violation.problem
    path, *others = dict.fromkeys(audit.fingerprinter.portable(place.path) for place in problem.places)
    hashed = problem.secret and password_hash(problem.secret, violation.fingerprint)
    also = tuple(sorted(others))
    return BaselineEntry(path, violation.rule.name, violation.fingerprint, problem.weight, also, hash=hashed)


def _would_have_found(audit: Audit, entry: BaselineEntry) -> bool:
    """Whether this run would have found the entry's problem, were it still there."""
    scope = audit.scope
    is_retired = entry.rule not in scope.config.rules
    is_present = all(map(audit.fingerprinter.is_present, (entry.path, *entry.also)))
    in_scope = scope.is_whole or scope.touches(f"{scope.root}/{entry.path}")
    return (audit.has_run(entry.rule) or is_retired) and is_present and in_scope and not entry.history
