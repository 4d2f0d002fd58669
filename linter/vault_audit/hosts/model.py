"""What a host loads at one root: an agent, with its files, prompt blocks and skills."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.notes.cache import NoteCache
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

Role = Literal["soul", "memory", "user", "repository", "import", "skill"]
Unit = Literal["chars", "bytes", "utf16", "lines"]


class BlockItem(NamedTuple):
    """A part of a block that can be cut on its own: an entry, a section, a skill's line."""

    label: Span | str
    size: int
    # A skill description that the host shortens.
    shortened: bool = False
    category: str = ""


@dataclass
class PromptBlock:
    """One piece of every prompt. `text` is what the host sends; `used` is what it counts against `limit`."""

    name: str
    path: str
    text: str
    used: int
    limit: int | None = None
    unit: Unit = "chars"
    items: list[BlockItem] = field(default_factory=list)
    estimated: bool = False
    # Blocks for different projects are never in one prompt.
    project: str | None = None
    # The limit is the least that the host may apply, since the files do not say which model it runs.
    limit_is_assumed: bool = False


class HostFile(NamedTuple):
    """A file that a host puts in every prompt."""

    note: Note
    role: Role
    # The host's rule that loads it.
    why: Message
    # For an import, the place that imports it.
    via: Span | None = None
    project: str | None = None


class ScopedFile(NamedTuple):
    """A file that a host loads only at times: for some paths, in one folder, or when it is asked for."""

    note: Note
    kind: Literal["rule", "folder", "subagent"]
    why: Message
    # The patterns of the paths that bring it in, as written.
    globs: tuple[str, ...] = ()


class UnloadedFile(NamedTuple):
    """A file that was written for a host and never reaches it. `why` is a message of `dropped-by-host`."""

    note: Note
    why: Message
    # The finding that it deserves if nothing else reads it. None if the owner plainly means it, or it has another.
    severity: Literal["warning", "info"] | None


class IgnoredKey(NamedTuple):
    """A key in a rule's front matter by which another host would limit the rule to some paths."""

    at: Span
    why: Message
    # The key that this host reads, if writing it there is all that is needed.
    rewrite: str | None


class OmittedText(NamedTuple):
    """Text that the host will cut or leave out. `why` is a message of the rule that reports it."""

    at: Span
    why: Message
    size: int = 0
    certain: bool = True
    # What to write at that place instead.
    rewrite: str | None = None
    # The stretch of the file that is not sent.
    lost: Span | None = None


class Import(NamedTuple):
    """A place where a host file pulls in another, and the path that it names."""

    at: Span
    path: str


class ExternalPath(NamedTuple):
    """A file or folder that a host loads, and that a walk of the audited folders may not have listed."""

    path: str
    # Whether settings or an import name it. If not, it is a place where the host always looks.
    is_named: bool = True
    # A glob from `path`, if only its matches are loaded.
    pattern: str = ""


class Skill(NamedTuple):
    """A skill as its host sees it."""

    note: Note
    folder: str
    name: str
    description: str
    # Installed from elsewhere, so not the user's to mend.
    third_party: bool = False
    listed: bool = True
    # The message of `invalid-skill` that says what the host has against it.
    fault: str | None = None
    hidden_by: Note | None = None
    # The skills folder in which it was found.
    root: str = ""
    # Listed by name alone, because the list has no room for its description.
    is_crowded_out: bool = False
    # The patterns of the paths for which alone it is listed.
    globs: tuple[str, ...] = ()
    # A `$1` or the like that the host replaces with an argument, though the skill takes none.
    stray_argument: Span | None = None

    def why(self, host: str) -> Message:
        """Why the host with that title lists it or not, as a message of `invalid-skill`."""
        if self.listed:
            return Message("hosts.skill-listed", host=host)
        if self.hidden_by:
            return Message("hidden", host=host, other=FilePath(self.hidden_by.path))
        if self.globs:
            return Message("hosts.for-paths", host=host, globs=list(self.globs))
        return Message(self.fault or "hosts.skill-unlisted", host=host)


class MemoryFolder(NamedTuple):
    """A folder of memory files, of which the host loads only the index. It may have none."""

    path: str
    index_note: Note | None
    topics: list[Note]
    project: str


class MemoryStore(NamedTuple):
    """A memory file whose host refuses new entries past a limit. `entries` include repeats."""

    note: Note
    entries: list[Span]
    used: int
    limit: int
    items: list[BlockItem]
    limit_setting: Span | None
    # Beside the file as the host names it, even if that is a link.
    lock: str


