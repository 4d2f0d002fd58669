"""Daily notes into which an agent wrote the same passage again, as a repeated flush of its memory does."""

import re
from collections.abc import Iterator

from vault_audit.checks.duplicates.lines import lines_with_keys
from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.notes.dates import has_date
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

# So many lines in a row, in the same order, are a passage that was written twice.
_LINES_IN_A_ROW = 3
# The share of the note that the repeats must take.
_LEAST_SHARE = 0.25
# A saved conversation repeats what the host adds to each message.
_TURN = r"(?m)^(?:user|assistant): "


def find_repeats(note: Note, context: Context) -> Iterator[Problem]:
    """One problem for an agent's daily note, if much of it was written twice."""
    folder, workspace = paths.parent(note.path), context.workspace
    is_agents = "memor" in paths.name(folder) and any(agent.root == paths.parent(folder) for agent in workspace.agents)
    if not (is_agents and has_date(paths.stem(note.path))) or workspace.in_archive_folder(note.path):
        return
    repeats = [] if re.search(_TURN, note.text) else _repeated_passages(note)
    size = sum(again.size for _, again in repeats)
    if repeats and size >= _LEAST_SHARE * len(note.text):
        first, again = repeats[0]
        yield Problem(
            again,
            Message("written-again", size=size),
            related=[Related(first, Message("copies.kept"))],
            weight=size,
            uncertain=True,
            group=Group(("daily notes", folder), Message("also-written-again")),
        )


def _repeated_passages(note: Note) -> list[tuple[Span, Span]]:
    """Each passage that repeats an earlier one line for line, after that earlier one."""
    lines = list(lines_with_keys(note))
    first_at: dict[str, int] = {}
    repeats, number = [], 0
    while number < len(lines):
        origin, length = first_at.setdefault(lines[number][0], number), 0
        while (
            origin + length < number
            and number + length < len(lines)
            and lines[origin + length][0] == lines[number + length][0]
        ):
            length += 1
        if length >= _LINES_IN_A_ROW:
            first, again = (note.span(lines[at][1].start, lines[at + length - 1][1].end) for at in (origin, number))
            repeats.append((first, again))
        number += max(length, 1)
    return repeats
