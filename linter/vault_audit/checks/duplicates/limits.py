"""Files that have no room for more."""

from vault_audit.checks.model import Context
from vault_audit.checks.shared.sizes import near_limit_threshold, nearly_cut


def files_over_limit(context: Context) -> set[str]:
    """The host files that their host refuses to add to or cuts, or that `oversized-file` would report."""
    workspace = context.workspace
    stores = {store.note.path: store.used > store.limit for agent in workspace.agents for store in agent.stores}
    cut = {cut.at.path for agent in workspace.agents for cut in agent.cuts}
    oversized = {
        path
        for path, file in workspace.host_files.items()
        if path not in stores and len(file.note.text) > context.option("limit", path, "oversized-file")
    }
    return cut | oversized | {path for path, is_over in stores.items() if is_over}


def files_near_limit(context: Context) -> set[str]:
    """The host files that `memory-near-limit` would report."""
    stores = (store for agent in context.workspace.agents for store in agent.stores)
    return nearly_cut(context).keys() | {
        store.note.path
        for store in stores
        if 0 < near_limit_threshold(context, store.note.path, store.limit) <= store.used <= store.limit
    }
