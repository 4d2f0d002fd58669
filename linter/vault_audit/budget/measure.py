"""`budget`: what every prompt pays for."""

from dataclasses import replace

from vault_audit.budget.costs import NEARLY_FULL, AgentCost, BlockCost, Budget, FileCost, ItemCost, Place, SetCost
from vault_audit.checks.model import Context
from vault_audit.checks.shared.next_steps import tidy_command
from vault_audit.checks.size.oversized_file import passed_budgets
from vault_audit.config.policy import Policy
from vault_audit.discovery import git_states
from vault_audit.discovery.notices import workspace_notices
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.hosts.measure import estimate_tokens, largest_sections, size_in
from vault_audit.hosts.model import Agent, BlockItem, PromptBlock
from vault_audit.messages.message import FilePath, Message, Value, first_few
from vault_audit.notes.note import Span
from vault_audit.workspace.map.choice import readers_of
from vault_audit.workspace.map.model import Reader, Reading
from vault_audit.workspace.map.sets import ReadingSet
from vault_audit.workspace.workspace import Workspace

_UNSURE_SHOWN = 8


def measure_working_tree(session: Session, since: str | None, host: str | None = None) -> tuple[Budget, list[Message]]:
    """The budget, or one host's share of it, and the notices that go with it."""
    workspace = session.working_tree()
    if all(map(workspace.why_skipped, workspace.snapshot.files)):
        raise AuditError("nothing-to-read", path=session.scope.root)
    budget = _measure_change(session, workspace, since) if since else measure(session, workspace)
    readers, agents = readers_of(workspace.map, host), [one for one in workspace.agents if host in (None, one.host)]
    budget = _share_of(host, budget) if host else budget
    omitted = (text for agent in agents for text in (*agent.drops, *agent.cuts) if text.why.key != "layout")
    notices = list(workspace_notices(session.scope, workspace))
    notices += [Message("text-lost", path=FilePath(path)) for path in dict.fromkeys(text.at.path for text in omitted)]
    notices += [] if budget.agents or budget.reading_sets else [Message("nothing-to-measure")]
    return budget, [*notices, *_unsure(readers)]


def _share_of(host: str, budget: Budget) -> Budget:
    agents = tuple(agent for agent in budget.agents if agent.host == host)
    return replace(budget, agents=agents, reading_sets=tuple(one for one in budget.reading_sets if host in one.agents))


def _unsure(readers: list[Reader]) -> list[Message]:
    places = [
        Message("map.named-at", name=at, path=FilePath(at.path), line=str(at.note.position(at.start)[0]))
        for at in dict.fromkeys(at for reader in readers for at in reader.unsure)
    ]
    shown: list[Value] = [*first_few(places, _UNSURE_SHOWN)]
    return [Message("map.unsure-reading", places=shown)] if places else []


def measure(session: Session, workspace: Workspace) -> Budget:
    return _BudgetMeter(session, workspace).budget()


def _measure_change(session: Session, workspace: Workspace, since: str) -> Budget:
    """The budget, with each figure's change in characters since a revision."""
    new = measure(session, workspace)
    old = _BudgetMeter(session, git_states.before(workspace, git_states.find_changes(session.scope, since))).budget()
    old_agents = {(agent.host, agent.root): agent for agent in old.agents}
    agents = [_compare(agent, old_agents.pop((agent.host, agent.root), None)) for agent in new.agents]
    agents += [_compare(replace(gone, blocks=(), chars=0, bytes=0, tokens=0), gone) for gone in old_agents.values()]
    earlier = [_earlier(found, old) for found in new.reading_sets]
    sets = [replace(one, change=one.chars - _chars(was)) for one, was in zip(new.reading_sets, earlier, strict=True)]
    gone_sets = (found for found in old.reading_sets if found not in earlier)
    sets += [replace(gone, chars=0, bytes=0, tokens=0, files=(), change=-gone.chars) for gone in gone_sets]
    return Budget(tuple(agents), tuple(sets), session.mask.redact(since), new.tidy_command)


def _earlier(found: SetCost, old: Budget) -> SetCost | None:
    """The same set in an earlier budget: of those for its project, the one that has most of its agents."""
    alike = (one for one in old.reading_sets if (one.vault, one.project) == (found.vault, found.project))
    return max(alike, key=lambda one: len(set(one.agents) & set(found.agents)), default=None)


def _chars(cost: AgentCost | BlockCost | SetCost | None) -> int:
    return cost.chars if cost else 0


