"""A JSON or YAML file of someone's settings, changed in one place and nowhere else."""

import json
from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import getitem
from typing import Any

from vault_audit.commands.init.files import read_if_present
from vault_audit.commands.init.json_settings import append_to_json, remove_from_json, replace_in_json
from vault_audit.errors import AuditError, Phrase
from vault_audit.fixes.plan import FileChange
from vault_audit.hosts.settings import parse_json5
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note

# The keys and indexes that lead to a value.
Place = Sequence[str | int]


class SettingsFile:
    """Edits are made in memory, and each is parsed again to see that it changed nothing else.

    No error quotes the file, which may hold keys.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self._before = read_if_present(path)
        self._note = Note(path, self._before or b"")
        if not self._note.is_utf8:
            raise AuditError("settings-encoding", path=path)
        self._text = self._note.text
        self.values = self._parse(self._text)

    def list_at(self, keys: Sequence[str]) -> list[Any]:
        """The list under these keys; an empty one if they are missing."""
        node = self.values
        for key in keys:
            if isinstance(node, dict) and node.get(key) is None:
                return []
            node = node[key] if isinstance(node, dict) else None
        if not isinstance(node, list):
            raise AuditError("settings-not-a-list", path=self.path, key=".".join(keys))
        return node

    def append(self, keys: Sequence[str], item: Any) -> None:
        self.list_at(keys)
        advice = Phrase("add-by-hand", key=".".join(keys), value=json.dumps(item, ensure_ascii=False))
        self._edit(keys, partial(_append, keys, item), lambda text: append_to_json(text, keys, item), advice)

    def replace(self, place: Place, value: str) -> None:
        def put(values: Any) -> None:
            reduce(getitem, place[:-1], values)[place[-1]] = value

        advice = Phrase("set-by-hand", key=_dotted(place), value=value)
        self._edit(place, put, lambda text: replace_in_json(text, place, value), advice)

    def remove(self, place: Place) -> None:
        """Remove a value, and each list or mapping that held nothing else."""
        while len(place) > 1 and len(reduce(getitem, place[:-1], self.values)) == 1:
            place = place[:-1]

        def delete(values: Any) -> None:
            del reduce(getitem, place[:-1], values)[place[-1]]

        self._edit(
            place, delete, lambda text: remove_from_json(text, place), Phrase("remove-by-hand", key=_dotted(place))
        )

    def change(self) -> FileChange | None:
        """The edits so far. A file with nothing left in it is deleted."""
        if self._text == self._note.text:
            return None
        if "".join(self._text.split()) in ("", "{}"):
            return FileChange(self.path, self._before, None, None)
        text = self._text.replace("\n", "\r\n") if b"\r\n" in self._note.raw else self._text
        return FileChange(self.path, self._before, self.path, self._note.bom + text.encode("utf-8", "surrogateescape"))

    def _edit(self, place: Place, edit: Callable[[Any], None], edit_json: Callable[[str], str], advice: Phrase) -> None:
        text = edit_json(self._text) if self.path.endswith(".json") else _edited_yaml(self._text, str(place[0]), edit)
        edit(self.values)
        if text is None or self._parse(text) != self.values:
            raise AuditError("settings-not-editable", path=self.path, advice=advice)
        self._text = text

    def _parse(self, text: str) -> Any:
        is_json = self.path.endswith(".json")
        try:
            values = parse_json5(text.strip() or "{}") if is_json else yaml_text.load(text)
        except (ValueError, yaml_text.YamlError, RecursionError):
            raise AuditError("settings-invalid", path=self.path, format="JSON" if is_json else "YAML") from None
        return {} if values is None else values


def _edited_yaml(text: str, key: str, edit: Callable[[Any], None]) -> str | None:
    from ruamel.yaml.error import YAMLError

    from vault_audit.commands.init.yaml_settings import edit_yaml

    try:
        return edit_yaml(text, key, edit)
    except YAMLError:  # such as an alias to another block
        return None


def _append(keys: Sequence[str], item: Any, values: Any) -> None:
    for key in keys:
        if not values.get(key):
            values[key] = [] if key == keys[-1] else {}
        values = values[key]
    values.append(item)


def _dotted(place: Place) -> str:
    return ".".join(map(str, place))
