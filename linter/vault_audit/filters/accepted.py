"""An audit set against a baseline: what is accepted, which entries are unused, and the entries to store."""

import re
from dataclasses import replace

from vault_audit.config.catalog import Rule
from vault_audit.engine.audit import Audit
from vault_audit.engine.baseline import Baseline, BaselineEntry, password_hash
from vault_audit.engine.groups import with_covered
from vault_audit.engine.record import RuleProblem
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.accepted_copies import CopyPlaces

_FINGERPRINT = re.compile(r'"fingerprint": *"(\w+)"')


def without_accepted(audit: Audit, baseline: Baseline) -> Audit:
    """Take out what the baseline accepts, and report its entries that accept nothing."""
    if not baseline.entries:
        return audit
    # A finding may have been accepted before a part of its text was known for a secret.
    unmasked = dict(zip(audit.found, audit.fingerprinter.of(audit.found, masked=False), strict=True))

    def is_accepted(violation: RuleViolation) -> bool:
        keys = {violation.fingerprint, unmasked.get(violation, violation.fingerprint)}
        return any(_accepts(baseline.entries[key], violation) for key in keys if key in baseline.entries)

    taken = with_covered(set(filter(is_accepted, audit.violations)), audit.violations)
    kept = tuple(one for one in audit.violations if one not in taken)
    accepted = tuple(one for one in audit.violations if one in taken)
    audit = replace(audit, violations=kept, suppressed=(*audit.suppressed, *accepted), accepted=accepted)
    matched = {violation.fingerprint for violation in audit.found}.union(unmasked.values())
    unmatched = sorted(baseline.entries.keys() - matched)
    audit = _with_changed_copies(audit, [baseline.entries[key] for key in unmatched])
    # A run over some files cannot tell that an entry matches nothing.
    rule = audit.policy.rule_with("check_baseline") if audit.record.saw_every_file else None
    return _with_unused_entries(audit, rule, baseline, unmatched) if rule else audit


def _accepts(entry: BaselineEntry, violation: RuleViolation) -> bool:
    return violation.problem.weight <= entry.size and entry.has_secret(violation.problem.secret)


def _with_changed_copies(audit: Audit, unmatched: list[BaselineEntry]) -> Audit:
    rule = audit.policy.rule_with("check_changed_copies")
    entries = [entry for entry in unmatched if entry.copies]
    if not (rule and entries):
        return audit
    reported = [at for one in audit.violations if one.severity != "info" for at in one.problem.places]
    problems = rule.checks.check_changed_copies(CopyPlaces(audit).changed(entries), reported)
    return audit.with_problems([RuleProblem(rule, problem) for problem in problems])


def _with_unused_entries(audit: Audit, rule: Rule, baseline: Baseline, unmatched: list[str]) -> Audit:
    stored = baseline.note
    lines = {match[1]: stored.line_at(match.start()).start for match in _FINGERPRINT.finditer(stored.text)}
    unused = [
        (stored.span(lines.get(key, 0), lines.get(key, 0)), entry.rule, entry.path)
        for key in unmatched
        if _would_have_found(audit, entry := baseline.entries[key])
    ]
    return audit.with_problems([RuleProblem(rule, problem) for problem in rule.checks.check_baseline(unused)])


def accepting_all(audit: Audit, baseline: Baseline) -> dict[str, BaselineEntry]:
    """The entries of a baseline that accepts this audit. What it cannot see stays: other rules, homes, history."""
    places = CopyPlaces(audit)
    entries = {violation.fingerprint: _entry_for(audit, violation, places) for violation in audit.violations}
    for key, entry in baseline.entries.items():
        if not _would_have_found(audit, entry) and (key not in entries or entry.size > entries[key].size):
            entries[key] = entry
    return entries


def _entry_for(audit: Audit, violation: RuleViolation, places: CopyPlaces) -> BaselineEntry:
    problem = violation.problem
    path, *others = dict.fromkeys(audit.fingerprinter.portable(place.path) for place in problem.places)
    hashed = problem.secret and password_hash(problem.secret, violation.fingerprint)
    also = tuple(sorted(others))
    return BaselineEntry(
        path,
        violation.rule.name,
        violation.fingerprint,
        problem.weight,
        also,
        hash=hashed,
        copies=places.stored(problem.copies),
    )


def _would_have_found(audit: Audit, entry: BaselineEntry) -> bool:
    """Whether this run would have found the entry's problem, were it still there."""
    scope = audit.scope
    is_retired = entry.rule not in scope.config.rules
    is_present = all(map(audit.fingerprinter.is_present, (entry.path, *entry.also)))
    in_scope = scope.is_whole or scope.touches(f"{scope.root}/{entry.path}")
    return (audit.has_run(entry.rule) or is_retired) and is_present and in_scope and not entry.history
