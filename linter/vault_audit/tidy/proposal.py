"""A move that `tidy` would like to make."""

from typing import NamedTuple

from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove


class Proposal(NamedTuple):
    """A move with its reason: a kind of misplaced content, `history` or `reference`."""

    move: TextMove
    reason: str
    # Set if it is only to be reported, and not made.
    objection: Message | None = None
    # Moves that each take more than the last, for when the file would stay over its budget.
    wider: tuple[TextMove, ...] = ()
