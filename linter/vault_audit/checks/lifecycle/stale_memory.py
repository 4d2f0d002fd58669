from collections.abc import Iterator

from vault_audit.checks.lifecycle.deadlines import find_deadlines
from vault_audit.checks.lifecycle.entries import why_outdated
from vault_audit.checks.lifecycle.outages import find_outages
from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.aged_text import AgedText
from vault_audit.checks.shared.session_texts import session_texts
from vault_audit.checks.shared.sizes import cost_of
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.notes.paragraphs import find_paragraphs
from vault_audit.workspace.map.model import Reading

_REMARK = Message("aged.outdated")


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    readings = context.shared(session_texts)
    for reading in readings:
        aged = AgedText(context, reading)
        for at, message in _outdated(context, reading):
            group = aged.group_of(at, _REMARK, rank=1)
            yield Problem(at, message, identity=at, subject=at.path, cost=cost_of(at.text), group=group)
    on_demand = {
        one.path: one for reader in workspace.map.readers for one in reader.readings if one.when == "on-demand"
    }
    for path in sorted(on_demand.keys() - {reading.path for reading in readings}):
        reading = on_demand[path]
        if reading.role == "topic":
            for at, message in _passed_deadlines(context, reading.note):
                yield Problem(at, message, identity=at, subject=path, group=Group(("topic", path), _REMARK))
        if reading.role in ("topic", "skill"):
            yield from (Problem(at, Message("outage"), identity=at, subject=path) for at in find_outages(reading.note))


def _outdated(context: Context, reading: Reading) -> Iterator[tuple[Span, Message]]:
    """What time has overtaken, once a line. Only in memory is every event and every "today" meant literally."""
    note = reading.note
    found = list(_outdated_entries(context, note)) if reading.role in ("memory", "user") else []
    found += [*_passed_deadlines(context, note), *((at, Message("outage")) for at in find_outages(note))]
    end = 0
    for at, message in sorted(found, key=lambda pair: note.line_at(pair[0].start).start):
        if at.start >= end and reading.span.holds(at.start):
            end = at.end
            yield at, message


def _outdated_entries(context: Context, note: Note) -> Iterator[tuple[Span, Message]]:
    limit = context.option("days", note.path)
    for paragraph in find_paragraphs(note):
        for piece in paragraph.pieces:
            if message := why_outdated(piece, paragraph.heading, context.today, limit):
                yield piece, message


def _passed_deadlines(context: Context, note: Note) -> Iterator[tuple[Span, Message]]:
    for at, deadline in find_deadlines(note, context.today):
        if (age := (context.today - deadline.day).days) > context.option("days", note.path):
            yield at.trimmed(), Message("deadline", day=deadline.day, age=age)
