"""Many problems with one cause, shown as one."""

from dataclasses import replace

from vault_audit.checks.model import Problem, Related
from vault_audit.messages.message import Message


def spoken_for(problems: list[Problem], remark: Message) -> list[Problem]:
    """The first lists the places of the others, which keep their fingerprints."""
    first, *others = problems
    related = [Related(place, remark) for other in others for place in other.places]
    whole = replace(first, related=[*first.related, *related])
    return [whole, *(replace(other, cause=whole) for other in others)]
