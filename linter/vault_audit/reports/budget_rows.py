"""A budget as rows, which the text, Markdown and HTML reports lay out in their own ways."""

from typing import NamedTuple

from vault_audit.budget.costs import NEARLY_FULL, AgentCost, BlockCost, Budget, FileCost, SetCost
from vault_audit.grouping import group_by
from vault_audit.messages.message import Language, Message, Value, first_few
from vault_audit.messages.renderer import localize
from vault_audit.resources import load_data

_LARGEST_SHOWN = 3


class BudgetRow(NamedTuple):
    """A prompt block or a reading set, in words."""

    name: str
    path: str
    used: int
    limit: int | None
    amount: str
    cost: str
    change: str
    # A size and what it is for.
    details: list[tuple[str, str]]

    @property
    def fill(self) -> float:
        return min(self.used / self.limit, 1.0) if self.limit else float(self.limit == 0 and self.used > 0)

    @property
    def state(self) -> str:
        if self.limit is not None and self.used > self.limit:
            return "error"
        return "warning" if self.fill >= NEARLY_FULL else "good"


class BudgetTable(NamedTuple):
    """The rows of one agent, or of one vault's reading sets."""

    title: str
    total: str
    rows: list[BudgetRow]


def budget_tables(budget: Budget, language: Language, *, verbose: bool = False) -> list[BudgetTable]:
    tables = [
        BudgetTable(
            localize(language, "an-agent", title=agent.title, path=agent.root),
            localize(language, "each-prompt", cost=_cost(agent), change=_change(agent.change, " ({})")),
            [_block_row(block, language, verbose) for block in agent.blocks],
        )
        for agent in budget.agents
    ]
    titles = {agent.host: agent.title for agent in budget.agents}
    for (vault, hosts), sets in group_by(budget.reading_sets, lambda found: (found.vault, found.agents)).items():
        title = localize(language, "reading-sets", path=vault)
        if len(titles) > 1:
            title = localize(
                language, "map.reading-sets-of", title=title, agents=[titles.get(one, one) for one in hosts]
            )
        tables.append(BudgetTable(title, "", [_set_row(found, language) for found in sets]))
    return tables


def footnotes(budget: Budget, language: Language) -> list[str]:
    since = [localize(language, "changes-since", revision=budget.since)] if budget.since else []
    step = [localize(language, "tidy.plans-moves", command=budget.tidy_command)] if budget.tidy_command else []
    return [*since, localize(language, "tokens-are-estimates"), *step]


def _cost(measured: AgentCost | BlockCost | SetCost) -> Message:
    return Message("cost", chars=measured.chars, bytes=measured.bytes, tokens=measured.tokens)


def _change(change: int | None, layout: str = "{}") -> str:
    return "" if change is None else layout.format(f"{change:+,}" if change else "±0")


def _amount(used: int, limit: int | None, unit: str, language: Language, remark: str = "") -> str:
    amount = f"{used:,}" if limit is None else f"{used:,} / {limit:,}"
    return localize(language, f"in-{unit}", amount=amount) + (localize(language, remark) if remark else "")


def _block_row(block: BlockCost, language: Language, verbose: bool) -> BudgetRow:
    items = block.items if verbose else block.items[:_LARGEST_SHOWN] if len(block.items) > 1 else ()
    details = [(f"{item.size:,}", item.label + (f" (:{item.line})" if item.line else "")) for item in items]
    if shortened := [item.label for item in block.items if item.shortened]:
        names: list[Value] = [*(shortened if verbose else first_few(shortened, _LARGEST_SHOWN))]
        details.append(("", localize(language, "descriptions-cut", count=len(shortened), names=names)))
    if block.because:
        details.insert(
            0, ("", localize(language, "map.reason-import", via=f"{block.because.path}:{block.because.line}"))
        )
    # The host's own limit comes first, once it is passed.
    is_advised = block.advised is not None and (block.advisory or block.limit is None or block.used <= block.limit)
    limit = block.advised if is_advised else block.limit
    remark = "is-estimate" if block.estimated else "is-advice" if block.advisory or is_advised else ""
    amount = _amount(block.used, limit, block.unit, language, remark)
    cost, name = localize(language, "cost", **_cost(block).values), block_label(block.name, language)
    return BudgetRow(name, block.path, block.used, limit, amount, cost, _change(block.change), details)


def block_label(name: str, language: Language) -> str:
    """A block's name in the reader's language. A block that is named after its file keeps that name."""
    return localize(language, f"blocks.{name}") if name in load_data("messages/blocks") else name


def _set_row(found: SetCost, language: Language) -> BudgetRow:
    own = [file for file in found.files if not (found.project and file.shared)]
    largest = max(own, key=lambda file: file.chars, default=None)
    details = []
    for file in own:
        details.append((f"{file.chars:,}", f"{file.path} ({_reason(file, language)})"))
        if file is largest and found.chars >= NEARLY_FULL * found.limit and len(file.items) > 1:
            details += [(f"{item.size:,}", f"  {item.label} (:{item.line})") for item in file.items[:_LARGEST_SHOWN]]
    if shared := found.chars - sum(file.chars for file in own):
        details.insert(0, (f"{shared:,}", localize(language, "shared-notes")))
    amount = _amount(found.chars, found.limit, "chars", language)
    cost = localize(language, "cost", **_cost(found).values)
    name = found.project or localize(language, "shared-notes")
    return BudgetRow(name, "", found.chars, found.limit, amount, cost, _change(found.change), details)


def _reason(file: FileCost, language: Language) -> str:
    reason = localize(language, "reason-" + file.reason.replace(" ", "-"), via=file.via or "")
    if file.via and file.reason in ("layout", "configuration"):
        return localize(language, "map.reason-named", reason=reason, via=file.via)
    return localize(language, "map.reason-assumed", reason=reason) if file.assumed and not file.via else reason
