"""Keeping links whole when a passage moves: those in it, and those to its headings and blocks."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from urllib.parse import unquote

from vault_audit.checks.model import Edit
from vault_audit.fixes.link_forms import find_written_links
from vault_audit.messages.message import FilePath
from vault_audit.moves.model import MoveRefusedError, TextMove
from vault_audit.notes.chunks import chunks_in
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import Kind, Reference, find_links
from vault_audit.sources import paths
from vault_audit.workspace.links import Resolver
from vault_audit.workspace.pointers import quote_syntax
from vault_audit.workspace.workspace import Workspace

_OWN_ANCHOR = re.compile(r"(?:\]\( ?<?|^ {0,3}\[[^\]^\n]{1,200}\]: *)()#([^()<>\n\"]{1,300})", re.MULTILINE)
_PART = {"wikilink": re.compile(r" *#([^\]|\\\n]*)"), "markdown": re.compile(r"#([^)>\"'\n]*)")}
_BLOCK_ID = re.compile(r"\^[A-Za-z0-9-]+[ \t]*$", re.MULTILINE)


class Relinker:
    """The edits to links that one move calls for."""

    def __init__(self, workspace: Workspace, move: TextMove) -> None:
        self._old, self._move = workspace, move
        self._source, self._destination = move.source, move.destination.path

    @cached_property
    def _resolver(self) -> Resolver:
        """Resolves links in a state in which the destination exists."""
        if self._old.snapshot.is_file(self._destination):
            return self._old.resolver
        snapshot = self._old.snapshot.copy()
        snapshot.put(self._destination, b"")
        return Resolver(snapshot, lambda path: self._old.bases_of(self._nearest_known(path)))

    def _nearest_known(self, path: str) -> str:
        """The file, or for one in a folder that is still to be made, its namesake in the nearest that exists."""
        folder = next(filter(self._old.snapshot.is_folder, paths.upward(paths.parent(path))))
        return paths.join(folder, paths.name(path))

    def carried(self, span: Span) -> list[Edit]:
        """For text of the source that is going to stand in the destination."""
        inside = [link for link in _links(self._source) if span.holds(link.target_start)]
        return [edit for link in inside if (edit := self._carry(link))]

    def left_behind(self) -> Iterator[Edit]:
        """For links to the moved text, in the rest of the source and in every other note."""
        spans = self._move.spans
        has_heading = any(chunk.kind == "heading" for span in spans for chunk in chunks_in(span))
        if not (has_heading or any(_BLOCK_ID.search(span.text) for span in spans)):
            return
        for note, link in _links_to_parts(self._old, self._source.path):
            is_moved = note.path == self._source.path and self._move.holds(link.target_start)
            if not is_moved and self._part_moves(link):
                yield self._edit(note, link, note.path, self._destination)

    def _carry(self, link: Reference) -> Edit | None:
        source, target = self._source, self._resolve(self._source.path, link)
        if target == source.path and self._part_moves(link):
            target = self._destination
        from_folder = paths.join(paths.parent(source.path), link.target)
        is_relative = link.target.startswith(("./", "../")) or link.kind == "markdown"
        if target is None:
            # A folder, or a file outside this run. It keeps its meaning, whether or not it exists.
            is_path = is_relative and not (link.is_placeholder or link.target.startswith(("/", "~")))
            return self._edit(source, link, self._destination, from_folder) if is_path else None
        # Obsidian would find it by its name, but an agent follows the path.
        follows_path = is_relative and self._old.snapshot.as_spelled(from_folder) == target and bool(link.target)
        if follows_path or self._resolver.resolve(self._destination, link) != target:
            return self._edit(source, link, self._destination, target)
        return None

    def _resolve(self, path: str, link: Reference) -> str | None:
        return self._old.resolver.resolve(path, link)

    def _part_moves(self, link: Reference) -> bool:
        part = _addressed(self._old, self._source, link.part) if link.part else None
        if part is None:
            return False
        chunks = chunks_in(part)
        if not (self._move.holds(part.start) or (chunks and self._move.holds(chunks[0].span.start))):
            return False
        existing = self._old.notes.find(self._destination)
        if existing and not self._move.is_copy and _addressed(self._old, existing, link.part):
            raise MoveRefusedError("anchor-taken", anchor=link.part, path=FilePath(self._destination))
        return True

    def _edit(self, note: Note, link: Reference, reader: str, target: str) -> Edit:
        """Make a link that will stand in `reader` lead to `target`."""
        at = note.span(link.target_start, link.target_end)
        if reader == target and link.part:
            return Edit(at, "")
        relative = posixpath.relpath(target, paths.parent(reader)) + "/" * link.target.endswith("/")
        if link.kind == "markdown":
            return Edit(at, relative if note.text[at.start - 1] == "<" else quote_syntax(relative))
        vault = self._old.vault_of(self._nearest_known(target))
        spellings = [paths.relative(target, vault)] if paths.within(target, vault) else []
        spellings.append(relative if relative.startswith("../") else f"./{relative}")
        if not paths.is_markdown(link.target):
            spellings = [spelling.removesuffix(".md") for spelling in spellings]
        works = (one for one in spellings if self._resolver.resolve(reader, link._replace(target=one)) == target)
        return Edit(at, next(works, spellings[-1]))


@lru_cache(maxsize=1)
def _links_to_parts(workspace: Workspace, source: str) -> list[tuple[Note, Reference]]:
    """Every link to a heading or block of a note, from itself and from any other."""
    found, resolve = [], workspace.resolver.resolve
    for path in sorted(workspace.snapshot.files):
        if paths.is_markdown(path) and workspace.why_skipped(path) in (None, "ignored"):
            note = workspace.notes.note(path) if path == source else workspace.notes.read_uncached(path)
            # Search first, and parse only a note that seems to have one.
            seeming = _links_to_files(note.text) if "#" in note.text else ()
            if path == source or any(link.part and resolve(path, link) == source for link in seeming):
                workspace.notes.keep([note])
                found += [(note, link) for link in _links(note) if link.part and resolve(path, link) == source]
    return found


@lru_cache(maxsize=8)
def _links(note: Note) -> list[Reference]:
    """Every link outside code, those to the note's own headings included."""
    text = blank(note.text, note.outline.code)
    links = list(_links_to_files(text))
    links += [link for link in find_links(text) if not link.target]
    links += [
        Reference("markdown", *match.span(), "", *match.span(1), unquote(match[2].strip()))
        for match in _OWN_ANCHOR.finditer(text)
    ]
    return list({link.target_start: link for link in links}.values())


def _links_to_files(text: str) -> Iterator[Reference]:
    for start, end, target, lookup, *_ in find_written_links(text):
        kind: Kind = "wikilink" if lookup == "wikilink" else "markdown"
        part = _PART[kind].match(text, end)
        yield Reference(kind, start, end, target, start, end, unquote(part[1].strip()) if part else "")


def _addressed(workspace: Workspace, note: Note, part: str) -> Span | None:
    """The heading or block that a link names, as Obsidian or as GitHub spells it."""
    outline = note.outline
    anchors = ((re.sub(r"[^\w\- ]", "", outline.text_of(one.heading).lower()), one) for one in outline.sections)
    matching = (note.span(one.start, one.end) for name, one in anchors if name.replace(" ", "-") == part.lower())
    return workspace.embeds.part_of(note, part) or next(matching, None)
