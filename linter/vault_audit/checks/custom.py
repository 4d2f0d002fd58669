"""Rules that users write in the configuration."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from vault_audit.checks.model import Context, Problem
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note


@dataclass(frozen=True)
class CustomCheck:
    """A rule that reports each line where a pattern matches."""

    # Compiled by RE2, so no pattern can take more than linear time.
    pattern: Any
    tiers: frozenset[str]

    def check_file(self, note: Note, context: Context) -> Iterator[Problem]:
        workspace = context.workspace
        if not note.is_markdown or (self.tiers and workspace.tier(note.path) not in self.tiers):
            return
        next_line = 0
        for match in self.pattern.finditer(note.text):
            if match.start() >= next_line and match.end() > match.start():
                at = note.span(*match.span())
                next_line = note.line_at(at.start).end + 1
                yield Problem(at, Message("match"), identity=at)
