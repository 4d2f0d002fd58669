"""Builds the reading map from what the hosts load and what that text asks for."""

from collections.abc import Iterator

from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.sources import paths
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.map.declared import declared_readings, is_in_conflict_copy
from vault_audit.workspace.map.from_host import host_readings
from vault_audit.workspace.map.model import Reader, Reading, ReadingMap
from vault_audit.workspace.map.startup import StartupTrail
from vault_audit.workspace.names import folder_kind, notes_of_kind
from vault_audit.workspace.structure import Structure


def build_map(structure: Structure) -> ReadingMap:
    notices: list[Message] = []
    declared, rule_notes = declared_readings(structure, notices), list(_rule_notes(structure))
    readers = [Reader(agents[0].root, agents, []) for agents in _agents_by_reader(structure)]
    if not any(agent.files for agent in structure.agents):
        vaults = [*structure.vaults, *(structure.vault_of(reading.path) for reading in declared)]
        readers += [Reader(vault, [], []) for vault in dict.fromkeys(vaults)]
    for reader in readers:
        _fill(structure, reader, declared, rule_notes)
    return ReadingMap([reader for reader in readers if reader.readings], declared, notices)


def _fill(structure: Structure, reader: Reader, declared: list[Reading], rule_notes: list[Reading]) -> None:
    from_host = [reading for agent in reader.agents for reading in host_readings(agent)]
    always = [reading for reading in from_host if reading.is_always]
    # A folder with only skills or settings in it is nobody's workplace.
    if any(agent.files for agent in reader.agents) or not reader.agents:
        own = [one for one in declared if reader.agents or structure.vault_of(one.path) == reader.root]
        trail = StartupTrail(structure, always, own, is_implied=not reader.agents)
        always, reader.unsure = [*always, *trail.readings], trail.unsure
    read_whole = {reading.span for reading in always}
    readings = [*always, *(one for one in from_host if not one.is_always and one.span not in read_whole)]
    known = {reading.path for reading in readings}
    readings += [reading for reading in rule_notes if reading.path not in known] if always else []
    # A host may load a conflict copy. It is no text of its own, and `sync-conflict` says so.
    reader.readings = [reading for reading in readings if not is_in_conflict_copy(structure, reading.path)]


def _agents_by_reader(structure: Structure) -> Iterator[list[Agent]]:
    """Each working folder with its host's home, and each home that has no working folder in the run."""
    for agent in structure.agents:
        others = [other for other in structure.agents if other.host == agent.host and other is not agent]
        if not agent.is_global or all(other.is_global for other in others):
            yield [agent, *(other for other in others if other.is_global)]


def _rule_notes(structure: Structure) -> Iterator[Reading]:
    """`rules.md` and the notes in `rules/`. Those in a host's hidden folder are that host's alone."""
    snapshot = structure.snapshot
    folders = (folder for folder in structure.folders.by_path if folder_kind(folder) == "rules")
    in_folders = [path for folder in folders for path in snapshot.children(folder) if paths.is_markdown(path)]
    for path in sorted({*in_folders, *notes_of_kind(snapshot.files, "rules")} & snapshot.files.keys()):
        info, vault = structure.folder_info(path), structure.vault_of(path)
        is_skipped = path in snapshot.ignored or structure.is_excluded(path)
        if not (info.zone or info.in_skill or "/." in path[len(vault) :] or is_skipped):
            above = (folder for folder in paths.upward(paths.parent(path)) if len(paths.parent(folder)) > len(vault))
            project = next((folder for folder in above if folder_kind(paths.parent(folder)) == "projects"), None)
            yield Reading(whole(structure.notes.note(path)), "on-demand", "rule-note", "layout", project=project)
