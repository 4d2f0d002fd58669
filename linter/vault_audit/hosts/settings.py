"""A host's settings files, in JSON, JSON5, TOML or YAML."""

import os
import re
import sys
from collections.abc import Callable
from typing import Any

from vault_audit.hosts.model import Agent, OmittedText
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_ERROR_LINE = re.compile(r"(?:\bline |<string>:)(\d+)")
_NOT_IN_A_PATH = re.compile("[\0\ud800-\udfff]")
_ABSENT = object()


class Settings:
    """The values of one or more settings files; the later file wins.

    They may hold keys of any shape, so places in them are points, which quote nothing.
    """

    def __init__(self, *files: tuple[Note, Any]) -> None:
        self._files: tuple[tuple[Note, Any], ...] = files

    def __or__(self, other: "Settings") -> "Settings":
        return Settings(*self._files, *other._files)

    def only_under(self, folder: str) -> "Settings":
        return Settings(*(file for file in self._files if paths.within(file[0].path, folder)))

    def every(self, *keys: str) -> list[Any]:
        """The value that each file gives, if it gives one."""
        found = []
        for _, value in self._files:
            for key in keys:
                value = value.get(key, _ABSENT) if isinstance(value, dict) else _ABSENT
            found.append(value)
        return [value for value in found if value is not _ABSENT]

    def get(self, *keys: str, default: Any = None) -> Any:
        return next(reversed(self.every(*keys)), default)

    def positive(self, *keys: str) -> int | None:
        return as_positive(self.get(*keys))

    def strings(self, *keys: str) -> list[str]:
        return as_strings(self.get(*keys))

    def all_strings(self, *keys: str) -> list[str]:
        """For a list that hosts join across their files."""
        return [text for value in self.every(*keys) for text in as_strings(value)]

    def line_of(self, key: str) -> Span | None:
        for note, _ in reversed(self._files):
            if found := re.search(rf"^[^#\n]{{0,200}}?\b({key})\b", note.text, re.M):
                return Span(note, found.start(1), found.start(1))
        return None


def as_positive(value: Any) -> int | None:
    return int(value) if type(value) in (int, float) and 0 < value < sys.maxsize else None


def as_strings(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value] if isinstance(value, str) else []
    return [text for item in items if (text := str(item).strip()) and not _NOT_IN_A_PATH.search(text)]


def named_path(written: str, base: str) -> str:
    """The path that a setting names, with `~` and variables expanded. A relative one starts at `base`."""
    expanded = os.path.expanduser(os.path.expandvars(written)).replace("\\", "/")
    return paths.join(base, expanded)


def read_settings(agent: Agent, note: Note | None, parse: Callable[[str], Any]) -> Settings:
    """A file's settings. One that cannot be parsed is reported, and leaves the defaults."""
    if note is None or not note.text.strip():
        return Settings()
    try:
        values = parse(note.text)
    except (ValueError, RecursionError) as error:
        # The parser's own words may quote a key, so only its line is used.
        lines = _ERROR_LINE.findall(str(error))
        line = max(int(lines[-1]), 1) if lines else 1
    else:
        if isinstance(values, dict):
            return Settings((note, values))
        line = 1
    key = "broken-toml" if parse is parse_toml else "broken-json"
    agent.drops.append(OmittedText(note.line(line).point, Message(key, host=agent.title)))
    return Settings()


def parse_toml(text: str) -> Any:
    import tomllib

    return tomllib.loads(text)


def parse_json5(text: str) -> Any:
    import json5

    return json5.loads(text)
