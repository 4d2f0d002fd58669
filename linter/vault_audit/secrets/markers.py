"""What takes a secret's place in a file, spelt so that YAML, JSON and TOML still parse."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from vault_audit.resources import yaml_loader
from vault_audit.secrets.model import MARKER, TextRange

# Where YAML would take a bracket for the start of a list
_BARE_MARKER = MARKER.strip("[]")
_DEEPEST_YAML = 100
_JSON_SCALAR = r'"(?:[^"\\]++|\\.)*+"|[^\s,:\[\]{}]+'
_FRONT_MATTER = r"\ufeff?---[ \t]*\r?\n(?s:.*?)\n(?=---)"
_FIELD_NAME = r"""[a-z_ -]+["']?:"""
_FILLED_LINE = r"\S(?:[^\r\n]*\S)?"
# Between scalars, only a comment, a tag or an anchor has letters or digits.
_NOT_SYNTAX = r"""[^\s"',\[\]{}]*[^\W_][^\s"',\[\]{}]*"""


class MarkerEdit(NamedTuple):
    """A stretch of text, and the marker that replaces it."""

    start: int
    end: int
    marker: str


class _Scalar(NamedTuple):
    """One string or number of a data file, without its quotes."""

    start: int
    end: int
    style: Literal["quoted", "escaped", "plain", "flow", "number"]


class MarkerPlacer:
    """A text's syntax, as far as placing markers needs it. With no file `name`, the syntax is told from the text."""

    def __init__(self, text: str, name: str = "") -> None:
        self._text = text
        self._is_toml = name.lower().endswith(".toml")
        front_matter = re.match(_FRONT_MATTER, text)
        is_yaml = name.lower().endswith((".yaml", ".yml", ".base"))
        # Lines of a chat may parse as YAML too, and should get no quotes.
        self._keeps_types = is_yaml or front_matter is not None
        if is_json(text):
            self._scalars = list(_json_scalars(text))
        elif front_matter and not is_yaml:
            self._scalars = _yaml_scalars(front_matter[0])
        else:
            self._scalars = _yaml_scalars(text) if is_yaml or (not name and "\n" in text.strip()) else []

    def edits(self, span: TextRange) -> Iterator[MarkerEdit]:
        """The edits that remove a span. They keep its line breaks and indentation, and any syntax inside it."""
        start, end = span
        position = start
        for index in range(bisect_right(self._scalars, start, key=lambda scalar: scalar.end), len(self._scalars)):
            scalar = self._scalars[index]
            if scalar.start >= end:
                break
            yield from self._each(_NOT_SYNTAX, position, scalar.start, MARKER)
            position = min(end, scalar.end)
            # A list of codes may run on past the name of the next field.
            if scalar.start <= start or not re.compile(_FIELD_NAME).match(self._text, scalar.start, end):
                yield from self._in_scalar(scalar, max(start, scalar.start), position)
        if position > start:
            yield from self._each(_NOT_SYNTAX, position, end, MARKER)
        else:
            is_number = self._is_toml and self._text[start:end].isdigit() and self._text.endswith(("=", "= "), 0, start)
            yield from self._each(_FILLED_LINE, start, end, f'"{MARKER}"' if is_number else MARKER)

    def _in_scalar(self, scalar: _Scalar, start: int, end: int) -> Iterator[MarkerEdit]:
        is_whole = (start, end) == (scalar.start, scalar.end) and "\n" not in self._text[start:end]
        if scalar.style == "number":
            yield MarkerEdit(scalar.start, scalar.end, f'"{MARKER}"')
        elif scalar.style in ("quoted", "escaped"):
            yield from self._each(_FILLED_LINE, *self._with_whole_escapes(scalar, start, end), MARKER)
        elif is_whole:
            needs_quotes = self._keeps_types or self._text.startswith(":", end)
            yield MarkerEdit(start, end, f'"{MARKER}"' if needs_quotes else MARKER)
        else:
            is_bare = scalar.style == "flow" or start == scalar.start
            yield from self._each(_FILLED_LINE, start, end, _BARE_MARKER if is_bare else MARKER)

    def _with_whole_escapes(self, scalar: _Scalar, start: int, end: int) -> TextRange:
        escapes = r"\\(?:u\w{4}|.)" if scalar.style == "escaped" else "''"
        # Escapes are read from a place that is surely outside one.
        first = start
        while first > scalar.start and self._text[first - 1] in "\\'":
            first -= 1
        for escape in re.compile(escapes).finditer(self._text, first, min(end + len(r"\u0000"), scalar.end)):
            if escape.start() < end and escape.end() > start:
                start, end = min(start, escape.start()), max(end, escape.end())
        return start, end

    def _each(self, pattern: str, start: int, end: int, marker: str) -> Iterator[MarkerEdit]:
        return (MarkerEdit(*match.span(), marker) for match in re.compile(pattern).finditer(self._text, start, end))


def is_json(text: str) -> bool:
    """Whether a text is a JSON object or array, or has one on each line."""
    text = text.lstrip("\ufeff \t\r\n")
    if not text.startswith(("{", "[")):
        return False
    return _parses(text) or all(_parses(line) for line in text.split("\n") if line.strip())


def _parses(text: str) -> bool:
    import json

    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _json_scalars(text: str) -> Iterator[_Scalar]:
    for match in re.finditer(_JSON_SCALAR, text):
        start, end = match.span()
        yield _Scalar(start + 1, end - 1, "escaped") if text[start] == '"' else _Scalar(start, end, "number")


def _yaml_scalars(text: str) -> list[_Scalar]:
    """Empty unless the text is a YAML list or mapping."""
    import yaml

    shift = text.startswith("\ufeff")
    scalars, in_flow = [], []
    try:
        for event in yaml.parse(text[shift:], yaml_loader()):
            if isinstance(event, yaml.CollectionStartEvent):
                in_flow.append(event.flow_style)
            elif isinstance(event, yaml.CollectionEndEvent):
                in_flow.pop()
            elif isinstance(event, yaml.ScalarEvent) and in_flow and event.start_mark and event.end_mark:
                span = event.start_mark.index + shift, event.end_mark.index + shift
                scalars.append(_yaml_scalar(text, span, event.style or "", in_flow=bool(in_flow[-1])))
            if len(in_flow) > _DEEPEST_YAML:
                return []
    except (yaml.YAMLError, UnicodeError):
        return []
    return scalars


def _yaml_scalar(text: str, span: TextRange, style: str, *, in_flow: bool) -> _Scalar:
    start, end = span
    if style in ("'", '"'):
        return _Scalar(text.index(style, start) + 1, end - 1, "escaped" if style == '"' else "quoted")
    if style:
        # A block starts on the line after its `|` or `>`.
        return _Scalar(min(text.find("\n", start) + 1 or end, end), end, "quoted")
    return _Scalar(start, end, "flow" if in_flow else "plain")
