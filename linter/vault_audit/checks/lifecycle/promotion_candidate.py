from collections.abc import Iterator

from vault_audit.checks.lifecycle.promotion import (
    Sighting,
    by_subject,
    find_candidates,
    promotion_command,
    recurs,
)
from vault_audit.checks.model import Context, Problem, Related
from vault_audit.messages.message import Message


def check(context: Context) -> Iterator[Problem]:
    recurring = [candidate for candidate in find_candidates(context) if recurs(context, candidate.sightings)]
    for lead, *others in by_subject(recurring):
        latest, *earlier = lead.sightings
        related = [Related(point.at, Message("earlier", day=day)) for day, point in earlier]
        related += [Related(one.sightings[0].point.at, Message("same-subject", count=one.day_count)) for one in others]
        yield Problem(
            latest.point.at,
            Message("recurs", count=lead.day_count),
            Message("promote", command=promotion_command(context.workspace, lead.vault, latest.point)),
            related,
            identity=_identity([sighting for candidate in (lead, *others) for sighting in candidate.sightings]),
            subject=lead.vault,
        )


def _identity(sightings: list[Sighting]) -> str:
    return min(sighting.point.written_key for sighting in sightings)
