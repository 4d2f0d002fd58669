"""Editing JSON settings as text, so that comments, order and layout stay as they are."""

import json
import re
from collections.abc import Sequence
from typing import Any

_TOKEN = re.compile(r"""(//[^\n]*|/\*.*?\*/)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[{}\[\]:,]|[^\s{}\[\]:,/]+""", re.S)
_REST_OF_LINE = re.compile(r"[ \t]*//[^\n]*|")
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}


def append_to_json(text: str, keys: Sequence[str], entry: Any) -> str:
    """The text with `entry` last in the list at `keys`. The text must parse, with objects on the way there."""
    if not text.strip():
        text = "{}\n"
    tokens = _tokens(text)
    opening, missing = 0, list(keys)
    while missing and (value := _member(tokens, opening, missing[0])):
        opening, missing = value, missing[1:]
    step = indent[1] if (indent := re.search(r"\n([ \t]+)\"", text)) else "  "
    added: Any = [entry]
    for key in reversed(missing):
        added = {key: added}
    first, closing = tokens[opening], _closing(tokens, opening)
    margin = re.findall(r"^[ \t]*", text[: first.start()], re.MULTILINE)[-1]
    written = json.dumps(added, indent=step, ensure_ascii=False).replace("\n", f"\n{margin}")
    if first[0] == "null":
        return text[: first.start()] + written + text[first.end() :]
    last = tokens[closing - 1]
    comment = _REST_OF_LINE.match(text, last.end())
    end = comment.end() if comment else last.end()
    comma = "" if last is first or last[0] == "," else ","
    closes_its_line = "\n" not in text[end : tokens[closing].start()]
    members = written[1:-1] if closes_its_line else written[1:-1].rstrip()
    return text[: last.end()] + comma + text[last.end() : end] + members + text[end:]


def replace_in_json(text: str, place: Sequence[str | int], value: str) -> str:
    """The text with another string in place of the one that these keys and indexes lead to."""
    tokens = _tokens(text)
    token = tokens[_value_at(tokens, place)]
    return text[: token.start()] + json.dumps(value, ensure_ascii=False) + text[token.end() :]


def remove_from_json(text: str, place: Sequence[str | int]) -> str:
    """The text without the member or item that these keys and indexes lead to, or its comma."""
    tokens = _tokens(text)
    value = _value_at(tokens, place)
    first, last = value - 2 * isinstance(place[-1], str), _closing(tokens, value)
    before, after = tokens[first - 1], tokens[last + 1]
    head = text[: tokens[first].start()]
    # The line break stays if it ends a comment that would swallow what follows.
    if "//" not in text[before.end() : len(head)] or text.startswith("\n", tokens[last].end() + (after[0] == ",")):
        head = head.rstrip()
    if after[0] == ",":
        return head + text[tokens[last].end() : after.start()] + text[after.end() :]
    if before[0] == ",":
        head = head[: before.start()] + head[before.end() :]
    return head + text[tokens[last].end() :]


def _tokens(text: str) -> list[re.Match[str]]:
    """The tokens, without the comments."""
    return [token for token in _TOKEN.finditer(text) if not token[1]]


def _value_at(tokens: Sequence[re.Match[str]], place: Sequence[str | int]) -> int:
    """The index at which the value starts that these keys and indexes lead to."""
    index = 0
    for step in place:
        if isinstance(step, str):
            index = _member(tokens, index, step) or 0
        else:
            index += 1
            for _ in range(step):
                index = _closing(tokens, index) + 2
    return index


def _closing(tokens: Sequence[re.Match[str]], opening: int) -> int:
    """The index of the last token of the value that starts at `opening`."""
    depth, index = _DEPTH.get(tokens[opening][0], 0), opening
    while depth:
        index += 1
        depth += _DEPTH.get(tokens[index][0], 0)
    return index


def _member(tokens: Sequence[re.Match[str]], opening: int, key: str) -> int | None:
    """The index at which an object's value for `key` starts. Of two, the later counts."""
    found, index, closing = None, opening + 1, _closing(tokens, opening)
    while index < closing:
        if tokens[index][0].strip("\"'") == key:
            found = index + 2
        index = _closing(tokens, index + 2) + 2
    return found
