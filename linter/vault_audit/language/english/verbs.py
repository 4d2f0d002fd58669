"""The English verbs that name a step of work."""

from functools import cache

from vault_audit.resources import load_data


@cache
def action_verbs() -> frozenset[str]:
    return frozenset(load_data("placement")["actions"].split())
