"""The files that keep a budget from being met."""

from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation
from vault_audit.filters.chain import without_allowed
from vault_audit.notes.note import Note

_OVER_BUDGET = ("oversized-file", "truncated-by-host", "memory-over-limit", "always-read-over-budget")
# No room for the next entry is as good as over, and this finding too sends its reader to `tidy`.
_NEARLY_FULL = "memory-near-limit"


def budget_violations(audit: Audit) -> list[RuleViolation]:
    """The size findings to clear. Includes those in the baseline; excludes allowed ones."""
    shown = without_allowed(audit).violations
    over = [one for one in shown if one.rule.name in _OVER_BUDGET]
    known = {one.problem.at.path for one in over}
    return over + [one for one in shown if one.rule.name == _NEARLY_FULL and one.problem.at.path not in known]


def is_about_budget(violation: RuleViolation) -> bool:
    return violation.rule.name in (*_OVER_BUDGET, _NEARLY_FULL)


def notes_of(violation: RuleViolation) -> list[Note]:
    return list(dict.fromkeys(place.note for place in violation.problem.places if place.note.is_markdown))


def notes_over_budget(audit: Audit) -> list[Note]:
    return list(dict.fromkeys(note for violation in budget_violations(audit) for note in notes_of(violation)))
