"""What a plan comes to: each budget before and after, and what remains over and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vault_audit.budget.measure import measure
from vault_audit.engine.audit import Audit
from vault_audit.engine.findings import make_finding
from vault_audit.engine.session import Session
from vault_audit.filters.chain import without_allowed
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message, Value
from vault_audit.moves.mover import is_owner_text
from vault_audit.notes.note import Note, Span
from vault_audit.tidy.over_budget import budget_violations, notes_of
from vault_audit.tidy.plan import BudgetChange, Remainder, TidyStep
from vault_audit.workspace.destinations import is_generated
from vault_audit.workspace.workspace import Workspace

_NAMED_SECTIONS, _OPENING_CHARS = 3, 50


def budget_changes(session: Session, before: Workspace, after: Workspace) -> tuple[BudgetChange, ...]:
    """The budgets that the plan changes. Two agents may count one file, or one set of notes, differently."""
    old = dict(_budgets(session, before))
    rows = [replace(row, before=old[key].after if key in old else 0) for key, row in _budgets(session, after)]
    return tuple(dict.fromkeys(row for row in rows if row.before != row.after))


def _budgets(session: Session, workspace: Workspace) -> Iterator[tuple[object, BudgetChange]]:
    """Each budget, with a key by which it is known in another state."""
    budget = measure(session, workspace)
    for agent in budget.agents:
        for block in agent.blocks:
            yield (agent.host, agent.root, block.path), BudgetChange(block.path, 0, block.used, block.limit, block.unit)
    for found, measured in zip(workspace.reading_sets, budget.reading_sets, strict=True):
        name = Message("tidy.project-set", name=measured.project) if measured.project else Message("shared-notes")
        row = BudgetChange(session.renderer.render(name), 0, measured.chars, measured.limit, "chars")
        yield (found.vault, found.project, *found.hosts), row


def remainders(session: Session, audit: Audit, steps: Sequence[TidyStep]) -> tuple[Remainder, ...]:
    found = []
    for violation in budget_violations(audit):
        finding, note = make_finding(violation, session.renderer), violation.problem.at.note
        own = {session.renderer.path(one.path) for one in notes_of(violation)}
        why = _why(audit.workspace, note, {step.status for step in steps if step.path in own})
        heaviest = _heaviest(audit.workspace, note)
        advice = Message(f"tidy.remains-{why}")
        if heaviest:
            advice = Message("tidy.heaviest", why=advice, sections=heaviest)
        found.append(Remainder(finding.rule, finding.path, finding.message, session.renderer.render(advice)))
    for violation in (one for one in without_allowed(audit).shown if one.rule.name == "skills-index-over-budget"):
        finding = make_finding(violation, session.renderer)
        why = session.renderer.render(Message("tidy.remains-skills"))
        found.append(
            Remainder(finding.rule, session.renderer.path(violation.problem.subject or ""), finding.message, why)
        )
    return tuple(found)


def _heaviest(workspace: Workspace, note: Note) -> list[Value]:
    """The largest entries or sections. Entries go by their opening words, since the plan shifts their lines."""
    stores = (store for agent in workspace.agents for store in agent.stores if store.note.path == note.path)
    entries = next((store.items for store in stores if len(store.items) > 1), None)
    return [
        _named(item.label, item.size)
        for item in (entries or largest_sections(note))[:_NAMED_SECTIONS]
        if isinstance(item.label, Span)
    ]


def _named(label: Span, size: int) -> Message:
    opening = label._replace(end=label.start + len(label.text.partition("\n")[0][:_OPENING_CHARS].rstrip()))
    return Message("tidy.section" if opening == label else "tidy.opening", title=opening, size=size)


def _why(workspace: Workspace, note: Note, statuses: set[str]) -> str:
    if not is_owner_text(workspace, note.path):
        return "not-owners"
    if is_generated(note):
        return "generated"
    if "skipped" in statuses:
        return "skipped"
    file = workspace.host_files.get(note.path)
    if file and file.role in ("soul", "user"):
        return file.role
    if "refused" in statuses:
        return "refused"
    if note.path in workspace.map.startup_paths:
        return "start-up"
    return "facts" if file and file.role == "memory" else "rules"
