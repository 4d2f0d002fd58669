"""Where text of each kind belongs, once it leaves a file that is always read."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import chain, count, takewhile
from typing import Literal, NamedTuple

from vault_audit.grouping import group_by
from vault_audit.hosts.model import Agent
from vault_audit.hosts.vault_setting import vault_folder
from vault_audit.notes.chunks import LIST_ITEM, heading_over
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.topics import file_name_for, naming_style, skill_name_for, topic_of
from vault_audit.sources import paths
from vault_audit.workspace.names import folder_kind, note_kind, plain_words, status_kind
from vault_audit.workspace.workspace import Workspace

# What a destination is for. It chooses the pointer's words.
Subject = Literal["topic", "log", "temporary", "urls", "details"]

_NOTES_FOLDER, _LINKS_NOTE = "agent-notes", "links"
# The last word of a log's name, and what stands before it in the name of one that records any work.
_LOG_ENDING = r"(?:log|history|journal|archived?|ログ|記録|履歴|日志)\Z"
_GENERAL_LOGS = frozenset({"", "work", "project", "dev", "session", "activity", "progress", "作業", "活動", "工作"})
# The name of a skill whose title had no telling word that could be put in ASCII. A note can keep the title.
_SAYS_NOTHING = r"(?:(?:procedure|workflow|process|flow|step|phase|[0-9a-f]{4})(?:-|\Z))+"
_LATELY_DAYS = 14
_OPENING_CHARS = 600
_SITE_FILES = frozenset({"index.html", "_config.yml", "conf.py", ".vitepress", "mkdocs.yml", "docusaurus.config.js"})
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
        companions = [path for path in logs if _log_subject(path) == own_words and self._is_near(path, project)]
        general = [
            path for path in logs if "".join(_log_subject(path)) in _GENERAL_LOGS and self._is_near(path, project)
        ]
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
        if found := [folder for folder in folders if folder_kind(folder) == "references"]:
            return found[0]
        if any(paths.parent(folder) == self._base for folder in workspace.folders.system_folders):
            return f"{self._base}/40_References"
        docs, names = f"{self._base}/docs", workspace.snapshot.names
        # Notes among a site's pages would be published with them.
        is_site = not _SITE_FILES.isdisjoint({*names(docs), *names(self._base)})
        return f"{self._base}/{_NOTES_FOLDER}" if docs not in folders or is_site else docs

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
    if is_log_name(path):
        return "log"
    if _is_current_state(path):
        return "temporary"
    return "urls" if paths.stem(path).lower() == _LINKS_NOTE else "topic"


def is_log_name(path: str) -> bool:
    """Whether the name's last word says that the note is a log. "Blog" and "catalog" do not."""
    last = "".join(plain_words(paths.stem(path))[-1:])
    ending = re.search(_LOG_ENDING, last)
    return ending is not None and (not last.isascii() or last[: ending.start()] in _GENERAL_LOGS)


def _log_subject(path: str) -> list[str]:
    """The words of a log's name that say what it is a log of."""
    *words, last = plain_words(paths.stem(path))
    return [*words, *filter(None, [re.sub(_LOG_ENDING, "", last)])]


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
