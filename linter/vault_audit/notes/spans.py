"""Look-ups among the spans of one note, in logarithmic time."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from vault_audit.notes.note import Span


class SpanSet:
    """Spans of one note, which may overlap."""

    def __init__(self, spans: Iterable[Span]) -> None:
        ordered = sorted(spans, key=lambda span: span.start)
        self._starts = [span.start for span in ordered]
        self._reach = list(accumulate((span.end for span in ordered), max))

    def overlaps(self, span: Span) -> bool:
        count = bisect_left(self._starts, max(span.end, span.start + 1))
        return count > 0 and self._reach[count - 1] > span.start
