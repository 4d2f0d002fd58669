from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import NAMED, heaviest, is_slight_excess
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message
from vault_audit.workspace.reading import ReadingSet


def check(context: Context) -> list[Problem]:
    sets = context.workspace.reading.sets
    over = [one for one in sets if one.chars > context.option("limit", one.budget_path)]
    problems: dict[int, Problem] = {}
    for rank, reading_set in enumerate(sorted(over, key=_worst_first)):
        problems[id(reading_set)] = _problem(context, reading_set, problems.get(id(reading_set.shared)), rank)
    return [problems[id(reading_set)] for reading_set in over]


def _worst_first(reading_set: ReadingSet) -> tuple[bool, int, int]:
    return reading_set.project is not None, -_declared(reading_set), -reading_set.chars


def _declared(reading_set: ReadingSet) -> int:
    """The size without the notes that only a start-up list in prose names."""
    return sum(part.span.size for part in reading_set.parts if not part.inferred)


def _problem(context: Context, reading_set: ReadingSet, of_shared: Problem | None, rank: int) -> Problem:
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
    # Trimming the shared notes cannot cure a project that is over the limit by itself.
    to_trim = of_shared.at if of_shared and own <= limit and not of_shared.minor else first.span.point
    return Problem(
        first.span.point,
        Message("project", project=project, **sizes) if project else Message("shared", **sizes),
        related=[*others, *heaviest(sections, "large-section")],
        subject=reading_set.project or reading_set.vault,
        weight=reading_set.chars,
        uncertain=uncertain,
        minor=uncertain and is_slight_excess(context, reading_set.budget_path, reading_set.chars - limit),
        # Agents with different lists may have the same largest note.
        group=Group(("always read", to_trim), rank=rank),
        next_step=shrink_step(context.workspace, first.note),
    )
