"""What a check is given, and what it yields."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple, Protocol, TypeVar

from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.workspace.workspace import Workspace

Shared = TypeVar("Shared")


class Edit(NamedTuple):
    """A step of a fix that replaces a span."""

    span: Span
    replacement: str = ""


class Rename(NamedTuple):
    """A step of a fix that gives a file a new path."""

    path: str
    destination: str


class Delete(NamedTuple):
    """A step of a fix that removes a file."""

    path: str


class RemoveBom(NamedTuple):
    """A step of a fix that takes the byte-order mark off a file."""

    path: str


class Fix(NamedTuple):
    """Steps that are made together or not at all. A safe fix loses nothing that the user wrote."""

    steps: Sequence[Edit | Rename | Delete | RemoveBom]
    safe: bool
    # Files that must still be as they were read, such as the one that keeps a removed copy.
    relies_on: Sequence[str] = ()
    # Folders that should not stay behind empty.
    vacates: Sequence[str] = ()
    # Text that no other fix may change at the same time, such as the copy that stays.
    keeps: Sequence[Span] = ()


class KeepOption(NamedTuple):
    """One side of a copy or a conflict, and the fix that makes the others give way to it."""

    at: Span
    fix: Fix


class Related(NamedTuple):
    """Another place that belongs to a problem, and what it has to do with it."""

    at: Span
    message: Message


class Group(NamedTuple):
    """Problems with the same key, of one rule or of several, are shown as one finding.

    The most severe one leads, and among equals the one with the lowest `rank`. Each keeps its own fingerprint, so a
    problem is shown by itself once the others are mended, accepted or not sought.
    """

    key: Hashable
    # How the finding lists this problem's places. Without a remark, the leader already covers them.
    remark: Message | None = None
    rank: int = 0


@dataclass(eq=False, frozen=True)
class Problem:
    """A check's part of a finding. The engine adds severity, wording, suppression and order."""

    at: Span
    message: Message
    # By default, the rule page's help for the message's key.
    help: Message | None = None
    related: Sequence[Related] = ()
    # What stays the same while lines move, and the file or folder it is about if not `at`'s.
    identity: str | Span = ""
    subject: str | None = None
    # Grows as the problem gets worse: a size, or a number of copies.
    weight: int = 0
    # The characters that it wastes in a prompt, or keeps out of one. Reports put the costliest first.
    cost: int = 0
    # The whole value of a secret whose identity is too short to tell it from another. It is never shown or stored.
    secret: str = field(default="", repr=False)
    # Less than certain, so at most a warning.
    uncertain: bool = False
    # Of little consequence, or resting on a weak sign, so only `info`.
    minor: bool = False
    fixes: Sequence[Fix] = ()
    # What the owner can choose instead: the side to keep, worked out only when asked for, or a file to archive.
    keep_options: Callable[[], Sequence[KeepOption]] = tuple
    archivable: Sequence[str] = ()
    group: Group | None = None
    # Follows the help, and names the command that does what it says.
    next_step: Message | None = None
    # For copies, the file that is their rightful home, and not only the first of equals.
    belongs_in: str | None = None
    # Verbatim copies that should stay alike. A baseline that accepts them remembers where each stands.
    copies: Sequence[Span] = ()

    @property
    def places(self) -> list[Span]:
        return [self.at, *(related.at for related in self.related)]


class Change(NamedTuple):
    """A commit or a write that is under audit."""

    # The files that it edits or deletes.
    paths: Collection[str]
    # The workspace without it, built when first asked for.
    before: Callable[[], Workspace]


class RuleOptions(Protocol):
    """What a check may ask about the configuration."""

    def option(self, rule: str, name: str, path: str) -> Any: ...

    def setting(self, rule: str, name: str, path: str) -> Any: ...


@dataclass
class Context:
    """What a check is given: the workspace, the day and its options."""

    workspace: Workspace
    today: date
    options: RuleOptions
    rule: str
    memo: dict[Any, Any]
    # False when file checks see only some files, as for a staged change.
    sees_every_file: bool

    def option(self, name: str, path: str, rule: str | None = None) -> Any:
        """An option of this rule, or of another, as configured for a path."""
        return self.options.option(rule or self.rule, name, path)

    def is_configured(self, name: str, path: str) -> bool:
        """Whether the owner set this rule's option, and did not leave it at its default."""
        return self.options.setting(self.rule, name, path) is not None

    def shared(self, compute: Callable[[Workspace], Shared]) -> Shared:
        """Work that several rules need, done once in a run."""
        if compute not in self.memo:
            self.memo[compute] = compute(self.workspace)
        result: Shared = self.memo[compute]
        return result

    def once(self, compute: Callable[[Context], Shared]) -> Shared:
        """As `shared`, for work that needs options or other shared work."""
        if compute not in self.memo:
            self.memo[compute] = compute(self)
        result: Shared = self.memo[compute]
        return result
