"""What every prompt pays for, as `budget` measured it. Nothing in it holds a secret."""

from dataclasses import dataclass

# The share of a limit from which a budget is shown as tight.
NEARLY_FULL = 0.9


@dataclass(frozen=True)
class ItemCost:
    """The size of one entry, section or skill in a block."""

    label: str
    size: int
    line: int | None
    shortened: bool


@dataclass(frozen=True)
class Place:
    """A line of a file."""

    path: str
    line: int


@dataclass(frozen=True)
class BlockCost:
    """The size of one block of an agent's prompt, and its limit."""

    name: str
    path: str
    bytes: int
    chars: int
    used: int
    limit: int | None
    unit: str
    tokens: int
    estimated: bool
    # Whether the limit is the host's, or this tool's advice.
    advisory: bool
    project: str | None
    items: tuple[ItemCost, ...]
    change: int | None = None
    # The import that brings it in.
    because: Place | None = None
    # In `unit`, how much of it would fit, if `oversized-file` finds it too large.
    advised: int | None = None


@dataclass(frozen=True)
class AgentCost:
    """The size of an agent's prompt, block by block."""

    host: str
    title: str
    root: str
    blocks: tuple[BlockCost, ...]
    # The whole of each prompt; of several projects' blocks, the largest.
    chars: int
    bytes: int
    tokens: int
    change: int | None = None


@dataclass(frozen=True)
class FileCost:
    """The size of one always-read note, and why it is read."""

    path: str
    chars: int
    reason: str
    via: str | None
    shared: bool
    # Its sections, largest first.
    items: tuple[ItemCost, ...] = ()
    # The text that asks for it.
    because: Place | None = None
    # Only the layout says that it is read: nothing that the agent loads points to it.
    assumed: bool = False


@dataclass(frozen=True)
class SetCost:
    """The size of a reading set, and its limit."""

    project: str | None
    vault: str
    chars: int
    bytes: int
    tokens: int
    limit: int
    files: tuple[FileCost, ...]
    change: int | None = None
    # The hosts that read it; none if the vault has no agent in the run.
    agents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Budget:
    """The sizes of all that is read on every turn or at every start."""

    agents: tuple[AgentCost, ...]
    reading_sets: tuple[SetCost, ...]
    since: str | None = None
    # The command that plans the moves, if something is over its limit or near it.
    tidy_command: str | None = None
