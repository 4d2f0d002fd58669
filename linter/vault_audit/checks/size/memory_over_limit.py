from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.sizes import store_problem
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    for store in (store for agent in context.workspace.agents for store in agent.stores):
        if store.used > store.limit:
            sizes = {"used": store.used, "limit": store.limit, "excess": store.used - store.limit}
            yield store_problem(context, store, Message("over", file=paths.name(store.note.path), **sizes))
