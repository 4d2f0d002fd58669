"""The copies of one statement, word for word or reworded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from vault_audit.checks.duplicates.corpus import COPIES_TRIED, Audience, Copy
from vault_audit.checks.duplicates.evidence import Evidence, weigh_copy, weigh_rewording
from vault_audit.checks.duplicates.matches import Pair
from vault_audit.grouping import connected
from vault_audit.workspace.workspace import Workspace


@dataclass(eq=False)
class CopyGroup:
    """The places that say one thing."""

    copies: list[Copy]
    is_verbatim: bool
    # The pairs that are a finding even with no other copy beside them.
    strong_pairs: list[tuple[Copy, Copy]]
    # Whether those pairs only mention one thing twice.
    only_mentions: bool


def in_order(copies: Iterable[Copy]) -> list[Copy]:
    return sorted({copy.at: copy for copy in copies}.values(), key=lambda copy: (copy.at.path, copy.at.start))


def verbatim_groups(workspace: Workspace, audiences: list[Audience]) -> Iterator[CopyGroup]:
    sets = [found for audience in audiences for same in audience.by_wording.values() for found in _read_together(same)]
    copy_at = {copy.at: copy for found in sets for copy in found}
    for places in connected([[copy.at for copy in found] for found in sets]):
        copies = in_order(copy_at[at] for at in places)
        tried = sorted(copies, key=lambda copy: not copy.always_read)[:COPIES_TRIED]
        pairs = [(one, other) for one, other in product(tried, copies) if _are_two_places(one, other)]
        yield from _group([(pair, weigh_copy(workspace, *pair)) for pair in pairs], is_verbatim=True)


def reworded_groups(workspace: Workspace, pairs: list[Pair]) -> Iterator[CopyGroup]:
    similar = [pair for pair in pairs if pair.match.kind == "similar"]
    sets = list(connected([(pair.first.at, pair.second.at) for pair in similar]))
    number_of = {at: number for number, places in enumerate(sets) for at in places}
    members: list[list[Pair]] = [[] for _ in sets]
    for pair in similar:
        members[number_of[pair.first.at]].append(pair)
    for own in members:
        weighed = [((one, other), weigh_rewording(workspace, one, other, match)) for one, other, match in own]
        yield from _group(weighed, is_verbatim=False)


def _group(weighed: list[tuple[tuple[Copy, Copy], Evidence]], is_verbatim: bool) -> Iterator[CopyGroup]:
    copies = in_order(copy for pair, evidence in weighed if evidence > Evidence.NONE for copy in pair)
    if copies:
        strong_pairs = [pair for pair, evidence in weighed if evidence > Evidence.WEAK]
        only_mentions = all(evidence < Evidence.STRONG for _, evidence in weighed)
        yield CopyGroup(copies, is_verbatim, strong_pairs, only_mentions)


def _are_two_places(one: Copy, other: Copy) -> bool:
    """Within one file a repeat is emphasis, except in a memory file, where entries just pile up."""
    is_elsewhere = one.at.path != other.at.path or (one.in_memory_file and one.at != other.at)
    return is_elsewhere and one.is_read_with(other)


def _read_together(same: list[Copy]) -> Iterator[list[Copy]]:
    by_project: dict[str | None, list[Copy]] = {}
    for copy in same if len(same) > 1 else ():
        by_project.setdefault(copy.source.project, []).append(copy)
    for project, own in by_project.items():
        group = own if project is None else by_project.get(None, []) + own
        in_two_places = len({copy.at if copy.in_memory_file else copy.at.path for copy in group}) > 1
        if in_two_places and any(copy.always_read for copy in group):
            yield group
