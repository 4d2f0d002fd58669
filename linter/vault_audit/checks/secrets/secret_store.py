from collections.abc import Iterable

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.secrets.stores import exposed_stores


def check(context: Context) -> Iterable[Problem]:
    return context.shared(exposed_stores).values()
