"""Tell a procedure from a list of rules, an answer style, a reading list or a one-line order of work."""

import re
from collections.abc import Iterable

from vault_audit.checks.duplicates.placement.patterns import has_pattern
from vault_audit.language.english.tokens import is_grammar_word
from vault_audit.language.english.verbs import action_verbs, word_class
from vault_audit.language.markup import BULLET, HIRAGANA, ITEM_NUMBER

_ITEM = re.compile(rf"^( *)(?:({ITEM_NUMBER})|{BULLET})(?:\[[ xX]\] )?(.*)", re.MULTILINE)
INLINE_NUMBER = re.compile(
    r"(?:\bstep ?\d\W|(?:手順|ステップ)\d\W?|\(\d\)|\([a-f]\) |(?<![\w.])\d[.)](?!\d))", re.IGNORECASE
)
_LEADING_ADVERB = re.compile(
    r"^\W*(?:(?:and|then|first|next|finally|now|afterwards|after that|lastly)\b\W*)*", re.IGNORECASE
)
_STEP_BREAK = re.compile(
    r"[,;、。]|\. | (?:and then|and|then|followed by) |(?<=[てで]から)|(?<=うえで)"
    r"|(?<=[しっいえけめ]て)(?=[一-鿿ァ-ヺA-Za-z])"
)
# Plain, polite and continuative endings of a verb, or a verbal noun after its object.
_JAPANESE_ACTION = re.compile(
    r"(?:[うくぐすつぶむる]|[しきぎちびみりえけげせてべめれ]|んで|[てで]から|たら|うえで|ください|[をにへで][^ぁ-ん]{2,8}|[一-鿿]い)\W*$"
)
# Any word before "the" or "it" is a verb, unless its ending or its class says otherwise.
_VERB_AND_OBJECT = re.compile(
    r"(?!(?:to|for|in|on|at|of|with|from|by|as|if|when|before|after|or|but|not|all|be|keep|tell|treat|respect|protect)\b)"
    r"[a-z-]+(?<![^s]s)(?<!ed)(?<!ing) (?:(?:in|up|out|off) )?(?:the|an?|it|them|each)\b"
)
_PLAIN_WORD = re.compile(r"([a-z-]{3,})(?<![^s]s)(?<!ed)(?<!ing)(?<!ly) \w")
_SETTING = re.compile(r"[^:]{1,30}: *`?[^\s`]+`?")
_GERUND_STEP = re.compile(r"(?:\b(?:means|involves|by|and|then)|,) [a-z]+ing (?!and\b)[\w`]")
_ORDER_WORD = re.compile(
    r"\b(?:first|then|next|finally|lastly)\b|まず|最初に|次に|それから|続いて|終わったら|最後に", re.IGNORECASE
)
COMMAND = re.compile(r"`[a-z.][\w./-]* [^`]+`")

_FEWEST_STEPS = 3
# So many steps need no title or number to show that they are in order.
_MANY_STEPS = 4
_LONGEST_LABEL = 60
# Shares of a list's items.
_SOME = 0.3
_HALF = 0.5
_MOST = 0.6
_TWO_THIRDS = 0.66
_NEARLY_ALL = 0.75


def is_procedure(entry: str, heading: str) -> bool:
    items = list(_ITEM.finditer(entry))
    outer = [item for item in items if len(item[1]) == len(items[0][1])]
    if len(outer) >= _FEWEST_STEPS:
        title = entry[: items[0].start()].strip() or heading
        is_ordered = bool(outer[0][2]) or "[ ] " in outer[0][0]
        # Bullets under a heading on any other subject are rules about it.
        if not is_ordered and title and title == heading and not has_pattern("procedure_title", title):
            return False
        return _is_list_of_steps([item[3] for item in outer], title, numbered=is_ordered)
    if len(outer) > 1 and not outer[0][2]:
        return False
    line = " ".join((_ITEM.sub(r"\3", entry)).split())
    # Only the first number of a list on one line is a list marker.
    title, *steps = INLINE_NUMBER.split(entry if len(items) == 1 else line)
    if len(steps) >= _FEWEST_STEPS:
        return _is_list_of_steps([step.strip(" ,、。.") for step in steps], title or heading, numbered=True)
    return _is_run_of_steps(line)


def _is_list_of_steps(items: list[str], title: str, numbered: bool) -> bool:
    if _is_other_list(items, title):
        return False
    actions = len(_steps_among(items)) / len(items)
    if has_pattern("procedure_title", title):
        return actions >= _HALF or (numbered and not any(item.isascii() for item in items))
    rules = _share_with("standing_rule", items)
    if not numbered:
        return len(items) >= _MANY_STEPS and actions == 1 and rules == 0
    if len(items) >= _MANY_STEPS and _share_with("verbal_noun", items) >= _NEARLY_ALL:
        return True
    # Japanese steps are often bare nouns, which cannot be told from things.
    return actions >= (_TWO_THIRDS if items[0].isascii() else _HALF) and rules <= _HALF


def _is_other_list(items: list[str], title: str) -> bool:
    """Whether it lists principles, settings, notes to read, or a manner."""
    runs_commands = has_pattern("procedure_title", title) and _share(map(COMMAND.search, items)) >= _HALF
    if has_pattern("not_procedure_title", title) and not runs_commands:
        return True
    if _share(map(_SETTING.fullmatch, items)) > _HALF:
        return True
    return _share_with("reading", items) >= _HALF or _share_with("stance", items) > _SOME


