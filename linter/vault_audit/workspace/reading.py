"""Always-read notes, and the sets in which an agent reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.notes.health_note import is_health_note
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_lists import find_reading_list
from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.sources.globs import Globs
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.names import folder_kind, notes_of_kind
from vault_audit.workspace.structure import Structure

_PROJECT_SLOT = re.compile(r"/(?:\{+[^/{}]*\}+|<[^/<>]*>|\*)/")


class ListedNote(NamedTuple):
    """An always-read note, before its embeds are followed."""

    part: Part
    # The project's folder; None for a shared note.
    project: str | None = None


@dataclass
class ReadingSet:
    """The shared notes plus one project's; with no project, the shared notes alone."""

    vault: str
    project: str | None
    parts: list[Part]
    agents: list[Agent]
    shared: ReadingSet | None = None

    @property
    def chars(self) -> int:
        return sum(part.span.size for part in self.parts)

    @property
    def budget_path(self) -> str:
        """The path whose configuration sets this set's limit: one of the project's own notes."""
        own = (part for part in self.parts if self.project and part.note.path.startswith(self.project))
        return next(own, self.parts[0]).note.path

    @property
    def project_name(self) -> str | None:
        return paths.composed(paths.name(self.project)) if self.project else None


class StartupReading:
    """The always-read notes of a workspace, and the sets in which they are read."""

    def __init__(self, structure: Structure) -> None:
        self._structure = structure
        self.notices: list[Message] = []
        self.lists: dict[str, list[Reference]] = {}
        # Host files that a start-up list names. Their host pays for them, so they are in no reading set.
        self.borrowed: dict[Agent, list[Note]] = {agent: [] for agent in structure.agents}
        configured = structure.layout.always_read
        declared = list(self._by_layout() if configured is None else self._configured(configured))
        listed = {agent: list(self._listed(agent)) if configured is None else [] for agent in structure.agents}
        vaults = {structure.vault_of(seed.part.note.path) for seeds in (declared, *listed.values()) for seed in seeds}
        self.sets = [found for vault in sorted(vaults) for found in self._sets(vault, declared, listed)]
        self.parts = list({part.span: part for found in self.sets for part in found.parts}.values())
        self.paths = {part.note.path for part in self.parts}

    def _seed(self, path: str, reason: str, project: str | None) -> ListedNote:
        return ListedNote(Part(whole(self._structure.notes.note(path)), reason), project)

    def _by_layout(self) -> Iterator[ListedNote]:
        structure, snapshot = self._structure, self._structure.snapshot
        shared = [(path, None) for folder in structure.folders.system_folders for path in snapshot.children(folder)]
        in_projects = (f"{project}/{name}" for project in structure.projects for name in snapshot.names(project))
        own = [(path, paths.parent(path)) for path in notes_of_kind(in_projects, "current-state", "rules")]
        for path, project in [*shared, *own]:
            if self._may_be_read(path) and structure.configured_tier(path) in (None, "always-read"):
                yield self._seed(path, "layout", project)
        yield from self._by_tier()

    def _by_tier(self) -> Iterator[ListedNote]:
        if "always-read" in self._structure.layout.tiers:
            for path in sorted(self._structure.snapshot.files):
                if self._structure.configured_tier(path) == "always-read" and self._may_be_read(path):
                    yield self._seed(path, "configuration", self._structure.project_of(path))

    def _configured(self, patterns: tuple[str, ...]) -> Iterator[ListedNote]:
        structure = self._structure
        notes = sorted(filter(paths.is_markdown, structure.snapshot.files))
        taken_back = [pattern for pattern in patterns if pattern.startswith("!")]
        for pattern in (pattern for pattern in patterns if pattern not in taken_back):
            globs = Globs([line.replace("{project}", "*") for line in (pattern, *taken_back)])
            matching = [path for path in notes if structure.matches(globs, path) and self._may_be_read(path)]
            if not matching and "{project}" not in pattern:
                self.notices.append(Message("pattern-unmatched", pattern=pattern))
            for path in matching:
                project = self._slot(pattern, path) if "{project}" in pattern else None
                yield self._seed(path, "configuration", project)
        yield from self._by_tier()

    def _slot(self, pattern: str, path: str) -> str:
        """The folder, or note, that `{project}` stood for."""
        through_slot = re.match(r".*?\{project\}[^/]*", pattern)
        globs = Globs([(through_slot[0] if through_slot else pattern).replace("{project}", "*")])
        matching = [above for above in paths.upward(path) if self._structure.matches(globs, above)]
        found = matching[-1] if matching and not pattern.startswith("{project}") else paths.parent(path)
        return found.removesuffix(".md")

    def _listed(self, agent: Agent) -> Iterator[ListedNote]:
        structure = self._structure
        pending: list[tuple[Note, tuple[Span, ...]]] = [
            (file.note, (file.via,) if file.via else ()) for file in agent.files.values()
        ]
        for note, chain in pending:
            if note.path not in self.lists:
                self.lists[note.path] = find_reading_list(note) if note.is_markdown else []
            for reference in self.lists[note.path]:
                through = (*chain, note.span(reference.start, reference.end))
                for path in self._named(note, reference):
                    target = structure.notes.note(path)
                    if path not in structure.host_files:
                        span = structure.embeds.part_of(target, reference.part) or whole(target)
                        yield ListedNote(
                            Part(span, "start-up list", through, inferred=True), structure.project_of(path)
                        )
                    elif path not in agent.files and target not in self.borrowed[agent]:
                        self.borrowed[agent].append(target)
                        pending.append((target, through))

    def _named(self, note: Note, reference: Reference) -> list[str]:
        resolver, snapshot = self._structure.resolver, self._structure.snapshot
        found = [resolver.resolve(note.path, reference)]
        if len(halves := _PROJECT_SLOT.split(reference.target)) == 2 and folder_kind(halves[0]) == "projects":
            folders = map(snapshot.as_spelled, resolver.candidates(note.path, halves[0]))
            found = [
                snapshot.as_spelled(f"{child}/{halves[1]}") for folder in folders for child in snapshot.children(folder)
            ]
        elif reference.target.endswith("/*.md"):
            folders = map(snapshot.as_spelled, resolver.candidates(note.path, paths.parent(reference.target)))
            found = [*snapshot.children(next(filter(snapshot.is_folder, folders), ""))]
        elif (
            not found[0] and not reference.is_placeholder and len(tails := resolver.ending_with(reference.target)) == 1
        ):
            found = [tails[0]]
        return [snapshot.real(path) for path in found if path and self._may_be_read(path)]

    def _may_be_read(self, path: str) -> bool:
        structure = self._structure
        if not paths.is_markdown(path) or not structure.snapshot.is_file(path):
            return False
        if structure.is_excluded(path) or ".sync-conflict-" in path:
            return False
        return not is_health_note(structure.notes.note(path))

    def _sets(
        self, vault: str, declared: list[ListedNote], listed: dict[Agent, list[ListedNote]]
    ) -> Iterator[ReadingSet]:
        """Agents whose lists name the same notes share their sets."""
        groups: dict[frozenset[str], tuple[list[ListedNote], list[Agent]]] = {}
        for agent, own in listed.items() or [(None, [])]:
            seeds = [seed for seed in declared + own if self._structure.vault_of(seed.part.note.path) == vault]
            seeds = [seed for seed in seeds if seed.part.note.path not in self._structure.host_files]
            if seeds:
                agents = groups.setdefault(frozenset(seed.part.note.path for seed in seeds), (seeds, []))[1]
                agents += [agent] if agent else []
        for seeds, agents in groups.values():
            by_project: dict[str | None, list[Part]] = {}
            for part, project in seeds:
                by_project.setdefault(project, []).append(part)
            common = by_project.pop(None, [])
            shared = ReadingSet(vault, None, self._expand(common), agents)
            if shared.parts:
                yield shared
            for project in sorted(filter(None, by_project)):
                yield ReadingSet(vault, project, self._expand(common + by_project[project]), agents, shared)

    def _expand(self, parts: list[Part]) -> list[Part]:
        expanded = self._structure.embeds.expand(parts)
        return [part for part in expanded if part.note.path not in self._structure.host_files]
