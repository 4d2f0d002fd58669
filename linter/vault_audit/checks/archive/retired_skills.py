"""Skills that are no longer meant to be used: those that say so, and those that were put in an archive."""

import re
from collections.abc import Iterator

from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# A notice stands before the instructions: in a banner, or in the title.
_OPENING_LINES = 2
_CALLED_A_SKILL = r"{name}[`*\]」]* ?(?:skill\b|スキル)|(?:\bskill(?:_view\((?:name=)?)?|スキル):? ?[`*\[「\"']+{name}"
_RELATED = re.compile(r"related[_-]skills:(.*(?:\n *- .*)*)")


def retirement_notice(note: Note) -> Span | None:
    """The place where a skill says of itself that it is retired."""
    field = note.front.field(["description"])
    places = [note.span(field.start, field.end)] if field else []
    lines = re.compile(r"\S.*").finditer(note.text, note.front.body_start)
    places += [note.span(*line.span()) for _, line in zip(range(_OPENING_LINES), lines, strict=False)]
    return next((at for at in places if has_cue("is-retired", at.text)), None)


def archived_skills(workspace: Workspace) -> dict[str, str]:
    """The SKILL.md, by name, of each skill that is in an archive folder and nowhere else."""
    folders = sorted(folder for folder, names in workspace.snapshot.folders.items() if "SKILL.md" in names)
    live = {paths.name(folder) for folder in folders if not workspace.is_archive(folder)}
    live |= {skill.name for skill in workspace.skills.values() if skill.listed}
    return {
        paths.name(folder): f"{folder}/SKILL.md"
        for folder in folders
        if paths.name(folder) not in live and workspace.folder_info(f"{folder}/").zone == "archive"
    }


def places_naming(note: Note, name: str) -> Iterator[Span]:
    """Where a note names a skill as a skill: beside the word, or among its related ones."""
    if name not in note.text:
        return
    whole_name = rf"(?<![A-Za-z0-9_/.-])({re.escape(name)})(?![A-Za-z0-9_/-])"
    for match in re.compile(_CALLED_A_SKILL.format(name=whole_name)).finditer(note.text, note.front.body_start):
        # A plain word before "skill" may be an adjective.
        if "-" in name or not match[0].startswith(f"{name} "):
            yield note.span(*match.span(match.lastindex or 0))
    if related := _RELATED.search(note.text, 0, note.front.body_start):
        yield from (note.span(*match.span()) for match in re.compile(whole_name).finditer(note.text, *related.span(1)))
