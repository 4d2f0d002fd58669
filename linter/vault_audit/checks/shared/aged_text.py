"""Groups the findings of several rules about one piece of text that time has overtaken."""

from vault_audit.checks.model import Context, Group
from vault_audit.checks.shared.logs import Log, find_logs
from vault_audit.checks.shared.statuses import find_old_statuses
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.notes.sections import find_sections
from vault_audit.workspace.map.model import Reading


def logs_of(context: Context, reading: Reading) -> list[Log]:
    logs = find_logs(reading.note, context.today, reading.role)
    return [log for log in logs if reading.span.start <= log.span.start and log.span.end <= reading.span.end]


def group_of(context: Context, reading: Reading, at: Span, remark: Message, rank: int) -> Group:
    """The group of the log or the old status that holds a place, or else that of its section."""
    if log := next((log for log in logs_of(context, reading) if log.span.holds(at.start)), None):
        return Group((log.kind, at.path), None, rank)
    if any(status.text.holds(at.start) for status in context.once(find_old_statuses).get(at.path, ())):
        return Group(("status", at.path), remark, rank)
    start = max((one.whole.start for one in find_sections(at.note) if one.whole.start <= at.start), default=0)
    return Group(("section", at.path, start), remark, rank)