def _compare(new: AgentCost, old: AgentCost | None) -> AgentCost:
    was = {(block.name, block.path): block for block in old.blocks} if old else {}
    blocks = [
        replace(block, change=block.chars - _chars(was.pop((block.name, block.path), None))) for block in new.blocks
    ]
    blocks += [replace(gone, bytes=0, chars=0, used=0, tokens=0, items=(), change=-gone.chars) for gone in was.values()]
    return replace(new, blocks=tuple(blocks), change=new.chars - _chars(old))


class _BudgetMeter:
    """Measures the agents and reading sets of one workspace."""

    def __init__(self, session: Session, workspace: Workspace) -> None:
        self._workspace, self._renderer = workspace, session.renderer
        self._policy = Policy(session.scope.config, (), workspace)
        self._passed = passed_budgets(Context(workspace, session.now.date(), self._policy, "oversized-file", {}, True))

    def budget(self) -> Budget:
        agents = tuple(map(self._agent, self._workspace.agents))
        sets = tuple(map(self._reading_set, self._workspace.reading_sets))
        fills = [(found.chars, found.limit) for found in sets]
        blocks = (block for agent in agents for block in agent.blocks if block.name != "skills-index")
        fills += [(block.used, block.limit) for block in blocks if block.limit is not None]
        is_tight = bool(self._passed) or any(used >= NEARLY_FULL * limit for used, limit in fills)
        command = self._renderer.command(tidy_command(self._workspace)) if is_tight else None
        return Budget(agents, sets, tidy_command=command)

    def _agent(self, agent: Agent) -> AgentCost:
        blocks = tuple(self._block(agent, block) for block in agent.blocks)
        paid = [block for block in blocks if block.project is None]
        paid += sorted((block for block in blocks if block.project), key=lambda block: block.chars)[-1:]
        totals = {unit: sum(getattr(block, unit) for block in paid) for unit in ("chars", "bytes", "tokens")}
        return AgentCost(agent.host, agent.title, self._renderer.path(agent.root), blocks, **totals)

    def _block(self, agent: Agent, block: PromptBlock) -> BlockCost:
        file, limit = agent.files.get(block.path), block.limit
        if limit is None and block.name == "skills-index":
            limit = self._policy.option("skills-index-over-budget", "limit", f"{block.path}/")
        elif limit is None and file and block.unit == "chars":
            limit = self._policy.option("oversized-file", "limit", block.path)
        sections = largest_sections(file.note) if file and len(block.items) < 2 and file.note.is_markdown else []
        items = sorted(sections or block.items, key=lambda item: -item.size)
        return BlockCost(
            name=block.name,
            path=self._renderer.path(block.path),
            bytes=size_in("bytes", block.text),
            chars=len(block.text),
            used=block.used,
            limit=limit,
            unit=block.unit,
            tokens=estimate_tokens(block.text),
            estimated=block.estimated,
            advisory=limit != block.limit,
            project=block.project and self._renderer.mask.redact(block.project),
            items=tuple(map(self._item, items)),
            because=self._place(file.via) if file else None,
            advised=min(round(block.used * self._passed[block.path]), block.used - 1)
            if block.path in self._passed
            else None,
        )

    def _item(self, item: BlockItem) -> ItemCost:
        if isinstance(item.label, Span):
            return ItemCost(
                self._renderer.mask.quote(item.label), item.size, item.label.note.position(item.label.start)[0], False
            )
        return ItemCost(self._renderer.mask.redact(item.label), item.size, None, item.shortened)

    def _reading_set(self, found: ReadingSet) -> SetCost:
        text = found.text
        return SetCost(
            project=found.project_name and self._renderer.mask.redact(found.project_name),
            vault=self._renderer.path(found.vault),
            chars=found.chars,
            bytes=size_in("bytes", text),
            tokens=estimate_tokens(text),
            limit=self._policy.option("always-read-over-budget", "limit", found.budget_path),
            files=tuple(map(self._file, found.readings)),
            agents=found.hosts,
        )

    def _file(self, reading: Reading) -> FileCost:
        because = self._place(reading.because)
        sections = largest_sections(reading.note) if reading.span.size == len(reading.note.text) else []
        return FileCost(
            path=self._renderer.path(reading.path),
            chars=reading.span.size,
            reason=reading.reason,
            via=f"{because.path}:{because.line}" if because else None,
            shared=reading.project is None,
            items=tuple(map(self._item, sections)),
            because=because,
            assumed=reading.is_assumed,
        )

    def _place(self, at: Span | None) -> Place | None:
        return Place(self._renderer.path(at.path), at.note.position(at.start)[0]) if at else None
