"""How much two matching sentences prove. Many match without being a second copy of a rule."""

import re
from enum import IntEnum
from typing import TYPE_CHECKING

from vault_audit.checks.duplicates.corpus import Copy
from vault_audit.checks.duplicates.subjects import are_about_other_things
from vault_audit.language.mood import (
    has_rule_word,
    is_instruction,
    lacks_a_subject,
    opens_with_pronoun,
    surely_tells_the_past,
)
from vault_audit.language.shapes import has_status_mark, is_list_of_names, is_quotation, without_examples
from vault_audit.notes.note import Span
from vault_audit.notes.outline import ENTRY_BREAK
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.language.compare.matching import SentenceMatch

# Sizes are in bytes, which are fair to Japanese.
_SHORTEST_AMONG_OTHERS = 28
_SHORTEST_IN_SKILL = 24
_SHORTEST_IN_A_CELL = 24
_SHORTEST_IN_A_NOTE = 40
# How far from a short form the file with the full one may be named.
_REACH = 1500
# Content words. Fewer than the first are a phrase; from the second on, no two sentences share them by chance.
_WORDS_OF_A_RULE = 3
_WORDS_BEYOND_CHANCE = 5
# So many say all that a sentence has to say, whatever stands around it.
_WORDS_OF_A_WHOLE_FACT = 9
_SHARE_OF_A_SENTENCE = 0.55
_REFERENCE = r"\[\[[^\]]+\]\]|\[[^\]]*\]\([^)]*\)|`[^` ]*(?:/[^` ]*|\.[a-z]{1,5})`|[\w./-]+\.md\b"
_DATE = r"20\d\d[-/年]\d\d?[-/月]\d"


class Evidence(IntEnum):
    """What a match shows about two statements."""

    # They are about different things.
    NONE = 0
    # It counts only among other matches, as a line of a copied block.
    WEAK = 1
    # Both speak of one thing, and may each have a reason to. It is `info`, unless in a copied block.
    MENTION = 2
    STRONG = 3


def weigh_copy(workspace: Workspace, first: Copy, second: Copy) -> Evidence:
    if are_about_other_things(workspace, first, second):
        return Evidence.NONE
    is_weak = any(
        _is_no_rule_by_itself(one, other) or _names(_around(one), other) or _is_a_few_words_of_prose(one)
        for one, other in ((first, second), (second, first))
    )
    return Evidence.WEAK if is_weak else Evidence.STRONG


def weigh_rewording(workspace: Workspace, first: Copy, second: Copy, match: "SentenceMatch") -> Evidence:
    if are_about_other_things(workspace, first, second):
        return Evidence.NONE
    is_weak = _share_only_a_phrase(first, second, match) or _share_only_examples(first, second, match)
    is_weak = is_weak or any(
        (_is_no_rule_by_itself(one, other) and match.shared < _WORDS_OF_A_WHOLE_FACT)
        or _points_to(one, other)
        or _is_diary(one)
        or _is_a_detail_in_a_skill(one, other, match)
        for one, other in ((first, second), (second, first))
    )
    if is_weak:
        return Evidence.WEAK
    return Evidence.MENTION if _is_a_second_mention(first, second, match) else Evidence.STRONG


def _is_a_second_mention(first: Copy, second: Copy, match: "SentenceMatch") -> bool:
    """Status notes, and the sections of a long file, name the same things again; and a path is many words."""
    if not match.has_same_words and _share_little_but_a_path(first, second):
        return True
    both_ways = (first, second), (second, first)
    if any(_is_material_of_a_skill(*pair) or _only_names_its_subject(*pair) for pair in both_ways):
        return True
    if first.at.path == second.at.path and (_is_status(first) or _is_status(second)):
        return True
    if (first.is_rule and second.is_rule) or match.shared >= _WORDS_OF_A_WHOLE_FACT:
        return False
    if first.source.is_listed or second.source.is_listed or any(_is_a_fact_for_a_skill(*pair) for pair in both_ways):
        return True
    if {first.source.role, second.source.role} in ({"soul", "user"}, {"soul"}):
        # A persona and a profile each describe the work that the two share, and an identity card sums up a persona.
        return not _is_one_within_the_other(first, second)
    headings = {copy.statement.passage.heading for copy in (first, second)}
    return first.at.path == second.at.path and len(headings) > 1 and not match.has_same_words


