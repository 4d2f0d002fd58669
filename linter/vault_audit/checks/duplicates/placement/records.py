"""Tells a log entry or a passing state from a lasting fact. No sign is enough alone: a fact may have a date."""

import re
from typing import Literal

from vault_audit.checks.duplicates.placement.patterns import has_pattern, placement_pattern
from vault_audit.checks.duplicates.placement.procedures import split_label
from vault_audit.language.english.verbs import action_verbs, is_action_stem
from vault_audit.language.labels import split_labels
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA, without_emphasis
from vault_audit.language.mood import (
    count_past_clauses,
    has_rule_word,
    surely_tells_the_past,
    without_asides,
    without_mentions,
)
from vault_audit.notes.dates import named_days, without_dates

# So many clauses in the past tense tell a story, with or without its date.
_WORDS_OF_A_TITLE = 3
_STORY = 3
_LONGEST_TITLE_WORDS = 5


def passing_kind(line: str) -> Literal["log", "temporary"] | None:
    """Whether a line records an occasion, or gives a result or the state of work in hand."""
    line = without_mentions(line).strip()
    label, _ = split_label(line.replace(" — ", ": ", 1))
    is_title = 0 < len(label.split()) <= _LONGEST_TITLE_WORDS
    if has_rule_word(line) or line.endswith("?") or _is_order(line):
        return None
    # In Chinese the same characters make other words.
    is_chinese = re.search(f"[{KANJI}]", label) and not re.search(f"[{HIRAGANA}{KATAKANA}]", line)
    if is_title and not is_chinese and has_pattern("scratch_title", without_asides(label).strip()):
        return "temporary"
    # After a leading date the first sentence decides, however the entry goes on.
    is_dated = _first_day(line.lstrip("[(【")) == 0
    is_lasting = has_pattern("lasting", _opening(line)) if is_dated else _is_lasting_fact(line)
    if not is_lasting:
        if has_pattern("attempt", line) and not names_a_day(_opening(line)):
            return "temporary"
        if _is_log(line, label if is_title else ""):
            return "log"
        if _is_result(line, label):
            return "temporary"
    # "States: pending, running, failed" names values.
    return "temporary" if _is_in_hand(line) and not (line.count(",") > 1 and _is_list_of_names(line)) else None


def names_a_day(text: str) -> bool:
    return _first_day(text) is not None


def _first_day(text: str) -> int | None:
    """The offset of the first day that the text names, by its date or by a word such as "yesterday"."""
    starts = [day.start for day in named_days(text) if day.is_full or not day.has_year]
    relative = placement_pattern("relative_day").search(text)
    return min([*starts, relative.start()] if relative else starts, default=None)


def _is_lasting_fact(line: str) -> bool:
    return has_pattern("lasting", line) or has_pattern("confirmed", line)


def _is_order(line: str) -> bool:
    order = re.match(r"(\w+) (?:the|an?|all|every|each|your) ", line)
    return order is not None and order[1].lower() in action_verbs()


def _opening(line: str) -> str:
    """The first sentence, without asides: "(confirmed 2026-03-01)" dates a fact, and does not make it an event."""
    return re.split(r"\. |。", re.sub(r"(?<=.)\([^()]*\)(?!:)", "", line), maxsplit=1)[0]


def _is_log(line: str, title: str) -> bool:
    past = count_past_clauses(line)
    happened = past > 0 or has_pattern("outcome", line)
    opening = _opening(line)
    if (day := _first_day(opening)) is not None:
        is_dated_figure = day == 0 and _has_figure(line)
        return happened or is_dated_figure or has_pattern("occasion", opening.partition(":")[0])
    is_story = past >= _STORY and surely_tells_the_past(opening)
    return is_story or (happened and has_pattern("occasion", title))


def _is_result(line: str, label: str) -> bool:
    """Whether it has two of: a time or occasion, the past tense, and a figure."""
    opening = _opening(line)
    is_placed = has_pattern("period", opening) or has_pattern("occasion", label)
    is_past = count_past_clauses(opening) > 0 if is_placed else surely_tells_the_past(opening)
    is_tally = has_pattern("period", label) and re.search(r"\d", line[len(label) :]) is not None
    return is_placed + is_past + _has_figure(opening) >= 2 or is_tally


def _has_figure(line: str) -> bool:
    return has_pattern("figure", without_dates(without_asides(line)))


def _is_in_hand(line: str) -> bool:
    """Whether it says that some work is under way or waiting."""
    doing = placement_pattern("right_now").search(line)
    if doing and is_action_stem(doing["verb"].lower()):
        return True
    # "(pending)" is a remark on one word, and "(not given yet)" an empty field.
    stated = (
        sentence for sentence in without_asides(line).split(". ") if not re.search(r"\b(?:if|when|while)\b", sentence)
    )
    return any(has_pattern("unfinished", sentence) for sentence in stated)


def _is_list_of_names(text: str) -> bool:
    """Whether it is a short title with names after it, as in "Tools: saw, spirit-level"."""
    parts = split_labels(without_emphasis(text))
    is_titled = 0 < len(parts.label.split()) <= _WORDS_OF_A_TITLE
    return is_titled and re.fullmatch(r"[!-+\--~]+(?:[,、] ?[!-+\--~]+)+。?", parts.body) is not None
