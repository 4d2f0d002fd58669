"""Folders that instructions name at a path where they no longer are."""

import re
from collections.abc import Iterator

from vault_audit.grouping import group_by
from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.workspace.embeds import Part
from vault_audit.workspace.expected_files import is_excused
from vault_audit.workspace.mentions import Mention
from vault_audit.workspace.workspace import Workspace

_FOLDER_IN_CODE = r"`((?:\./)?(?:\.?\w[^/`\n]{0,80}/){2,8})`"


def renamed_folders(workspace: Workspace, parts: list[Part]) -> Iterator[tuple[Mention, str]]:
    """Each missing folder, with the one folder whose path differs from it in a single step above the last.

    A folder that is merely missing is not reported, since git keeps no empty one.
    """
    snapshot, pattern = workspace.snapshot, re.compile(_FOLDER_IN_CODE)
    mentions = [
        Mention(part, Reference("code", *found.span(1), found[1], *found.span(1)))
        for part in parts
        for found in pattern.finditer(part.note.outline.visible, part.span.start, part.span.end)
    ]
    by_name = group_by(snapshot.folders if mentions else (), lambda folder: paths.folded(paths.name(folder)))
    for mention in mentions:
        source, target = mention.at.path, paths.folded(mention.reference.target).removeprefix("./").rstrip("/")
        namesakes = by_name.get(paths.name(target), [])
        if mention.reference.is_placeholder or any(paths.folded(one).endswith(f"/{target}") for one in namesakes):
            continue
        vault = workspace.vault_of(source)
        alike = [one for one in namesakes if _differs_in_one_step(paths.folded(paths.display(one, vault)), target)]
        parents = workspace.resolver.candidates(source, paths.parent(target))
        is_parent_here = any(snapshot.is_folder(snapshot.as_spelled(parent)) for parent in parents)
        if len(alike) == 1 and not (is_parent_here or workspace.is_archive(alike[0]) or is_excused(mention)):
            yield mention, alike[0]


def _differs_in_one_step(path: str, other: str) -> bool:
    steps, others = path.split("/"), other.split("/")
    return len(steps) == len(others) and sum(map(str.__ne__, steps, others)) == 1
