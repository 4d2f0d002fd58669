"""Builds the reading map from what the hosts load and what that text asks for."""

import re
from collections.abc import Callable, Iterator

from vault_audit.hosts.model import Agent
from vault_audit.sources import paths
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.map.model import Reader, Reading, ReadingMap
from vault_audit.workspace.names import folder_kind, is_conflict_copy, notes_of_kind
from vault_audit.workspace.reading import StartupReading
from vault_audit.workspace.structure import Structure


def build_map(structure: Structure, startup: StartupReading, why_skipped: Callable[[str], str | None]) -> ReadingMap:
    readers = [Reader(agents[0].root, agents, []) for agents in _agents_by_reader(structure)]
    readers = readers or [Reader(vault, [], []) for vault in structure.vaults]
    rule_notes = list(_rule_notes(structure, why_skipped))
    for reader in readers:
        loaded = [reading for agent in reader.agents for reading in _from_host(structure, startup, agent)]
        readings = [*loaded, *_at_startup(startup, reader, loaded)]
        readings += [reading for agent in reader.agents for reading in _on_demand(agent)]
        known = {reading.path for reading in readings}
        readings += [reading for reading in rule_notes if reading.path not in known] if readings else []
        reader.readings = [reading for reading in readings if not _is_in_conflict_copy(structure, reading.path)]
    return ReadingMap([reader for reader in readers if reader.readings])


def _agents_by_reader(structure: Structure) -> Iterator[list[Agent]]:
    for agent in structure.agents:
        others = [other for other in structure.agents if other.host == agent.host and other is not agent]
        agents = [agent, *(other for other in others if other.is_global)]
        is_merged = agent.is_global and not all(other.is_global for other in others)
        if not is_merged and any(one.files for one in agents):
            yield agents


def _from_host(structure: Structure, startup: StartupReading, agent: Agent) -> Iterator[Reading]:
    for file in agent.files.values():
        reason, chain = ("import", (file.via,)) if file.via else ("host", ())
        is_global = agent.is_global and not file.project
        yield Reading(whole(file.note), "every-prompt", file.role, reason, chain, file.project, is_global)
    for note in startup.borrowed[agent]:
        role = structure.host_files[note.path].role
        yield Reading(whole(note), "start-up", role, "start-up list", is_global=agent.is_global, is_inferred=True)


def _at_startup(startup: StartupReading, reader: Reader, loaded: list[Reading]) -> Iterator[Reading]:
    seen = set()
    for found in startup.sets:
        agents = [agent for agent in reader.agents if agent in found.agents]
        for part in found.parts if agents or (not reader.agents and found.vault == reader.root) else ():
            project = found.project if found.shared and part not in found.shared.parts else None
            pointers = [one for one in loaded if _names(one, part.chain[0].path if part.chain else part.note.path)]
            is_global = (
                any(agent.is_global for agent in agents) if part.inferred else any(p.is_global for p in pointers)
            )
            is_assumed = bool(agents) and not part.inferred and not pointers
            if (part.span, project) not in seen:
                seen.add((part.span, project))
                facts = is_global, part.inferred, is_assumed
                yield Reading(part.span, "start-up", "vault", part.reason, part.chain, project, *facts)


def _names(reading: Reading, path: str) -> bool:
    """Whether a text names a note, or its folder."""
    name = paths.composed(paths.name(path))
    folder, stem = re.escape(paths.composed(paths.name(paths.parent(path)))), re.escape(paths.stem(name))
    mention = rf"(?<![A-Za-z0-9_-])(?:{re.escape(name)}|{folder}/(?![\w.-]*\.md))|\[\[{stem}[\]|#]"
    return re.search(mention, reading.span.text) is not None


def _on_demand(agent: Agent) -> Iterator[Reading]:
    is_global = agent.is_global
    for skill in agent.skills:
        yield Reading(whole(skill.note), "on-demand" if skill.listed else "never", "skill", is_global=is_global)
    yield from (Reading(whole(note), "in-folder", "rule-note", is_global=is_global) for note in agent.rule_notes)
    yield from (Reading(whole(note), "on-demand", "manual") for note in agent.manuals)
    for folder in agent.memory_folders:
        yield from (Reading(whole(note), "on-demand", "topic", project=folder.project) for note in folder.topics)


def _is_in_conflict_copy(structure: Structure, path: str) -> bool:
    return any(map(is_conflict_copy, path[len(paths.nearest(path, structure.roots) or "") :].split("/")))


def _rule_notes(structure: Structure, why_skipped: Callable[[str], str | None]) -> Iterator[Reading]:
    """`rules.md` and the notes in `rules/`. Those in a host's hidden folder are that host's alone."""
    snapshot = structure.snapshot
    folders = (folder for folder in structure.folders.by_path if folder_kind(folder) == "rules")
    in_folders = [path for folder in folders for path in snapshot.children(folder)]
    for path in sorted({*in_folders, *notes_of_kind(snapshot.files, "rules")} & snapshot.files.keys()):
        info, vault = structure.folder_info(path), structure.vault_of(path)
        if not (info.zone or info.in_skill or "/." in path[len(vault) :] or why_skipped(path)):
            above = (folder for folder in paths.upward(paths.parent(path)) if len(paths.parent(folder)) > len(vault))
            project = next((folder for folder in above if folder_kind(paths.parent(folder)) == "projects"), None)
            yield Reading(whole(structure.notes.note(path)), "on-demand", "rule-note", "layout", project=project)