def _is_material_of_a_skill(copy: Copy, other: Copy) -> bool:
    """What a skill needs in order to stand alone: a row, a tick box, a quotation, names, or the detail of a fact."""
    if copy.source.role != "skill":
        return False
    text = copy.statement.text
    is_tick_box = copy.at.note.text.endswith("[ ] ", 0, copy.statement.passage.span.start)
    if is_tick_box or is_quotation(text) or is_list_of_names(text):
        return True
    if copy.statement.passage.block.kind == "cell":
        return not copy.is_rule
    return _is_much_shorter(other, copy) and not other.is_rule


def _is_a_fact_for_a_skill(copy: Copy, other: Copy) -> bool:
    """Whether a skill only repeats a fact that it works with, such as an account or a server."""
    return copy.source.role == "skill" and not (copy.is_rule or other.is_rule or _credits(copy, other))


def _only_names_its_subject(copy: Copy, rule: Copy) -> bool:
    """A list of things does not restate a rule about one of them."""
    return rule.is_rule and is_list_of_names(copy.statement.text) and not is_list_of_names(rule.statement.text)


def _is_much_shorter(copy: Copy, other: Copy) -> bool:
    return len(copy.statement.text.encode()) < _SHARE_OF_A_SENTENCE * len(other.statement.text.encode())


def _is_status(copy: Copy) -> bool:
    """A line that is ticked off, or that tells of the day in its heading."""
    if has_rule_word(copy.statement.text):
        return False
    is_of_a_day = re.search(_DATE, copy.statement.passage.heading) is not None and not copy.is_rule
    return is_of_a_day or has_status_mark(copy.statement.text)


def _share_only_examples(first: Copy, second: Copy, match: "SentenceMatch") -> bool:
    """Two rules may be about the same things, and say something else of them."""
    from vault_audit.language.parse import parse_sentence

    texts = [first.statement.text, second.statement.text]
    bare = list(map(without_examples, texts))
    if bare == texts or match.has_same_words:
        return False
    ours, theirs = (parse_sentence(text).core for text in bare)
    return 2 * len(ours & theirs) < match.shared and not (ours <= theirs or theirs <= ours)


def _is_one_within_the_other(first: Copy, second: Copy) -> bool:
    from vault_audit.language.parse import parse_sentence

    ours, theirs = (parse_sentence(copy.statement.text).core for copy in (first, second))
    return ours <= theirs or theirs <= ours


def _share_little_but_a_path(first: Copy, second: Copy) -> bool:
    from vault_audit.language.parse import parse_sentence

    texts = first.statement.text, second.statement.text
    if set(re.findall(_REFERENCE, texts[0])).isdisjoint(re.findall(_REFERENCE, texts[1])):
        return False
    ours, theirs = (parse_sentence(re.sub(_REFERENCE, " ", text)).core for text in texts)
    return len(ours & theirs) <= _WORDS_OF_A_RULE and ours != theirs


def _is_no_rule_by_itself(copy: Copy, other: Copy) -> bool:
    is_sample = is_quotation(copy.statement.text) and (other.source.is_listed or other.source.role == "skill")
    return is_sample or _is_index_row(copy) or leans_on_its_passage(copy, other)


def leans_on_its_passage(copy: Copy, other: Copy) -> bool:
    """Whether its subject is elsewhere, as in "It is waiting for approval"."""
    text = copy.statement.text
    if copy.opens_passage:
        # "This is loaded every session" speaks of the file that it is in.
        return re.match(r"(?i)\W*(?:this (?:is|file|note)\b|この(?:ファイル|ノート))", text) is not None
    is_personal = re.match(r"(?i)\W*(?:s?he|his|her)\b", text) is not None
    if is_personal or (lacks_a_subject(text) and not is_instruction(text)):
        # Between files that is the user; within one it is whoever each entry names.
        return copy.at.path == other.at.path or not (copy.in_memory_file and other.in_memory_file)
    return opens_with_pronoun(text)


