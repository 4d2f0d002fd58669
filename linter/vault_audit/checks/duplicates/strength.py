"""How much matching sentences prove. Each pair has a weight, in words, and a copy needs a certain total."""

from functools import lru_cache

from vault_audit.checks.duplicates import subjects
from vault_audit.checks.duplicates.corpus import Copy
from vault_audit.checks.duplicates.pairs import Pair
from vault_audit.language.sentences import is_statement
from vault_audit.notes.note import Note

# From so many shared words on, two sentences say the same whatever stands around them.
WORDS_BEYOND_CHANCE = 6
_WORDS_OF_A_RULE, _WORDS_OF_A_FACT = 2.5, 4
# The weight that makes a copy: in two always-read files or `§` entries; in a file that is read on demand, which has to
# stand alone; and within one file, whose sections name the same things again.
_IN_TWO_FILES, _ON_DEMAND, _IN_ONE_FILE = 4.5, 6, 7
# With more sentences than this word for word, a passage was pasted into a skill.
_MOST_RESTATED = 5
# A rule counts for more than a fact, and a pair that proves nothing alone for less.
_RULE, _WEAK = 4 / 3, 1 / 3
# A file of instructions sums up and stresses its own points in other words. Memory just piles up.
_RESTATED = 1 / 2
# A sentence with less than this share of its words in the other is mostly about something else.
_PART_OF_A_SENTENCE = 0.4


def is_copy(pairs: list[Pair]) -> bool:
    """Whether pairs that stand together in the same two places are worth a warning."""
    is_enough = sum(map(weight, pairs)) >= needed_weight(pairs[0])
    return is_enough or any(_is_whole_line(one) or _is_whole_fact(one) for one in pairs)


def needed_weight(pair: Pair) -> float:
    is_surely_read = all(side.is_always and not side.reading.is_inferred for side in pair.sides)
    return _IN_ONE_FILE if is_within_one_text(pair) else _IN_TWO_FILES if is_surely_read else _ON_DEMAND


def is_restated_on_demand(pairs: list[Pair]) -> bool:
    """Whether a skill or a manual only applies what is always read, in its own words or in a few sentences.

    Such a copy costs nothing in a prompt. It does matter where the other stands in a memory file with a limit.
    """
    roles = [{side.reading.role for side in pair.sides if not side.is_always} & {"skill", "manual"} for pair in pairs]
    if not all(roles) or any(
        side.in_memory_file and has_entries(side.at.note) for pair in pairs for side in pair.sides
    ):
        return False
    verbatim = {pair.first.statement.key for pair in pairs if pair.kind == "verbatim"}
    # A manual is read in most sessions.
    return len(verbatim) <= (0 if any("manual" in one for one in roles) else _MOST_RESTATED)


def is_within_one_text(pair: Pair) -> bool:
    """Whether both sides are in one file, and that is not a file of `§` entries."""
    return pair.in_one_file and not has_entries(pair.first.at.note)


@lru_cache(maxsize=16)
def has_entries(note: Note) -> bool:
    return "\n§\n" in note.text


def is_weak(pair: Pair) -> bool:
    """Whether it counts only as a line of a block: a label, a path, a pointer, or words about something else."""
    if pair.kind == "loose" or not all(is_statement(side.text) for side in pair.sides):
        return True
    if all(map(subjects.speaks_of_its_file, pair.sides)) or subjects.are_in_other_scopes(*pair.sides):
        return True
    if pair.overlap.of_longer < _PART_OF_A_SENTENCE and not all(side.in_memory_file for side in pair.sides):
        return True
    if pair.in_one_file:
        if pair.overlap.size < _IN_ONE_FILE and subjects.have_other_labels(*pair.sides):
            return True
    elif any(subjects.points_to(one, other) or subjects.is_log_entry(one) for one, other in pair.both_ways):
        return True
    are_fields = all(map(subjects.is_field, pair.sides))
    may_be_forms = are_fields and (pair.in_one_file or all(side.reading.role == "vault" for side in pair.sides))
    if may_be_forms and subjects.are_in_like_forms(*pair.sides):
        return True
    return pair.overlap.size < WORDS_BEYOND_CHANCE and _may_be_chance(pair, are_fields)


