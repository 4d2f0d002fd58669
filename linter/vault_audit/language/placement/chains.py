"""Tell a chain of steps by its form, whatever its verbs."""

import re

from vault_audit.language.english.verbs import is_action_stem, is_past_form
from vault_audit.language.markup import HIRAGANA
from vault_audit.language.mood import count_past_clauses, without_asides
from vault_audit.language.placement.patterns import has_pattern, named_pattern
from vault_audit.language.placement.procedures import CLAUSE_BREAK, is_action, may_be_action, split_label

_FEWEST_STEPS = 3
# Three bare stages are an order of work, which memory may hold.
_FEWEST_STAGES = 4
_HALF = 0.5
_MOST = 0.6
_MARK = re.compile(r"\((?:\d|[a-f]|i{1,3}|iv|v)\)|(?<![\w.(])(?:[a-f]\)|\d[.)](?!\d))|^ *(?:[-*+] |・)", re.MULTILINE)
_ARROW = re.compile(r"→|->|⇒|=>| > ")
_GERUND = re.compile(r"(?:\b(?:is|means|involves|by|and|then|before|after)|,) ([a-z]{2,})ing\b")


def is_chain_of_steps(text: str) -> bool:
    """Whether three or more things are to be done in turn: marked, between arrows, or clause after clause."""
    return (
        _has_form_of_steps(text)
        and not has_pattern("not_procedure_title", split_label(text)[0])
        and not has_pattern("stance", text.rstrip("。.").replace("like this", ""))
    )


def _has_form_of_steps(text: str) -> bool:
    title, body = split_label(re.sub(r" [-–—](?= )", ":", text, count=1))
    is_announced = has_pattern("announcement", title) or has_pattern("in_order", text)
    if len(stages := _ARROW.split(body.replace(" / ", "→") if is_announced else body)) >= _FEWEST_STAGES:
        is_detailed = bool(title) or any(re.search(r"\S \S|を", stage) for stage in stages)
        return is_announced or (is_detailed and _share_of_steps(stages) >= _HALF)
    if len(items := _MARK.split(text)[1:]) >= _FEWEST_STEPS:
        return _are_marked_steps(items, is_ordered=not re.search(r"^ *[-*+・]", text, re.MULTILINE))
    body = without_asides(body).replace("\n", ";").strip()
    if re.search(f"[{HIRAGANA}]", text):
        return _are_japanese_steps(body, is_announced)
    return _are_gerund_steps(body) or _are_told_in_turn(body) or _are_commands(title, body, is_announced)


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in CLAUSE_BREAK.split(text) if clause.strip()]


def _share_of_steps(items: list[str]) -> float:
    return sum(is_action(item) or has_pattern("verbal_noun", item.strip()) for item in items) / len(items)


def _are_marked_steps(items: list[str], is_ordered: bool) -> bool:
    if any(has_pattern("standing_rule", item) or has_pattern("reading", item) for item in items):
        return False
    return _share_of_steps(items) >= (_HALF if is_ordered else 1)


def _are_gerund_steps(body: str) -> bool:
    """As in "It is made by cutting, folding and gluing". With "or" they are alternatives."""
    stems = _GERUND.findall(body)
    is_means = len(stems) >= _FEWEST_STEPS and has_pattern("means", body)
    return is_means and " or " not in body and any(map(is_action_stem, stems))


def _are_told_in_turn(body: str) -> bool:
    """As in "Photos are culled, then cropped, then exported", or four stages of any kind joined so."""
    if body.count(", then ") + 1 >= _FEWEST_STAGES:
        return True
    stems = re.findall(r"\bthen (?:[a-z]+-)?([a-z]+?)(?:ed|ing)\b", body)
    return len(stems) > 1 and any(map(is_action_stem, stems)) and re.search(r"\b(?:is|are|gets?)\b", body) is not None


def _are_commands(title: str, body: str, is_announced: bool) -> bool:
    """English clauses in the imperative. Separate rules have no occasion, no order and no one thing to act on."""
    if len(clauses := _clauses(body)) < _FEWEST_STEPS:
        return False
    main = [_main_clause(clause) for clause in clauses]
    steps = [clause for clause in main if _is_command(clause)]
    # A verb of speaking gives a manner when it comes first, and a step when it comes last.
    steps += [clause for clause in main[-1:] if has_pattern("telling", clause) and clause not in steps]
    if len(steps) < _FEWEST_STEPS or len(steps) < _MOST * len(list(filter(None, main))):
        return False
    known = sum(map(is_action, steps))
    if is_announced:
        return known > 0
    if not known or all(has_pattern("tool_choice", step) for step in steps[1:]):
        return False
    if has_pattern("sequence", body) or has_pattern("subordinate", title or clauses[0]):
        return True
    is_one_task = bool(title) or any(has_pattern("definite_object", step) for step in steps)
    return known > 1 and is_one_task and not any(has_pattern("standing_rule", step) for step in steps)


def _main_clause(clause: str) -> str:
    """What is left without "when it fails" or "until it clicks", which have a subject of their own."""
    clause = re.sub(r"^(?:You|We|I) |^The \w+ to .* is to ", "", clause)
    if has_pattern("subordinate", clause):
        command = re.search(r"\b[a-z]+ (?:the|an?|it|them)\b.*", clause.split(" ", 2)[-1])
        return command[0] if command and is_action(command[0]) else ""
    return re.split(r" (?:when|until|once|if|so|that|which|while|before|after) ", clause, maxsplit=1)[0]


def _is_command(clause: str) -> bool:
    """A name in code is none, and nor is a state such as "outline drafted"."""
    if re.fullmatch(r"`\S+`\W*", clause) or is_past_form(clause.rstrip(".").rpartition(" ")[2]):
        return False
    is_proper_name = re.fullmatch(r"[A-Z]\w+ [A-Z]\w+", clause) is not None
    return (is_action(clause) or (may_be_action(clause) and not is_proper_name)) and not has_pattern(
        "own_subject", clause
    )


def _are_japanese_steps(body: str, is_announced: bool) -> bool:
    """Clauses that share one topic, and of which none has a subject or a tense of its own."""
    rest = named_pattern("frame").sub("", body)
    rest = re.sub("(?:のうえ|の上|た後|たあと|後)[にで]?、?(?![ぁ-ん])", "し、", rest)
    clauses = _clauses(re.sub("(?<=んで)(?=[一-鿿ァ-ヺ])", "、", rest))
    if len(clauses) < _FEWEST_STEPS or has_pattern("own_subject", rest) or count_past_clauses(rest):
        return False
    if is_announced and _share_of_steps(clauses) >= _HALF:
        return len(clauses) >= _FEWEST_STAGES or "を" in rest
    steps = [clause for clause in clauses if _share_of_steps([clause])]
    return len(steps) >= max(_FEWEST_STEPS, _MOST * len(clauses)) and "を" in rest
