"""Everything in a note that may name another file."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple
from urllib.parse import unquote

from vault_audit.notes.inline import blank
from vault_audit.notes.outline import Outline

# `code` is a whole code span, `command` a word in a longer one or in a fence, `bare` a path in plain prose.
Kind = Literal["wikilink", "markdown", "code", "command", "bare"]

_WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,600})\]\]")
_MARKDOWN_LINK = re.compile(
    r"(!?)\[[^\[\]\n]{0,600}\]\( ?"
    r'(?:<([^<>\n]{1,600})>|((?:[^()\[\n"]|\([^()\n]{0,99}\)){1,600}+)) ?(?:"[^"\n]{0,200}")?\)'
)
_SCHEME = re.compile(r"[a-zA-Z](?:[\w+.-]{1,30}:|:(?![\\/]))|//|www\.")
_WORD = re.compile(r"[^\s\"'`|;,()=:\[\]「」『』（）、。，：→]+")
_EXTENSION_START = re.compile(r"\.[A-Za-z]")
_QUOTED = re.compile(r"\"([^\"\n]{1,300})\"|'([^'\n]{1,300})'")
_URL = re.compile(r"://\S+")
_FILE_NAME = re.compile(r"[^/.\s]\.[A-Za-z][A-Za-z0-9]{0,7}\Z")
_SCRIPT_WITH_ARGUMENTS = re.compile(r"\S+\.(?:sh|py|[cm]?js|ts|rb|ps1) ")
_NOTE_IN_PROSE = re.compile(r".{1,300}?[^/.]\.(?:md|canvas|base|txt|csv|json|ya?ml|py|sh)(?![A-Za-z0-9])")
_PLACEHOLDER = re.compile(
    r"[<>{}*?$%…]|\.\.\.|\[[^\]]*\]|YYYY|yyyy|MM-DD|NNN|[Xx]{3}|[○◯〇]{2}|(?:^|/)(?:path/to|foo|bar)[/.]"
    r"|(?:^|/)(?:NAME|TITLE|SLUG|TOPIC|DATE)(?:[/.]|$)|(?i:^(?:wiki-? ?links?|(?:note|page|file)[ -](?:name|title))$)"
    r"|(?:^|/)(?:my|your|some|example|sample)[-_][^/]*(?:/|$)|(?i:[-_ ]name(?:[/.]|$))|^:\w+:$|^-[a-z] "
    r"|(?:ノート|ファイル|プロジェクト|ページ)名"
)
_PART = re.compile(r"#|:\d+(?:[-:]\d+)?\Z")
_VAULT_VARIABLE = re.compile(r"\A(?:\$OBSIDIAN_VAULT_PATH|\$\{OBSIDIAN_VAULT_PATH\}|%OBSIDIAN_VAULT_PATH%)(?=/)")
# Japanese puts no space between a path and the particles around it.
_BEFORE_PATH = re.compile(r"[*・①-⑳]*(?:[^/]*[にはをでのとずら](?=[A-Za-z0-9]))?")
_LONGEST_PATH = 300


class Reference(NamedTuple):
    """A link, or a path in code or prose, that may name a file."""

    kind: Kind
    start: int
    end: int
    # The file as named, decoded, without its `#part`; and where that name stands in the text.
    target: str
    target_start: int
    target_end: int
    part: str = ""
    embeds: bool = False

    @property
    def is_link(self) -> bool:
        return self.kind in ("wikilink", "markdown")

    @property
    def is_placeholder(self) -> bool:
        return bool(_PLACEHOLDER.search(self.target.rstrip("?") if self.is_link else self.target))


def has_extension(target: str) -> bool:
    return bool(_FILE_NAME.search(target))


def find_links(text: str) -> Iterator[Reference]:
    for match in _WIKILINK.finditer(text):
        # In a table, the pipe before the label is escaped.
        name, _, part = match[2].partition("|")[0].removesuffix("\\").partition("#")
        start = match.start(2)
        yield Reference("wikilink", *match.span(), name.strip(), start, start + len(name), part.strip(), bool(match[1]))
    for match in _MARKDOWN_LINK.finditer(text) if "](" in text else ():
        group = 2 if match[2] else 3
        name, _, part = match[group].rstrip().partition("#")
        if name and not _SCHEME.match(name):
            start = match.start(group)
            yield Reference(
                "markdown", *match.span(), unquote(name), start, start + len(name), unquote(part), bool(match[1])
            )


def find_references(outline: Outline) -> list[Reference]:
    links = list(find_links(outline.prose))
    text = outline.visible
    named: list[Reference] = []
    for start, end in outline.inline.code_spans:
        content = text[start:end].strip("`").strip()
        offset = text.index(content, start)
        if _is_one_path(content):
            named.append(_path("code", content, offset))
        if " " in content or not _is_one_path(content):
            named += _words("command", content, offset)
    for fence in outline.fences:
        named += _words("command", text[fence.start : fence.end], fence.start)
    named += _words("bare", blank(outline.prose, [(link.start, link.end) for link in links]), 0)
    # A link's label often repeats its path in a code span.
    references: list[Reference] = []
    link_end = 0
    for reference in sorted(links + named, key=lambda found: (found.start, not found.is_link)):
        if reference.is_link or reference.start >= link_end:
            references.append(reference)
        if reference.is_link:
            link_end = reference.end
    return references


def _is_one_path(content: str) -> bool:
    if "." not in content:
        return False
    if len(content) > _LONGEST_PATH or _SCHEME.match(content) or re.search(r"[|;=\"]| -\w| --\w|\[\[", content):
        return False
    if _SCRIPT_WITH_ARGUMENTS.match(content):
        return False
    return bool(_FILE_NAME.search(_PART.split(content)[0]))


def _words(kind: Kind, text: str, offset: int) -> Iterator[Reference]:
    if "." not in text:
        return
    text = _URL.sub(lambda url: " " * len(url[0]), text)
    for word in _dotted_words(text):
        name = word[0].rstrip(".!?")
        if len(name) > _LONGEST_PATH:
            continue
        start = word.start()
        if kind == "bare":
            stripped = _BEFORE_PATH.sub("", name, count=1)
            start += len(name) - len(stripped)
            name = found[0] if (found := _NOTE_IN_PROSE.match(stripped)) else ""
        if _FILE_NAME.search(name):
            yield _path(kind, name, offset + start)
    for quoted in _QUOTED.finditer(text) if kind == "command" else ():
        name = quoted[1] or quoted[2]
        if " " in name and _is_one_path(name):
            yield _path(kind, name, offset + quoted.start() + 1)


def _dotted_words(text: str) -> Iterator[re.Match[str]]:
    """The words in which a letter follows a dot. Dots are quicker to find than words are."""
    end = 0
    while dot := _EXTENSION_START.search(text, end):
        near = max(text.rfind(" ", end, dot.start()), end)
        word = next(word for word in _WORD.finditer(text, near) if word.end() > dot.start())
        end = word.end()
        yield word


def _path(kind: Kind, written: str, start: int) -> Reference:
    name = _PART.split(written)[0]
    target = _VAULT_VARIABLE.sub("", name.replace("\\", "/"))
    return Reference(kind, start, start + len(written), target, start, start + len(name), written.partition("#")[2])
