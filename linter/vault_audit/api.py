"""The audit as a function."""

import os
from collections.abc import Iterable
from datetime import date

from vault_audit.commands.check import check_all
from vault_audit.discovery.scope import PathLike, find_scope
from vault_audit.engine.report import Report
from vault_audit.engine.session import Options, Session
from vault_audit.errors import AuditError
from vault_audit.notes.mask import SecretMask


def audit(
    path: PathLike = ".",
    *,
    homes: Iterable[PathLike] = (),
    config: PathLike | None = None,
    select: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    today: date | None = None,
) -> Report:
    """Audit a vault, a home, or a file or folder in one. Raises `AuditError` where the command exits with 2."""
    mask = SecretMask()
    try:
        scope = find_scope([path], [homes] if isinstance(homes, str | os.PathLike) else list(homes), config)
        session = Session(scope, Options(select=_names(select), ignore=_names(ignore), today=today))
        mask = session.mask
        return check_all(session)[0]
    except AuditError as error:
        raise AuditError("worded", text=mask.error(str(error))) from None


def _names(names: Iterable[str] | None) -> list[str]:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else list(names or ())
