"""A note's expiry."""

from datetime import date
from typing import NamedTuple

from vault_audit.notes.dates import DateFault, read_date
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.names import keys, value_kind


class Expiry(NamedTuple):
    """The day on which a note says it expires, and where it says so."""

    day: date | DateFault
    at: Span

    def has_passed(self, today: date) -> bool:
        """A date is good through that day."""
        return isinstance(self.day, date) and self.day < today


def expiry_of(note: Note) -> Expiry | None:
    field = note.front.field(keys("expires")) if note.front.end else None
    if field is None or not field.values or value_kind(field.value) == "no-expiry":
        return None
    return Expiry(read_date(" ".join(field.values)), note.span(field.start, field.end))
