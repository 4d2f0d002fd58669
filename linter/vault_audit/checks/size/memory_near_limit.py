from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import heaviest, near_limit_threshold, nearly_cut, store_problem
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    for store in (store for agent in context.workspace.agents for store in agent.stores):
        if 0 < near_limit_threshold(context, store.note.path, store.limit) <= store.used <= store.limit:
            yield store_problem(
                context, store, Message("near", **_sizes(context, store.note.path, store.used, store.limit))
            )
    for path, (agent, block) in nearly_cut(context).items():
        note = agent.files[path].note
        key = "near-cut" if block.unit in ("chars", "utf16") else f"near-cut-{block.unit}"
        message = Message(key, host=agent.title, **_sizes(context, path, block.used, block.limit or 0))
        related, step = heaviest(largest_sections(note), "large-section"), shrink_step(context.workspace, note)
        yield Problem(note.top(), message, related=related, weight=block.used, next_step=step)


def _sizes(context: Context, path: str, used: int, limit: int) -> dict[str, str | int]:
    excess = used - near_limit_threshold(context, path, limit) + 1
    return {"file": paths.name(path), "percent": used * 100 // limit, "used": used, "limit": limit, "excess": excess}