@dataclass(eq=False)
class Agent:
    """All that a host loads at one root."""

    host: str
    title: str
    root: str
    # A host's own folder, whose files load in every project.
    is_global: bool = False
    # Whether the host's other roots in a run are separate agents, that read nothing of this one.
    is_profile: bool = False
    # Paths from the root at which it keeps memory, loaded or not.
    memory_places: str = ""
    # Where a new skill would be listed, and where the host searches notes that it does not load.
    skills_folder: str = ""
    notes_folder: str = ""
    files: dict[str, HostFile] = field(default_factory=dict)
    blocks: list[PromptBlock] = field(default_factory=list)
    # What joins the prompt only while the agent works in a subfolder.
    nested_blocks: list[PromptBlock] = field(default_factory=list)
    stores: list[MemoryStore] = field(default_factory=list)
    memory_folders: list[MemoryFolder] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    # Files that lie where it looks for a folder of skills, or for one skill's folder.
    in_place_of_folders: list[Note] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)
    # What the host cuts for its length, and what it leaves out for any other reason.
    cuts: list[OmittedText] = field(default_factory=list)
    drops: list[OmittedText] = field(default_factory=list)
    # Lines that the host has copied into a memory file from its own working text.
    raw_captures: list[Span] = field(default_factory=list)
    # Instructions that the host seeds, and that are not in every prompt.
    manuals: list[Note] = field(default_factory=list)
    scoped: dict[str, ScopedFile] = field(default_factory=dict)
    unloaded: dict[str, UnloadedFile] = field(default_factory=dict)
    ignored_keys: list[IgnoredKey] = field(default_factory=list)
    # Folders of plugins and extensions, whose text is not the owner's.
    installed_folders: list[str] = field(default_factory=list)
    # The vault that the agent's environment names, and where.
    vault_setting: tuple[str, Span] | None = None
    external: list[ExternalPath] = field(default_factory=list)
    # Whether the host acts on the expiry dates of a note's folder, but cannot read this note's.
    misreads_expiry: Callable[[Note], bool] = lambda note: False

    def keeps_memory_at(self, path: str) -> bool:
        is_inside = bool(self.memory_places) and paths.within(path, self.root)
        return is_inside and re.match(self.memory_places, paths.relative(path, self.root)) is not None

    def add(
        self, note: Note, role: Role, why: Message | None = None, via: Span | None = None, project: str | None = None
    ) -> bool:
        """Record a file that is in every prompt; by default, because of its name. False if it already is."""
        if note.path in self.files:
            return False
        why = why or Message("hosts.by-name", host=self.title, name=paths.name(note.path))
        self.files[note.path] = HostFile(note, role, why, via, project)
        self.scoped.pop(note.path, None)
        self.unloaded.pop(note.path, None)
        return True

    def add_scoped(self, file: ScopedFile) -> None:
        """Record a file that is loaded only at times, unless an import or a symlink puts it in every prompt."""
        if file.note.path not in self.files:
            self.scoped.setdefault(file.note.path, file)

    def leave_out(self, note: Note, key: str, severity: Literal["warning", "info"] | None, **values: Value) -> None:
        """Record a file that never reaches the host, unless it does so in another way."""
        if note.path not in self.files and note.path not in self.scoped:
            self.unloaded.setdefault(note.path, UnloadedFile(note, Message(key, host=self.title, **values), severity))

    @property
    def rule_notes(self) -> list[Note]:
        return [file.note for file in self.scoped.values() if file.kind == "rule"]

    def sent(self, path: str) -> list[Span]:
        """The parts of a file in `files` that are left after the host has cut and blocked what it will."""
        note, start, parts = self.files[path].note, 0, []
        lost = (text.lost for text in (*self.cuts, *self.drops) if text.lost and text.lost.note is note)
        for span in sorted(lost, key=lambda span: span.start):
            parts.append(note.span(start, max(start, span.start)))
            start = max(start, span.end)
        if not parts:
            return [note.span(0, len(note.text))]
        return [part for part in (*parts, note.span(start, len(note.text))) if part.text.strip()]


class LoadContext(NamedTuple):
    """Where and when an agent is loaded."""

    notes: NoteCache
    root: str
    vaults: Sequence[str]
    now: datetime
    # The host's home and the project, of which `root` is one. For a home, the project is the run's only one, if any.
    home: str | None = None
    project: str | None = None

    @property
    def is_home(self) -> bool:
        return self.root == self.home

    def find(self, path: str) -> Note | None:
        """The note that a host gets when it opens a path. Some disks ignore the letter case of names."""
        if note := self.notes.find(path):
            return note
        spelled = self.notes.snapshot.as_spelled(path)
        return self.notes.find(spelled) if spelled != path and os.path.exists(path) else None
