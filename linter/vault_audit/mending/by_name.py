"""The same choices for a program: listed as data, and taken by name."""

from typing import Any

from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import Plan
from vault_audit.mending.mender import Mender
from vault_audit.mending.model import Decision
from vault_audit.mending.shown import decision_data
from vault_audit.workspace.workspace import Workspace


def open_problems(session: Session, workspace: Workspace) -> list[dict[str, Any]]:
    mender = Mender(session, workspace)
    return [decision_data(one, mender.choices(one), session, workspace) for one in mender.decisions()]


def chosen_plan(session: Session, workspace: Workspace, problem: str, name: str, text: str | None) -> Plan:
    """What one choice for a finding or a step would change. Raises `MoveRefusedError`."""
    mender, problem = Mender(session, workspace), problem.strip().lower()
    findings = (Decision(problem, one) for one in mender.audit.shown if one.fingerprint == problem)
    decision = next(findings, None) or next((one for one in mender.decisions() if one.id == problem), None)
    if decision is None:
        raise AuditError("no-such-finding")
    choices = {choice.name: choice for choice in mender.choices(decision)}
    if (choice := choices.get(name)) is None:
        raise AuditError("no-such-choice", name=name, names=list(choices))
    if (choice.question is None) != (text is None):
        raise AuditError("choice-needs-text" if choice.question else "choice-takes-no-text", name=name)
    return mender.try_plan(choice.plan(text or "")).plan
