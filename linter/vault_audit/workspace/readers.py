"""Which files each agent reads together, and so should not repeat or contradict each other."""

from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.hosts.model import Agent
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part, whole
from vault_audit.workspace.names import folder_kind, is_conflict_copy, note_kind, notes_of_kind
from vault_audit.workspace.workspace import Workspace


class Source(NamedTuple):
    """A text that an agent reads, and in what role."""

    span: Span
    # A host file's role, or `vault`, `skill` or `rule-note`.
    role: str
    project: str | None = None
    # A note that only a start-up list, which is prose, gives the agent to read.
    is_listed: bool = False


def sources_by_reader(workspace: Workspace) -> list[list[Source]]:
    """One list for each agent; with no agent in the run, one for each vault."""
    agents = [agent for agent in workspace.agents if agent.files and not _is_merged(workspace, agent)]
    readers = [list(_read_by(workspace, agent)) for agent in agents]
    readers = list(filter(None, readers or [list(_always_read(workspace, None, vault)) for vault in workspace.vaults]))
    rule_notes = list(_rule_notes(workspace)) if readers else []
    return [[one for one in sources + rule_notes if not _is_in_conflict_copy(workspace, one)] for sources in readers]


def topics_by_reader(workspace: Workspace) -> Iterator[list[Source]]:
    """For each agent whose memory has topic files: those, with what it always reads."""
    for agent in (agent for agent in workspace.agents if not _is_merged(workspace, agent)):
        selves = _with_home(workspace, agent)
        folders = [folder for one in selves for folder in one.memory_folders]
        if topics := [Source(whole(note), "rule-note", folder.project) for folder in folders for note in folder.topics]:
            files = (file for one in selves for file in one.files.values())
            yield [*(Source(whole(file.note), file.role, file.project) for file in files), *topics]


def _with_home(workspace: Workspace, agent: Agent) -> list[Agent]:
    return [other for other in workspace.agents if other is agent or (other.is_global and other.host == agent.host)]


def _is_in_conflict_copy(workspace: Workspace, source: Source) -> bool:
    """It repeats its original, and `sync-conflict` says so once."""
    path = source.span.path
    return any(map(is_conflict_copy, path[len(paths.nearest(path, workspace.roots) or "") :].split("/")))


def _is_merged(workspace: Workspace, agent: Agent) -> bool:
    return agent.is_global and any(other.host == agent.host and not other.is_global for other in workspace.agents)


def _read_by(workspace: Workspace, agent: Agent) -> Iterator[Source]:
    selves = _with_home(workspace, agent)
    for one in selves:
        yield from (Source(whole(file.note), file.role, file.project) for file in one.files.values())
        yield from (
            Source(whole(note), workspace.host_files[note.path].role) for note in workspace.reading.borrowed[one]
        )
    yield from _always_read(workspace, agent, None)
    for one in selves:
        yield from (
            Source(whole(skill.note), "skill") for skill in one.skills if skill.listed and not skill.third_party
        )
        yield from (Source(whole(note), "rule-note") for note in one.rule_notes)


def _always_read(workspace: Workspace, agent: Agent | None, vault: str | None) -> Iterator[Source]:
    seen: set[Span] = set()
    for reading_set in workspace.reading.sets:
        if agent in reading_set.agents or reading_set.vault == vault:
            parts = (part for part in reading_set.parts if part.span not in seen)
            yield from (
                Source(part.span, "vault", reading_set.project, _is_only_listed(workspace, part)) for part in parts
            )
            seen.update(part.span for part in reading_set.parts if reading_set.project is None)


def _is_only_listed(workspace: Workspace, part: Part) -> bool:
    path = part.note.path
    return part.inferred and note_kind(path) != "rules" and paths.parent(path) not in workspace.folders.system_folders


def _rule_notes(workspace: Workspace) -> Iterator[Source]:
    """`rules.md` and the notes in `rules/`. Those in a host's hidden folder are that host's alone."""
    snapshot = workspace.snapshot
    in_folders = [
        path
        for folder in workspace.folders.by_path
        if folder_kind(folder) == "rules"
        for path in snapshot.children(folder)
    ]
    for path in sorted({*in_folders, *notes_of_kind(snapshot.files, "rules")} & snapshot.files.keys()):
        info, vault = workspace.folder_info(path), workspace.vault_of(path)
        if not (info.zone or info.in_skill or "/." in path[len(vault) :] or workspace.why_skipped(path)):
            folders = (above for above in paths.upward(paths.parent(path)) if len(paths.parent(above)) > len(vault))
            project = next((folder for folder in folders if folder_kind(paths.parent(folder)) == "projects"), None)
            yield Source(whole(workspace.notes.note(path)), "rule-note", project)
