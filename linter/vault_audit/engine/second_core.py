"""Sharing a list of tasks with a forked process, so that a run uses a second core."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, TypeVar

from vault_audit.notes.cache import NoteCache
from vault_audit.notes.note import Note

Result = TypeVar("Result")


def has_second_core() -> bool:
    # Elsewhere, a new process has to start Python again, or forking is unsafe.
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def run_on_one_core(tasks: Sequence[Callable[[], Result]], announce: Callable[[int], None]) -> list[Result]:
    """The tasks' results. `announce` is told each one's number as it starts."""
    return list(_run(tasks, range(len(tasks)), announce).values())


def run_on_two_cores(
    tasks: Sequence[Callable[[], Result]], announce: Callable[[int], None], shared: Sequence[object], notes: NoteCache
) -> list[Result]:
    """As `run_on_one_core`, for 2 to 256 tasks. Results may hold notes, and `shared` objects, which are not copied.

    This process starts with the first task and the other with the second. Then each takes the next that is left.
    """
    queue, filler = os.pipe()
    with open(filler, "wb") as numbers:
        numbers.write(bytes(range(2, len(tasks))))
    reader, writer = os.pipe()
    process = None
    try:
        with open(writer, "wb") as answer, suppress(OSError):
            if (process := os.fork()) == 0:
                try:
                    # While it holds this end too, it would wait for ever to answer a parent that was killed.
                    os.close(reader)
                    _ResultPickler(answer, shared, notes).dump({number: tasks[number]() for number in _taken(1, queue)})
                    answer.flush()
                finally:
                    os._exit(0)
        results = _run(tasks, _taken(0, queue), announce)
        with open(reader, "rb", closefd=False) as answered, suppress(EOFError, pickle.UnpicklingError):
            results |= _ResultUnpickler(answered, shared, notes).load()
    finally:
        os.close(queue)
        os.close(reader)
        if process:
            # The system has already reaped it, if whoever started us ignores SIGCHLD.
            with suppress(ChildProcessError):
                if os.waitpid(process, os.WNOHANG)[0] == 0:
                    os.kill(process, signal.SIGKILL)
                    os.waitpid(process, 0)
    # If the other process died or never started, its work is done here.
    results |= _run(tasks, [number for number in range(len(tasks)) if number not in results], announce)
    return [results[number] for number in range(len(tasks))]


def _run(
    tasks: Sequence[Callable[[], Result]], numbers: Iterable[int], announce: Callable[[int], None]
) -> dict[int, Result]:
    results = {}
    for number in numbers:
        announce(number)
        results[number] = tasks[number]()
    return results


def _taken(first: int, queue: int) -> Iterator[int]:
    """The numbers of the tasks that fall to this process. A pipe gives each of its bytes to one reader only."""
    yield first
    while number := os.read(queue, 1):
        yield number[0]


class _ResultPickler(pickle.Pickler):
    """A pickler that sends a shared object as its index, and a note as the checked bytes with their secrets."""

    def __init__(self, file: IO[bytes], shared: Sequence[object], notes: NoteCache) -> None:
        super().__init__(file)
        self._indexes = {id(one): index for index, one in enumerate(shared)}
        self._notes = notes
        self._sent: dict[Note, tuple[Any, ...]] = {}

    def persistent_id(self, obj: Any) -> Any:
        if not isinstance(obj, Note):
            return self._indexes.get(id(obj))
        if obj not in self._sent:
            is_cached = self._notes.kept.get(obj.path) is obj
            self._sent[obj] = len(self._sent), obj.path, obj.raw, obj.read_error, obj.secrets, is_cached
        return self._sent[obj]


class _ResultUnpickler(pickle.Unpickler):
    """An unpickler that gives this process's own note where it has the same, since notes compare by identity."""

    def __init__(self, file: IO[bytes], shared: Sequence[object], notes: NoteCache) -> None:
        super().__init__(file)
        self._shared, self._notes = shared, notes
        self._received: dict[int, Note] = {}

    def persistent_load(self, pid: Any) -> object:
        if isinstance(pid, int):
            return self._shared[pid]
        number, path, raw, read_error, secrets, is_cached = pid
        if number not in self._received:
            own = self._notes.note(path) if is_cached else None
            note = self._received[number] = own if own and own.raw == raw else Note(path, raw, read_error)
            note.secrets = secrets
        return self._received[number]
