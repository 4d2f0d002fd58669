"""A workspace that was cloned or backed up has the copies of the original, and those are told once."""

from collections.abc import Hashable
from dataclasses import replace

from vault_audit.checks.model import Problem, Related
from vault_audit.messages.message import Message
from vault_audit.sources import paths


def join_mirrors(problems: list[Problem]) -> dict[Problem, Problem]:
    """What each problem becomes. Of those with the same text in files of the same names, the first lists the rest."""
    alike: dict[Hashable, list[Problem]] = {}
    for problem in sorted(problems, key=lambda problem: (problem.at.path, problem.at.start)):
        texts = tuple((paths.name(place.path), place.text) for place in problem.places)
        alike.setdefault(problem if problem.cause else (texts, problem.uncertain, problem.minor), []).append(problem)
    joined = {}
    for first, *rest in alike.values():
        mirrors = [Related(other.at, Message("mirrored")) for other in rest]
        joined[first] = replace(first, related=[*first.related, *mirrors]) if rest else first
        joined |= {other: replace(other, cause=joined[first]) for other in rest}
    return joined