def _is_index_row(copy: Copy) -> bool:
    """A row or bullet that says what another file is for."""
    passage = copy.statement.passage
    if passage.block.kind != "cell":
        return re.match(rf"[*_]*(?:{_REFERENCE})[*_]*\s*(?:[:：—–(（]|-+ )", passage.text[:_REACH]) is not None
    if is_instruction(copy.statement.text):
        return False
    note, start, end = copy.at.note.line_at(copy.at.start)
    row = note.text[start : min(end, start + _REACH)]
    return any(re.fullmatch(_REFERENCE, cell.strip(" *")) for cell in row.split("|"))


def _is_a_few_words_of_prose(copy: Copy) -> bool:
    text = copy.statement.text
    if copy.statement.passage.block.kind == "cell" and len(text.encode()) < _SHORTEST_IN_A_CELL:
        return True  # its row says what it is about
    shortest = _SHORTEST_IN_A_NOTE if copy.source.is_listed else 0 if copy.is_whole_passage else _SHORTEST_AMONG_OTHERS
    return len(text.encode()) < shortest and not copy.is_rule


def _is_diary(copy: Copy) -> bool:
    return not copy.in_memory_file and surely_tells_the_past(copy.statement.text) and not copy.is_rule


def _is_a_detail_in_a_skill(copy: Copy, other: Copy, match: "SentenceMatch") -> bool:
    """A skill should stand alone, and a prompt's sentence that says much more could not be dropped for it."""
    if copy.source.role != "skill" or match.has_same_words or _credits(copy, other):
        return False
    return _is_much_shorter(copy, other)


def _credits(copy: Copy, other: Copy) -> bool:
    """Under "Rules (from SOUL.md)" stands a copy, and no pointer."""
    source = re.escape(paths.name(other.at.path))
    return re.search(rf"(?i:\bfrom) \W?{source}|{source}\W? ?(?:より|から)", copy.statement.passage.heading) is not None


def _share_only_a_phrase(first: Copy, second: Copy, match: "SentenceMatch") -> bool:
    both = (first, second)
    if not (match.is_direct or match.has_same_words) and match.shared <= _WORDS_OF_A_RULE:
        return True
    if any(copy.source.role == "skill" for copy in both):
        # A skill's checklist rightly names, in a few words, the steps that an overview lists.
        return min(len(copy.statement.text.encode()) for copy in both) < _SHORTEST_IN_SKILL
    if match.shared >= _WORDS_BEYOND_CHANCE:
        return False
    if any(copy.source.is_listed for copy in both):
        return not all(copy.is_rule for copy in both) and not (match.has_same_words and match.shared > _WORDS_OF_A_RULE)
    is_running_prose = not any(copy.is_whole_passage or copy.in_memory_file or copy.is_rule for copy in both)
    return is_running_prose and match.shared <= _WORDS_OF_A_RULE


def _points_to(copy: Copy, other: Copy) -> bool:
    """Whether it is a short form that names the file with the full one."""
    if _credits(copy, other):
        return False
    if _names(_around(copy), other):
        return True
    if _names(copy.statement.text, other) and not _names(other.statement.text, other):
        return True
    return other.source.role in ("vault", "rule-note", "skill") and _names(_section_above(copy.at), other)


def _around(copy: Copy) -> str:
    """The rest of its bullet or paragraph, and the line that introduces it."""
    passage = copy.statement.passage
    start, end = copy.at.start - passage.span.start, copy.at.end - passage.span.start
    return (
        f"{passage.heading[:_REACH]} {passage.text[max(start - _REACH, 0) : start]} {passage.text[end : end + _REACH]}"
    )


def _section_above(at: Span) -> str:
    above = ENTRY_BREAK.split(at.note.text[max(at.start - _REACH, 0) : at.start])[-1]
    return re.split(r"(?m)^#{1,6} ", above)[-1]


def _names(text: str, copy: Copy) -> bool:
    """Whether a text names the file, or the skill, that a copy is in."""
    path = paths.composed(copy.at.path)
    if copy.source.role == "skill":
        name = re.escape(paths.name(paths.parent(path)))
        return re.search(rf"[`/\[]{name}(?![\w-])|(?<![\w-]){name}[`*]* ?(?:skill|スキル)", text) is not None
    return paths.name(path) in text or f"[[{paths.stem(path)}" in text
