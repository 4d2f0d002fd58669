"""Skills, as every host keeps them: a folder with a SKILL.md."""

import json
import re
from typing import Any

from vault_audit.hosts.model import LoadContext
from vault_audit.hosts.private import is_dependency
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_SKIPPED_FOLDERS = frozenset({".git", ".github", ".hub", ".archive"})
_SUPPORT_FOLDERS = frozenset({"references", "templates", "assets", "scripts"})
_ONE_LINE_FIELD = re.compile(r"^([\w-]+): +([^\"'\[\n].*)$", re.MULTILINE)
_CLOSER = re.compile(r"\n---[^\S\n]*\n")


def indexed_files(context: LoadContext, folder: str, name: str = "SKILL.md") -> list[str]:
    snapshot = context.notes.snapshot

    def enter(child: str) -> bool:
        if paths.name(child) in _SUPPORT_FOLDERS:
            return "SKILL.md" not in snapshot.names(paths.parent(child))
        return paths.name(child) not in _SKIPPED_FOLDERS and not is_dependency(paths.name(child))

    return sorted(path for path in snapshot.files_under(folder, enter) if paths.name(path) == name)


def could_be_definition(name: str) -> bool:
    """Whether a file among skills, rules or subagents may be meant as one, and is not a README or the like."""
    is_beside = name.lower().startswith(("readme", "index", "template", ".", "_")) or paths.stem(name).isupper()
    return paths.is_markdown(name) and not is_beside


def read_metadata(note: Note) -> dict[Any, Any]:
    """Front matter as hosts read it: broken YAML is split at each line's first colon."""
    closer = _CLOSER.search(note.text, 3) if note.is_utf8 and note.text.startswith("---") else None
    if closer is None or ((fault := note.front.fault) and fault.past_limit):
        return {}
    source = note.text[3 : closer.start()]
    try:
        loaded = yaml_text.load(source)
    except yaml_text.YamlError:
        pairs = (line.partition(":") for line in source.split("\n"))
        return {key.strip(): value.strip() for key, colon, value in pairs if colon}
    return loaded if isinstance(loaded, dict) else {}


def load_forgiving(note: Note) -> dict[Any, Any] | None:
    """Front matter as YAML, with the one-line values that would break it taken as text. None if it stays broken."""
    source = note.text[note.front.start : note.front.end]
    if note.front.fault:
        if note.front.fault.reason != "syntax":
            return None
        source = _ONE_LINE_FIELD.sub(_quoted_if_broken, source)
    try:
        loaded = yaml_text.load(source) if source else {}
    except yaml_text.YamlError:
        return None
    return loaded if isinstance(loaded, dict) else {}


def _quoted_if_broken(field: re.Match[str]) -> str:
    try:
        yaml_text.load(field[0])
    except yaml_text.YamlError:
        return f"{field[1]}: {json.dumps(field[2], ensure_ascii=False)}"
    return field[0]


def read_json(context: LoadContext, path: str, key: str) -> dict[str, Any]:
    """One object of a small JSON file that a host keeps; empty if it is missing or damaged."""
    note = context.notes.find(path)
    try:
        found = json.loads(note.text)[key] if note else {}
    except (ValueError, KeyError, TypeError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
