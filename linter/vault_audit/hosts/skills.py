"""Skills, as every host keeps them: a folder with a SKILL.md."""

import json
import re
from collections.abc import Iterable
from typing import Any

from vault_audit.hosts.measure import size_in
from vault_audit.hosts.model import Agent, BlockItem, LoadContext, PromptBlock, Skill
from vault_audit.hosts.private import is_dependency
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_SKIPPED_FOLDERS = frozenset({".git", ".github", ".hub", ".archive"})
_SUPPORT_FOLDERS = frozenset({"references", "templates", "assets", "scripts"})
_STANDARD_NAME = re.compile(r"(?=.{1,64}\Z)[a-z0-9]+(?:-[a-z0-9]+)*")
_CLOSER = re.compile(r"\n---[^\S\n]*\n")


def indexed_files(context: LoadContext, folder: str, name: str = "SKILL.md") -> list[str]:
    snapshot = context.notes.snapshot

    def enter(child: str) -> bool:
        if paths.name(child) in _SUPPORT_FOLDERS:
            return "SKILL.md" not in snapshot.names(paths.parent(child))
        return paths.name(child) not in _SKIPPED_FOLDERS and not is_dependency(paths.name(child))

    return sorted(path for path in snapshot.files_under(folder, enter) if paths.name(path) == name)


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


def read_json(context: LoadContext, path: str, key: str) -> dict[str, Any]:
    """One object of a small JSON file that a host keeps; empty if it is missing or damaged."""
    note = context.notes.find(path)
    try:
        found = json.loads(note.text)[key] if note else {}
    except (ValueError, KeyError, TypeError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def add_standard_skills(
    agent: Agent, context: LoadContext, folders: Iterable[str], description_limit: int = 1024
) -> None:
    """Skills in the Agent Skills format. Hosts do not publish their listing's layout, so its size is an estimate."""
    installed = read_json(context, f"{context.root}/skills-lock.json", "skills")
    by_name: dict[str, Note] = {}
    seen: set[str] = set()
    items, lines = [], []
    for path in (path for folder in folders for path in indexed_files(context, paths.join(context.root, folder))):
        note, folder = context.notes.note(path), paths.parent(path)
        if note.path in seen:
            continue
        seen.add(note.path)
        metadata = read_metadata(note)
        name = str(metadata.get("name") or paths.name(folder))
        description = " ".join(str(metadata.get(key) or "") for key in ("description", "when_to_use")).strip()
        third_party = name in installed or ".clawhub" in context.notes.snapshot.names(folder) or "/.system/" in path
        first = by_name.setdefault(name, note)
        hidden_by = first if first.text != note.text else None
        fault = None if _STANDARD_NAME.fullmatch(name) else "standard-name"
        agent.skills.append(Skill(note, folder, name, description, third_party, first is note, fault, hidden_by))
        if first is note:
            lines.append(f"- {name}: {description[:description_limit]}")
            items.append(BlockItem(name, size_in("bytes", lines[-1]) + 1, len(description) > description_limit))
    if lines:
        text = "\n".join(lines)
        where = next(
            folder for name in folders if context.notes.snapshot.is_folder(folder := paths.join(context.root, name))
        )
        agent.blocks.append(
            PromptBlock("skills-index", where, text, size_in("bytes", text), None, "bytes", items, True)
        )
