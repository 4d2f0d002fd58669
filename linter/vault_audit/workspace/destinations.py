"""Where text of each kind belongs, once it leaves a file that is always read."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import chain, count, takewhile
from typing import Literal, NamedTuple

from vault_audit.grouping import group_by
from vault_audit.hosts.model import Agent
from vault_audit.notes.chunks import LIST_ITEM
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.topics import file_name_for, naming_style, skill_name_for, topic_of
from vault_audit.sources import paths
from vault_audit.workspace.log_names import is_general_log, is_log_name, log_subject
from vault_audit.workspace.names import note_kind, plain_words
from vault_audit.workspace.note_folders import base_folder, notes_folder
from vault_audit.workspace.project_matching import ProjectMatcher
from vault_audit.workspace.workspace import Workspace

# What a destination is for. It chooses the pointer's words.
Subject = Literal["topic", "log", "temporary", "urls", "details"]

_LINKS_NOTE = "links"
# The name of a skill whose title had no telling word that could be put in ASCII. A note can keep the title.
_SAYS_NOTHING = r"(?:(?:procedure|workflow|process|flow|step|phase|[0-9a-f]{4})(?:-|\Z))+"
_LATELY_DAYS = 14
_OPENING_CHARS = 600


class Destination(NamedTuple):
    """The note that text moves to. With a `skill`, it is that skill's SKILL.md."""

    path: str
    skill: str | None = None


def agent_reading(workspace: Workspace, path: str) -> Agent | None:
    """The agent that loads a file, or else the one in whose folder it lies, or else the only one."""
    loading = [agent for agent in workspace.agents if path in agent.files]
    around = [agent for agent in workspace.agents if paths.within(path, agent.root)]
    nearest = sorted(around, key=lambda agent: -len(agent.root))
    with_skills = [agent for agent in workspace.agents if agent.skills_folder]
    found = [*(agent for agent in nearest if agent in loading), *loading, *nearest]
    return next(iter(found or (with_skills if len(with_skills) == 1 else [])), None)


def skill_destination(workspace: Workspace, source: str, name: str) -> Destination | None:
    """The skill of that name, or the place for a new one. None if no agent with skills reads the source."""
    agent = agent_reading(workspace, source)
    if agent is None or not agent.skills_folder:
        return None
    known = (skill.note.path for skill in agent.skills if name in (skill.name, paths.name(skill.folder)))
    return Destination(next(known, workspace.snapshot.real(f"{agent.skills_folder}/{name}/SKILL.md")), name)


def changes_tracking(workspace: Workspace, source: str, destination: str) -> Literal["lost", "exposed"] | None:
    """Whether text that goes from one file to the other would drop out of git, or come into it from an ignored file."""
    versions = workspace.versions
    ignored = versions.ignored_among([source, destination])
    if destination in ignored:
        return "lost" if source not in ignored and versions.repository_of(source) else None
    return "exposed" if source in ignored and versions.repository_of(destination) else None


def is_read_anyway(workspace: Workspace, passage: Span, destination: Destination) -> bool:
    """Whether every agent that reads a passage reads the destination as often."""
    note = workspace.notes.find(destination.path)
    is_loaded = workspace.tier(destination.path) in ("host", "always-read")
    return is_loaded and note is not None and workspace.map.covers(note.top(), passage)


def is_found_unaided(workspace: Workspace, passage: Span, destination: Destination) -> bool:
    """Whether every agent that reads a passage would come to it at the destination without a pointer.

    An agent knows the skills that its own host lists, and seeks a project's past in that project's log.
    """
    if destination.skill:
        lister = agent_reading(workspace, passage.path)
        return all(lister in reader.agents for reader in workspace.map.readers_at(passage))
    is_projects_log = is_log_name(destination.path) and workspace.project_of(destination.path) is not None
    return is_projects_log or is_read_anyway(workspace, passage, destination)


@lru_cache(maxsize=8)
def is_generated(note: Note) -> bool:
    """Whether the note's opening says that a program writes it, and so would undo any change."""
    lines = note.text[: note.front.body_start + _OPENING_CHARS].split("\n")
    opening = takewhile(lambda line: not line.startswith("## "), lines)
    return any(has_cue("tidy.generated", line) for line in opening if not LIST_ITEM.match(line))


