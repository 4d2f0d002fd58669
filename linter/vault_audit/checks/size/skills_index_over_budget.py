from collections import Counter
from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.sizes import NAMED
from vault_audit.messages.message import Message, Value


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
        # The index is no file, so the finding stands at a skill of the dearest category.
        name = next(item.label for item in block.items if sizes.most_common(1)[0][0] in (item.category, item.label))
        at = next(skill for skill in agent.skills if skill.listed and skill.name == name).note.top()
        message = Message("over", host=agent.title, dearest=dearest, **numbers)
        yield Problem(at, message, subject=block.path, weight=block.used)
