"""Where text of each kind belongs, once it leaves a file that is always read."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from vault_audit.hosts.model import Agent
from vault_audit.hosts.vault_setting import vault_folder
from vault_audit.notes.chunks import heading_over
from vault_audit.notes.note import Span
from vault_audit.notes.topics import file_name_for, skill_name_for, topic_of
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, note_kind, plain_words, status_kind
from vault_audit.workspace.workspace import Workspace

# What a destination is for. It chooses the pointer's words.
Subject = Literal["topic", "log", "temporary", "urls"]

_NOTES_FOLDER, _LINKS_NOTE = "agent-notes", "links"
_LOG_NAMES = frozenset({"worklog", "log", "projectlog", "作業ログ", "作業記録", "作業履歴"})
_TERM = re.compile(r"[a-z][a-z0-9_-]{3,}|[ァ-ヿ]{3,}|[一-鿿]{2,}")
# To count as one project's, a text shares this many words with its notes alone, and this much of all its words.
_LEAST_SHARED_TERMS, _LEAST_SHARED_PART = 3, 0.3
_SAMPLED_CHARS = 20_000
_SHORTEST_PROJECT_NAME = 3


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


def is_found_unaided(workspace: Workspace, destination: Destination) -> bool:
    """Whether the agent needs no pointer to it: a listed skill, a project's log, or a file that is always read."""
    is_projects_log = _is_log(destination.path) and workspace.project_of(destination.path) is not None
    return bool(destination.skill) or is_projects_log or workspace.tier(destination.path) in ("host", "always-read")


