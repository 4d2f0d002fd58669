"""A plan of `tidy` for a terminal."""

from collections.abc import Iterable, Iterator

from vault_audit.messages.message import Value
from vault_audit.messages.renderer import localize
from vault_audit.reports.terminal import Terminal, clip, pad, width, without_commands
from vault_audit.tidy.plan import BudgetChange, TidyPlan, TidyStep

_PASSAGES_SHOWN, _QUOTE_COLUMNS = 3, 80


def render_tidy_plan(plan: TidyPlan, terminal: Terminal) -> str:
    printer = _PlanPrinter(terminal)
    planned, refused = ([step for step in plan.steps if step.status == status] for status in ("planned", "refused"))
    blocks = [printer.step(step) for step in planned + refused]
    blocks += [printer.budgets(plan.budgets)] if plan.budgets and planned else []
    blocks += [printer.remaining(plan)] if plan.remaining else []
    blocks += [printer.total(planned)] if planned else []
    return _text(blocks)


def render_tidy_step(step: TidyStep, terminal: Terminal) -> str:
    return _text([_PlanPrinter(terminal).step(step)])


def _text(blocks: Iterable[Iterator[str]]) -> str:
    return without_commands("\n".join("".join(line + "\n" for line in block) for block in blocks))


class _PlanPrinter:
    """Lays out the parts of a plan as lines."""

    def __init__(self, terminal: Terminal) -> None:
        self._language, self._clean, self._paint = terminal.language, terminal.clean, terminal.paint

    def step(self, step: TidyStep) -> Iterator[str]:
        label = self._paint("warning", self._say("stays")) if step.refusal else self._paint("info", f"[{step.id}]")
        place = f"{step.path}, {step.section}" if step.section else step.path
        yield f"{label} {self._paint('bold', self._clean(place))}: {self._clean(step.reason)}"
        shown = step.passages[:_PASSAGES_SHOWN]
        numbers = [f"{one.line}" + f"-{one.end_line}" * (one.end_line > one.line) for one in shown]
        for lines, passage in zip(numbers, shown, strict=True):
            gutter = self._paint("gutter", f"{lines:>{max(map(len, numbers))}} |")
            yield f"  {gutter} {self._paint('dim', self._clean(clip(passage.quote, _QUOTE_COLUMNS)))}"
        if len(step.passages) > len(shown):
            yield "  " + self._paint("dim", self._say("more-passages", count=len(step.passages) - len(shown)))
        if step.refusal:
            yield f"  {self._paint('gutter', '=')} {self._clean(step.refusal)}"
            return
        target = ("to-new-skill" if step.skill else "to-new-note") if step.creates else "to-note"
        target = "kept-in" if step.kind == "copy" else target
        yield f"  {self._paint('gutter', '=')} {self._say(target, path=step.destination or '', freed=step.freed)}"
        if step.pointer:
            yield f"  {self._paint('gutter', '=')} {self._say('leaves', pointer=step.pointer)}"

    def budgets(self, budgets: tuple[BudgetChange, ...]) -> Iterator[str]:
        yield self._paint("bold", self._say("budgets"))
        names = max(width(self._clean(row.name)) for row in budgets)
        for row in budgets:
            amount = f"{row.before:,} -> {row.after:,}" + ("" if row.limit is None else f" / {row.limit:,}")
            figures = self._clean(localize(self._language, f"in-{row.unit}", amount=amount))
            yield f"  {pad(self._clean(row.name), names)}  {self._paint('bad' if row.is_over else 'good', figures)}"

    def remaining(self, plan: TidyPlan) -> Iterator[str]:
        yield self._paint("bold", self._say("still-over"))
        for remainder in plan.remaining:
            yield f"  {self._clean(remainder.path)}: {self._clean(remainder.message)}"
            yield f"  {self._paint('gutter', '=')} {self._clean(remainder.why)}"

    def total(self, planned: list[TidyStep]) -> Iterator[str]:
        yield self._paint("bold", self._say("total", count=len(planned), freed=sum(step.freed for step in planned)))

    def _say(self, key: str, **values: Value) -> str:
        return self._clean(localize(self._language, f"tidy.{key}", **values))
