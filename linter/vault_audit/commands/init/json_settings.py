"""Adding to JSON settings by inserting text, so that comments, order and layout stay as they are."""

import json
import re
from collections.abc import Sequence
from typing import Any

_TOKEN = re.compile(r"""(//[^\n]*|/\*.*?\*/)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[{}\[\]:,]|[^\s{}\[\]:,/]+""", re.S)
_REST_OF_LINE = re.compile(r"[ \t]*//[^\n]*|")
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}


def append_to_json(text: str, keys: Sequence[str], entry: dict[str, Any]) -> str:
    """The text with `entry` last in the list at `keys`. The text must parse, with objects on the way there."""
    if not text.strip():
        text = "{}\n"
    tokens = [token for token in _TOKEN.finditer(text) if not token[1]]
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
