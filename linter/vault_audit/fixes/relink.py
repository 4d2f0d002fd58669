"""Keeping links whole when notes move."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from vault_audit.checks.model import Edit
from vault_audit.fixes.link_forms import Rewrite, WrittenLink, find_written_links, form_of
from vault_audit.notes.note import Note
from vault_audit.notes.references import Reference
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# Files that no audit reads, but whose links are their owner's all the same.
_SEARCHED_FOR_LINKS = (None, "ignored", "excluded")
_VAULT_ID = re.compile(r"[0-9a-f]{16}")


class LinkEdit(NamedTuple):
    """An edit that keeps links whole, and the renamed files that call for it."""

    edit: Edit
    renamed: tuple[str, ...]


def relink(workspace: Workspace, renames: Mapping[str, str]) -> Iterator[LinkEdit]:
    """The edits that the renames call for, in the files as they are before them."""
    targets = _Retargeter(workspace, renames)
    for path in sorted(workspace.snapshot.files):
        if (form := form_of(path)) and workspace.why_skipped(path) in _SEARCHED_FOR_LINKS:
            note = workspace.notes.read_uncached(path)
            for rewrite in form(note.text, partial(targets.rewrite, path)):
                yield LinkEdit(Edit(note.span(rewrite.start, rewrite.end), rewrite.text), rewrite.renamed)
            if note.is_markdown and workspace.is_loaded(path):
                yield from _in_prose_fences(note, targets)


def _in_prose_fences(note: Note, targets: "_Retargeter") -> Iterator[LinkEdit]:
    """Obsidian sees no link in a fence, but an agent follows a start-up list that stands in one."""
    for fence in (fence for fence in note.outline.fences if fence.holds_prose):
        for link in find_written_links(note.text[fence.start : fence.end]):
            if rewrite := targets.rewrite(note.path, link):
                at = note.span(fence.start + rewrite.start, fence.start + rewrite.end)
                yield LinkEdit(Edit(at, rewrite.text), rewrite.renamed)


class _Retargeter:
    """Says what each link must name once the files have renamed."""

    def __init__(self, workspace: Workspace, renames: Mapping[str, str]) -> None:
        self._old, self._renames = workspace, renames
        self._new = workspace.overlay({**dict.fromkeys(renames), **self._arrivals()})
        self._stems = {paths.folded(paths.stem(path)) for pair in renames.items() for path in pair}

    def _arrivals(self) -> dict[str, bytes | None]:
        return {destination: self._old.notes.read_uncached(path).raw for path, destination in self._renames.items()}

    def rewrite(self, source: str, link: WrittenLink) -> Rewrite | None:
        name = paths.folded(link.target)
        if source not in self._renames and self._stems.isdisjoint((paths.name(name), paths.stem(name))):
            return None
        target = self._resolve(self._old, source, link)
        if target is None:
            return None
        is_involved = target in self._renames or source in self._renames
        # A link to a file that stays may now find a renamed namesake first.
        if not is_involved and self._resolve(self._new, source, link) == target:
            return None
        written = self._new_name(source, link, target)
        if not paths.is_markdown(link.target) and paths.is_markdown(written):
            written = written.rpartition(".")[0]
        if written == link.target:
            return None
        cause = next((path for path in (target, source) if path in self._renames), None)
        causes = (
            (cause,)
            if cause
            else tuple(old for old, new in self._renames.items() if paths.folded(paths.stem(new)) in name)
        )
        return Rewrite(link.start, link.end, link.spell(written), causes)

    def _resolve(self, workspace: Workspace, source: str, link: WrittenLink) -> str | None:
        snapshot = workspace.snapshot
        if link.lookup == "absolute":
            return next(filter(snapshot.is_file, (link.target, link.target + ".md")), None)
        if link.vault and not _VAULT_ID.fullmatch(link.vault):
            named = (one for one in workspace.vaults if paths.folded(paths.name(one)) == paths.folded(link.vault))
            # A clone's folder need not have the vault's name, so one that is not here is taken for this one.
            source = paths.join(next(named, workspace.vault_of(source)), paths.name(source))
        if beside := self._beside(workspace, source, link):
            return beside
        return workspace.resolver.resolve(source, Reference(link.lookup, 0, 0, link.target, 0, 0))

    @staticmethod
    def _beside(workspace: Workspace, source: str, link: WrittenLink) -> str | None:
        """The file that a Markdown or HTML link names from its own folder."""
        snapshot = workspace.snapshot
        path = snapshot.as_spelled(paths.join(paths.parent(source), link.target))
        return snapshot.real(path) if link.lookup == "markdown" and snapshot.is_file(path) else None

    def _new_name(self, source: str, link: WrittenLink, target: str) -> str:
        new_source, destination = self._renames.get(source, source), self._renames.get(target, target)
        if link.lookup == "absolute" or link.target == target:
            return destination
        if link.target.startswith(("./", "../")) or self._beside(self._old, source, link):
            written = posixpath.relpath(destination, paths.parent(new_source))
            return "./" + written if link.target.startswith("./") and not written.startswith("../") else written
        spells_old_folder = target in self._renames and "/" in link.target
        if not spells_old_folder and self._resolve(self._new, new_source, link) == destination:
            return link.target
        return "/" * link.target.startswith("/") + posixpath.relpath(destination, self._old.vault_of(target))
