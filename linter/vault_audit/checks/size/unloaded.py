"""Helpers for `dropped-by-host`: whole files that never reach their host, and rules that are scoped wrongly."""

import re
from collections.abc import Iterator

from vault_audit.checks.model import Edit, Fix, Group, Problem
from vault_audit.hosts.globs import expand_braces, fixed_start
from vault_audit.hosts.measure import has_content
from vault_audit.hosts.model import Agent, UnloadedFile
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.globs import Globs
from vault_audit.workspace.workspace import Workspace

# Causes that stand though another host loads the file, since several read AGENTS.md.
_OF_SHARED_FILES = frozenset({"displaced", "untrusted", "name-not-set"})
# Causes for which it makes no difference that loaded text names the file.
_OF_SETTINGS = frozenset({"stranded", "switched-off", "untrusted", "memory-not-asked"})
_READ_BEFORE = r"(?i:\b(?:read|open|load|follow|consult))\W+(?:[\w./-]+\W+){0,3}?"
_READ_AFTER = r"[^\n。]{0,12}(?:読|従)"


def unloaded_files(workspace: Workspace, agent: Agent) -> Iterator[Problem]:
    for file in agent.unloaded.values():
        path, key = file.note.path, file.why.key
        if not (file.severity and _is_live(workspace, file.note) and has_content(file.note)):
            continue
        if workspace.tier(path) == "always-read" or _is_read_by_another(workspace, agent, file):
            continue
        mentions = [] if key in _OF_SETTINGS else _mentions(agent, file.note)
        if not (mentions and file.severity == "info"):
            # An agent that is told to open the file loses it only when it does not do so.
            is_minor = file.severity == "info" or any(mentions)
            group = Group(("unloaded", key.partition("-")[0], paths.parent(path)), Message("same-here"))
            yield Problem(
                file.note.top(), file.why, identity=key, minor=is_minor, group=group, cost=len(file.note.text)
            )


def ignored_keys(workspace: Workspace, agent: Agent) -> Iterator[Problem]:
    for at, why, rewrite in agent.ignored_keys:
        if _is_live(workspace, at.note):
            # A rule that several hosts share needs both keys, and a new key changes what the agent is told.
            is_shared = any(other is not agent and at.path in other.scoped for other in workspace.agents)
            fixes = [Fix([Edit(at, rewrite)], safe=False)] if rewrite and not is_shared else []
            group = Group(("ignored key", why.key, paths.parent(at.path)), Message("same-here"))
            yield Problem(at, why, identity=why.key, fixes=fixes, group=group, cost=len(at.note.text))


def unmatched_globs(workspace: Workspace, agent: Agent) -> Iterator[Problem]:
    """Rules and skills that wait for paths which the project does not have."""
    scoped = [(file.note, file.globs) for file in agent.scoped.values()]
    scoped += [(skill.note, skill.globs) for skill in agent.skills]
    scoped = [(note, globs) for note, globs in scoped if globs and paths.within(note.path, agent.root)]
    if agent.is_global or not scoped:
        return
    listed = (*workspace.snapshot.files_under(agent.root), *workspace.snapshot.skipped)
    files = [paths.folded(paths.relative(path, agent.root)) for path in listed if paths.within(path, agent.root)]
    for note, globs in scoped:
        patterns = [pattern for glob in globs for pattern in expand_braces(glob) if not pattern.startswith("!")]
        matcher = Globs([paths.folded(pattern.removesuffix("/**") or pattern) for pattern in patterns])
        if not patterns or not _is_live(workspace, note) or any(map(matcher.match, files)):
            continue
        starts = [fixed_start(pattern)[0].strip("/") for pattern in patterns]
        # A folder that git ignores may be there on the owner's machine.
        if not workspace.versions.ignored_among([f"{paths.join(agent.root, start)}/" for start in starts if start]):
            yield _unmatched(workspace, agent, note, globs, starts)


def _unmatched(workspace: Workspace, agent: Agent, note: Note, globs: tuple[str, ...], starts: list[str]) -> Problem:
    offset = note.text.find(globs[0], 0, note.front.end)
    at = note.span(offset, offset + len(globs[0])) if offset >= 0 else note.top()
    snapshot = workspace.snapshot
    # A kind of file that is not there yet is no mistake; a folder that is not there probably is.
    gone = [start for start in starts if start and not snapshot.is_folder(f"{agent.root}/{start}")]
    inside = (folder for folder in snapshot.folders if paths.within(folder, agent.root))
    moved = min((one for one in inside if gone and one.endswith("/" + gone[0].removeprefix("./"))), default=None)
    message = Message("no-match", host=agent.title)
    advice = Message("moved", folder=paths.relative(moved, agent.root)) if moved else None
    return Problem(at, message, advice, identity="no-match", minor=not moved and len(gone) < len(starts))


def _is_live(workspace: Workspace, note: Note) -> bool:
    return workspace.origin(note.path) == "owner" and not workspace.is_archived(note.path)


def _is_read_by_another(workspace: Workspace, agent: Agent, file: UnloadedFile) -> bool:
    path = file.note.path
    if file.why.key in _OF_SHARED_FILES and paths.name(path) == "AGENTS.md":
        return False
    return any(path in other.files or path in other.scoped for other in workspace.agents if other is not agent)


def _mentions(agent: Agent, note: Note) -> list[bool]:
    """For each loaded text that names the note, whether it tells the agent to read it."""
    name, stem = re.escape(paths.composed(paths.name(note.path))), re.escape(paths.composed(paths.stem(note.path)))
    mention = rf"(?<![A-Za-z0-9_-])(?:{name}|@{stem}\b)"
    notes = [file.note for file in agent.files.values()] + [file.note for file in agent.scoped.values()]
    notes += [skill.note for skill in agent.skills if skill.listed]
    texts = [text for other in notes if re.search(mention, text := paths.composed(other.text))]
    return [re.search(f"{_READ_BEFORE}{mention}|{mention}{_READ_AFTER}", text) is not None for text in texts]
