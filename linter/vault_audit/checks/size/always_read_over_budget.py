from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import NAMED, heaviest
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message
from vault_audit.workspace.reading import ReadingSet
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    shared_problems: dict[int, Problem] = {}
    for reading_set in context.workspace.reading.sets:
        limit = context.option("limit", reading_set.budget_path)
        if reading_set.chars > limit:
            problem = _problem(context.workspace, reading_set, limit, shared_problems.get(id(reading_set.shared)))
            shared_problems[id(reading_set)] = problem
            yield problem


def _problem(workspace: Workspace, reading_set: ReadingSet, limit: int, cause: Problem | None) -> Problem:
    largest = sorted(reading_set.parts, key=lambda part: -part.span.size)
    shared = {part.span for part in reading_set.shared.parts} if reading_set.shared else set()
    # A project's finding stands at its own largest note, so that each project's has its own place.
    first = next((part for part in largest if part.span not in shared), largest[0])
    sizes = {"used": reading_set.chars, "limit": limit, "excess": reading_set.chars - limit, "size": first.span.size}
    project = reading_set.project_name
    own = sum(part.span.size for part in reading_set.parts if part.span not in shared)
    declared = sum(part.span.size for part in reading_set.parts if not part.inferred)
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
        uncertain=declared <= limit,
        # Trimming the shared notes cannot cure a project that is over the limit by itself.
        cause=cause if own <= limit else None,
        next_step=shrink_step(workspace, first.note),
    )
