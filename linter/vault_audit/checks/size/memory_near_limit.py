from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.sizes import store_problem
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    for store in (store for agent in context.workspace.agents for store in agent.stores):
        threshold = -(-store.limit * context.option("percent", store.note.path) // 100)
        if 0 < threshold <= store.used <= store.limit:
            sizes = {"used": store.used, "limit": store.limit, "excess": store.used - threshold + 1}
            percent = store.used * 100 // store.limit
            yield store_problem(store, Message("near", file=paths.name(store.note.path), percent=percent, **sizes))
