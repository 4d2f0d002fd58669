"""Code actions: a finding's safe fix, the move of a misplaced passage, and an allow comment."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lsprotocol import types

from vault_audit.commands.move import plan_move
from vault_audit.engine.audit import Audit
from vault_audit.engine.violation import RuleViolation
from vault_audit.errors import AuditError
from vault_audit.fixes.plan import Plan
from vault_audit.fixes.planner import FixPlanner
from vault_audit.lsp.documents import Documents
from vault_audit.lsp.edits import SecretInEditError, document_edit, workspace_edit
from vault_audit.lsp.vault import Marker, OpenVault
from vault_audit.messages.message import FilePath, Message
from vault_audit.moves.model import MoveRefusedError
from vault_audit.notes.note import Span
from vault_audit.reports.terminal import one_line
from vault_audit.tidy.misplaced import misplaced_proposals

_FIX, _MOVE = types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorExtract
ACTION_KINDS = [_FIX, _MOVE]


class Action(NamedTuple):
    """Something that the user can choose. `edit` works out the change, and raises `AuditError` if it cannot be made."""

    title: str
    kind: types.CodeActionKind
    edit: Callable[[], types.WorkspaceEdit]
    # A plan takes audits of its own, so it is best left until it is chosen.
    is_slow: bool = True


def offered_actions(vault: OpenVault, audit: Audit, markers: list[Marker], documents: Documents) -> list[Action]:
    return [action for marker in markers for action in _actions_for(vault, audit, marker, documents)]


def _actions_for(vault: OpenVault, audit: Audit, marker: Marker, documents: Documents) -> Iterator[Action]:
    session, violation = vault.session, marker.violation

    def title(key: str, **values: str | FilePath) -> str:
        return one_line(session.renderer.render(Message(f"editor.{key}", rule=violation.rule.name, **values)))

    def planned(make_plan: Callable[[], Plan]) -> Callable[[], types.WorkspaceEdit]:
        return partial(_edit_of, make_plan, vault, documents)

    if any(fix.safe for fix in violation.problem.fixes):
        yield Action(title("fix"), _FIX, planned(partial(_plan_fix, vault, violation)))
    for proposal in misplaced_proposals(replace(audit, violations=(violation,)), session.mask.hides_part_of):
        if proposal.objection is None:
            words = title("move", path=FilePath(proposal.move.destination.path))
            yield Action(words, _MOVE, planned(partial(plan_move, session, audit.workspace, proposal.move)))
    if allowance := _allowance(marker.at, violation.rule.name):
        key, at, text = allowance
        edit = types.WorkspaceEdit(document_changes=[document_edit(at.path, [(at, text)], documents)])
        yield Action(title(key), _FIX, lambda: edit, is_slow=False)


def _plan_fix(vault: OpenVault, violation: RuleViolation) -> Plan:
    return FixPlanner(vault.session, vault.workspace, unsafe=False).plan_one(violation)


def _edit_of(make_plan: Callable[[], Plan], vault: OpenVault, documents: Documents) -> types.WorkspaceEdit:
    render = vault.session.renderer.render
    try:
        plan = make_plan()
        if not plan.changes:
            raise AuditError("worded", text=render(plan.notices[0] if plan.notices else Message("nothing-to-fix")))
        return workspace_edit(plan, documents, vault.session.mask)
    except MoveRefusedError as refusal:
        raise AuditError("worded", text=render(refusal.reason)) from None
    except SecretInEditError:
        raise AuditError("worded", text=render(Message("editor.holds-secret"))) from None


def _allowance(at: Span, rule: str) -> tuple[str, Span, str] | None:
    """The title's key, and what to insert where. None where a comment would change code or data."""
    note, line = at.note, at.note.line_at(at.start)
    if not note.is_markdown or note.outline.fence_at(at.start) or line.text.strip() in ("", "§"):
        return None
    if at.start >= note.front.body_start:
        return "allow-line", note.span(line.end, line.end), f" %% vault-audit: allow {rule} %%"
    if note.front.fault or note.front.field(["vaultauditallow"]):
        return None
    return "allow-file", note.span(note.front.end, note.front.end), f"vault-audit-allow: [{rule}]\n"
