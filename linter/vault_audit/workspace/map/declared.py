"""The notes that the recommended layout, or the configuration, makes always-read for every agent."""

import re
from collections.abc import Iterator

from vault_audit.messages.message import Message
from vault_audit.notes.health_note import is_health_note
from vault_audit.sources import paths
from vault_audit.sources.globs import Globs
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.map.model import Reading
from vault_audit.workspace.names import is_conflict_copy, notes_of_kind
from vault_audit.workspace.structure import Structure


def is_in_conflict_copy(structure: Structure, path: str) -> bool:
    return any(map(is_conflict_copy, path[len(paths.nearest(path, structure.roots) or "") :].split("/")))


def may_be_read(structure: Structure, path: str) -> bool:
    """Whether a path is a note that can count as start-up reading."""
    if not paths.is_markdown(path) or not structure.snapshot.is_file(path):
        return False
    if structure.is_excluded(path) or is_in_conflict_copy(structure, path):
        return False
    return not is_health_note(structure.notes.note(path))


def declared_readings(structure: Structure, notices: list[Message]) -> list[Reading]:
    """A pattern of `always_read` that matches nothing is added to `notices`."""
    patterns = structure.layout.always_read
    readings = list(_by_layout(structure) if patterns is None else _by_patterns(structure, patterns, notices))
    for path in sorted(structure.snapshot.files) if "always-read" in structure.layout.tiers else ():
        if structure.configured_tier(path) == "always-read" and may_be_read(structure, path):
            readings.append(_reading(structure, path, "configuration", structure.project_of(path)))
    return readings


def _reading(structure: Structure, path: str, reason: str, project: str | None) -> Reading:
    return Reading(whole(structure.notes.note(path)), "start-up", "vault", reason, project=project)


def _by_layout(structure: Structure) -> Iterator[Reading]:
    snapshot = structure.snapshot
    shared = [(path, None) for folder in structure.folders.system_folders for path in snapshot.children(folder)]
    in_projects = (f"{project}/{name}" for project in structure.projects for name in snapshot.names(project))
    own = [(path, paths.parent(path)) for path in notes_of_kind(in_projects, "current-state", "rules")]
    for path, project in [*shared, *own]:
        if may_be_read(structure, path) and structure.configured_tier(path) in (None, "always-read"):
            yield _reading(structure, path, "layout", project)


def _by_patterns(structure: Structure, patterns: tuple[str, ...], notices: list[Message]) -> Iterator[Reading]:
    notes = sorted(filter(paths.is_markdown, structure.snapshot.files))
    taken_back = [pattern for pattern in patterns if pattern.startswith("!")]
    for pattern in (pattern for pattern in patterns if pattern not in taken_back):
        globs = Globs([line.replace("{project}", "*") for line in (pattern, *taken_back)])
        matching = [path for path in notes if structure.matches(globs, path) and may_be_read(structure, path)]
        if not matching and "{project}" not in pattern:
            notices.append(Message("pattern-unmatched", pattern=pattern))
        for path in matching:
            project = _project(structure, pattern, path) if "{project}" in pattern else None
            yield _reading(structure, path, "configuration", project)


def _project(structure: Structure, pattern: str, path: str) -> str:
    """The folder, or note, that `{project}` stood for."""
    through_slot = re.match(r".*?\{project\}[^/]*", pattern)
    globs = Globs([(through_slot[0] if through_slot else pattern).replace("{project}", "*")])
    matching = [above for above in paths.upward(path) if structure.matches(globs, above)]
    found = matching[-1] if matching and not pattern.startswith("{project}") else paths.parent(path)
    return found.removesuffix(".md")
