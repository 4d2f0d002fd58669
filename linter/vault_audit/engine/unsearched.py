"""The files that a command has not searched for secrets, which the mask searches before it shows anything."""

import os
from collections.abc import Callable, Collection, Iterator

from vault_audit.notes.note import Note
from vault_audit.sources.revisions import is_blob
from vault_audit.workspace.workspace import Workspace


class UnsearchedFiles:
    """Those of the first state that a command looks at and, if that is not the working tree, of the working tree.

    A password may be labelled in one of them, and stand bare in a quoted line or in a file's name.
    """

    def __init__(self, working_tree: Callable[[], Workspace] | None) -> None:
        self._working_tree = working_tree
        self._first: Workspace | None = None
        self._searched: set[str] = set()
        self._is_taken = False

    def add(self, workspace: Workspace, searched: Collection[str] = ()) -> None:
        """Record a state, and the files of it that have been searched."""
        self._first = self._first or workspace
        if workspace is self._first:
            self._searched.update(searched)

    def start_over(self, workspace: Workspace, searched: Collection[str]) -> None:
        """Replace the first state, after the files have changed."""
        self._first, self._searched, self._is_taken = workspace, set(searched), False

    def take(self) -> Iterator[Note | str]:
        """The notes, and each state's names of files and folders as one path. A second call gives nothing."""
        if self._is_taken:
            return
        self._is_taken, first = True, self._first
        searched, object_ids = set(self._searched), first.snapshot.object_ids if first else {}
        if self._working_tree and not (first and first.snapshot.is_disk):
            for found in _contents(self._working_tree(), ()):
                yield found
                # Git is much slower to read from, and most of its files are the same.
                if isinstance(found, Note) and is_blob(object_ids.get(found.path, ""), found.raw):
                    searched.add(found.path)
        if first:
            yield from _contents(first, searched)


def _contents(workspace: Workspace, searched: Collection[str]) -> Iterator[Note | str]:
    folders = workspace.snapshot.folders.values()
    yield "/".join(sorted({os.path.splitext(name)[0] for names in folders for name in names})) + "/"
    for path in list(workspace.snapshot.files):
        if path not in searched and not workspace.why_skipped(path):
            yield workspace.notes.read_uncached(path)
