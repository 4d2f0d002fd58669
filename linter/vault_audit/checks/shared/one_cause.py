"""Many problems with one cause, shown as one."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.notes.allows import may_have_allows
from vault_audit.workspace.workspace import Workspace

# Asked once for each problem, of a file that may be large.
_may_have_allows = lru_cache(maxsize=1)(may_have_allows)


class _FirstSightings(dict[Hashable, tuple[Problem, list[Related]]]):
    """Each cause's first problem in the pass over the files, and that problem's related places, which grow."""

    def __init__(self, _: Workspace) -> None:
        super().__init__()


def spoken_for(problems: list[Problem], remark: Message) -> list[Problem]:
    """The first lists the places of the others, which keep their fingerprints."""
    first, *others = problems
    related = [Related(place, remark) for other in others for place in other.places]
    whole = replace(first, related=[*first.related, *related])
    return [whole, *(replace(other, cause=whole) for other in others)]


def with_other_files(context: Context, problem: Problem, cause: Hashable, remark: Message) -> Problem:
    """For a check that sees one file at a time: the first problem with a cause speaks for the later ones.

    Each is still a problem of its own, with its fingerprint and its fix, and is shown if the first is not. The
    runner must give all such files to one process.
    """
    # An allow comment is for its own file alone, and a change is told file by file.
    if problem.cause or _may_have_allows(problem.at.note) or not context.sees_every_file:
        return problem
    severity = context.options.setting(context.rule, "severity", problem.at.path)
    # Only for those that would read the same, and weigh the same.
    weight = problem.uncertain, problem.minor, severity
    key = (context.rule, cause, problem.message.key, problem.help and problem.help.key, weight)
    sightings = context.shared(_FirstSightings)
    if key not in sightings:
        related = list(problem.related)
        sightings[key] = replace(problem, related=related), related
        return sightings[key][0]
    first, related = sightings[key]
    related += [Related(problem.at, remark), *problem.related]
    return replace(problem, cause=first)
