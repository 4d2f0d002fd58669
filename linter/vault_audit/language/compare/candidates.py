"""Choose which pairs of statements are worth comparing, in time linear in their number."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from math import ceil

from vault_audit.language.terms import ParsedSentence

# The index entries read, and the pairs proposed, are shared out among the statements: a vault of ordinary size is
# searched exhaustively, and a huge one by its rarest words.
_POSTINGS_IN_ALL = 4_000_000
_PAIRS_IN_ALL = 100_000
_CROWD = 6


def candidate_pairs(statements: Sequence[ParsedSentence], anchors: Sequence[bool]) -> list[tuple[int, int]]:
    """Sorted index pairs, each with at least one anchor."""
    pairs = chain(_sharing_a_frame(statements, anchors), _sharing_rare_words(statements, anchors))
    return sorted({(one, other) if one < other else (other, one) for one, other in pairs if one != other})


def _sharing_a_frame(statements: Sequence[ParsedSentence], anchors: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """Pairs with the same words, or the same but for a value. This works however common the words are."""
    frames: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index, statement in enumerate(statements):
        if statement.core:
            frames[statement.core].append(index)
            values = {term.word.key for term in statement.terms if term.is_value and term.word.family}
            for value in sorted(values)[:4]:
                frames[statement.core - {value}, "value"].append(index)
    for members in frames.values():
        if len(members) > 1 and (leaders := [index for index in members if anchors[index]]):
            # A crowd is joined through one member; a few are compared with each other.
            hubs = leaders[: 1 if len(members) > _CROWD else _CROWD]
            yield from ((hub, index) for hub in hubs for index in members)


def _sharing_rare_words(statements: Sequence[ParsedSentence], anchors: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """For each statement, the others that hold most of its words."""
    everywhere: defaultdict[str, list[int]] = defaultdict(list)
    in_anchors: defaultdict[str, list[int]] = defaultdict(list)
    for index, statement in enumerate(statements):
        for key in statement.keys:
            everywhere[key].append(index)
            if anchors[index]:
                in_anchors[key].append(index)
    count = max(len(statements), 1)
    budget, limit = max(_POSTINGS_IN_ALL // count, 60), max(_PAIRS_IN_ALL // count, 3)
    for index, statement in enumerate(statements):
        postings = everywhere if anchors[index] else in_anchors
        keys = statement.keys
        hits: list[int] = []
        probes, unread = 0, len(keys)
        for size, key in sorted([(len(postings[key]), key) for key in keys]):
            if len(hits) + size > budget:
                break
            hits += postings[key]
            probes += size > anchors[index]
            unread -= 1
        if not probes:
            continue
        least = 1 if len(keys) <= 3 else min(probes, 2)
        # A longer statement need not find a shorter one that it contains: the shorter one finds it.
        needed = min(0.5 * len(statement.core), len(keys) - 1)
        # Each word that was not looked up may be shared too.
        least = max(least, ceil(needed) - unread)
        scored = [
            (-common / (len(keys) + len(statements[other].keys) - common), other)
            for other, times in Counter(hits).items()
            if times >= least and other != index and (common := len(keys & statements[other].keys)) >= needed
        ]
        yield from ((index, other) for _, other in sorted(scored)[:limit])
