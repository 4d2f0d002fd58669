"""What a link's target offers: its headings and blocks, and the names that a misspelt one may have meant."""

import re
import unicodedata
from collections.abc import Collection

from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

_BLOCK_ID = re.compile(r"(?<![\w#\[])\^([A-Za-z0-9-]+)[ \t|]*$", re.MULTILINE)
_HTML_ANCHOR = re.compile(r"""<\w+ [^<>]{0,200}?\b(?:id|name)=["']([^"']{1,200})|\{#([\w-]{1,200})\}""")
# GitHub's own anchors: lines, the top of the page, and the number that it gives a repeated heading.
_ALWAYS_THERE = re.compile(r"L\d+(?:-L?\d+)?|top|readme")
_REPEAT_NUMBER = re.compile(r"-\d\Z")
_LEAST_LIKENESS = 0.8
# Shorter names are all alike.
_SHORTEST_TO_CORRECT = 3


def has_part(workspace: Workspace, note: Note, part: str) -> bool:
    """Whether what follows a link's `#` is in the note. Punctuation is not compared, so GitHub's slugs match too."""
    last = part.rpartition("#")[2]
    if note.read_error or note.outline.past_limit or _ALWAYS_THERE.fullmatch(last):
        return True
    anchors = workspace.notes.derived(note, _anchors)
    return not _key(last) or _key(last) in anchors or _key(_REPEAT_NUMBER.sub("", last)) in anchors


def similar_heading(note: Note, part: str) -> str | None:
    titles = {_key(title): title for title in _titles(note)}
    found = _closest(_key(part.rpartition("#")[2]), titles)
    return titles[found] if found else None


def similar_file(workspace: Workspace, source: str, target: str) -> str | None:
    """A live file of the same vault with that name in another folder, or with nearly that name."""
    resolver, name = workspace.resolver, paths.folded(paths.name(target))
    stem, ending = (name.removesuffix(".md"), ".md") if name.endswith(".md") else (name, "")
    if not (same := resolver.ending_with(name) or resolver.ending_with(f"{stem}.md")):
        stems = {other.removesuffix(".md"): other for other in resolver.names if other.endswith(ending)}
        same = resolver.ending_with(stems[close]) if (close := _closest(stem, stems)) else []
    vault = workspace.vault_of(source)
    usable = [path for path in same if paths.within(path, vault) and path != source]
    usable = [path for path in usable if workspace.origin(path) == "owner" and not workspace.is_archived(path)]
    return usable[0] if len(usable) == 1 else None


def _closest(wanted: str, names: Collection[str]) -> str | None:
    """Names that differ in a number are other days or versions, not slips."""
    from difflib import get_close_matches

    digits = re.findall(r"\d+", wanted)
    # A slip seldom changes both ends, and comparing with every name of a large vault is slow.
    near = [name for name in names if name[:2] == wanted[:2] or name[-2:] == wanted[-2:]]
    near = [name for name in near if re.findall(r"\d+", name) == digits] if len(wanted) >= _SHORTEST_TO_CORRECT else []
    return next(iter(get_close_matches(wanted, near, n=1, cutoff=_LEAST_LIKENESS)), None)


def _key(title: str) -> str:
    letters = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", title).lower())
    return f"^{letters}" if title.startswith("^") else letters


def _titles(note: Note) -> list[str]:
    return [note.outline.text_of(section.heading) for section in note.outline.sections]


def _anchors(note: Note) -> set[str]:
    titles = _titles(note)
    # On GitHub, a link or a tag in a heading counts only with its text.
    titles += [re.sub(r"\]\([^()]*\)|<[^<>]*>", "", title) for title in titles]
    titles += [f"^{block_id}" for block_id in _BLOCK_ID.findall(note.text)]
    titles += ["".join(groups) for groups in _HTML_ANCHOR.findall(note.text)]
    return set(map(_key, titles))
