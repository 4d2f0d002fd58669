"""Reading sets: the start-up notes that are read together, and that share one budget."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vault_audit.grouping import group_by
from vault_audit.sources import paths
from vault_audit.workspace.map.model import Reader, Reading, outermost


@dataclass(eq=False)
class ReadingSet:
    """A vault's shared start-up notes plus one project's; with no project, the shared notes alone."""

    vault: str
    project: str | None
    readings: list[Reading]
    readers: list[Reader]
    shared: ReadingSet | None = None

    @property
    def chars(self) -> int:
        return sum(reading.span.size for reading in self.readings)

    @property
    def text(self) -> str:
        return "".join(reading.span.text for reading in self.readings)

    @property
    def hosts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reader.host for reader in self.readers if reader.host))

    @property
    def budget_path(self) -> str:
        """The path whose configuration sets this set's limit: one of the project's own notes."""
        return next((one for one in self.readings if one.project), self.readings[0]).path

    @property
    def project_name(self) -> str | None:
        return paths.composed(paths.name(self.project)) if self.project else None


def reading_sets(readers: list[Reader], vault_of: Callable[[str], str]) -> list[ReadingSet]:
    """Agents that read the same notes share their sets."""
    shares = [
        (vault, reader, readings)
        for reader in readers
        for vault, readings in group_by(reader.at_startup, lambda reading: vault_of(reading.path)).items()
    ]
    alike = group_by(shares, lambda share: (share[0], frozenset((one.span, one.project) for one in share[2])))
    return [
        found
        for group in sorted(alike.values(), key=lambda group: group[0][0])
        for found in _sets(group[0][0], group[0][2], [reader for _, reader, _ in group])
    ]


def _sets(vault: str, readings: list[Reading], readers: list[Reader]) -> Iterator[ReadingSet]:
    by_project = group_by(readings, lambda reading: reading.project)
    common = by_project.pop(None, [])
    shared = ReadingSet(vault, None, outermost(common), readers)
    if common:
        yield shared
    for project in sorted(filter(None, by_project)):
        yield ReadingSet(vault, project, outermost(common + by_project[project]), readers, shared)
