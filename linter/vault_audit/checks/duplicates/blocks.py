"""Copied statements that stand together in two places are one copied block."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations

from vault_audit.checks.duplicates.corpus import COPIES_TRIED, Copy
from vault_audit.checks.duplicates.groups import CopyGroup
from vault_audit.grouping import connected
from vault_audit.language.shapes import is_introduction, is_labelled, is_short
from vault_audit.notes.note import Note, Span
from vault_audit.notes.outline import ENTRY_BREAK

# The characters of other text that may lie between two lines of a block: in one section, and across a heading.
_GAP_IN_SECTION = 800
_GAP_ACROSS_HEADING = 200
# So many matches side by side are a copy, however little each would prove.
_LINES_OF_A_BLOCK = 3
# A file is a copy of another when this share of its text is.
_SHARE_OF_A_FILE = 0.5


def find_blocks(groups: list[CopyGroup]) -> Iterator[list[CopyGroup]]:
    """The groups that make up each finding."""
    region_of = _regions(copy.at for group in groups for copy in group.copies)
    sharing: defaultdict[Hashable, list[int]] = defaultdict(list)
    for number, group in enumerate(groups):
        sharing[number].append(number)
        for regions in set(combinations([region_of[copy.at] for copy in group.copies[:COPIES_TRIED]], 2)):
            sharing[regions].append(number)
    for numbers in connected([*sharing.values(), *_copied_files(groups)]):
        block = [groups[number] for number in sorted(numbers)]
        if any(group.strong_pairs for group in block) or _count_lines(block) >= _LINES_OF_A_BLOCK:
            yield block


def is_minor(block: list[CopyGroup]) -> bool:
    """Whether it only mentions a thing or two again."""
    return all(group.only_mentions for group in block) and _count_lines(block) < _LINES_OF_A_BLOCK


def is_slight(block: list[CopyGroup]) -> bool:
    """Whether files share no rule, but only a few words, or the agent's introduction with a few words."""
    is_introduced = any(is_introduction(group.copies[0].statement.text) for group in block)
    return all(map(_is_slight, block)) and (is_introduced or _count_lines(block) < _LINES_OF_A_BLOCK)


def is_only_labels(block: list[CopyGroup]) -> bool:
    """Whether a slight block is a label or two. Between memory files a field is a fact, and has one home."""
    texts = [group.copies[0].statement.text for group in block]
    if _count_lines(block) >= _LINES_OF_A_BLOCK or all(copy.in_memory_file for group in block for copy in group.copies):
        return False
    return any(map(is_introduction, texts)) or all(map(is_labelled, texts))


def _is_slight(group: CopyGroup) -> bool:
    copy = group.copies[0]
    if len({one.at.path for one in group.copies}) == 1:
        return False
    return is_introduction(copy.statement.text) or (is_short(copy.statement.text) and not copy.is_rule)


def _count_lines(block: list[CopyGroup]) -> int:
    """A sentence that is copied here and reworded there is one line."""
    return len(list(connected([[copy.at for copy in group.copies] for group in block])))


def _regions(places: Iterable[Span]) -> dict[Span, Span]:
    """For each place, the first of the places that are near it."""
    regions: dict[Span, Span] = {}
    previous = None
    for place in sorted(set(places), key=lambda place: (place.path, place.start)):
        regions[place] = regions[previous] if previous and _is_near(previous, place) else place
        previous = place
    return regions


def _is_near(earlier: Span, later: Span) -> bool:
    """Each `§` entry is added and removed on its own, so no block spans two."""
    if earlier.note is not later.note or later.start - earlier.end > _GAP_IN_SECTION:
        return False
    gap = earlier.note.text[earlier.end : later.start]
    return not ENTRY_BREAK.search(gap) and ("\n#" not in gap or len(gap) <= _GAP_ACROSS_HEADING)


def _copied_files(groups: list[CopyGroup]) -> Iterator[list[int]]:
    numbers: defaultdict[tuple[Note, Note], list[int]] = defaultdict(list)
    copied: Counter[tuple[Note, Note]] = Counter()
    for number, group in enumerate(groups):
        sizes = {copy.at.note: copy.at.size for copy in group.copies[:COPIES_TRIED]}
        for notes in combinations(sizes, 2):
            if group.is_verbatim or not any("\n§" in note.text for note in notes):
                numbers[notes].append(number)
                copied[notes] += min(sizes[note] for note in notes)
    for notes, members in numbers.items():
        shorter = min(len(note.text) - note.front.body_start for note in notes)
        if len(members) >= _LINES_OF_A_BLOCK and copied[notes] >= _SHARE_OF_A_FILE * shorter:
            yield members


def stretches(copies: list[Copy], group_of: dict[Span, CopyGroup]) -> list[Span]:
    """Copies in order, with those that follow each other joined. A statement's second copy starts a new stretch."""
    joined: list[Span] = []
    seen: set[CopyGroup] = set()
    for copy in copies:
        at, group = copy.at, group_of[copy.at]
        if joined and group not in seen and _follows(joined[-1], at):
            joined[-1] = joined[-1]._replace(end=at.end)
        else:
            joined.append(at)
            seen = set()
        seen.add(group)
    return joined


def _follows(earlier: Span, later: Span) -> bool:
    """Whether only markup lies between them."""
    return _is_near(earlier, later) and not any(map(str.isalpha, earlier.note.text[earlier.end : later.start]))
