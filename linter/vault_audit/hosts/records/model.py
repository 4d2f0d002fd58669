"""What a host recorded, reduced to paths, names, counts and times."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from vault_audit.errors import Phrase
from vault_audit.messages.message import FilePath, Message, Value

# As the last line of a read: the file was read to its end.
TO_THE_END = math.inf
_LONGEST_NAME = 1000


class Conversation(NamedTuple):
    """One session of a host. Times are Unix seconds."""

    started: float
    # The working folder, where the host records it.
    folder: str


@dataclass
class Opened:
    """How one conversation read one file."""

    times: list[float] = field(default_factory=list)
    # The first and last line of each read.
    lines: set[tuple[int, float]] = field(default_factory=set)

    def reaches(self) -> float:
        """The line up to which the reads leave no gap from the top."""
        reach: float = 0
        for first, last in sorted(self.lines):
            reach = max(reach, last) if first <= reach + 1 else reach
        return reach


@dataclass
class HostRecords:
    """One home's records in a period. A host's reader fills it."""

    since: float
    until: float
    conversations: dict[str, Conversation] = field(default_factory=dict)
    # By conversation and path. A path is relative where the host does not record what it starts from.
    reads: dict[tuple[str, str], Opened] = field(default_factory=dict)
    # By name, when a skill was called; when it was last used, by the host's own count; and when it was made.
    skill_calls: dict[str, list[float]] = field(default_factory=dict)
    skill_last_used: dict[str, float] = field(default_factory=dict)
    skill_created: dict[str, float] = field(default_factory=dict)
    # By the path of a memory file, when a write was refused because it was full.
    refusals: dict[str, list[float]] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    # False once a whole file could not be read: then the lack of a record says nothing.
    is_complete: bool = True

    def covers(self, time: float) -> bool:
        return self.since <= time <= self.until

    def add_read(self, conversation: str, time: float, path: object, first: int = 1, last: float = TO_THE_END) -> None:
        is_note = isinstance(path, str) and len(path) < _LONGEST_NAME and "\0" not in path
        if is_note and self.covers(time) and (str(path).lower().endswith(".md") or "skills" in str(path)):
            opened = self.reads.setdefault((conversation, str(path)), Opened())
            opened.times.append(time)
            opened.lines.add((first, last))

    def add_skill_call(self, time: float, name: object) -> None:
        if isinstance(name, str) and len(name) < _LONGEST_NAME and self.covers(time):
            self.skill_calls.setdefault(name, []).append(time)

    def warn(self, key: str, path: str, **values: Value) -> None:
        """Note a fault that spoils a part of a file."""
        self.notices.append(Message(f"usage.{key}", path=FilePath(path), **values))

    def fail(self, key: str, path: str, **values: Value) -> None:
        """Note a file that could not be read."""
        self.is_complete = False
        self.warn(key, path, **values)

    def fail_to_open(self, path: str, error: OSError) -> None:
        self.fail("unreadable", path, cause=Phrase("cause", cause=error))


def timestamp(text: str) -> float:
    """An ISO time in Unix seconds."""
    return datetime.fromisoformat(text).timestamp()
