"""Finds long procedures and reference blocks by their form: numbered steps, commands, and large tables."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.checks.shared.sizes import cost_of
from vault_audit.grouping import group_by
from vault_audit.language.markup import LINK
from vault_audit.notes.cues import has_cue
from vault_audit.notes.note import Note, Span
from vault_audit.notes.sections import FlatSection, Item, find_sections

_FEWEST_STEPS = 5
_FEWEST_COMMAND_LINES = 12
_FEWEST_ROWS = 25
_FEWEST_CODE_LINES = 40
# In `cost_of` units.
_SMALLEST_PROCEDURE = 600
_SMALLEST_REFERENCE = 1500
_SHELLS = frozenset({"bash", "sh", "shell", "zsh", "console", "powershell", "ps1"})
_POINTER = re.compile(rf"{LINK}|\.md\b|`/[a-z]")
_SLASH_COMMAND = re.compile(r"(?:^|[\s`(])/[a-z][\w-]+(?![\w/.-])")


class LongBlock(NamedTuple):
    """A section or a table that only some tasks need."""

    span: Span
    kind: Literal["procedure", "reference"]


def find_long_blocks(note: Note) -> Iterator[LongBlock]:
    for section in find_sections(note):
        if _is_procedure(section):
            yield LongBlock(section.span, "procedure")
        else:
            yield from (LongBlock(span, "reference") for span in _reference_blocks(section))


def _is_procedure(section: FlatSection) -> bool:
    """Whether it sets out one task, in numbered steps or in commands, and is not needed in every session."""
    if not section.heading or cost_of(section.span.text) < _SMALLEST_PROCEDURE:
        return False
    steps = [item for item in section.items if item.kind == "step"]
    is_named = has_pattern("task_title", section.title) or _SLASH_COMMAND.search(section.title) is not None
    if len(steps) < _FEWEST_STEPS and not (is_named and _command_lines(section.items) >= _FEWEST_COMMAND_LINES):
        return False
    if has_pattern("every_session_title", section.title) or any(has_cue("status", title) for title in section.titles):
        return False
    if 2 * sum(has_pattern("reading", step.text) for step in steps) > len(steps):
        return False
    lead_in = " ".join(item.text for item in section.items[:3] if item.kind == "paragraph")
    is_announced = is_named or has_pattern("steps_follow", lead_in)
    # Under any other title, numbered items are as often principles or findings.
    return is_announced or (
        bool(_command_lines(section.items)) and not has_pattern("not_procedure_title", section.title)
    )


def _command_lines(items: list[Item]) -> int:
    """The number of lines in shell fences, including those nested in steps."""
    if not items:
        return 0
    note, start, end = items[0].span.note, items[0].span.start, items[-1].span.end
    fences = note.outline.fences
    first, last = (bisect_left(fences, offset, key=lambda fence: fence.start) for offset in (start, end))
    return sum(note.text.count("\n", one.start, one.end) - 2 for one in fences[first:last] if one.language in _SHELLS)


def _reference_blocks(section: FlatSection) -> Iterator[Span]:
    """Long tables and listings. An index of notes or commands is how the agent finds the rest, so it stays."""
    for table, rows in group_by(section.items, lambda item: item.table).items():
        is_long = table is not None and len(rows) >= _FEWEST_ROWS and cost_of(table.text) >= _SMALLEST_REFERENCE
        if table and is_long and 2 * sum(bool(_POINTER.search(row.text)) for row in rows) < len(rows):
            yield table
    for item in section.items:
        fence = item.span.note.outline.fence_at(item.span.start) if item.kind == "code" else None
        is_listing = fence is not None and not fence.holds_prose and item.span.text.count("\n") > _FEWEST_CODE_LINES
        if is_listing and cost_of(item.span.text) >= _SMALLEST_REFERENCE:
            yield item.span
