from collections.abc import Iterator
from datetime import date

from vault_audit.checks.lifecycle.promotion import Sighting, by_subject, find_candidates, promotion_command
from vault_audit.checks.model import Context, Problem, Related
from vault_audit.messages.message import Message
from vault_audit.workspace.expiry import expiry_of


def check(context: Context) -> Iterator[Problem]:
    for subject in by_subject(find_candidates(context)):
        sightings = (sighting for candidate in subject for sighting in candidate.sightings)
        expiring = [(day, sighting.point) for sighting in sightings if (day := _near_expiry(context, sighting))]
        if not expiring:
            continue
        (day, point), *later = sorted(expiring, key=lambda found: (found[0], found[1].at.path, found[1].at.start))
        yield Problem(
            point.at,
            Message("expires", day=day),
            Message("promote", command=promotion_command(context.workspace, subject[0].vault, point)),
            [Related(other.at, Message("also", day=other_day)) for other_day, other in later],
            identity=point.at,
        )


def _near_expiry(context: Context, sighting: Sighting) -> date | None:
    """The day on which the note expires, if that is near. One that has passed is for `expired-note`."""
    note = sighting.point.at.note
    expiry = expiry_of(note)
    if expiry is None or not isinstance(expiry.day, date) or context.workspace.is_archived(note.path):
        return None
    return expiry.day if 0 <= (expiry.day - context.today).days <= context.option("days", note.path) else None
