"""What a run read, and what its checks yielded."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vault_audit.checks.model import Problem
from vault_audit.config.catalog import Rule
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note


class RuleProblem(NamedTuple):
    """A problem, with the rule that yielded it."""

    rule: Rule
    problem: Problem

    @property
    def advice(self) -> Message:
        """What to do: the problem's own help, or the page's for its message, or the page's default."""
        message = self.problem.message
        key = message.key if message.key in self.rule.page.help else "default"
        return self.problem.help or Message(key, **message.values)

    @property
    def help(self) -> Message:
        """The advice, then the command that follows it."""
        step = self.problem.next_step
        return Message("move.advice-and-step", advice=self.advice, step=step) if step else self.advice


class CheckFailure(NamedTuple):
    """A check that raised."""

    rule: str
    path: str | None
    error: str


@dataclass
class RunRecord:
    """What the runner read, and what the checks yielded. Only the runner writes to it."""

    files: Collection[str] = ()
    saw_every_file: bool = False
    problems: list[RuleProblem] = field(default_factory=list)
    failures: dict[str, CheckFailure] = field(default_factory=dict)
    tiers: Counter[str] = field(default_factory=Counter)
    tier_chars: Counter[str] = field(default_factory=Counter)
    origins: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)
    with_allows: list[Note] = field(default_factory=list)
    with_secrets: list[Note] = field(default_factory=list)
    # What each rule's `gather` returned, by path.
    gathered: dict[str, dict[str, Any]] = field(default_factory=dict)
