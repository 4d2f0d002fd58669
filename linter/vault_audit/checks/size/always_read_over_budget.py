from dataclasses import replace

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import NAMED, heaviest, is_slight_excess
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message
from vault_audit.notes.note import Span
from vault_audit.workspace.reading import ReadingSet


def check(context: Context) -> list[Problem]:
    sets = context.workspace.reading.sets
    over = [one for one in sets if one.chars > context.option("limit", one.budget_path)]
    problems: dict[int, Problem] = {}
    # Agents with different lists may have the same largest note. The worst of their sets speaks for the rest.
    worst_at: dict[Span, Problem] = {}
    for reading_set in sorted(over, key=lambda one: (one.project is not None, -_declared(one), -one.chars)):
        problem = _problem(context, reading_set, problems.get(id(reading_set.shared)))
        if not problem.cause and (worst := worst_at.setdefault(problem.at, problem)) is not problem:
            # Release 0.1 knew fewer hosts, so in its baselines the worst set may have the first number.
            problem = replace(problem, cause=worst, former=[replace(problem, identity="lesser")])
        problems[id(reading_set)] = problem
    return [problems[id(reading_set)] for reading_set in over]


def _declared(reading_set: ReadingSet) -> int:
    """The size without the notes that only a start-up list in prose names."""
    return sum(part.span.size for part in reading_set.parts if not part.inferred)


def _problem(context: Context, reading_set: ReadingSet, cause: Problem | None) -> Problem:
    limit = context.option("limit", reading_set.budget_path)
    largest = sorted(reading_set.parts, key=lambda part: -part.span.size)
    shared = {part.span for part in reading_set.shared.parts} if reading_set.shared else set()
    # A project's finding stands at its own largest note, so that each project's has its own place.
    first = next((part for part in largest if part.span not in shared), largest[0])
    sizes = {"used": reading_set.chars, "limit": limit, "excess": reading_set.chars - limit, "size": first.span.size}
    project = reading_set.project_name
    own = sum(part.span.size for part in reading_set.parts if part.span not in shared)
    uncertain = _declared(reading_set) <= limit
    others = [
        Related(part.span.point, Message("adds", size=part.span.size)) for part in largest[:NAMED] if part != first
    ]
    sections = largest_sections(first.note) if first.span.size == len(first.note.text) else []
    return Problem(
        first.span.point,
        Message("project", project=project, **sizes) if project else Message("shared", **sizes),
        related=[*others, *heaviest(sections, "large-section")],
        subject=reading_set.project or reading_set.vault,
        weight=reading_set.chars,
        uncertain=uncertain,
        minor=uncertain and is_slight_excess(context, reading_set.budget_path, reading_set.chars - limit),
        # Trimming the shared notes cannot cure a project that is over the limit by itself.
        cause=cause if cause and own <= limit and not cause.minor else None,
        next_step=shrink_step(context.workspace, first.note),
    )
