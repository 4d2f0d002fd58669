"""A move that `tidy` would like to make."""

from typing import NamedTuple

from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.notes.note import Span
from vault_audit.workspace.destinations import Destination


class Proposal(NamedTuple):
    """A move, and the kind of text that it takes."""

    move: TextMove
    kind: str
    # Set if it is only to be reported, and not made.
    objection: Message | None = None
    # Whether it is made only while its file is too large.
    is_for_room: bool = False


def refused(passage: Span, kind: str, why: str) -> Proposal:
    """Text that stays, with the key of the reason. It has no destination: nothing may be named after a secret."""
    return Proposal(TextMove((passage,), Destination("")), kind, Message(why))
