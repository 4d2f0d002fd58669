"""`check --stdin-filename`: auditing text that an editor has not saved."""

import os
from collections.abc import Sequence
from dataclasses import replace

from vault_audit.commands.check import check_all
from vault_audit.discovery.scope import Scope, find_scope
from vault_audit.engine.audit import Audit
from vault_audit.engine.report import Report
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.sources import paths


def scope_of_file(path: str, homes: Sequence[str] = (), config: str | None = None) -> Scope:
    """The scope that reports on one file, which need not exist yet."""
    target = paths.absolute(path)
    if os.path.isdir(target):
        raise AuditError("stdin-filename-is-folder", path=path)
    scope = find_scope([next(filter(os.path.exists, paths.upward(target)))], homes, config)
    return replace(scope, targets=[target])


def check_unsaved(session: Session, content: bytes) -> tuple[Report, Audit]:
    """The findings that the session's one file would have with this content."""
    return check_all(session, session.working_tree().overlay({session.scope.targets[0]: content}))
