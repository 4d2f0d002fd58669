"""Who reads one file, as `explain` found it. Nothing in it holds a secret."""

from dataclasses import dataclass

from vault_audit.budget.costs import Place


@dataclass(frozen=True)
class ReadingExplained:
    """When one agent gets a file or a part of it, and why."""

    # None for a vault that has no agent in the run.
    host: str | None
    title: str | None
    root: str
    when: str
    why: str
    help: str | None = None
    # The lines that lead the agent to it, outermost first.
    chain: tuple[Place, ...] = ()
    project: str | None = None
    # The first and last line, if it is only a part.
    lines: tuple[int, int] | None = None
    chars: int = 0
    tokens: int = 0


@dataclass(frozen=True)
class Explanation:
    """A file, with its tier and each agent's readings of it."""

    path: str
    tier: str
    readings: tuple[ReadingExplained, ...]
