"""Reading JSON and JSONL records while their host may be writing them: no lock, and no line kept."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from vault_audit.hosts.records.model import HostRecords

_LONGEST_LINE = 4 << 20
_BUFFER_BYTES = 1 << 18
# What a record of another shape than the expected one raises.
SHAPE_ERRORS = (ValueError, TypeError, KeyError, AttributeError, IndexError, OverflowError, RecursionError)


class SessionReader(Protocol):
    """A reader of one session's lines."""

    @property
    def is_recognized(self) -> bool:
        """Whether its lines have shown the format to be the known one."""

    def wants(self, line: bytes) -> bool:
        """Whether a line is worth parsing. Most are not."""

    def take(self, record: dict[str, Any]) -> None: ...


def read_json(path: str, records: HostRecords, take: Callable[[Any, HostRecords], None]) -> None:
    """Pass a JSON file's content to `take`, and note it if that fails. A missing file is no fault."""
    try:
        take(json.loads(Path(path).read_bytes()), records)
    except FileNotFoundError:
        pass
    except OSError as error:
        records.fail_to_open(path, error)
    except SHAPE_ERRORS:
        records.fail("unknown-format", path)


def session_files(folder: str, records: HostRecords) -> Iterator[str]:
    """The JSONL files below a folder that were written to in the period."""

    def complain(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            records.fail_to_open(error.filename, error)

    for parent, _, names in os.walk(folder, onerror=complain):
        for path in (f"{parent}/{name}".replace(os.sep, "/") for name in sorted(names) if ".jsonl" in name):
            if os.path.isfile(path) and os.path.getsize(path) and os.path.getmtime(path) >= records.since:
                yield path


def read_sessions(files: Iterable[str], records: HostRecords, new_reader: Callable[[], SessionReader]) -> None:
    for path in files:
        reader = new_reader()
        try:
            lines = _read_lines(path, records, reader) if path.endswith(".jsonl") else None
        except OSError as error:
            records.fail_to_open(path, error)
            continue
        if lines is None or (lines and not reader.is_recognized):
            records.fail("unknown-format", path)


def _read_lines(path: str, records: HostRecords, reader: SessionReader) -> int:
    """Give the reader the lines that it wants. Returns how many whole lines the file has."""
    whole, long, damaged, wants = 0, 0, 0, reader.wants
    with open(path, "rb", buffering=_BUFFER_BYTES) as file:
        lines = iter(partial(file.readline, _LONGEST_LINE), b"")
        for line in lines:
            if not line.endswith((b"}\n", b"}\r\n")):
                is_long = len(line) == _LONGEST_LINE
                long, damaged = long + is_long, damaged + (not is_long and not line.isspace())
                while is_long and not line.endswith(b"\n"):
                    line = next(lines, b"\n")
                continue
            whole += 1
            if wants(line):
                try:
                    reader.take(json.loads(line))
                except SHAPE_ERRORS:
                    damaged += 1
    if long:
        records.warn("long-lines", path, count=long, limit=_LONGEST_LINE >> 20)
    if damaged:
        records.warn("damaged-lines", path, count=damaged)
    return whole
