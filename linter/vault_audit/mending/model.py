"""A problem that waits for the owner's decision, and the choices that it offers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from vault_audit.engine.violation import RuleViolation
from vault_audit.fixes.plan import Plan
from vault_audit.messages.message import Message
from vault_audit.moves.model import TextMove
from vault_audit.notes.note import Span
from vault_audit.tidy.plan import TidyStep


class MendChoice(NamedTuple):
    """One way to mend a problem."""

    # As `fix --choose` takes it.
    name: str
    label: Message
    # The change, given the owner's text if it asks for one. Raises `MoveRefusedError`.
    plan: Callable[[str], Plan]
    # The question for that text, and the answer to start from.
    question: Message | None = None
    default: str = ""


class OpenStep(NamedTuple):
    """A step of `tidy`, with its move."""

    shown: TidyStep
    move: TextMove


class Decision(NamedTuple):
    """A finding or a step of `tidy`. Its id is the fingerprint, or the step's id."""

    id: str
    about: RuleViolation | OpenStep

    @property
    def places(self) -> Sequence[Span]:
        return self.about.move.spans if isinstance(self.about, OpenStep) else self.about.problem.places
