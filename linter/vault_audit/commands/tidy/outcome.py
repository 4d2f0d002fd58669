"""What a plan comes to: each budget before and after, and what remains over and why."""

from collections.abc import Iterator, Sequence

from vault_audit.commands.budget import measure
from vault_audit.commands.tidy.swollen import budget_violations, notes_of
from vault_audit.engine.audit import Audit
from vault_audit.engine.findings import make_finding
from vault_audit.engine.session import Session
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message, Value
from vault_audit.moves.mover import is_owners
from vault_audit.notes.note import Note, Span
from vault_audit.reports.tidy_plan import BudgetChange, Remainder, TidyStep
from vault_audit.workspace.workspace import Workspace

_NAMED_SECTIONS = 3


def budget_changes(session: Session, before: Workspace, after: Workspace) -> tuple[BudgetChange, ...]:
    """Those that the plan changes or leaves over."""
    old = {(row.name, row.unit): row.after for row in _budgets(session, before)}
    rows = {(row.name, row.unit): row for row in _budgets(session, after)}
    changes = (BudgetChange(row.name, old.get(key, 0), row.after, row.limit, row.unit) for key, row in rows.items())
    return tuple(change for change in changes if change.before != change.after or change.is_over)


def _budgets(session: Session, workspace: Workspace) -> Iterator[BudgetChange]:
    budget = measure(session, workspace, searched=workspace.snapshot.files)
    for block in (block for agent in budget.agents for block in agent.blocks):
        yield BudgetChange(block.path, block.used, block.used, block.limit, block.unit)
    for found in budget.reading_sets:
        name = Message("tidy.project-set" if found.project else "tidy.shared-set", name=found.project or found.vault)
        yield BudgetChange(session.renderer.render(name), found.chars, found.chars, found.limit, "chars")


def remainders(session: Session, audit: Audit, steps: Sequence[TidyStep]) -> tuple[Remainder, ...]:
    found = []
    for violation in budget_violations(audit):
        finding, note = make_finding(violation, session.renderer), violation.problem.at.note
        own = {session.renderer.path(one.path) for one in notes_of(violation)}
        why = _why(audit.workspace, note, {step.status for step in steps if step.path in own})
        heaviest: list[Value] = [
            Message("tidy.section", title=item.label, size=item.size)
            for item in largest_sections(note)[:_NAMED_SECTIONS]
            if isinstance(item.label, Span)
        ]
        advice = Message(f"tidy.remains-{why}")
        if heaviest:
            advice = Message("tidy.heaviest", why=advice, sections=heaviest)
        found.append(Remainder(finding.rule, finding.path, finding.message, session.renderer.render(advice)))
    return tuple(found)


def _why(workspace: Workspace, note: Note, statuses: set[str]) -> str:
    if not is_owners(workspace, note.path):
        return "not-owners"
    if "skipped" in statuses:
        return "skipped"
    file = workspace.host_files.get(note.path)
    if file and file.role in ("soul", "user"):
        return file.role
    if "refused" in statuses:
        return "refused"
    if note.path in workspace.reading.paths:
        return "start-up"
    return "facts" if file and file.role == "memory" else "rules"
