"""The statements that are read together, for each agent."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from vault_audit.language.mood import is_instruction
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.readers import Source, sources_by_reader
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.notes.statements import Statement

# A rule copied many times pairs up through its first few copies.
COPIES_TRIED = 8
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

    @property
    def is_rule(self) -> bool:
        return self.statement.prohibited or is_instruction(self.statement.text)

    @property
    def opens_passage(self) -> bool:
        return self.at.start == self.statement.passage.span.start

    @property
    def is_whole_passage(self) -> bool:
        return self.at == self.statement.passage.span

    def is_read_with(self, other: "Copy") -> bool:
        projects = {self.source.project, other.source.project} - {None}
        return len(projects) <= 1 and (self.always_read or other.always_read)


@dataclass(eq=False)
class Audience:
    """What one agent reads. A vault with no agent in the run has one of its own."""

    sources: list[Source]
    copies: list[Copy]

    @cached_property
    def paths(self) -> set[str]:
        return {source.span.path for source in self.sources}

    @cached_property
    def by_wording(self) -> dict[tuple[str, bool], list[Copy]]:
        groups: dict[tuple[str, bool], list[Copy]] = {}
        for copy in self.copies:
            groups.setdefault(copy.statement.wording, []).append(copy)
        return groups

    def is_told_to_read(self, path: str) -> bool:
        """Whether a file that the host loads names this note, or its folder. No host reads a vault by itself."""
        name = paths.composed(paths.name(path))
        folder = re.escape(paths.composed(paths.name(paths.parent(path))))
        mention = (
            rf"(?<![A-Za-z0-9_-])(?:{re.escape(name)}|{folder}/(?![\w.-]*\.md))|\[\[{re.escape(paths.stem(name))}[\]|#]"
        )
        loaded = (source for source in self.sources if source.role not in ("vault", *_ON_DEMAND))
        return path in self.paths and any(re.search(mention, source.span.text) for source in loaded)


def find_audiences(workspace: Workspace) -> list[Audience]:
    """Of the text that is read on demand, only the passages that come near to always-read text.

    Few of those match, so a note is searched for secrets only once one of its statements does.
    """
    from vault_audit.notes.statements import find_unchecked_statements

    readers = [
        [source for source in sources if _is_compared(workspace, source)] for sources in sources_by_reader(workspace)
    ]
    notes = [(source.span.note, source.role in _ON_DEMAND) for sources in readers for source in sources]
    statements = {note: _own_statements(workspace, note) for note, on_demand in notes if not on_demand}
    on_demand = [note for note in dict(notes) if note not in statements]
    if on_demand and (anchors := [statement.text for found in statements.values() for statement in found]):
        from vault_audit.language.compare.screen import WordScreen

        screen, keys = WordScreen(anchors), {statement.key for found in statements.values() for statement in found}
        for note in on_demand:
            near = find_unchecked_statements(note, screen.passes)
            statements[note] = [one for one in near if not (one.key in keys and one.span.holds_secret())]
    return [_audience(sources, statements) for sources in readers]


def audience_of(workspace: Workspace, sources: list[Source]) -> Audience:
    """Every statement of these texts."""
    notes = (source.span.note for source in sources if _is_compared(workspace, source))
    return _audience(sources, {note: _own_statements(workspace, note) for note in notes})


def _own_statements(workspace: Workspace, note: Note) -> list["Statement"]:
    """Without the lines that a host's template left in the file."""
    from vault_audit.notes.statements import find_statements

    statements = workspace.notes.derived(note, find_statements)
    passages = {statement.passage.span for statement in statements}
    own = {passage for passage in passages if workspace.origins.at(passage) == "owner"}
    return [statement for statement in statements if statement.passage.span in own]


def _is_compared(workspace: Workspace, source: Source) -> bool:
    note = source.span.note
    is_live = note.is_markdown and not workspace.is_excluded(note.path) and not workspace.is_archived(note.path)
    return is_live and workspace.origin(note.path) == "owner" and workspace.is_compared(note)


def _audience(sources: list[Source], statements: dict[Note, list["Statement"]]) -> Audience:
    copies: dict[Span, Copy] = {}
    for source in sources:
        note, start, end = source.span
        for statement in statements.get(note, ()):
            if start <= statement.span.start < end:
                copies.setdefault(statement.span, Copy(statement, source))
    return Audience(sources, list(copies.values()))
