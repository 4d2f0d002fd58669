"""Tell a jotting from a standing fact by its tense, its aspect, its title or its figures."""

import re
from collections import Counter
from typing import Literal

from vault_audit.language.english.verbs import is_action_stem, is_past_form
from vault_audit.language.markup import HIRAGANA
from vault_audit.language.mood import (
    count_past_clauses,
    has_rule_word,
    is_instruction,
    surely_tells_the_past,
    without_asides,
    without_mentions,
)
from vault_audit.language.placement.patterns import has_pattern, named_pattern
from vault_audit.language.placement.procedures import split_label

_FEWEST_ITEMS = 3
_ITEM_BREAK = re.compile(r",(?!\d{3})|[;、。\n]|\. | / | and ")
_CLAUSE_BREAK = re.compile(r"[;,.:] | - |[。、—]| (?:and|but|so) ")
_IDENTIFIER = re.compile(r"(?<![\w/.-])[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+(?![\w/=-]|\.\w)", re.ASCII)
_CONDITION = re.compile(r"\b(?:once|after|until|when|if) [^,;.]*", re.IGNORECASE)
# Not a time of day, a version or a part of a name.
_NUMBER = re.compile(r"(?<![\w:.-])\d[\d,]*(?:\.\d+)?(?![\d:-]|\.\d)", re.ASCII)


def jotting_kind(entry: str) -> Literal["log", "temporary", "spec"] | None:
    """What a short entry is, if it is no standing fact."""
    if _lists_parts(entry.replace("`", "")):
        return "spec"
    # A closing "(moved 2026-03-01)" dates a fact; it does not make it an event.
    text = without_asides(without_mentions(entry)).strip()
    kind = _passing_kind(text) if text else None
    if kind == "log" and has_pattern("confirmed", entry) and not has_pattern("day", text):
        return None
    return None if kind is None or _holds_on_every_occasion(text) else kind


def _passing_kind(text: str) -> Literal["log", "temporary"] | None:
    title, body = split_label(re.sub(r" [-–—] |\n|。(?=.)", ": ", text, count=1))
    if _is_write_up(title, body) or has_pattern("hearsay", text):
        return "log"
    if _is_tentative_list(title, body) or _is_tally(text):
        return "temporary"
    if _is_measurement(text) or _is_under_way(text):
        return None if has_pattern("lasting", text) else "temporary"
    return "log" if _is_event(text) else None


def _holds_on_every_occasion(text: str) -> bool:
    """It is a rule, comes round again, or goes on to give advice."""
    if has_rule_word(text.replace("とのこと", "")) or has_pattern("recurring", text) or "?" in text:
        return True
    return any(has_pattern("advice", clause) for clause in _CLAUSE_BREAK.split(text))


def _items(text: str) -> list[str]:
    return [item.strip() for item in _ITEM_BREAK.split(text) if item.strip()]


def _lists_parts(text: str) -> bool:
    """A screen, a message or a table with its parts, or with what is asked of it."""
    items = _items(text)
    if len(items) > 1 and has_pattern("stipulation", text):
        return True
    if len(items) < _FEWEST_ITEMS or not has_pattern("having", text) or is_instruction(items[0]):
        return False
    if any(has_pattern("present", item) and item.isascii() for item in items[1:]):
        return False
    is_designed = has_pattern("interface", items[0]) or has_pattern("structure", items[0])
    return is_designed or has_pattern("parts", items[0]) or len(_IDENTIFIER.findall(text)) > 1


def _is_write_up(title: str, body: str) -> bool:
    """An entry filed under a day, an occasion or a source, whatever its tense."""
    if not title or has_pattern("lasting", title):
        return False
    if has_pattern("report_title", title):
        return not has_pattern("whereabouts", body) and (len(_items(body)) > 1 or not is_instruction(body.strip()))
    # With no number, "Monday:" heads a line of a timetable.
    is_dated = re.search(r"\d", title) and named_pattern("day").match(title)
    if not is_dated and not (has_pattern("occasion", title) and has_pattern("period", title)):
        return False
    return not (has_pattern("lasting", body) or has_pattern("present", body) or is_instruction(body.strip()))


def _is_tentative_list(title: str, body: str) -> bool:
    return len(_items(body)) > 1 and has_pattern("tentative", title) and not has_pattern("present", title)


def _is_tally(text: str) -> bool:
    """Several things, each with an amount of the same kind: quotes, takings or standings."""
    if len(_NUMBER.findall(text)) < _FEWEST_ITEMS:
        return False
    units = Counter(re.sub(r"[\d.,万千]", "", amount) for amount in named_pattern("amount").findall(text))
    return max(units.values(), default=0) >= _FEWEST_ITEMS and not has_pattern("present", text)


def _is_measurement(text: str) -> bool:
    """Figures for one time or one trial, with no verb to say that they still hold."""
    if not _NUMBER.search(text) or has_pattern("present", text):
        return False
    if len(named_pattern("period").findall(text)) > 1:
        return True
    head = _items(text)[0]
    rest = named_pattern("period").sub("", named_pattern("day").sub("", text))
    has_figures = len(_NUMBER.findall(rest)) > 1
    if has_pattern("day", head) or has_pattern("period", head):
        return has_figures or has_pattern("amount", rest) or has_pattern("figure", rest)
    return has_pattern("trial", head) and (has_figures or has_pattern("occasion", head.partition(":")[0]))


def _is_under_way(text: str) -> bool:
    """The perfect, the progressive or the future, or a point reached in the work."""
    # With a word in -s after it, the -ing form is a subject: "Renaming the file breaks its links".
    doing = re.match(r"([A-Z][a-z]+)ing (?:the|an?|our|my) (?![^,;]*(?:s|n't|can|may|will|ould) \w)", text)
    return (doing is not None and is_action_stem(doing[1].lower())) or has_pattern("aspect", _CONDITION.sub("", text))


def _is_event(text: str) -> bool:
    """It tells what happened, and neither what follows from that nor how things have stood since."""
    tells_the_past = _ends_in_the_past(text) if re.search(f"[{HIRAGANA}]", text) else _opens_in_the_past(text)
    return tells_the_past and not any(has_pattern(sign, text) for sign in ("lasting", "biography", "lasting_result"))


def _ends_in_the_past(text: str) -> bool:
    first, *_, last = text.rstrip("。").split("。") * 2
    is_past = has_pattern("completed", first) or has_pattern("completed", last)
    return is_past and not is_instruction(last) and not has_pattern("present", last)


def _opens_in_the_past(text: str) -> bool:
    """The first clause, or the first after a title. A later one gives the background to a fact."""
    title, body = split_label(text)
    for clause in (_CLAUSE_BREAK.split(part.strip())[0] for part in (title, body)):
        if _has_past_tense(clause):
            return not has_pattern("present", text)
    return False


def _has_past_tense(clause: str) -> bool:
    """As "Fixed the pump" has. "Hosted on Fly" and "Node pinned to 20" have a participle, which describes."""
    if not count_past_clauses(clause):
        return re.search(r" (?:was|were) (?:an?|the) ", clause) is not None
    if surely_tells_the_past(clause) or has_pattern("active_past", clause):
        return True
    return is_past_form(clause.split()[0].lower()) and not has_pattern("participle", clause)
