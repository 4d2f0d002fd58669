"""Two statements about one thing that cannot both hold."""

import re
from collections.abc import Iterator
from functools import partial

from vault_audit.checks.duplicates import subjects
from vault_audit.checks.duplicates.corpus import in_order
from vault_audit.checks.duplicates.host_names import names_a_host
from vault_audit.checks.duplicates.keep_options import keep_options, value_options
from vault_audit.checks.duplicates.pairs import Pair, find_pairs
from vault_audit.checks.duplicates.strength import WORDS_BEYOND_CHANCE
from vault_audit.checks.model import Context, KeepOption, Problem, Related
from vault_audit.grouping import connected
from vault_audit.language.mood import is_instruction, without_asides
from vault_audit.language.sentences import is_statement
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.workspace.workspace import Workspace

_WORDS_OF_A_REVERSAL = 4


def check(context: Context) -> Iterator[Problem]:
    pairs = [pair for pair in context.shared(find_pairs) if pair.is_conflict and _is_about_one_thing(pair)]
    pair_at = {copy.at: pair for pair in reversed(pairs) for copy in pair.sides}
    copy_at = {copy.at: copy for pair in pairs for copy in pair.sides}
    for places in connected([(pair.first.at, pair.second.at) for pair in pairs]):
        pair = pair_at[places[0]]
        rest = in_order(copy_at[at] for at in places if at not in (pair.first.at, pair.second.at))
        yield Problem(
            pair.first.at,
            _message(pair),
            related=[
                Related(pair.second.at, Message("other-side")),
                *(Related(copy.at, Message("also")) for copy in rest),
            ],
            identity="\n".join(sorted(copy.statement.key for copy in pair.sides)),
            subject=context.workspace.root,
            weight=len(places),
            cost=sum(at.size for at in places),
            keep_options=partial(_keep_options, context.workspace, pair),
        )


def _keep_options(workspace: Workspace, pair: Pair) -> list[KeepOption]:
    sides = [side.at for side in pair.sides]
    values = [_quote(at, value) for at, value in zip(sides, pair.values, strict=True) if value]
    if len(values) == len(sides) and not set(values) & set(sides):
        return value_options(sides, values)
    return keep_options(workspace, [[at] for at in sides])


def _is_about_one_thing(pair: Pair) -> bool:
    one, other = pair.sides
    if pair.kind == "conflict" and not all(is_statement(side.text) for side in pair.sides):
        return False
    if subjects.are_in_other_scopes(one, other):
        return False
    if any(map(subjects.is_record, pair.sides)) or all(map(subjects.speaks_of_its_file, pair.sides)):
        return False
    if pair.values == ("", "") and _has_negation_above(pair):
        return False
    if not pair.has_one_reader and any(map(names_a_host, pair.values)):
        return False  # each host has its own folder and model
    if {one.reading.role, other.reading.role} == {"soul", "user"} and all(map(subjects.is_field, pair.sides)):
        return False  # the agent has a name, and so has the user
    if pair.kind == "two-values":
        return True
    if pair.in_one_file:
        return _is_said_twice_in_one_file(pair)
    if all(_is_enumeration(side.text) for side in pair.sides) and not re.search(r"\d|^$", pair.values[0]):
        return False  # another item in a list excludes nothing
    # A value may be that of the thing in the heading. A reversed rule needs fewer words to stand by itself.
    is_reversed_rule = not all(pair.values) and (one.is_rule or other.is_rule)
    is_whole = pair.overlap.size >= (_WORDS_OF_A_REVERSAL if is_reversed_rule else WORDS_BEYOND_CHANCE)
    return is_whole or not (
        subjects.have_other_subjects(one, other) or any(map(subjects.leans_on_its_passage, pair.sides))
    )


def _is_enumeration(text: str) -> bool:
    return len(re.findall(r"[,、] ?\D| / ", text)) > 1


def _is_said_twice_in_one_file(pair: Pair) -> bool:
    """Whether both sides are entries under one subject.

    A contrast in a table, in prose or under two headings is a list of cases.
    """
    one, other = pair.sides
    kinds = {side.passage.block.kind for side in pair.sides}
    is_entry = (kinds == {"item"} and (one.is_rule or all(pair.values))) or (one.in_memory_file and "cell" not in kinds)
    return is_entry and subjects.context_of(one) == subjects.context_of(other)


def _has_negation_above(pair: Pair) -> bool:
    """Whether a negation stands in a label, heading or lead-in, from where it may or may not reach the rule."""
    from vault_audit.language.compare.words import has_negation

    for one, other in pair.both_ways:
        # Two lists of faults agree, whether or not each has a heading that forbids them.
        if one.statement.prohibited and (other.statement.prohibited or not is_instruction(without_asides(other.text))):
            return True
    plain = (side for side in pair.sides if not (side.statement.prohibited or has_negation(side.text)))
    above = [text for side in plain for text in subjects.context_of(side)]
    return any(map(has_negation, [*above, *(subjects.label_of(side.text) for side in pair.sides)]))


def _message(pair: Pair) -> Message:
    other = FilePath(pair.second.at.path)
    if not all(pair.values):
        return Message("polarity", other=other)
    here, there = (_quote(side.at, value) for side, value in zip(pair.sides, pair.values, strict=True))
    return Message("value", other=other, here=here, there=there)


def _quote(statement: Span, words: str) -> Span:
    """The words as the file has them, or the whole statement if they are not side by side."""
    start = statement.text.lower().find(words.lower()) if len(statement.text.lower()) == statement.size else -1
    return (
        statement if start < 0 else statement.note.span(statement.start + start, statement.start + start + len(words))
    )
