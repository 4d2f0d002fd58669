"""What is left of a file that is over its cap: its start and its end, and of AGENTS.md, the rule-like lines too."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vault_audit.hosts.measure import chars_that_fit, first_lost_line, last_that_fit, size_in

_HEAD, _TAIL = 0.75, 0.25
_AGENTS_HEAD, _AGENTS_DIGEST, _AGENTS_TAIL = 0.45, 0.35, 0.15
_LONGEST_DIGEST_LINE = 240
# Lines with one of the first words go into the digest before all others.
_URGENT_WORDS = (
    *("do not", "must", "never", "required"),
    *("agents.md", "before subtree", "credential", "scoped", "secret", "security"),
)
_URGENT_SIGNS = ("🔴", "不得", "切勿", "嚴禁", "禁止", "絕不", "絕對不")
_RULE_WORDS = ("command", "commit", "github", "owner", "pr", "push", "test", "validation")
_RULE_SIGNS = ("一律", "務必", "必須", "紅線")
_HEADING_OR_ITEM = re.compile(r"(?:#{1,6}|[-*+]|\d+[.)]) ")


class Truncated(NamedTuple):
    """The text that is sent, and the number of the first line that is not wholly in it."""

    text: str
    first_lost: int


class _Rule(NamedTuple):
    """A rule-like line, with the line of prose that leads into it."""

    text: str
    numbers: tuple[int, ...]
    is_urgent: bool


def truncate(name: str, text: str, cap: int) -> Truncated:
    if name == "AGENTS.md":
        return _with_digest(text, cap)
    head = tail = 0
    # The notice gives the sizes, and takes its own room from them.
    for _ in range(3):
        room = max(cap - len(_notice(name, f"{head}+{tail}", text)) - 4, 0)
        head, tail = int(room * _HEAD), int(room * _TAIL)
    start = text[: chars_that_fit("utf16", text, head)]
    pieces = [start, _notice(name, f"{head}+{tail}", text), last_that_fit("utf16", text, tail)]
    return Truncated(_within("\n\n".join(pieces), cap), first_lost_line(text, len(start)))


def _notice(name: str, kept: str, text: str, between: str = "") -> str:
    sizes = f"kept {kept} chars of {size_in('utf16', text)}"
    return f"[...truncated, read {name} for full content...]\n{between}…(truncated {name}: {sizes})…"


def _within(text: str, cap: int) -> str:
    return text[: chars_that_fit("utf16", text, cap)]


def _with_digest(text: str, cap: int) -> Truncated:
    rules = list(_rules(text))
    chosen = _choose(rules, int(cap * _AGENTS_DIGEST))
    digest = "\n".join(rule.text for rule in chosen)
    between = f"[Policy digest from AGENTS.md]\n{digest}\n" if chosen else ""
    if left_out := len(rules) - len(chosen):
        between += f"[...{left_out} more policy lines omitted...]\n"
    head, tail = int(cap * _AGENTS_HEAD), int(cap * _AGENTS_TAIL)
    start = text[: chars_that_fit("utf16", text, head)]
    notice = _notice("AGENTS.md", f"{head}+policy {size_in('utf16', digest)}+{tail}", text, between)
    tail = min(tail, max(cap - size_in("utf16", f"{start}\n{notice}\n"), 0))
    first_lost, kept_lines = first_lost_line(text, len(start)), {number for rule in chosen for number in rule.numbers}
    while first_lost in kept_lines:
        first_lost += 1
    return Truncated(_within(f"{start}\n{notice}\n{last_that_fit('utf16', text, tail)}", cap), first_lost)


def _rules(text: str) -> Iterator[_Rule]:
    lead_in = ""
    for number, written in enumerate(text.split("\n"), 1):
        line = " ".join(written.replace("\ufeff", " ").split())
        if size_in("utf16", line) > _LONGEST_DIGEST_LINE:
            line = _within(line, _LONGEST_DIGEST_LINE - 1) + "…"
        is_urgent = _has_any(line, _URGENT_WORDS, _URGENT_SIGNS)
        if line.startswith(("```", "~~~")):
            lead_in = ""
        elif is_urgent or _HEADING_OR_ITEM.match(line) or _has_any(line, _RULE_WORDS, _RULE_SIGNS):
            if lead_in:
                yield _Rule(f"{lead_in}\n{line}", (number - 1, number), is_urgent)
            else:
                yield _Rule(line, (number,), is_urgent)
            lead_in = ""
        else:
            lead_in = line


def _has_any(line: str, words: tuple[str, ...], signs: tuple[str, ...]) -> bool:
    as_words = rf"\b(?:{'|'.join(map(re.escape, words))})\b"
    return any(sign in line for sign in signs) or re.search(as_words, line, re.IGNORECASE | re.ASCII) is not None


def _choose(rules: list[_Rule], room: int) -> list[_Rule]:
    chosen, used = [], -1
    for rule in sorted(rules, key=lambda rule: not rule.is_urgent):
        size = size_in("utf16", rule.text) + 1
        if used + size <= room:
            chosen.append(rule)
            used += size
    return sorted(chosen, key=lambda rule: rule.numbers)