class Destinations:
    """Chooses destinations for the text of one file."""

    def __init__(self, workspace: Workspace, source: str) -> None:
        self._workspace, self._source = workspace, source
        self._agent = agent_reading(workspace, source)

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
            return self._note(self._project_of(span) or self._notes_folder, _LINKS_NOTE)
        return self.topic_note(topic_of(span), self._project_of(span)) if kind == "spec" else None

    def log(self, project: str | None) -> Destination:
        return self._existing(project or self._notes_folder, _is_log, "work-log")

    def topic_note(self, topic: str, project: str | None = None) -> Destination:
        """A new note. One that merely has the same name is about something else."""
        folder, name = project or self._notes_folder, file_name_for(topic) or "reference"
        # On some disks `memory.md` is the host's `MEMORY.md`, and a second note of a name would draw its links away.
        names = (name, f"{name}-notes", *(f"{name}-notes-{number}" for number in range(2, 1000)))
        is_taken = self._workspace.resolver.ending_with
        return self._note(folder, next(one for one in names if not (is_taken(f"{one}.md") or note_kind(f"{one}.md"))))

    def _note(self, folder: str, name: str) -> Destination:
        snapshot = self._workspace.snapshot
        return Destination(snapshot.real(snapshot.as_spelled(f"{folder}/{name}.md")))

    def _existing(self, folder: str, is_wanted: Callable[[str], bool], name: str) -> Destination:
        """The folder's note for this purpose, whatever its owner calls it; else a new one."""
        notes = filter(paths.is_markdown, self._workspace.snapshot.children(folder))
        return self._note(folder, paths.stem(next(filter(is_wanted, notes), name)))

    def _current_state(self, project: str | None) -> Destination:
        shared = (path for path in sorted(self._workspace.map.startup_paths) if not self._workspace.project_of(path))
        read = [path for path in shared if _is_current_state(path) and paths.within(path, self._base)]
        if read and not project:
            return Destination(read[0])
        return self._existing(project or self._notes_folder, _is_current_state, "current-state")

    def _new_skill(self, span: Span) -> Destination | None:
        name = skill_name_for(topic_of(span), span.text)
        for numbered in (name, *(f"{name}-{number}" for number in range(2, 1000))):
            found = skill_destination(self._workspace, self._source, numbered)
            if found is None or not self._workspace.snapshot.is_folder(paths.parent(found.path)):
                return found
        return None

    def _host_file(self, role: str) -> Destination | None:
        files = self._agent.files if self._agent else {}
        return next((Destination(path) for path, file in files.items() if file.role == role), None)

    @cached_property
    def _base(self) -> str:
        """The vault that goes with the source, or else its agent's own folder."""
        workspace, agent = self._workspace, self._agent
        vaults = workspace.folders.vaults
        if own := workspace.folder_info(self._source).vault:
            return own
        if agent and agent.vault_setting and (named := vault_folder(agent.vault_setting[0])) in vaults:
            return named
        if agent and len(vaults) == 1 and agent.root in workspace.folders.homes:
            return vaults[0]
        return agent.root if agent else workspace.vault_of(self._source)

    @cached_property
    def _notes_folder(self) -> str:
        workspace, file = self._workspace, self._workspace.host_files.get(self._source)
        if file and file.project:
            return paths.parent(self._source)  # the index of a folder of memories
        is_memory = file is not None and file.role != "repository"
        if is_memory and self._agent and self._agent.notes_folder:
            return self._agent.notes_folder
        folders = [child for child in workspace.snapshot.children(self._base) if workspace.snapshot.is_folder(child)]
        ignored = workspace.versions.ignored_among([f"{folder}/note.md" for folder in folders])
        folders = [folder for folder in folders if f"{folder}/note.md" not in ignored]
        is_vault = self._base in workspace.folders.vaults
        if is_vault and (found := [folder for folder in folders if folder_kind(folder) == "references"]):
            return found[0]
        if any(paths.parent(folder) == self._base for folder in workspace.folders.system_folders):
            return f"{self._base}/40_References"
        docs = f"{self._base}/docs"
        return f"{docs if docs in folders else self._base}/{_NOTES_FOLDER}"

    def _project_of(self, span: Span) -> str | None:
        """The project that a text names, or else the one whose notes alone use its words."""
        if own := self._workspace.project_of(self._source):
            return own
        heading = heading_over(span)
        text = _folded(f"{heading.text if heading else ''}\n{span.text}")
        if named := [project for project in self._vocabularies if _names(text, project)]:
            return max(named, key=len) if len(named) == 1 or _is_one_name(named) else None
        terms = set(_TERM.findall(text))
        users = ([project for project, words in self._vocabularies.items() if term in words] for term in terms)
        scores = Counter(projects[0] for projects in users if len(projects) == 1)
        for best, score in scores.most_common(1):
            others = scores.total() - score
            if score >= max(_LEAST_SHARED_TERMS, _LEAST_SHARED_PART * len(terms), 2 * others):
                return best
        return None

    @cached_property
    def _vocabularies(self) -> dict[str, set[str]]:
        """The words in the notes of each running project."""
        workspace, found = self._workspace, {}
        for project in (project for project in workspace.projects if paths.within(project, self._base)):
            children = filter(paths.is_markdown, workspace.snapshot.children(project))
            notes = [
                note for path in children if not workspace.why_skipped(path) and (note := workspace.notes.find(path))
            ]
            if not any(status_kind(note) for note in notes if note_kind(note.path) in ("index", "current-state")):
                found[project] = {term for note in notes for term in _TERM.findall(_folded(note.text[:_SAMPLED_CHARS]))}
        return found


def subject_of(path: str) -> Subject:
    """A log, a current state and a list of links gather many passages, and one pointer does for them all."""
    if _is_log(path):
        return "log"
    if _is_current_state(path):
        return "temporary"
    return "urls" if paths.stem(path).lower() == _LINKS_NOTE else "topic"


def _is_log(path: str) -> bool:
    return "".join(plain_words(paths.stem(path))) in _LOG_NAMES


def _is_current_state(path: str) -> bool:
    return note_kind(path) == "current-state"


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _names(text: str, project: str) -> bool:
    words = re.split(r"[-_ ]+", re.sub(r"^\d+[-_ .]+", "", _folded(paths.name(project))))
    name = "[-_ ]?".join(map(re.escape, words))
    is_telling = len("".join(words).encode("utf-8", "replace")) >= _SHORTEST_PROJECT_NAME
    return is_telling and re.search(rf"(?<![a-z0-9]){name}(?![a-z0-9])", text) is not None


def _is_one_name(projects: list[str]) -> bool:
    """Whoever names `shop-app` seems to name `shop` too."""
    return all(paths.name(project) in paths.name(max(projects, key=len)) for project in projects)
