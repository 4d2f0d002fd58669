"""Every way in which a file's text can point at another file, and how to spell a new target in each."""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from vault_audit.notes import yaml_text
from vault_audit.notes.front_matter import FrontMatter
from vault_audit.notes.inline import blank
from vault_audit.notes.outline import Outline
from vault_audit.notes.references import find_links
from vault_audit.sources import paths
from vault_audit.workspace.pointers import quote_syntax

# Where a target is looked up: as a wikilink is, beside the note first, or on the disk.
Lookup = Literal["wikilink", "markdown", "absolute"]


class WrittenLink(NamedTuple):
    """A link's target: where it stands in some text, what it names, and how another is spelled in its place."""

    start: int
    end: int
    target: str
    lookup: Lookup
    spell: Callable[[str], str] = str
    # The vault that an `obsidian://` URI names, if it does.
    vault: str = ""


class Rewrite(NamedTuple):
    """A replacement in some text, with the renamed files that call for it."""

    start: int
    end: int
    text: str
    renamed: tuple[str, ...]


Retarget = Callable[[WrittenLink], Rewrite | None]
_Form = Callable[[str, Retarget], Iterable[Rewrite]]

_DEFINITION = re.compile(r"^ {0,3}\[[^\]^\n]{1,200}\]: *(?:<([^<>#:\n]+)|([^\s<#:]+)(?![^\s#]))", re.MULTILINE)
_ATTRIBUTE = re.compile(
    r"""\s(?:href|src|data|poster|data-href)\s*=\s*(?:"([^"\n]{1,999})"|'([^'\n]{1,999})'|([^\s"'<>]{1,999}))""", re.I
)
_TAG = re.compile(r"<[A-Za-z][^<>]{4,2000}>")
_BEFORE_FRAGMENT = re.compile(r"(?:&#|[^#?])*")
_URI = re.compile(r"obsidian://(?:[^\s<>\"()\]`]|\([^\s()]{0,99}\)){1,2000}")
_URI_FILE = re.compile(r"(?:[?&;](file|filepath|path)=|://vault/([^/?]+)/|://(?=/))((?:(?!%23)[^&#])+)")
_URI_VAULT = re.compile(r"[?&;]vault=([^&#]+)")
_QUERY_FENCE = re.compile(r"(```+|~~~+) *(base|dataview|dataviewjs|query) *\n(.*?)\1", re.DOTALL)
_LITERAL = re.compile(r""""((?:[^"\\\n]|\\.){0,999})"|'((?:[^'\\\n]|\\.){0,999})'""")
_JSON_MEMBER = re.compile(r'"(\w+)"\s*:\s*("(?:[^"\\\n]|\\.)*+")')
_JSON_PATHS = ("file", "background", "path")
_JSON_TEXTS = ("text", "label", "url")


def form_of(path: str) -> _Form | None:
    """What rewrites the links in a file of this kind."""
    if paths.is_markdown(path):
        return _once(_in_note)
    # Obsidian's "Override config folder" gives `.obsidian` any other name that starts with a dot.
    if paths.name(path) == "bookmarks.json" and paths.name(paths.parent(path)).startswith("."):
        return _once(_in_json)
    by_suffix = {"canvas": _in_json, "base": _in_base, "html": _in_html, "htm": _in_html}
    form = by_suffix.get(path.rpartition(".")[2].lower())
    return _once(form) if form else None


def _once(form: _Form) -> _Form:
    return lambda text, retarget: _apart(form(text, retarget))


def _apart(rewrites: Iterable[Rewrite]) -> Iterator[Rewrite]:
    """In order, and none within another: two readings of a text may find the same link."""
    position = 0
    for rewrite in sorted(rewrites, key=lambda rewrite: (rewrite.start, -rewrite.end)):
        if rewrite.start >= position:
            position = rewrite.end
            yield rewrite


def find_written_links(prose: str) -> list[WrittenLink]:
    """The links to files in Markdown whose code has been blanked."""
    return [*_markdown_links(prose), *_attributes(prose)]


