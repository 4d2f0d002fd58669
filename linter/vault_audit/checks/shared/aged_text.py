"""Groups the findings of several rules about one piece of text that time has overtaken."""

from bisect import bisect_right
from functools import cached_property

from vault_audit.checks.model import Context, Group
from vault_audit.checks.shared.logs import Log, find_logs
from vault_audit.checks.shared.statuses import find_old_statuses
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.notes.sections import find_sections
from vault_audit.notes.spans import SpanSet
from vault_audit.workspace.map.model import Reading


def logs_of(context: Context, reading: Reading) -> list[Log]:
    """The logs in the part of a note that is read."""
    logs = find_logs(reading.note, context.today, reading.role)
    return [log for log in logs if reading.includes(log.span)]


class AgedText:
    """The logs and old statuses of one always-read text."""

    def __init__(self, context: Context, reading: Reading) -> None:
        self._context, self._reading = context, reading

    @cached_property
    def _spans(self) -> dict[str, SpanSet]:
        logs = logs_of(self._context, self._reading)
        statuses = self._context.once(find_old_statuses).get(self._reading.path, ())
        by_kind = {kind: SpanSet(log.span for log in logs if log.kind == kind) for kind in ("log", "closed")}
        return {**by_kind, "status": SpanSet(status.text for status in statuses)}

    def group_of(self, at: Span, remark: Message, rank: int) -> Group:
        """The group of the log or the old status that holds a place, or else that of its section."""
        for kind, spans in self._spans.items():
            if spans.overlaps(at.point):
                return Group((kind, at.path), remark if kind == "status" else None, rank)
        section = bisect_right(find_sections(at.note), at.start, key=lambda section: section.whole.start)
        return Group(("section", at.path, section), remark, rank)
