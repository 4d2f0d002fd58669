"""The notes of a snapshot."""

from collections.abc import Callable, Container, Iterable
from typing import Any, TypeVar

from vault_audit.notes.note import Note
from vault_audit.sources.snapshot import Snapshot, UnreadableError

Fact = TypeVar("Fact")


class NoteCache:
    """The notes of a snapshot, each read and parsed at most once."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.kept: dict[str, Note] = {}
        self._derived: dict[tuple[Note, object], Any] = {}

    def for_state(self, snapshot: Snapshot, changed: Container[str]) -> "NoteCache":
        """A cache for another state of the files, which keeps what is known of the unchanged ones."""
        other = NoteCache(snapshot)
        other.kept = {path: note for path, note in self.kept.items() if path not in changed}
        other._derived = {key: fact for key, fact in self._derived.items() if key[0].path not in changed}
        return other

    def derived(self, note: Note, derive: Callable[[Note], Fact]) -> Fact:
        if (note, derive) not in self._derived:
            self._derived[note, derive] = derive(note)
        fact: Fact = self._derived[note, derive]
        return fact

    def note(self, path: str) -> Note:
        """A note that several checks will look at. It is read and parsed once."""
        path = self.snapshot.real(path)
        if path not in self.kept:
            self.kept[path] = self.read_uncached(path)
        return self.kept[path]

    def keep(self, notes: Iterable[Note]) -> None:
        self.kept.update((note.path, note) for note in notes)

    def find(self, path: str) -> Note | None:
        return self.note(path) if self.snapshot.is_file(path) else None

    def read_uncached(self, path: str) -> Note:
        """A note that is not kept, so that memory does not grow with the vault."""
        if path in self.kept:
            return self.kept[path]
        try:
            return Note(path, self.snapshot.read(path))
        except UnreadableError as read_error:
            return Note(path, read_error=read_error.with_traceback(None))
