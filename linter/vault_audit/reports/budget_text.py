"""The budget for a terminal."""

from collections.abc import Iterator

from vault_audit.budget.costs import Budget
from vault_audit.reports.budget_rows import BudgetRow, BudgetTable, budget_tables, footnotes
from vault_audit.reports.terminal import Terminal, clip, pad, width, without_commands

_BAR = 20
_DETAIL_COLUMNS = 110


def render_budget_text(budget: Budget, terminal: Terminal, *, verbose: bool = False) -> str:
    blocks = ["\n".join(_table(table, terminal)) for table in budget_tables(budget, terminal.language, verbose=verbose)]
    notes = (terminal.paint("dim", terminal.clean(note)) for note in footnotes(budget, terminal.language))
    return without_commands("\n\n".join([*blocks, "\n".join(notes)]) + "\n")


def _table(table: BudgetTable, terminal: Terminal) -> Iterator[str]:
    clean, paint = terminal.clean, terminal.paint
    yield paint("bold", clean(table.title))
    names = max((width(clean(row.name)) for row in table.rows), default=0)
    for row in table.rows:
        change = f"  {paint('bold', clean(row.change))}" if row.change else ""
        yield f"  {pad(clean(row.name), names)}  {_bar(row, terminal)}  {clean(row.amount)}{change}"
        indent = " " * (names + 4)
        yield indent + paint("dim", clean(f"{row.path}: {row.cost}" if row.path else row.cost))
        for size, label in row.details:
            yield indent + paint("dim", f"{size:>7}  {clean(clip(label, _DETAIL_COLUMNS))}")
    if table.total:
        yield f"  {clean(table.total)}"


def _bar(row: BudgetRow, terminal: Terminal) -> str:
    full, empty = ("█", "░") if terminal.can_show("█░") else ("#", ".")
    if row.limit is None:
        return " " * _BAR
    filled = max(int(row.fill * _BAR), 1 if row.used else 0)
    return terminal.paint(row.state, full * filled) + terminal.paint("dim", empty * (_BAR - filled))
