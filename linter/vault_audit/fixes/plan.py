"""A plan: the changes to files that a command would make, worked out in memory."""

from dataclasses import dataclass, field
from typing import NamedTuple

from vault_audit.messages.message import Message


@dataclass(eq=False)
class FileChange:
    """A file from first to last. A new one has no `before`; a deleted one has no `new_path` and no `after`."""

    path: str
    before: bytes | None
    new_path: str | None
    after: bytes | None
    # The widest permissions of a new file: those of the files that its text comes from.
    mode: int = 0o666

    @property
    def is_change(self) -> bool:
        is_nothing = self.before is None and self.after is None
        return not is_nothing and (self.path, self.before) != (self.new_path, self.after)


class FixedFinding(NamedTuple):
    """A finding that a plan mends."""

    rule: str
    fingerprint: str
    path: str
    safe: bool


@dataclass
class Plan:
    """The changes that a run would make, and what to tell its user."""

    # Each group is made whole or not at all. It includes the unchanged files that it relies on.
    groups: list[list[FileChange]] = field(default_factory=list)
    # Folders to remove if the moves leave them empty.
    vacated: list[str] = field(default_factory=list)
    fixed: list[FixedFinding] = field(default_factory=list)
    masks_secrets: bool = False
    notices: list[Message] = field(default_factory=list)

    @property
    def changes(self) -> list[FileChange]:
        return sorted(
            (change for group in self.groups for change in group if change.is_change), key=lambda change: change.path
        )


@dataclass
class Outcome:
    """The files that applying or undoing a plan changed, and those that it left."""

    changed: list[str] = field(default_factory=list)
    # Files that someone else has written to, and that were left as they are.
    left_alone: list[str] = field(default_factory=list)
    # Files with a second name, from which a new text would part them.
    hard_linked: list[str] = field(default_factory=list)

    @property
    def exit_code(self) -> int:
        return int(bool(self.left_alone or self.hard_linked))
