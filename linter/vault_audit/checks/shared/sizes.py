"""Helpers for size findings: budgets, largest sections and near-limit thresholds."""

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.hosts.measure import estimate_tokens, largest_sections
from vault_audit.hosts.model import Agent, BlockItem, MemoryStore, PromptBlock
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span

NAMED = 3
# The share of a default budget by which it may be passed before that is worth a warning.
_SLACK = 0.2
_CHARS_PER_TOKEN = 4


def cost_of(text: str) -> int:
    """The length of an English text with as many tokens. A Japanese or Chinese character counts as four."""
    # The estimate rounds up to a whole token, which must not make plain text cost more than its length.
    return max(len(text), _CHARS_PER_TOKEN * (estimate_tokens(text) - 1))


def budget_for(context: Context, path: str, text: str) -> int:
    """The rule's `limit`, in characters of this text. A default is scaled by tokens; a configured one holds exactly."""
    limit: int = context.option("limit", path)
    return limit if context.is_configured("limit", path) or not text else limit * len(text) // cost_of(text)


def heaviest(items: list[BlockItem], key: str) -> list[Related]:
    """The largest few items, as related places."""
    return [
        Related(item.label, Message(key, size=item.size, title=item.label))
        for item in items[:NAMED]
        if isinstance(item.label, Span)
    ]


def store_problem(context: Context, store: MemoryStore, message: Message) -> Problem:
    """A problem about a memory file's limit, which names its largest entries."""
    related = heaviest(store.items, "large-entry")
    if len(store.items) == 1:
        related = heaviest(largest_sections(store.note), "large-section")
    if store.limit_setting:
        related.append(Related(store.limit_setting, Message("limit-set-here")))
    return Problem(
        store.note.top(),
        message,
        related=related,
        weight=store.used - store.limit if store.used > store.limit else store.used,
        next_step=shrink_step(context.workspace, store.note),
    )


def is_slight_excess(context: Context, path: str, excess: int, budget: int | None = None) -> bool:
    """Whether a default budget is passed by a fifth at most. A configured one holds exactly."""
    return not context.is_configured("limit", path) and excess <= _SLACK * (budget or context.option("limit", path))


def near_limit_threshold(context: Context, path: str, limit: int) -> int:
    percent: int = context.option("percent", path, "memory-near-limit")
    return -(-limit * percent // 100)


def nearly_cut(context: Context) -> dict[str, tuple[Agent, PromptBlock]]:
    """The files that a host will soon cut, by path."""
    agents = context.workspace.agents
    reported = {cut.at.path for agent in agents for cut in agent.cuts}
    reported |= {store.note.path for agent in agents for store in agent.stores}
    return {
        block.path: (agent, block)
        for agent in reversed(agents)
        for block in agent.blocks
        if block.limit and not block.limit_is_assumed and block.path in agent.files and block.path not in reported
        if 0 < near_limit_threshold(context, block.path, block.limit) <= block.used <= block.limit
    }
