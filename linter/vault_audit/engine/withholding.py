"""Findings that quote no note, for a run that has not searched the other notes for passwords to mask."""

import re
from dataclasses import replace

from vault_audit.checks.model import Related
from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation
from vault_audit.messages.message import Message, Value
from vault_audit.notes.note import Span

_LEFT_OUT = "…"
# The mask hides no repeat that is shorter, and a date is no password.
_HARMLESS = r".{0,5}|\d{4}-\d\d-\d\d"


def without_quotes(audit: Audit) -> Audit:
    """A secret is still shown, masked and without the rest of its line. Other findings keep their place only."""
    shown = tuple(one if one.rule.family == "secrets" else _unquoted(one) for one in audit.shown)
    return replace(audit, violations=shown, may_quote_context=False)


def _unquoted(violation: RuleViolation) -> RuleViolation:
    problem = violation.problem
    source = "\n".join(note.text for note in {place.note for place in problem.places}).lower()
    unquoted = replace(
        problem,
        at=problem.at.point,
        message=_message(problem.message, source),
        help=problem.help and _message(problem.help, source),
        related=[Related(at.point, _message(message, source)) for at, message in problem.related],
    )
    return violation._replace(problem=unquoted)


def _message(message: Message, source: str) -> Message:
    return Message(message.key, **{name: _value(value, source) for name, value in message.values.items()})


def _value(value: Value, source: str) -> Value:
    if isinstance(value, Message):
        return _message(value, source)
    if isinstance(value, list):
        return [_value(item, source) for item in value]
    if isinstance(value, Span):
        return value if re.fullmatch(_HARMLESS, value.text) else _LEFT_OUT
    if isinstance(value, str) and not re.fullmatch(_HARMLESS, value):
        # A check may have unescaped or recased what it took from the note, so one shared word is enough.
        is_from_note = any(word in source for word in re.findall(r"\w{2,}", value.lower()))
        return _LEFT_OUT if is_from_note else value
    return value
