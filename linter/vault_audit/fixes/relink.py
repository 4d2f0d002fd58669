"""Keeping links whole when notes move."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote

from vault_audit.checks.model import Edit
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note
from vault_audit.notes.references import Reference, find_links
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_DEFINITION = re.compile(r"^ {0,3}\[[^\]^\n]{1,200}\]: *(?:<([^<>#:\n]+)|([^\s<#:]+)(?![^\s#]))", re.MULTILINE)
_CANVAS_FILE = re.compile(r'"file"\s*:\s*("(?:[^"\\\n]|\\.){1,1000}")')


def relink(old: Workspace, new: Workspace, moves: Mapping[str, str]) -> Iterator[tuple[Edit, str]]:
    """Each edit that the moves call for, with the moved file that it is for."""
    stems = {paths.folded(paths.stem(path)) for path in moves}
    for path in sorted(old.snapshot.files):
        if (paths.is_markdown(path) or path.endswith(".canvas")) and old.why_skipped(path) in (None, "ignored"):
            note = old.notes.read_uncached(path)
            if not note.is_markdown:
                yield from _canvas_edits(old, note, moves)
            elif path in moves or any(_may_name(link, stems) for link in _links(note.text)):
                for link in _links(blank(note.text, note.outline.code)):
                    yield from _link_edit(old, new, note, link, moves)


def _links(text: str) -> Iterator[Reference]:
    """Also those in comments, and `[label]: target` definitions."""
    yield from (link for link in find_links(text) if link.target)
    for match in _DEFINITION.finditer(text) if "]:" in text else ():
        group = 1 if match[1] else 2
        yield Reference("markdown", *match.span(), unquote(match[group]), *match.span(group))


def _may_name(link: Reference, stems: set[str]) -> bool:
    name = paths.folded(link.target)
    return paths.name(name) in stems or paths.stem(name) in stems


def _link_edit(
    old: Workspace, new: Workspace, note: Note, link: Reference, moves: Mapping[str, str]
) -> Iterator[tuple[Edit, str]]:
    target = old.resolver.resolve(note.path, link)
    if target is None or not (target in moves or note.path in moves):
        return
    source, destination = moves.get(note.path, note.path), moves.get(target, target)
    from_note = old.snapshot.as_spelled(paths.join(paths.parent(note.path), link.target)) == target
    is_relative = link.target.startswith(("./", "../")) or (link.kind == "markdown" and from_note)
    spells_old_folder = target in moves and "/" in link.target
    if not (is_relative or spells_old_folder or new.resolver.resolve(source, link) != destination):
        return
    written = posixpath.relpath(destination, paths.parent(source) if is_relative else old.vault_of(target))
    if is_relative and link.target.startswith(".") and not written.startswith("../"):
        written = "./" + written
    written = "/" * link.target.startswith("/") + written
    if not paths.is_markdown(link.target) and paths.is_markdown(written):
        written = written.rpartition(".")[0]
    at = note.span(link.target_start, link.target_end).trimmed()
    if link.kind == "markdown" and note.text[at.start - 1] != "<":
        was_encoded = at.text.isascii() and not link.target.isascii()
        written = quote(written) if was_encoded else re.sub(r"[ ()%#]", lambda mark: quote(mark[0]), written)
    if written != at.text:
        yield Edit(at, written), target if target in moves else note.path


def _canvas_edits(workspace: Workspace, note: Note, moves: Mapping[str, str]) -> Iterator[tuple[Edit, str]]:
    vault = workspace.vault_of(note.path)
    for node in _CANVAS_FILE.finditer(note.text):
        try:
            target = workspace.snapshot.as_spelled(paths.join(vault, json.loads(node[1])))
        except ValueError:
            continue
        if target in moves:
            yield (
                Edit(note.span(*node.span(1)), json.dumps(paths.relative(moves[target], vault), ensure_ascii=False)),
                target,
            )
