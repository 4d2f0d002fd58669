"""The reading map, and the questions that it answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from vault_audit.grouping import group_by
from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span

# Costliest first. `in-folder` text joins the prompt while the agent works on certain files.
When = Literal["every-prompt", "start-up", "in-folder", "on-demand", "never"]
WHENS: tuple[When, ...] = ("every-prompt", "start-up", "in-folder", "on-demand", "never")


class Reading(NamedTuple):
    """One text as one agent gets it."""

    # A note, or the part of it that is asked for and survives the host's cuts.
    span: Span
    when: When
    # A host file's role (`soul`, `memory`, `user`, `repository`, `import`), or `vault` for a start-up note,
    # `skill`, `subagent`, `topic` for a memory topic file, `manual` or `rule-note`.
    role: str
    # `host`, `import`, `start-up list`, `embed`, `layout` or `configuration`.
    reason: str = "host"
    # The places that ask for it, outermost first.
    chain: tuple[Span, ...] = ()
    # The one project or folder in which it is read, if it is not read in all.
    project: str | None = None
    # It comes through the host's home, so the agent reads it in every working folder.
    is_global: bool = False
    # It is asked for in prose, which can be misread.
    is_inferred: bool = False
    # The layout makes it always-read, but nothing that this agent loads points to it.
    is_assumed: bool = False
    # The host's rule that loads it, holds it back or leaves it out. It may be a message of a rule's page.
    cause: Message | None = None
    # `today`, `yesterday` or `latest`, for a note that another will replace.
    turnover: str = ""

    @property
    def note(self) -> Note:
        return self.span.note

    @property
    def path(self) -> str:
        return self.span.note.path

    @property
    def is_always(self) -> bool:
        """Whether it is read in every session: in every prompt, or at start-up."""
        return self.when in ("every-prompt", "start-up")

    @property
    def because(self) -> Span | None:
        """The text that asks for it; None if a host's rule, the layout or the configuration does."""
        return self.chain[-1] if self.chain else None

    @property
    def is_declared(self) -> bool:
        """Whether the layout or the configuration makes it always-read."""
        return self.when == "start-up" and self.reason in ("layout", "configuration")

    @property
    def is_daily_log(self) -> bool:
        """Whether it is read only as today's or yesterday's note."""
        return self.turnover in ("today", "yesterday")

    def includes(self, span: Span) -> bool:
        return self.path == span.path and self.span.start <= span.start and span.end <= self.span.end

    def covers(self, other: Reading) -> bool:
        """Whether the agent that has both gets this one whenever and wherever it gets the other."""
        if other.when == "never" or self.span == other.span:
            return True
        is_as_sure = other.is_assumed or not self.is_assumed
        is_as_wide = self.project in (None, other.project) and (self.is_global or not other.is_global)
        is_as_often = self.is_always or (self.path == other.path and self.when == other.when)
        return is_as_sure and is_as_wide and is_as_often


def outermost(readings: list[Reading]) -> list[Reading]:
    """The readings in their order, without those whose text another has. Of equal ones, the first stays."""
    reach: dict[str, int] = {}
    kept = set()
    for index, reading in sorted(enumerate(readings), key=lambda pair: (pair[1].span.start, -pair[1].span.end)):
        if reading.span.end > reach.get(reading.path, -1):
            reach[reading.path] = reading.span.end
            kept.add(index)
    return [reading for index, reading in enumerate(readings) if index in kept]


@dataclass(eq=False)
class Reader:
    """An agent as the map has it: a host with its home and a working folder. A vault with no agent implies one."""

    # The working folder, or the home if the run has no project for it, or the vault.
    root: str
    # What the host loads at the working folder, then in its home. Empty for an implied reader.
    agents: list[Agent]
    readings: list[Reading]
    # References in what it always reads that may ask for more start-up reading, and were not counted.
    unsure: list[Span] = field(default_factory=list)

    @property
    def host(self) -> str | None:
        return self.agents[0].host if self.agents else None

    @property
    def title(self) -> str | None:
        return self.agents[0].title if self.agents else None

    @property
    def always(self) -> list[Reading]:
        """What it reads in every session, of every project."""
        return [reading for reading in self.readings if reading.is_always]

    @property
    def at_startup(self) -> list[Reading]:
        return [reading for reading in self.readings if reading.when == "start-up"]

    @cached_property
    def by_path(self) -> dict[str, list[Reading]]:
        return group_by(self.readings, lambda reading: reading.path)

    def readings_at(self, place: Span) -> list[Reading]:
        """The readings through which it gets the start of a place."""
        found = (reading for reading in self.by_path.get(place.path, ()) if reading.when != "never")
        return [one for one in found if one.span.holds(place.start) or one.span.start == place.start]

    def covers(self, kept: Iterable[Span], place: Span) -> bool:
        """Whether it reads one of the kept places whenever and wherever it reads that place."""
        others = [reading for span in kept for reading in self.readings_at(span)]
        return all(any(other.covers(reading) for other in others) for reading in self.readings_at(place))


class ReadingMap:
    """What each agent of a workspace reads."""

    def __init__(self, readers: list[Reader], declared: list[Reading], notices: list[Message]) -> None:
        self.readers = readers
        # What the layout or the configuration gives every agent to read, whether or not a host loads it already.
        self.declared = declared
        self.notices = notices

    @cached_property
    def at_startup(self) -> list[Reading]:
        """Each text that some agent reads at start-up, once."""
        readings = [reading for reader in self.readers for reading in reader.at_startup]
        return outermost(sorted(readings, key=lambda reading: (reading.is_assumed, reading.is_inferred)))

    @cached_property
    def startup_paths(self) -> set[str]:
        return {reading.path for reading in self.at_startup}

    def readings_of(self, path: str) -> list[tuple[Reader, Reading]]:
        """Every agent's readings of a file, costliest first."""
        found = [(reader, reading) for reader in self.readers for reading in reader.by_path.get(path, ())]
        return sorted(found, key=lambda pair: WHENS.index(pair[1].when))

    def roles_of(self, path: str) -> set[str]:
        """The roles that a file has for any agent."""
        return {reading.role for _, reading in self.readings_of(path)}

    def readers_at(self, place: Span) -> list[Reader]:
        return [reader for reader in self.readers if reader.readings_at(place)]

    @cached_property
    def always_read(self) -> list[Reading]:
        """Each text that some agent reads in every session, once, by its costliest reading."""
        readings = [reading for reader in self.readers for reading in reader.always]
        readings.sort(key=lambda one: (one.path, WHENS.index(one.when), one.is_assumed, one.is_inferred))
        return outermost(readings)

    def covers(self, kept: Span, place: Span) -> bool:
        """Whether every agent that reads a place also reads `kept`, whenever and wherever it reads that place.

        If so, no agent loses a rule when its copy at that place is deleted.
        """
        return all(reader.covers([kept], place) for reader in self.readers)
