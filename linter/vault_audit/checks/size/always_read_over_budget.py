from vault_audit.checks.model import Context, Group, Problem, Related
from vault_audit.checks.shared.next_steps import shrink_step
from vault_audit.checks.shared.sizes import NAMED, cost_of, heaviest, is_slight_excess
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import Message
from vault_audit.workspace.map.sets import ReadingSet


def check(context: Context) -> list[Problem]:
    over = [one for one in context.workspace.reading_sets if one.chars > _limit(context, one)]
    problems: dict[ReadingSet | None, Problem] = {}
    for rank, reading_set in enumerate(sorted(over, key=_worst_first)):
        of_shared = problems.get(reading_set.shared)
        problems[reading_set] = _problem(context, reading_set, of_shared, rank)
    return [problems[reading_set] for reading_set in over]


def _limit(context: Context, reading_set: ReadingSet) -> int:
    limit: int = context.option("limit", reading_set.budget_path)
    return limit


def _worst_first(reading_set: ReadingSet) -> tuple[bool, int, int]:
    return reading_set.project is not None, -_declared(reading_set), -reading_set.chars


def _declared(reading_set: ReadingSet) -> int:
    """The size without the notes that only a start-up list in prose names."""
    return sum(reading.span.size for reading in reading_set.readings if not reading.is_inferred)


def _problem(context: Context, reading_set: ReadingSet, of_shared: Problem | None, rank: int) -> Problem:
    limit, used, project = _limit(context, reading_set), reading_set.chars, reading_set.project_name
    largest = sorted(reading_set.readings, key=lambda reading: -reading.span.size)
    own = [reading for reading in largest if reading.project == reading_set.project]
    # Another host's own file has that host's size rules, and a day's log is soon replaced.
    to_mend = [reading for reading in largest if reading.role == "vault" and not reading.is_daily_log]
    # A project's finding stands at its own largest note, so that each project's has its own place.
    first = next((reading for reading in own if reading in to_mend), (own or largest)[0])
    sizes = {"used": used, "limit": limit, "excess": used - limit, "size": first.span.size}
    others = [Related(one.span.point, Message("adds", size=one.span.size)) for one in largest[:NAMED] if one != first]
    sections = largest_sections(first.note) if first.span.size == len(first.note.text) else []
    asked = [Related(first.because, Message("asked-here"))] if first.because and first.is_inferred else []
    # Trimming the shared notes cannot cure a project that is over the limit by itself.
    is_cured_by_shared = of_shared and not of_shared.minor and sum(one.span.size for one in own) <= limit
    uncertain = _declared(reading_set) <= limit
    text = "".join(reading.span.text for reading in to_mend)
    # The limit is in characters in any language. What the excess matters goes by tokens.
    is_slight = len(text) <= limit or is_slight_excess(context, reading_set.budget_path, cost_of(text) - limit)
    return Problem(
        first.span.point,
        Message("project", project=project, **sizes) if project else Message("shared", **sizes),
        related=[*others, *heaviest(sections, "large-section"), *asked],
        subject=reading_set.project or reading_set.vault,
        weight=used,
        cost=cost_of(reading_set.text) * (used - limit) // used,
        uncertain=uncertain,
        minor=uncertain and is_slight,
        # Agents with different lists may have the same largest note.
        group=Group(("always read", of_shared.at if of_shared and is_cured_by_shared else first.span.point), rank=rank),
        next_step=shrink_step(context.workspace, first.note),
    )
