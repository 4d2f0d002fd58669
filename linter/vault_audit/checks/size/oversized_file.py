from collections import defaultdict
from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import heaviest, is_slight_excess
from vault_audit.hosts.measure import largest_sections
from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    sizes, cuts = _oversized(context), _cut_by_every_host(workspace.agents)
    excess = {path: size - context.option("limit", path) for path, size in sizes.items()}
    # Files that are each a little over add up.
    by_root: defaultdict[str, set[str]] = defaultdict(set)
    for agent in workspace.agents:
        by_root[agent.root] |= (agent.files.keys() & sizes.keys()) - cuts.keys()
    for path, size in sizes.items():
        note, limit = workspace.host_files[path].note, context.option("limit", path)
        total = max((sum(map(excess.__getitem__, files)) for files in by_root.values() if path in files), default=0)
        yield Problem(
            note.top(),
            Message("large", file=paths.name(path), used=size, limit=limit, excess=excess[path]),
            related=heaviest(largest_sections(note), "large-section"),
            # Some hosts trim a file and some do not, and a baseline must hold for either.
            weight=min(size, len(note.text.strip())),
            minor=is_slight_excess(context, path, max(total, excess[path])),
            group=cuts.get(path),
            next_step=shrink_step(workspace, note),
        )


def _oversized(context: Context) -> dict[str, int]:
    """The size of each file that is over the limit, unless its host has a limit of its own for it."""
    workspace = context.workspace
    has_own_limit = {store.note.path for agent in workspace.agents for store in agent.stores}
    # A host may leave out comments or front matter.
    blocks = sorted((block for agent in workspace.agents for block in agent.blocks), key=lambda block: block.used)
    loaded = {block.path: block.used for block in blocks if block.unit != "lines"}
    written = {path: len(file.note.text) for path, file in workspace.host_files.items() if path not in has_own_limit}
    sizes = {path: min(size, loaded.get(path, size)) for path, size in written.items()}
    return {path: size for path, size in sizes.items() if size > context.option("limit", path)}


def _cut_by_every_host(agents: list[Agent]) -> dict[str, Group]:
    """The group of `truncated-by-host` for each file that no host loads whole, by path."""
    cut = {agent: {cut.at.path for cut in agent.cuts} for agent in agents}
    whole = {path for agent in agents for path in agent.files if path not in cut[agent]}
    cuts = ((agent, cut) for agent in agents for cut in agent.cuts if cut.at.path not in whole)
    return {cut.at.path: Group(("cut", agent.host, cut.at), rank=1) for agent, cut in cuts}
