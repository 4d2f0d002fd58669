"""The notes that a request names: by a path, a pattern, a day, or as the latest in a folder."""

import re
from collections import Counter
from datetime import date
from fnmatch import fnmatchcase
from glob import escape
from typing import NamedTuple

from vault_audit.notes.dates import days_before, valid_days
from vault_audit.notes.note import Note, Span
from vault_audit.notes.reading_lists import Request
from vault_audit.notes.reading_orders import Selection
from vault_audit.notes.reading_words import phrase, shape_of
from vault_audit.sources import paths
from vault_audit.workspace.embeds import whole
from vault_audit.workspace.map.declared import may_be_read
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.structure import Structure

_SLOT = re.compile(
    r"\$?\{+[^/{}]*\}+|<[^/<>]*>|\[[^/\[\]]*\]|\*+|(?<![A-Za-z])(?:(?i:yyyy|aaaa)[-_.年YMDHhmJWw月日d]*|MM|DD|N{2,}|X{2,})"
)
_DATE_SLOT = re.compile(r"(?i:yyyy|aaaa|date|fecha)|日付|日期")


class Target(NamedTuple):
    """A text that a request asks for."""

    span: Span
    # The folder or note that a slot such as `<project>` stood for.
    project: str | None = None
    # `today`, `yesterday` or `latest`, if another note will take its place.
    turnover: str = ""


def find_targets(structure: Structure, source: str, request: Request) -> list[Target] | None:
    """None if it names a folder or pattern that has notes, and does not say which of them."""
    reference, selection = request.reference, request.selection
    path = _one_note(structure, source, request)
    if path is None:
        has_no_ending = reference.kind == "wikilink" and not reference.target.endswith((".md", "/"))
        return _by_pattern(structure, source, reference.target + ".md" * has_no_ending, selection)
    if not may_be_read(structure, path):
        return []
    note = structure.notes.note(path)
    part = _end_of(note, selection) if selection.unit else structure.embeds.part_of(note, reference.part)
    return [Target(part or whole(note))]


def _by_pattern(structure: Structure, source: str, pattern: str, selection: Selection) -> list[Target] | None:
    folder, slash, name = pattern.rpartition("/")
    if not name:
        return _in_folder(structure, source, pattern, selection)
    if days := _days_in_name(name):
        return _by_age(structure, list(_matches(structure, source, f"{folder}{slash}*.md")), Selection(days))
    matches = _matches(structure, source, pattern) if _SLOT.search(pattern) else {}
    if _DATE_SLOT.search(pattern) or (_SLOT.search(name) and (selection.days or selection.latest)):
        # "Today's and yesterday's, for recent context" asks for no latest note.
        return _by_age(structure, list(matches), Selection(selection.days) if selection.days else selection)
    readable = {path: slot for path, slot in matches.items() if may_be_read(structure, path)}
    if "*" in name:
        return [Target(_whole(structure, path)) for path in readable]
    if name == "SKILL.md" or (_SLOT.search(name) and folder_kind(folder) != "projects"):
        return None if readable else []
    return [Target(_whole(structure, path), slot.removesuffix(".md")) for path, slot in readable.items()]


def _in_folder(structure: Structure, source: str, folder: str, selection: Selection) -> list[Target] | None:
    if selection.days or selection.latest:
        # A journal may have a folder for each year and month.
        found = [path for depth in range(3) for path in _matches(structure, source, f"{folder}{'*/' * depth}*.md")]
        return _by_age(structure, found, selection)
    found = list(_matches(structure, source, f"{folder}*.md"))
    if selection.is_all and not _SLOT.search(folder):
        return [Target(_whole(structure, path)) for path in found if may_be_read(structure, path)]
    return None if found else []


def _whole(structure: Structure, path: str) -> Span:
    return whole(structure.notes.note(structure.snapshot.real(path)))


def _one_note(structure: Structure, source: str, request: Request) -> str | None:
    resolver, reference = structure.resolver, request.reference
    if reference.target.endswith("/") or "YYYY" in reference.target:
        return None
    if found := resolver.resolve(source, reference):
        return found
    moved = map(structure.snapshot.as_spelled, resolver.relocations(source, reference.target))
    found = next(filter(structure.snapshot.is_file, moved), None)
    tails = [found] if found else resolver.ending_with(reference.target)
    return structure.snapshot.real(tails[0]) if len(tails) == 1 else None


def _days_in_name(name: str) -> tuple[int, ...]:
    """The day for which a name such as `<today>.md` stands."""
    shape = shape_of(name.removesuffix(".md"))
    return tuple(back for back, day in enumerate(("today", "yesterday")) if phrase(day).fullmatch(shape))


def _matches(structure: Structure, source: str, pattern: str) -> dict[str, str]:
    """Each note that a pattern matches, with the path up to its first slot."""
    snapshot, resolver, steps = structure.snapshot, structure.resolver, pattern.split("/")
    first = next(index for index, step in enumerate(steps) if _SLOT.search(step))
    fixed = "/".join(steps[:first]) or "."
    starts = map(snapshot.as_spelled, [*resolver.candidates(source, fixed), *resolver.relocations(source, fixed)])
    found = [(start, "") for start in filter(snapshot.is_folder, starts)][:1]
    for step in steps[first:]:
        glob = paths.folded(re.sub(r"\*+", "*", "*".join(map(escape, _SLOT.split(step)))))
        below = ((child, slot) for folder, slot in found for child in snapshot.children(folder))
        found = [(path, slot or path) for path, slot in below if fnmatchcase(paths.folded(paths.name(path)), glob)]
    return {path: slot for path, slot in found if paths.is_markdown(path) and snapshot.is_file(path)}


def _by_age(structure: Structure, found: list[str], selection: Selection) -> list[Target] | None:
    """Notes are dated, or else numbered, by their paths. A file's own time differs in every clone."""
    days = {path: _day_of(path) for path in found}
    chosen: dict[str, str] = {}
    if selection.latest:
        dated = sorted((day, path) for path, day in days.items() if day)
        numbered = sorted((numbers, path) for path in found if (numbers := _numbers(paths.name(path))))
        ordered = [path for _, path in dated] or [path for _, path in numbered]
        if found and not ordered:
            return None
        readable = (path for path in reversed(ordered) if may_be_read(structure, path))
        chosen = {path: "latest" for _, path in zip(range(selection.latest), readable, strict=False)}
    for back in selection.days or (() if selection.latest else (0,)):
        day = days_before(structure.now.date(), back)
        on_day = (path for path in found if days[path] == day and may_be_read(structure, path))
        chosen = dict.fromkeys(on_day, "yesterday" if back else "today") | chosen
    return [Target(_whole(structure, path), turnover=turnover) for path, turnover in sorted(chosen.items())]


def _day_of(path: str) -> date | None:
    """The day in a note's name, or else in `2026/12/25.md` or `2026-12-25/notes.md`."""
    days = valid_days(paths.name(path)) or valid_days("-".join(path.split("/")[-3:]))
    return days[0] if days else None


def _numbers(name: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,18}", name)]


def _end_of(note: Note, selection: Selection) -> Span:
    """A note's last lines, or its last entries: the sections of its commonest level, or else its lines."""
    sections = note.outline.sections if selection.unit == "entries" else []
    level, count = next(iter(Counter(section.heading.level for section in sections).most_common(1)), (0, 0))
    if count > 1:
        starts = [section.start for section in sections if section.heading.level == level]
    else:
        starts = [line.start() for line in re.finditer(r"^(?=.)", note.text, re.MULTILINE)]
    return note.span(starts[-selection.latest] if 0 < selection.latest < len(starts) else 0, len(note.text))