class Destinations:
    """Chooses destinations for the text of one file."""

    def __init__(self, workspace: Workspace, source: str) -> None:
        self._workspace, self._source = workspace, source
        self._agent = agent_reading(workspace, source)
        self._styles: dict[str, Callable[[list[str]], str]] = {}

    def of(self, span: Span, kind: str) -> Destination | None:
        """For a kind of `misplaced-content`. None where only the owner can tell."""
        if kind == "procedure":
            return self._new_skill(span) or self.topic_note(topic_of(span))
        if kind in ("preference", "persona"):
            return self._host_file("user" if kind == "preference" else "soul")
        if kind == "log":
            return self.log(self._project_of(span))
        if kind == "temporary":
            return self._current_state(self._project_of(span))
        if kind == "urls":
            return self.topic_note(_LINKS_NOTE, self._project_of(span))
        return self.topic_note(topic_of(span), self._project_of(span)) if kind == "spec" else None

    def log(self, project: str | None) -> Destination:
        """The owner's log for this text, whatever it is called; a new one only if there is none."""
        own_words = plain_words(paths.stem(self._source))
        logs = [path for path in self._notes if is_log_name(path)]
        companions = [path for path in logs if log_subject(path) == own_words and self._is_near(path, project)]
        general = [path for path in logs if is_general_log(path) and self._is_near(path, project)]
        found = next(filter(self._can_take_text, [*companions, *general]), None)
        return Destination(found) if found else self._new_note(project or self._notes_folder, "work log")

    def topic_note(self, topic: str, project: str | None = None) -> Destination:
        """The owner's note of that name nearby, or else a new one."""
        name = file_name_for(topic) or "reference"
        namesakes = (
            path for path in self._by_name.get(name, ()) if self._is_near(path, project) and not note_kind(path)
        )
        found = next(filter(self._can_take_text, namesakes), None)
        return Destination(found) if found else self._new_note(project or self._notes_folder, name)

    @cached_property
    def _notes(self) -> list[str]:
        """The notes of the vault or agent that goes with the source, outermost first."""
        notes = (path for path in self._workspace.snapshot.files if paths.is_markdown(path))
        inside = (path for path in notes if paths.nearest(path, (self._base, self._notes_folder)))
        return sorted(inside, key=lambda path: (path.count("/"), path))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return group_by(self._notes, lambda path: file_name_for(paths.stem(path)))

    def _is_near(self, path: str, project: str | None) -> bool:
        """Whether a note is the project's; with none, whether it lies beside the source or near the top."""
        if project or self._workspace.project_of(path):
            return self._workspace.project_of(path) == project
        folder = paths.parent(path)
        return (
            folder in (paths.parent(self._source), self._notes_folder, self._base) or paths.parent(folder) == self._base
        )

    def _can_take_text(self, path: str) -> bool:
        """Whether a note is the owner's, read only on demand, and neither generated nor kept out of git."""
        workspace = self._workspace
        is_open = workspace.tier(path) == "on-demand" and not (
            workspace.why_skipped(path) or workspace.folder_info(path).in_skill
        )
        if not is_open or workspace.origin(path) not in ("owner", "log") or "/." in path.removeprefix(self._base):
            return False
        note = workspace.notes.note(path)
        return path != self._source and not (note.read_error or is_generated(note) or workspace.is_archived(path))

    def _new_note(self, folder: str, topic: str) -> Destination:
        """A note whose name no other has, written as the folder's notes are."""
        snapshot, is_taken = self._workspace.snapshot, self._workspace.resolver.ending_with
        if folder not in self._styles:
            self._styles[folder] = naming_style(
                [paths.stem(name) for name in snapshot.names(folder) if paths.is_markdown(name)]
            )
        words = file_name_for(topic).split("-")
        # On some disks `memory.md` is the host's `MEMORY.md`, and a second note of a name would draw its links away.
        endings = chain([[], ["notes"]], (["notes", str(number)] for number in count(2)))
        names = (self._styles[folder]([*words, *ending]) + ".md" for ending in endings)
        is_per_project = is_log_name(f"{topic}.md") and folder != self._notes_folder
        name = next(
            one
            for one in names
            if not (snapshot.is_file(f"{folder}/{one}") if is_per_project else is_taken(one) or note_kind(one))
        )
        return Destination(snapshot.real(snapshot.as_spelled(f"{folder}/{name}")))

    def _current_state(self, project: str | None) -> Destination | None:
        """The current-state note, if it and the source both changed lately. Old state would read as new there."""
        workspace = self._workspace
        notes = (path for path in self._notes if _is_current_state(path) and workspace.project_of(path) == project)
        found = next((path for path in notes if workspace.tier(path) == "always-read"), None)
        days = workspace.versions.last_changed([self._source, found]).values() if found else []
        recent = [day for day in days if (workspace.now.date() - day).days <= _LATELY_DAYS]
        return Destination(found) if found and len(recent) == 2 else None

    def _new_skill(self, span: Span) -> Destination | None:
        name = skill_name_for(topic_of(span), span.text)
        if re.fullmatch(_SAYS_NOTHING, name):
            return None
        for numbered in (name, *(f"{name}-{number}" for number in range(2, 1000))):
            found = skill_destination(self._workspace, self._source, numbered)
            if found is None or not self._workspace.snapshot.is_folder(paths.parent(found.path)):
                return found
        return None

    def _host_file(self, role: str) -> Destination | None:
        files = self._agent.files if self._agent else {}
        return next((Destination(path) for path, file in files.items() if file.role == role), None)

    def _project_of(self, span: Span) -> str | None:
        return self._workspace.project_of(self._source) or self._projects.project_of(span)

    @cached_property
    def _projects(self) -> ProjectMatcher:
        return ProjectMatcher(self._workspace, self._base)

    @cached_property
    def _base(self) -> str:
        return base_folder(self._workspace, self._source, self._agent)

    @cached_property
    def _notes_folder(self) -> str:
        return notes_folder(self._workspace, self._source, self._agent, self._base)


def subject_of(path: str) -> Subject:
    """What a note is for, by its name. One pointer does for all the passages in a log, a state or a list of links."""
    if is_log_name(path):
        return "log"
    if _is_current_state(path):
        return "temporary"
    return "urls" if paths.stem(path).lower() == _LINKS_NOTE else "topic"


def _is_current_state(path: str) -> bool:
    return note_kind(path) == "current-state"
