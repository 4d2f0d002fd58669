"""Pairs of sentences that repeat, restate or contradict each other, among those that are compared."""

from collections.abc import Iterator
from itertools import chain, combinations, product, repeat
from typing import TYPE_CHECKING, Literal, NamedTuple

from vault_audit.checks.duplicates.corpus import Copy, copies_by_reader
from vault_audit.checks.duplicates.two_values import find_two_values
from vault_audit.grouping import group_by
from vault_audit.workspace.map.model import Reader
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.language.compare.words import Overlap

# A sentence that is copied many times pairs up through its first few copies, so that time stays linear.
_COPIES_TRIED = 6


class Pair(NamedTuple):
    """Two sentences that match, in the order of their places."""

    first: Copy
    second: Copy
    kind: Literal["verbatim", "similar", "conflict", "two-values", "loose"]
    overlap: "Overlap"
    # The words that differ in a conflict; both empty when it is the polarity that differs.
    values: tuple[str, str] = ("", "")
    # False if two agents each read one side. Only a conflict is sought there.
    has_one_reader: bool = True

    @property
    def sides(self) -> tuple[Copy, Copy]:
        return self.first, self.second

    @property
    def both_ways(self) -> tuple[tuple[Copy, Copy], tuple[Copy, Copy]]:
        return (self.first, self.second), (self.second, self.first)

    @property
    def is_conflict(self) -> bool:
        return self.kind in ("conflict", "two-values")

    @property
    def in_one_file(self) -> bool:
        return self.first.at.note is self.second.at.note


def find_pairs(workspace: Workspace) -> list[Pair]:
    """Every match that involves always-read text, loose ones included. No sentence in them holds a secret."""
    found: dict[object, Pair] = {}
    copies, peers = copies_by_reader(workspace), find_peers(workspace)
    for pair in chain(_two_values(copies, peers), _matches(copies, peers)):
        one, other = pair.sides
        if one.passage.span != other.passage.span and not (one.at.holds_secret() or other.at.holds_secret()):
            if (other.at.path, other.at.start) < (one.at.path, one.at.start):
                pair = pair._replace(first=other, second=one, values=(pair.values[1], pair.values[0]))
            found.setdefault((pair.first.at, pair.second.at), pair)
    return sorted(found.values(), key=lambda pair: [(side.at.path, side.at.start) for side in pair.sides])


def are_read_together(one: Copy, other: Copy) -> bool:
    """Whether an agent that reads both can have both in one session."""
    return len({one.reading.project, other.reading.project} - {None}) <= 1 and (one.is_indexed or other.is_indexed)


def find_peers(workspace: Workspace) -> list[tuple[Reader, Reader]]:
    """The agents of different hosts that work for one owner: in the same folder, or each with its home in the run."""
    homes = workspace.folders.homes
    at_home = {
        one for one in workspace.map.readers if any(agent.is_global or agent.root in homes for agent in one.agents)
    }
    return [
        (one, other)
        for one, other in combinations(workspace.map.readers, 2)
        if one.host != other.host and (one.root == other.root or {one, other} <= at_home)
    ]


def _two_values(copies: dict[Reader, list[Copy]], peers: list[tuple[Reader, Reader]]) -> Iterator[Pair]:
    from vault_audit.language.compare.words import overlap_of, words_of

    of_peers = ([copy for reader in both for copy in copies[reader] if copy.is_always] for both in peers)
    for has_one_reader, own in chain(zip(repeat(True), copies.values()), zip(repeat(False), of_peers)):
        for one, other, values in find_two_values(own):
            if are_read_together(one, other):
                overlap = overlap_of(words_of(one.text), words_of(other.text))
                yield Pair(one, other, "two-values", overlap, values, has_one_reader)


def _matches(copies: dict[Reader, list[Copy]], peers: list[tuple[Reader, Reader]]) -> Iterator[Pair]:
    from vault_audit.language.compare.matching import Sentence, find_matches
    from vault_audit.language.compare.words import overlap_of, words_of

    # Each distinct sentence is compared once, however many agents read it.
    wordings: dict[object, dict[Reader, list[Copy]]] = {}
    for reader, own in copies.items():
        for wording, same in group_by(own, lambda copy: copy.statement.wording).items():
            wordings.setdefault(wording, {})[reader] = sorted(same, key=lambda copy: not copy.is_indexed)
    places, sentences = list(wordings.values()), []
    for by_reader in places:
        firsts = [same[0] for same in by_reader.values()]
        sentences.append(
            Sentence(firsts[0].text, firsts[0].statement.prohibited, any(one.is_indexed for one in firsts))
        )
        for same in (same for same in by_reader.values() if len(same) > 1):
            overlap = overlap_of(words_of(same[0].text), words_of(same[0].text))
            together = (sides for sides in product(same[:_COPIES_TRIED], same) if are_read_together(*sides))
            yield from (Pair(*sides, "verbatim", overlap) for sides in together)
    peers = [*peers, *((other, one) for one, other in peers)]
    for match in find_matches(sentences):
        ours, theirs = places[match.first], places[match.second]
        readers = [(reader, reader) for reader in ours if reader in theirs]
        for one, other in readers or (peers if match.kind == "conflict" else ()):
            for sides in product(ours.get(one, [])[:_COPIES_TRIED], theirs.get(other, [])[:_COPIES_TRIED]):
                if are_read_together(*sides) and (one is other or all(side.is_always for side in sides)):
                    yield Pair(*sides, match.kind, match.overlap, match.values, one is other)