def _is_run_of_steps(line: str) -> bool:
    label, body = split_label(line)
    if has_pattern("not_procedure_title", label) or has_pattern("stance", line.rstrip("。.")):
        return False
    if not label and has_pattern("habit", line):
        return False
    stages = re.split(r"→|->|⇒", body)
    if len(stages) > 1:
        return _are_stages_steps(stages, label)
    clauses = [clause.strip() for clause in _STEP_BREAK.split(body) if clause.strip()]
    steps = [clause for clause in _steps_among(clauses) if re.search(rf" |[{HIRAGANA}]", clause)]
    return _announces_steps(label, body, clauses, steps) or _is_mostly_steps(line, label, clauses, steps)


def split_label(line: str) -> tuple[str, str]:
    """The label before a colon, or "", and the rest. The colon of a time, a URL or code ends no label."""
    label, colon, body = line.replace(" = ", ": ", 1).partition(":")
    is_label = colon and len(label) <= _LONGEST_LABEL and not label.endswith("`")
    return (label, body) if is_label and not (body[:1].isdigit() or body.startswith("//")) else ("", line)


def _are_stages_steps(stages: list[str], label: str) -> bool:
    """Whether the stages between arrows have objects or commands, or are many. Bare ones are an order of work."""
    detailed = [stage for stage in stages if _is_action(stage) and re.search(r"\S \S|[をにへで]", stage.strip())]
    is_long_chain = not label and len(stages) > _MANY_STEPS and all(re.fullmatch(r"[\w -]+", one) for one in stages)
    if len(detailed) >= _FEWEST_STEPS or is_long_chain:
        return True
    named = [stage for stage in stages if has_pattern("verbal_noun", stage) and len(stage.strip()) > 3]
    return bool(label) and len(stages) >= _MANY_STEPS and len(named) >= _FEWEST_STEPS


def _announces_steps(label: str, body: str, clauses: list[str], steps: list[str]) -> bool:
    """Whether a title, or words of order, say that steps follow."""
    if has_pattern("steps_title", label) and len(clauses) >= _MANY_STEPS:
        return True
    other_steps = len(COMMAND.findall(body)) + sum(has_pattern("verbal_noun", clause) for clause in clauses)
    if has_pattern("procedure_title", label) and len(steps) + other_steps >= _FEWEST_STEPS:
        return True
    if len(_GERUND_STEP.findall(body)) >= _MANY_STEPS:
        return True
    return any(map(_has_object, steps)) and len(_ORDER_WORD.findall(body)) >= _FEWEST_STEPS


def _is_mostly_steps(line: str, label: str, clauses: list[str], steps: list[str]) -> bool:
    if len(steps) < _FEWEST_STEPS or len(steps) < _MOST * len(clauses):
        return False
    # "Listen, think, then advise" is a manner; steps act on something.
    if not label and len(steps) < _MANY_STEPS and not any(map(_has_object, steps)):
        return False
    if has_pattern("procedure_title", label) or has_pattern("sequence", line):
        return True
    rules = sum(has_pattern("standing_rule", step) for step in steps[1:])
    if _FEWEST_STEPS * rules >= len(steps):
        return False
    has_topic = clauses[0].endswith("は") and all("を" in step for step in steps)
    return len(steps) >= _MANY_STEPS or bool(label) or has_topic


def _has_object(step: str) -> bool:
    return (
        re.search("[をにへで][^ぁ-ん]|を", _ORDER_WORD.sub("", step)) is not None
        or len(_LEADING_ADVERB.sub("", step).split()) > 1
    )


def _steps_among(clauses: list[str]) -> list[str]:
    """The clauses that are actions. No list has every verb, so beside two like "lift the lid" any plain word is one."""
    known = [clause for clause in clauses if _is_action(clause)]
    sure = sum(bool(_VERB_AND_OBJECT.match(_LEADING_ADVERB.sub("", clause).lower())) for clause in known)
    return [clause for clause in clauses if clause in known or _may_be_action(clause)] if sure > 1 else known


def _may_be_action(step: str) -> bool:
    opening = _PLAIN_WORD.match(_LEADING_ADVERB.sub("", step).lower())
    return opening is not None and not is_grammar_word(opening[1]) and opening[1] not in word_class("manner")


def _is_action(step: str) -> bool:
    step = step.strip()
    if COMMAND.match(step):
        return True
    if re.search(f"[{HIRAGANA}]", step):
        return _JAPANESE_ACTION.search(re.sub(r"\([^()]*\)", "", step)) is not None and not step.endswith("です")
    # The verb may follow a label: "Backup: copy the file".
    starts = [_LEADING_ADVERB.sub("", part).lower() for part in re.split(r": | — ", step, maxsplit=1)]
    return any(
        _VERB_AND_OBJECT.match(start) or re.split(r"[^a-z]", start.removeprefix("re-"), maxsplit=1)[0] in action_verbs()
        for start in starts
    )


def _share_with(pattern: str, items: list[str]) -> float:
    return _share(has_pattern(pattern, item) for item in items)


def _share(answers: Iterable[object]) -> float:
    truths = [bool(answer) for answer in answers]
    return sum(truths) / len(truths)
