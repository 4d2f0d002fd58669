"""The statements that are read together, for each agent."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.notes.note import Span
from vault_audit.workspace.readers import Source, sources_by_reader
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.notes.statements import Statement

_ON_DEMAND = frozenset({"skill", "rule-note"})


class Copy(NamedTuple):
    """A statement, with the text in which an agent reads it."""

    statement: "Statement"
    source: Source

    @property
    def at(self) -> Span:
        return self.statement.span

    @property
    def always_read(self) -> bool:
        return self.source.role not in _ON_DEMAND

    @property
    def in_memory_file(self) -> bool:
        return self.source.role in ("memory", "user")

    def is_read_with(self, other: "Copy") -> bool:
        projects = {self.source.project, other.source.project} - {None}
        return len(projects) <= 1 and (self.always_read or other.always_read)


@dataclass(eq=False)
class Audience:
    """What one agent reads. A vault with no agent in the run has one of its own."""

    copies: list[Copy]

    @cached_property
    def by_wording(self) -> dict[tuple[str, bool], list[Copy]]:
        """Verbatim copies together. A prohibition heading reverses the words, so it is part of the key."""
        groups: dict[tuple[str, bool], list[Copy]] = {}
        for copy in self.copies:
            groups.setdefault((copy.statement.key, copy.statement.prohibited), []).append(copy)
        return groups


def find_audiences(workspace: Workspace) -> list[Audience]:
    return [Audience(copies_in(workspace, sources)) for sources in sources_by_reader(workspace)]


def copies_in(workspace: Workspace, sources: list[Source]) -> list[Copy]:
    from vault_audit.notes.statements import find_statements

    copies: dict[Span, Copy] = {}
    for source in sources:
        note, start, end = source.span
        is_live = note.is_markdown and not workspace.is_excluded(note.path) and not workspace.is_archived(note.path)
        if is_live and workspace.is_compared(note):
            for statement in workspace.notes.derived(note, find_statements):
                if start <= statement.span.start < end:
                    copies.setdefault(statement.span, Copy(statement, source))
    return list(copies.values())
