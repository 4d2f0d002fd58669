import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.grouping import group_by
from vault_audit.messages.message import Message
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# Obsidian fixes the type of these itself.
_BUILT_IN = frozenset({"tags", "aliases", "cssclasses"})
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")
_TYPE_OF_TAG = {"seq": "list", "int": "number", "float": "number", "bool": "checkbox", "map": "object"}
_MOST_PLACES = 20


class _Property(NamedTuple):
    """One note's use of a property."""

    vault: str
    name: str
    type: str
    path: str
    start: int
    end: int


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    uses = [use for path in sorted(workspace.snapshot.files) for use in _properties(workspace, path)]
    for (vault, name), same in group_by(uses, lambda use: (use.vault, use.name)).items():
        (usual, count), *others = Counter(use.type for use in same).most_common()
        if others:
            first, *rest = (use for use in same if use.type != usual)
            shown = [next(use for use in same if use.type == usual), *rest[:_MOST_PLACES]]
            at, *places = (workspace.notes.note(use.path).span(use.start, use.end) for use in (first, *shown))
            related = [
                Related(place, Message("here", type=Message(use.type)))
                for place, use in zip(places, shown, strict=True)
            ]
            message = Message("clash", name=at, type=Message(first.type), usual=Message(usual), count=count)
            yield Problem(at, message, related=related, identity=name, subject=vault, weight=len(same) - count)


def _properties(workspace: Workspace, path: str) -> Iterator[_Property]:
    vault = paths.nearest(path, workspace.vaults) if paths.is_markdown(path) else None
    if vault is None or "/." in path[len(vault) :] or workspace.why_skipped(path) or workspace.origin(path) != "owner":
        return
    if not workspace.folder_info(path).in_skill:
        note = workspace.notes.read_uncached(path)
        for key, value in _fields(note):
            name, start = paths.folded(str(key.value)), note.front.start + key.start_mark.index
            if name not in _BUILT_IN and (kind := _type(value)):
                yield _Property(vault, name, kind, path, start, note.front.start + key.end_mark.index)


def _fields(note: Note) -> list[tuple[Any, Any]]:
    has_fields = note.front.body_start and not note.front.fault
    node = yaml_text.compose(note.text[note.front.start : note.front.end]) if has_fields else None
    return list(node.value) if node else []


def _type(node: Any) -> str | None:
    """As Obsidian infers it, for which `yes` and `no` are text. None for a value left empty."""
    if not node.value or node.tag.endswith(":null"):
        return None
    if isinstance(node.value, str) and _DATE.fullmatch(node.value):
        return "date"
    kind = _TYPE_OF_TAG.get(node.tag.rpartition(":")[2], "text")
    return "text" if kind == "checkbox" and node.value.lower() not in ("true", "false") else kind
