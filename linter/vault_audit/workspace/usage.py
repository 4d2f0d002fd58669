"""What the agents really opened, set against the reading map."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from vault_audit.hosts.model import Skill
from vault_audit.messages.message import Message
from vault_audit.workspace.map.model import Reader

# With less than this, the lack of a record says nothing.
FEWEST_CONVERSATIONS, FEWEST_DAYS = 5, 7


class NoteRead(NamedTuple):
    """One conversation's reading of a note."""

    # The day of each read.
    days: list[date]
    is_whole: bool


@dataclass(eq=False)
class HomeUsage:
    """The records of one host's home, for the readers that work from it."""

    host: str
    title: str
    root: str
    readers: list[Reader]
    # Why nothing is known, if that is so.
    unknown: Message | None = None
    is_complete: bool = True
    # For each reader, the day on which each of its conversations began.
    conversations: dict[Reader, dict[str, date]] = field(default_factory=dict)
    # The same for the conversations in any folder, if the home's own text is under audit.
    elsewhere: dict[str, date] = field(default_factory=dict)
    # By path, and for a note then by conversation.
    notes: dict[str, dict[str, NoteRead]] = field(default_factory=dict)
    skills: dict[str, list[date]] = field(default_factory=dict)
    skill_created: dict[str, date] = field(default_factory=dict)
    refusals: dict[str, list[date]] = field(default_factory=dict)

    @property
    def days(self) -> list[date]:
        """The day of each conversation."""
        return list(
            {name: day for own in (self.elsewhere, *self.conversations.values()) for name, day in own.items()}.values()
        )

    def shows_absence(self, reader: Reader, today: date, *, anywhere: bool = False) -> bool:
        """Whether the records are whole, and many enough, for the lack of one to mean something."""
        days = self.days if anywhere else list(self.conversations.get(reader, {}).values())
        return self.is_complete and len(days) >= FEWEST_CONVERSATIONS and (today - min(days)).days >= FEWEST_DAYS


class SkillUse(NamedTuple):
    """A listed skill, over all the agents that list it."""

    skill: Skill
    days: list[date]
    # The bytes of its line in every prompt.
    cost: int
    # `unknown` where some agent's records cannot tell; `new` if it is younger than they are.
    state: str
    conversations: int


class Usage(NamedTuple):
    """All that the records say of a workspace in a period."""

    homes: list[HomeUsage]
    skills: list[SkillUse]

    def days_opened(self) -> dict[str, list[date]]:
        """By a note's path, the day of each read, in order."""
        days: dict[str, list[date]] = {}
        for path, reads in (item for home in self.homes for item in home.notes.items()):
            days.setdefault(path, []).extend(day for read in reads.values() for day in read.days)
        return {path: sorted(own) for path, own in sorted(days.items())}
