from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import heaviest
from vault_audit.hosts.measure import largest_sections
from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    has_own_limit = {store.note.path for agent in workspace.agents for store in agent.stores}
    if context.is_running("truncated-by-host"):
        has_own_limit |= _cut_by_every_host(workspace.agents)
    # A host may leave out comments or front matter.
    blocks = sorted((block for agent in workspace.agents for block in agent.blocks), key=lambda block: block.used)
    loaded = {block.path: block.used for block in blocks if block.unit != "lines"}
    for path, file in workspace.host_files.items():
        written = len(file.note.text)
        size, limit = min(written, loaded.get(path, written)), context.option("limit", path)
        if size > limit and path not in has_own_limit:
            message = Message("large", file=paths.name(path), used=size, limit=limit, excess=size - limit)
            related = heaviest(largest_sections(file.note), "large-section")
            step = shrink_step(workspace, file.note)
            # Some hosts trim a file and some do not, and a baseline must hold for either.
            weight = min(size, len(file.note.text.strip()))
            yield Problem(file.note.top(), message, related=related, weight=weight, next_step=step)


def _cut_by_every_host(agents: list[Agent]) -> set[str]:
    """A host that loads a file whole still pays for it, though another cuts it."""
    cut = {agent: {cut.at.path for cut in agent.cuts} for agent in agents}
    whole = {path for agent in agents for path in agent.files if path not in cut[agent]}
    return set().union(*cut.values()) - whole
