"""A move of text, and the refusal of one."""

from dataclasses import dataclass

from vault_audit.messages.message import Message, Value
from vault_audit.notes.note import Note, Span
from vault_audit.workspace.destinations import Destination, Subject


@dataclass(frozen=True)
class TextMove:
    """Passages of one note that go to one destination, behind one pointer. Each is whole lines; they are in order."""

    spans: tuple[Span, ...]
    destination: Destination
    subject: Subject = "topic"
    leaves_pointer: bool = True
    # The heading of the section whose body moves. It stays, with the pointer under it.
    under: Span | None = None
    # The titles of its subsections, for the pointer to name.
    parts: tuple[str, ...] = ()
    # The destination has the text already, so it only leaves its source.
    is_copy: bool = False

    @property
    def source(self) -> Note:
        return self.spans[0].note

    def holds(self, offset: int) -> bool:
        return any(span.holds(offset) for span in self.spans)


class MoveRefusedError(Exception):
    """A move that would lose, break or expose something. `reason` is a message of `move.yaml`."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.reason = Message(f"move.{key}", **values)