def _may_be_chance(pair: Pair, are_fields: bool) -> bool:
    """Whether a few shared words are better explained by their place than by a copy."""
    if any(map(subjects.leans_on_its_passage, pair.sides)) or (are_fields and subjects.are_parts_of_forms(*pair.sides)):
        return True
    if pair.kind == "verbatim":
        return False
    if not all(side.is_indexed for side in pair.sides):
        return pair.overlap.of_longer < 1  # the steps of a skill apply a rule in its words
    is_running_prose = not any(side.is_whole_passage or side.in_memory_file or side.is_rule for side in pair.sides)
    return is_running_prose and pair.overlap.size < _WORDS_OF_A_FACT


def is_certain(pair: Pair) -> bool:
    """Whether a whole rule or fact is surely read twice, word for word."""
    one, other = pair.sides
    if pair.kind != "verbatim" or is_weak(pair) or not is_copy([pair]):
        return False
    if one.in_memory_file and other.in_memory_file:
        is_whole = not is_within_one_text(pair) or subjects.are_in_one_list(one, other)
    else:
        is_costly = one.in_memory_file or other.in_memory_file or pair.overlap.size >= WORDS_BEYOND_CHANCE
        is_whole = not pair.in_one_file and (one.is_rule or is_costly)
    return is_whole and all(map(_is_surely_a_rule_there, pair.sides))


def weight(pair: Pair) -> float:
    """The shared words, less as far as either sentence has others. The shorter one is the one that could go."""
    size, of_shorter, of_longer, _ = pair.overlap
    words = size * (2 * of_shorter + of_longer) / 3
    if pair.in_one_file and pair.kind != "verbatim" and not pair.first.in_memory_file:
        words *= _RESTATED
    return words * (_WEAK if is_weak(pair) else _RULE if any(side.is_rule for side in pair.sides) else 1)


def _is_whole_line(pair: Pair) -> bool:
    """Whether a whole line is copied word for word. That is a copy with less weight, if it is more than a phrase."""
    from vault_audit.language.compare.words import words_of

    one, other = pair.sides
    if pair.kind != "verbatim" or is_weak(pair) or "cell" in (one.passage.block.kind, other.passage.block.kind):
        return False
    is_equal = one.passage.text == other.passage.text
    if not (is_equal or one.is_whole_passage or other.is_whole_passage):
        return False
    if one.in_memory_file and other.in_memory_file:
        return is_equal or not is_within_one_text(pair)
    size = words_of(one.passage.text).size if is_equal else pair.overlap.size
    return not pair.in_one_file and size >= (_WORDS_OF_A_RULE if one.is_rule else _WORDS_OF_A_FACT)


def _is_whole_fact(pair: Pair) -> bool:
    """Whether all words of an entry in one memory file stand in a sentence of the other."""
    shorter = min(pair.sides, key=lambda side: side.at.size)
    is_in_both = all(side.in_memory_file for side in pair.sides) and not pair.in_one_file
    is_inside = pair.overlap.of_shorter == 1 and pair.overlap.size >= _WORDS_OF_A_RULE
    return is_in_both and is_inside and shorter.is_whole_passage and not is_weak(pair)


def _is_surely_a_rule_there(copy: Copy) -> bool:
    """Whether it stands as a rule of its own, and is surely read.

    A sample or a table may quote a rule, a skill may need it as a step, and a start-up list may be misread.
    """
    block = copy.passage.block
    if block.kind not in ("item", "paragraph") or copy.reading.is_inferred or copy.reading.role == "manual":
        return False
    is_step = block.numbered or copy.at.note.text.endswith("] ", 0, copy.passage.span.start)
    return copy.is_always or (copy.is_whole_passage and not is_step)
