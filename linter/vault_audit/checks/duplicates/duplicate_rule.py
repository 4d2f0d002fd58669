from vault_audit.checks.duplicates.problems import copy_problems
from vault_audit.checks.model import Context, Problem


def check(context: Context) -> list[Problem]:
    return copy_problems(context).verbatim
