"""A Hermes home's `config.yaml`."""

import re
import sys
from typing import Any

from vault_audit.hosts.model import OmittedText
from vault_audit.messages.message import Message
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note, Span


class Settings:
    """The values of `config.yaml`. It may hold keys of any shape, so its places are points, which quote nothing."""

    def __init__(self, note: Note | None) -> None:
        self._note = note
        self._values: Any = None
        self.drops: list[OmittedText] = []
        if note is None:
            return
        try:
            self._values = yaml_text.load(note.text)
        except yaml_text.YamlError as error:
            self.drops.append(OmittedText(note.line(error.line + 1).point, Message("broken-config", cause=error.cause)))
            return
        if not note.is_utf8 or not isinstance(self._values, dict | None):
            self._values = None
            self.drops.append(OmittedText(note.top(), Message("broken-config", cause=Message("not-settings"))))

    def get(self, *keys: str, default: Any = None) -> Any:
        value = self._values
        for key in keys:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return value

    def positive(self, *keys: str) -> int | None:
        value = self.get(*keys)
        return int(value) if type(value) in (int, float) and 0 < value < sys.maxsize else None

    def strings(self, *keys: str) -> list[str]:
        value = self.get(*keys)
        items = value if isinstance(value, list) else [value] if isinstance(value, str) else []
        return [text for item in items if (text := str(item).strip())]

    def line_of(self, key: str) -> Span | None:
        found = re.search(rf"^[^#\n]{{0,200}}?\b({key})\b", self._note.text, re.M) if self._note else None
        return self._note.span(*found.span(1)).point if self._note and found else None
