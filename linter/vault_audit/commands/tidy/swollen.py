"""The files that keep a budget from being met."""

from vault_audit.engine.audit import Audit, RuleViolation
from vault_audit.engine.filters import without_allowed
from vault_audit.notes.note import Note

_OVER_BUDGET = ("oversized-file", "truncated-by-host", "memory-over-limit", "always-read-over-budget")


def budget_violations(audit: Audit) -> list[RuleViolation]:
    """A baseline only puts a size off until later, and `tidy` is later. An allow comment is for good."""
    return [violation for violation in without_allowed(audit).shown if violation.rule.name in _OVER_BUDGET]


def notes_of(violation: RuleViolation) -> list[Note]:
    return list(dict.fromkeys(place.note for place in violation.problem.places if place.note.is_markdown))


def swollen_notes(audit: Audit) -> list[Note]:
    return list(dict.fromkeys(note for violation in budget_violations(audit) for note in notes_of(violation)))
