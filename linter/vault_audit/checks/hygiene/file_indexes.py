"""Lists and tables that index notes. Where most rows name a note that exists, a row whose note does not is dead."""

import re
from collections.abc import Iterable, Iterator

from vault_audit.grouping import group_by
from vault_audit.language.markup import LIST_MARKER
from vault_audit.sources import paths
from vault_audit.workspace.expected_files import is_run_time_file
from vault_audit.workspace.mentions import Mention
from vault_audit.workspace.workspace import Workspace

# What stands before a name that opens a list item or a table cell, or follows an item's label.
_BEFORE_NAME = rf"(?:\s*{LIST_MARKER}(?:.*(?:[:：→]|\s[-–—]))?|\|(?:.*\|)?)[*` ]*"
_LONGEST_ROW = 400


def missing_from_indexes(workspace: Workspace, mentions: Iterable[Mention]) -> Iterator[tuple[Mention, str]]:
    """The rows that name no note, where most rows of their index do, each with the place of its note."""
    for index in group_by(filter(_is_row, mentions), _passage).values():
        missing = [row for row in index if not is_anywhere(workspace, row)]
        source = index[0].at.path
        # A memory file's index is of its own topic files. Other lists may mix in the files of another repository.
        is_memory = "memory" in workspace.map.roles_of(source)
        if len(index) >= (2 if is_memory else 3) * len(missing):
            yield from ((row, paths.join(paths.parent(source), row.reference.target)) for row in missing)


def _is_row(mention: Mention) -> bool:
    """Whether it is a note's plain name or path, and what a list item or a table cell is about."""
    reference, note = mention.reference, mention.part.note
    if reference.kind not in ("code", "bare") or not paths.is_markdown(reference.target) or reference.is_placeholder:
        return False
    if reference.target.startswith(("~", "/", "@")) or ":" in reference.target or is_run_time_file(reference.target):
        return False
    start = note.line_at(reference.start).start
    return reference.start - start < _LONGEST_ROW and bool(
        re.fullmatch(_BEFORE_NAME, note.text[start : reference.start])
    )


def _passage(mention: Mention) -> tuple[str, int]:
    """Its file, and the start of the lines around it that no blank line divides."""
    return mention.at.path, mention.part.note.text.rfind("\n\n", 0, mention.reference.start)


def is_anywhere(workspace: Workspace, row: Mention) -> bool:
    """Whether some file of the workspace ends with the mentioned path."""
    resolver, target = workspace.resolver, row.reference.target
    if resolver.resolve(row.at.path, row.reference) or resolver.ending_with(target.lstrip("./")):
        return True
    # In prose, a name with a space in it is seen from its last word on.
    tail = paths.folded(paths.name(target))
    return row.reference.kind == "bare" and any(name.endswith(tail) for name in resolver.names)