def _in_note(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    front = FrontMatter(text)
    body_start = front.body_start
    yield from _shifted(_in_yaml(text[front.start : front.end] if body_start else "", retarget, _in_prose), front.start)
    # Most notes need no change, and so no parsing.
    if any(_in_prose(text[body_start:], retarget)):
        prose = blank(text, Outline(text, body_start).code)
        yield from _shifted(_in_prose(prose[body_start:], retarget), body_start)
    for fence in _QUERY_FENCE.finditer(text, body_start):
        form = _in_base if fence[2] == "base" else _in_query
        yield from _shifted(form(fence[3], retarget), fence.start(3))


def _in_prose(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    yield from filter(None, map(retarget, _markdown_links(text)))
    yield from _in_html(text, retarget)


def _in_html(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    return filter(None, map(retarget, [*_attributes(text), *_uris(text)]))


def _in_base(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    return _in_yaml(text, retarget, _in_query)


def _in_query(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    """A filter or formula names a file in a wikilink, or in a string such as that of `hasLink("a/b")`."""
    yield from filter(None, map(retarget, _markdown_links(text)))
    for literal in _LITERAL.finditer(text):
        group, mark = literal.lastindex or 1, literal[0][0]
        if "/" in literal[group] and not text.endswith("inFolder(", 0, literal.start()):
            target = re.sub(r"\\(.)", r"\1", literal[group])
            if rewrite := retarget(WrittenLink(*literal.span(group), target, "wikilink")):
                yield rewrite._replace(text=rewrite.text.replace(mark, "\\" + mark))


def _in_json(text: str, retarget: Retarget) -> Iterator[Rewrite]:
    """A canvas, or Obsidian's bookmarks."""
    for member in _JSON_MEMBER.finditer(text):
        key, written = member.groups()
        try:
            value = json.loads(written)
        except ValueError:
            continue
        inner: list[Rewrite] = []
        if key in _JSON_PATHS and (rewrite := retarget(WrittenLink(0, len(value), value, "wikilink"))):
            inner = [rewrite]
        elif key in _JSON_TEXTS:
            inner = list(_in_note(value, retarget))
        if inner:
            yield _requoted(member.span(2), value, inner, '"')


def _in_yaml(text: str, retarget: Retarget, form: _Form) -> Iterator[Rewrite]:
    """A quoted string is read without its escapes, and written again with them."""
    may_link = form is _in_query or any(sign in text for sign in ("[[", "](", "<", "obsidian:"))
    quoted = list(_quoted_scalars(text)) if may_link else []
    for (start, end), value in quoted:
        if inner := list(form(value, retarget)):
            yield _requoted((start, end), value, inner, text[start])
    yield from form(blank(text, sorted(span for span, _ in quoted)), retarget)


def _quoted_scalars(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    try:
        pending = [node] if (node := yaml_text.compose(text)) else []
    except yaml_text.YamlError:
        return
    line_starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    seen = set()
    while pending:
        node = pending.pop()
        if id(node) in seen:  # an alias
            continue
        seen.add(id(node))
        if not isinstance(node.value, str):
            pending += [child[1] if isinstance(child, tuple) else child for child in node.value]
            continue
        start, end = (line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        if text[start : start + 1] in ("'", '"') and end > start:
            yield (start, end), node.value


def _requoted(span: tuple[int, int], value: str, inner: list[Rewrite], mark: str) -> Rewrite:
    for rewrite in reversed(list(_apart(inner))):
        value = value[: rewrite.start] + rewrite.text + value[rewrite.end :]
    is_single = mark == "'" and "\n" not in value
    written = "'" + value.replace("'", "''") + "'" if is_single else json.dumps(value, ensure_ascii=False)
    return Rewrite(*span, written, tuple(path for rewrite in inner for path in rewrite.renamed))


def _shifted(rewrites: Iterable[Rewrite], offset: int) -> Iterator[Rewrite]:
    return (rewrite._replace(start=rewrite.start + offset, end=rewrite.end + offset) for rewrite in rewrites)


def _markdown_links(text: str) -> Iterator[WrittenLink]:
    """Also those in comments, and `[label]: target` definitions."""
    for link in find_links(text):
        written = text[link.target_start : link.target_end]
        start = link.target_start + len(written) - len(written.lstrip())
        end = start + len(written.strip())
        if link.kind == "markdown":
            yield _destination(text, start, end)
        elif link.target:
            yield WrittenLink(start, end, link.target, "wikilink")
    for match in _DEFINITION.finditer(text) if "]:" in text else ():
        yield _destination(text, *match.span(match.lastindex or 1))


def _destination(text: str, start: int, end: int) -> WrittenLink:
    written = text[start:end]
    target = unquote(written)
    if written.isascii() and not target.isascii():
        return WrittenLink(start, end, target, "markdown", quote)
    return WrittenLink(start, end, target, "markdown", str if text[start - 1] == "<" else quote_syntax)


def _attributes(text: str) -> Iterator[WrittenLink]:
    for tag in _TAG.finditer(text) if "=" in text else ():
        for attribute in _ATTRIBUTE.finditer(text, *tag.span()):
            start, end = attribute.span(attribute.lastindex or 1)
            written = found[0] if (found := _BEFORE_FRAGMENT.match(text, start, end)) else ""
            if written and ":" not in written and not written.startswith("//"):
                target = unquote(html.unescape(written))
                spell = quote if written.isascii() else lambda path: html.escape(quote_syntax(path))
                yield WrittenLink(start, start + len(written), target, "markdown", spell)


def _uris(text: str) -> Iterator[WrittenLink]:
    for uri in _URI.finditer(text) if "obsidian://" in text else ():
        written = uri[0].rstrip(".,;:!?'")
        if not (file := _URI_FILE.search(written)):
            continue
        vault = file[2] or (named[1] if (named := _URI_VAULT.search(written)) else "")
        lookup: Lookup = "wikilink" if file[2] or file[1] in ("file", "filepath") else "absolute"
        spell = quote if "/" in file[3] else lambda path: quote(path, safe="")
        start, end = (uri.start() + offset for offset in file.span(3))
        yield WrittenLink(start, end, unquote(file[3]), lookup, spell, unquote(vault))
