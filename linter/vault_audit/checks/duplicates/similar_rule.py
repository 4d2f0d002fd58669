"""Sentences that an agent reads twice, in other words. The package's docstring lists the steps to a finding."""

from collections.abc import Iterator

from vault_audit.checks.duplicates.problems import copy_problems
from vault_audit.checks.model import Context, Problem


def check(context: Context) -> Iterator[Problem]:
    return copy_problems(context, verbatim=False)
