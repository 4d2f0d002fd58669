"""Front matter. Fields are read line by line, so that they keep their positions and survive broken YAML."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from vault_audit import limits
from vault_audit.notes import yaml_text

_OPENER = re.compile(r"(\s{0,64}?)(?<![^\n])---[ \t]*\n")
_CLOSER = re.compile(r"^---[ \t]*$", re.MULTILINE)
_KEY = re.compile(r"""\n["']?([^\s:："'#-][^\n:："']{0,80}+)["']?[ \t]?[:：]""")
_FIELD = re.compile(rf"{_KEY.pattern}+[ \t\u3000]*(.*)")
_JSON_FIELD = re.compile(r'"([^"\n]{1,80})"[ \t]*:[ \t]*("[^"\n]*"|\[[^\]]{0,999}\]|[^,}\n]*)')
_CONTINUATION = re.compile(r"(?:\n(?:[ \t]+|-(?=[ \n])).*)+")
_LOOKS_LIKE_FIELD = re.compile(r"[\w-]{1,40}:(?: |\n)")


class Field(NamedTuple):
    """A front-matter property. `written` is its value as it stands in the file, from `start`."""

    key: str
    written: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    @property
    def values(self) -> list[str]:
        """The value or the items of a list, without quotes, link brackets or a trailing comment."""
        text = self.written.partition(" #")[0] if not self.written.startswith("#") else ""
        items = text.split("\n") if "\n" in text else text.split(",") if re.match(r"\[(?!\[)", text) else [text]
        return [item for raw in items if (item := raw.strip().removeprefix("- ").strip(" \t\"'[]\u3000"))]

    @property
    def value(self) -> str:
        return next(iter(self.values), "")


class FrontMatterFault(NamedTuple):
    """What is wrong with front matter: a key of `invalid-frontmatter`, or if `past_limit`, of `unreadable-file`."""

    reason: str
    offset: int
    cause: str = ""
    past_limit: bool = False


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """A key in lower case and without separators, so that `Expires-At`, `expires_at` and `expiresAt` are one."""
    return re.sub(r"[\s_.-]", "", unicodedata.normalize("NFKC", key).lower())


@lru_cache(maxsize=256)
def _plain_keys(keys: tuple[str, ...]) -> frozenset[str]:
    """The keys in `plain_key` form. Cached, since most notes of a vault share theirs."""
    return frozenset(map(plain_key, keys))


class FrontMatter:
    """The properties at the top of a note. `text[start:end]` is the YAML; the body begins at `body_start`."""

    __slots__ = ("_fault", "_is_parsed", "_keys", "_text", "body_start", "end", "start")

    def __init__(self, text: str) -> None:
        self._text = text
        self.start = self.end = self.body_start = 0
        self._fault: FrontMatterFault | None = None
        self._is_parsed = True
        self._keys: frozenset[str] | None = None
        opener = _OPENER.match(text)
        if not opener:
            return
        closer = _CLOSER.search(text, opener.end())
        if closer and not opener[1]:
            self.start, self.end = opener.end(), closer.start()
            self.body_start, self._is_parsed = min(closer.end() + 1, len(text)), False
        elif _LOOKS_LIKE_FIELD.match(text, opener.end()):
            self.start = opener.end()
            self.end = closer.start() if closer else (text + "\n\n").find("\n\n", self.start)
            self._fault = FrontMatterFault("late" if closer else "unclosed", opener.end(1))

    @property
    def keys(self) -> frozenset[str]:
        """Its keys, in `plain_key` form."""
        if self._keys is None:
            self._keys = _plain_keys(self._written_keys)
        return self._keys

    @property
    def _written_keys(self) -> tuple[str, ...]:
        if self._text.startswith("{", self.start):
            return tuple(match[1] for match in self._matches())
        return tuple(_KEY.findall(self._text, self.start - 1, min(self.end, self.start + limits.FRONT_MATTER_BYTES)))

    def field(self, keys: Collection[str]) -> Field | None:
        """The first of the keys, in `plain_key` form, that is present; one with a value is preferred."""
        if self.keys.isdisjoint(keys):
            return None
        matches = {plain_key(match[1]): match for match in self._matches()}
        fields = [self._read_field(matches[key]) for key in keys if key in matches]
        return next((field for field in fields if field.values), fields[0])

    def _matches(self) -> Iterator[re.Match[str]]:
        pattern = _JSON_FIELD if self._text.startswith("{", self.start) else _FIELD
        return pattern.finditer(self._text, self.start - 1, min(self.end, self.start + limits.FRONT_MATTER_BYTES))

    def _read_field(self, match: re.Match[str]) -> Field:
        if not match[2] and (below := _CONTINUATION.match(self._text, match.end(), self.end)):
            written = below[0].strip()
            return Field(match[1], written, self._text.index(written, below.start()))
        return Field(match[1], match[2].rstrip(), match.start(2))

    @property
    def fault(self) -> FrontMatterFault | None:
        if not self._is_parsed:
            self._fault, self._is_parsed = self._find_fault(self._text[self.start : self.end]), True
        return self._fault

    def _find_fault(self, source: str) -> FrontMatterFault | None:
        if len(source) * 4 > limits.FRONT_MATTER_BYTES and len(source.encode()) > limits.FRONT_MATTER_BYTES:
            return FrontMatterFault("front-matter-size", 0, past_limit=True)
        try:
            node = yaml_text.compose(source)
        except yaml_text.YamlError as error:
            offset = self._line_offset(source, error.line)
            return FrontMatterFault(error.limit or "syntax", offset, error.cause, past_limit=bool(error.limit))
        if node is None:
            return None
        if node.id != "mapping":  # type: ignore[attr-defined]
            return FrontMatterFault("not-properties", self.start)
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    return FrontMatterFault("repeated-key", self._line_offset(source, key.start_mark.line))
                seen.add(key.value)
        return None

    def _line_offset(self, source: str, line: int) -> int:
        lines = source.removesuffix("\n").split("\n")
        return self.start + sum(len(text) + 1 for text in lines[: min(line, len(lines) - 1)])
