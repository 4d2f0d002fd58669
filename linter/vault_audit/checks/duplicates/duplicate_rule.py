from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.copies.problems import copy_problems


def check(context: Context) -> list[Problem]:
    return copy_problems(context).verbatim
