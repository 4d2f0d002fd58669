from collections import defaultdict
from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.session_texts import session_texts
from vault_audit.checks.shared.sizes import budget_for, cost_of, heaviest, is_slight_excess
from vault_audit.checks.size.stated_limits import StatedLimit, stated_limits
from vault_audit.hosts.measure import largest_sections
from vault_audit.hosts.model import Agent
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# How many times its stated limit a file must be for a warning. "About 500 words" leaves more room than "at most".
_WELL_OVER, _WELL_OVER_ROUGH = 1.1, 1.5
# A budget that is scaled to less than this share of the default needs explaining.
_NOTICEABLY_LESS = 0.9
# Of a note that is read on demand, so much is searched for a limit.
_OPENING_CHARS = 600


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    cuts = _cut_by_every_host(workspace.agents)
    limits = context.once(_limits_by_path)
    passed = {path: limit for path, limit in limits.items() if limit.used > limit.amount}
    yield from (_over_stated_limit(context, limit, cuts) for limit in passed.values())
    sizes = {path: size for path, size in _loaded_sizes(workspace).items() if path not in passed}
    budgets = {path: budget_for(context, path, workspace.notes.note(path).text) for path in sizes}
    # As a share of its budget, since budgets differ by language.
    excess = {path: sizes[path] / max(budget, 1) - 1 for path, budget in budgets.items() if sizes[path] > budget}
    # Files that are each a little over add up.
    by_root: defaultdict[str, set[str]] = defaultdict(set)
    for agent in workspace.agents:
        by_root[agent.root] |= (agent.files.keys() & excess.keys()) - cuts.keys()
    for path in excess:
        note, size, budget = workspace.notes.note(path), sizes[path], budgets[path]
        others = max(
            (sum(excess[one] for one in files - {path}) for files in by_root.values() if path in files), default=0
        )
        key = "large" if budget > _NOTICEABLY_LESS * context.option("limit", path) else "large-in-tokens"
        often = Message("often.every-prompt" if path in workspace.host_files else "often.manual")
        yield Problem(
            note.top(),
            Message(key, file=paths.name(path), used=size, limit=budget, excess=size - budget, often=often),
            related=heaviest(largest_sections(note), "large-section"),
            # Some hosts trim a file and some do not, and a baseline must hold for either.
            weight=min(size, len(note.text.strip())),
            cost=(size - budget) * cost_of(note.text) // len(note.text),
            minor=is_slight_excess(context, path, size - budget + round(others * budget), budget),
            group=cuts.get(path),
            next_step=shrink_step(workspace, note),
        )


def check_note(note: Note, context: Context) -> Iterator[Problem]:
    """A note that is read on demand, and opens with a limit on itself."""
    workspace = context.workspace
    for limit in stated_limits(workspace, note, note.front.body_start + _OPENING_CHARS):
        if limit.note is not note or limit.used <= limit.amount or context.is_configured("limit", note.path):
            continue
        is_plain_note = workspace.tier(note.path) == "on-demand" and not workspace.folder_info(note.path).in_skill
        is_judged = note.path in context.once(_limits_by_path)
        if is_plain_note and not is_judged and workspace.origin(note.path) == "owner":
            yield _over_stated_limit(context, limit, {})
            return


def passed_budgets(context: Context) -> dict[str, float]:
    """For each loaded file that is over its budget or its stated limit, the share of it that would fit."""
    notes, limits = context.workspace.notes, context.once(_limits_by_path).items()
    sizes = _loaded_sizes(context.workspace).items()
    shares = {path: budget_for(context, path, notes.note(path).text) / size for path, size in sizes if size}
    shares |= {path: limit.amount / limit.used for path, limit in limits if limit.used > limit.amount}
    return {path: share for path, share in shares.items() if share < 1}


def _limits_by_path(context: Context) -> dict[str, StatedLimit]:
    """Of the limits that the owner's always-read text sets for each file, the one that it passes least."""
    workspace = context.workspace
    sources = [one.note for one in context.shared(session_texts) if workspace.origin(one.path) == "owner"]
    limits = [limit for source in sources for limit in stated_limits(workspace, source, len(source.text))]
    limits.sort(key=lambda limit: (-limit.used / limit.amount, limit.at.note is limit.note))
    return {limit.note.path: limit for limit in limits if not context.is_configured("limit", limit.note.path)}


def _over_stated_limit(context: Context, limit: StatedLimit, cuts: dict[str, Group]) -> Problem:
    note, used = limit.note, limit.used
    is_large = len(note.text) > budget_for(context, note.path, note.text)
    return Problem(
        note.top(),
        Message("stated", file=paths.name(note.path), used=used, limit=limit.amount, unit=Message(limit.unit)),
        related=[Related(limit.at, Message("stated-here")), *heaviest(largest_sections(note), "large-section")],
        weight=len(note.text.strip()),
        cost=cost_of(note.text) * (used - limit.amount) // used,
        minor=used <= limit.amount * (_WELL_OVER_ROUGH if limit.is_rough else _WELL_OVER)
        and not (is_large and context.workspace.is_loaded(note.path)),
        group=cuts.get(note.path),
        next_step=shrink_step(context.workspace, note) if context.workspace.is_loaded(note.path) else None,
    )


def _loaded_sizes(workspace: Workspace) -> dict[str, int]:
    """The size of each host file and manual, unless its host has a limit of its own for it."""
    has_own_limit = {store.note.path for agent in workspace.agents for store in agent.stores}
    # A host may leave out comments or front matter.
    blocks = sorted((block for agent in workspace.agents for block in agent.blocks), key=lambda block: block.used)
    loaded = {block.path: block.used for block in blocks if block.unit != "lines"}
    manuals = (one.note for one in session_texts(workspace) if one.role == "manual" and not one.is_always)
    notes = [*(file.note for file in workspace.host_files.values()), *manuals]
    written = {note.path: len(note.text) for note in notes if note.path not in has_own_limit}
    return {path: min(size, loaded.get(path, size)) for path, size in written.items()}


def _cut_by_every_host(agents: list[Agent]) -> dict[str, Group]:
    """The group of `truncated-by-host` for each file that no host loads whole, by path."""
    cut = {agent: {cut.at.path for cut in agent.cuts} for agent in agents}
    whole = {path for agent in agents for path in agent.files if path not in cut[agent]}
    cuts = ((agent, cut) for agent in agents for cut in agent.cuts if cut.at.path not in whole)
    return {cut.at.path: Group(("cut", agent.host, cut.at), rank=1) for agent, cut in cuts}
