"""Joins matching sentences that stand together in two places into copied blocks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from vault_audit.checks.duplicates.pairs import Pair
from vault_audit.checks.duplicates.strength import has_entries, is_copy, is_weak, is_within_one_text
from vault_audit.grouping import connected, group_by
from vault_audit.notes.note import Span
from vault_audit.notes.outline import ENTRY_BREAK

# The most lines from one sentence of a block to the next.
_GAP = 6
# A pair is tried against so many before it, which keeps time linear.
_PAIRS_TRIED = 24
# So many matching lines are a block even if each is weak.
_LINES_OF_A_BLOCK = 3
# The share of the longer sentence that a match must have: a loose one, and one within a single text.
_LOOSE, _CLOSE = 0.3, 0.7
# The share of its stretch that a block within a single text must fill. The entries of a log share less.
_DENSE = 0.5


class CopiedBlock(NamedTuple):
    """The pairs that make up one finding."""

    pairs: list[Pair]
    # False if a thing is only mentioned again, which is `info`.
    is_copy: bool


def find_blocks(pairs: list[Pair]) -> list[CopiedBlock]:
    """The copied blocks. `pairs` are in the order of their places. A text that is in three places is one block."""
    found = [block for run in _runs(pairs) for block in _blocks_in(run)]
    copies = _joined([block for block in found if block.is_copy])
    # A further mention of a text that is reported already adds nothing.
    reported = {side.at for block in copies for pair in block.pairs for side in pair.sides}
    mentions = (block for block in found if not block.is_copy)
    return copies + _joined([one for one in mentions if reported.isdisjoint(side.at for side in one.pairs[0].sides)])


def is_near(one: Span, other: Span, *, across_entries: bool = False) -> bool:
    """Whether two places can be in one block. Each `§` entry is added and removed on its own."""
    note, (start, end) = one.note, sorted((one.start, other.start))
    is_close = note is other.note and note.position(end)[0] - note.position(start)[0] <= _GAP
    return is_close and (across_entries or not ENTRY_BREAK.search(note.text, start, end))


def _runs(pairs: list[Pair]) -> Iterator[list[Pair]]:
    """The pairs, grouped where they are near each other on both sides."""
    by_notes = group_by(filter(_counts, pairs), lambda pair: (pair.first.at.note, pair.second.at.note))
    for (one, other), own in by_notes.items():
        # One file of entries may be a copy of another.
        near = partial(is_near, across_entries=one is not other and has_entries(one) and has_entries(other))
        links = [
            (earlier, number)
            for number, pair in enumerate(own)
            for earlier in range(max(number - _PAIRS_TRIED, 0), number + 1)
            if near(own[earlier].second.at, pair.second.at) and near(own[earlier].first.at, pair.first.at)
        ]
        yield from ([own[number] for number in sorted(run)] for run in connected(links))


def _counts(pair: Pair) -> bool:
    from vault_audit.language.compare.matching import is_shared_text

    if not is_within_one_text(pair):
        return pair.kind != "loose" or pair.overlap.of_longer >= _LOOSE
    return pair.kind != "loose" and (pair.overlap.of_longer >= _CLOSE or is_shared_text(pair.overlap))


def _blocks_in(run: list[Pair]) -> Iterator[CopiedBlock]:
    aligned = _one_to_one(run)
    strong = [pair for pair in run if not is_weak(pair)]
    has_enough_lines = (
        len({pair.first.at.note.position(pair.first.at.start)[0] for pair in aligned}) >= _LINES_OF_A_BLOCK
    )
    is_block = not set(strong).isdisjoint(aligned) or (has_enough_lines and aligned[0].kind != "loose")
    is_block = is_block and is_copy(aligned) and (not is_within_one_text(run[0]) or _stands_apart(aligned))
    if is_block or _repeats_a_section(aligned):
        yield CopiedBlock(list(dict.fromkeys([*aligned, *(pair for pair in strong if is_copy([pair]))])), True)
    else:
        yield from (CopiedBlock([pair], is_copy([pair])) for pair in strong)


def _repeats_a_section(pairs: list[Pair]) -> bool:
    """Whether a file has two sections under the same headings, with two lines or more in common."""
    verbatim = [pair for pair in pairs if pair.kind == "verbatim" and pair.in_one_file and pair.overlap.size > 1]
    if len(verbatim) < 2:
        return False
    one, other = (side.at for side in verbatim[0].sides)
    titles = one.note.outline.headings_over(one.start)
    return "\n#" in one.note.text[one.end : other.start] and titles == one.note.outline.headings_over(other.start)


def _stands_apart(pairs: list[Pair]) -> bool:
    """Whether one stretch of a text repeats another, unlike the like lines of one list or log."""
    firsts, seconds = [pair.first.at for pair in pairs], [pair.second.at for pair in pairs]
    extents = [max(at.end for at in side) - min(at.start for at in side) for side in (firsts, seconds)]
    is_dense = sum(at.size for at in firsts) >= _DENSE * min(extents)
    return is_dense and max(at.end for at in firsts) <= min(at.start for at in seconds)


def _one_to_one(run: list[Pair]) -> list[Pair]:
    """The closest pairs, with no sentence in two of them."""
    taken: set[Span] = set()
    aligned = []
    for pair in sorted(
        run,
        key=lambda pair: (pair.kind != "verbatim", pair.kind == "loose", -pair.overlap.size * pair.overlap.of_longer),
    ):
        if taken.isdisjoint(places := [side.at for side in pair.sides]):
            taken.update(places)
            aligned.append(pair)
    return aligned


def _joined(blocks: list[CopiedBlock]) -> list[CopiedBlock]:
    """One block of those that share a sentence."""
    links = [[number, *(side.at for pair in block.pairs for side in pair.sides)] for number, block in enumerate(blocks)]
    groups = ([blocks[member] for member in members if isinstance(member, int)] for members in connected(links))
    return [CopiedBlock([pair for block in group for pair in block.pairs], group[0].is_copy) for group in groups]
