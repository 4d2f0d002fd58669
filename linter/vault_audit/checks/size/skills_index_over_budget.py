from collections import Counter
from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.sizes import NAMED
from vault_audit.hosts.measure import size_in
from vault_audit.hosts.model import Agent, PromptBlock
from vault_audit.messages.message import Message, Value
from vault_audit.notes.note import Note, Span

_STANDARD_DESCRIPTION = 1024


def check(context: Context) -> Iterator[Problem]:
    for agent in context.workspace.agents:
        block = next((block for block in agent.blocks if block.name == "skills-index"), None)
        if block is None or block.used <= (limit := context.option("limit", f"{block.path}/")):
            continue
        sizes: Counter[str] = Counter()
        for item in block.items:
            sizes[item.category or str(item.label)] += item.size
        dearest: list[Value] = [Message("category", name=name, size=size) for name, size in sizes.most_common(NAMED)]
        numbers = {"used": block.used, "limit": limit, "excess": block.used - limit, "count": len(block.items)}
        message = Message("over", host=agent.title, dearest=dearest, **numbers)
        yield Problem(_place(agent, block, sizes), message, subject=block.path, weight=_weight(agent, block))


def _place(agent: Agent, block: PromptBlock, sizes: Counter[str]) -> Span:
    """The place of the finding: a skill of the costliest category, since the index is no file."""
    listed = {skill.name: skill for skill in reversed(agent.skills) if skill.listed}
    items = [item for item in block.items if item.label in listed]
    if not items:
        return Note(block.path).top()
    return listed[str(max(items, key=lambda item: sizes[item.category or str(item.label)]).label)].note.top()


def _weight(agent: Agent, block: PromptBlock) -> int:
    """The size that a baseline records. Of an estimate only the descriptions count, as the layout is the host's."""
    if not block.estimated:
        return block.used
    return sum(size_in("bytes", skill.description[:_STANDARD_DESCRIPTION]) for skill in agent.skills if skill.listed)
