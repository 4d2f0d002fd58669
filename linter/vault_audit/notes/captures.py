"""Captures: the prompts that an agent's hook logs, one to a line."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from vault_audit.notes.note import Note, Span

_CAPTURE = re.compile(r'^- (\S{1,40}) \| session=[^|\n]*\| cwd=[^|\n]*\| prompt="(.*)"[ \t]*$', re.MULTILINE)


class Capture(NamedTuple):
    """One logged prompt."""

    line: Span
    prompt: Span
    time: datetime | None


def find_captures(note: Note) -> Iterator[Capture]:
    for match in _CAPTURE.finditer(note.text):
        try:
            time = datetime.fromisoformat(match[1])
        except ValueError:
            yield Capture(note.span(*match.span()), note.span(*match.span(2)), None)
        else:
            yield Capture(note.span(*match.span()), note.span(*match.span(2)), time.replace(tzinfo=time.tzinfo or UTC))
