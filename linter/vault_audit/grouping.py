"""Groups of things that are linked, directly or through others."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Member = TypeVar("Member", bound=Hashable)


def connected(links: Iterable[Sequence[Member]]) -> list[list[Member]]:
    """Join the lists that share a member."""
    leader: dict[Member, Member] = {}

    def find(member: Member) -> Member:
        while leader.setdefault(member, member) != member:
            leader[member] = member = leader[leader[member]]
        return member

    for link in links:
        for member in link:
            leader[find(member)] = find(link[0])
    groups: dict[Member, list[Member]] = {}
    for member in leader:
        groups.setdefault(find(member), []).append(member)
    return list(groups.values())


def group_by(items: Iterable[Item], key: Callable[[Item], Member]) -> dict[Member, list[Item]]:
    """The items that have each key, in their first order."""
    groups: dict[Member, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
