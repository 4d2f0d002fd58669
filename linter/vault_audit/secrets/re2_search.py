"""RE2 on UTF-8 bytes, for every search that crosses a whole file."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import re2

_Tag = TypeVar("_Tag")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _options(*, any_case: bool = False) -> Any:
    options = re2.Options()
    # Byte for byte: smaller programs than UTF-8 mode, and a lone surrogate is just three more bytes.
    options.encoding = re2.Options.Encoding.LATIN1
    options.case_sensitive = not any_case
    options.log_errors = False
    return options


@cache
def compiled(pattern: str) -> Any:
    """A pattern for bytes. Non-ASCII characters may be literals, but not members of a class."""
    return re2.compile(encode(pattern), _options())


class PatternSet(Generic[_Tag]):
    """A set of tagged patterns, which tells in one pass the tags of those that occur."""

    def __init__(self, tagged: Sequence[tuple[str, _Tag]], *, any_case: bool = False) -> None:
        self._tags = [tag for _, tag in tagged]
        self._set = re2.Set.SearchSet(_options(any_case=any_case))
        for pattern, _ in tagged:
            self._set.Add(encode(pattern))
        # A set that runs out of memory reports no match. This one always matches, so that failure can be seen.
        self._end = self._set.Add(rb"\z")
        self._set.Compile()

    def hits(self, utf8: bytes) -> list[_Tag]:
        matched = self._set.Match(utf8)
        if not matched:
            return list(self._tags)
        return [self._tags[index] for index in matched if index != self._end] if len(matched) > 1 else []


class OffsetConverter:
    """A converter of byte offsets to code-point offsets, at a cost of the distance from the last one."""

    def __init__(self, text: str, utf8: bytes) -> None:
        self._utf8 = utf8
        self._same = len(text) == len(utf8)
        self._byte = self._char = 0

    def __call__(self, byte: int) -> int:
        if self._same:
            return byte
        low, high = sorted((self._byte, byte))
        distance = len(self._utf8[low:high].translate(None, _CONTINUATION_BYTES))
        self._char += distance if byte > self._byte else -distance
        self._byte = byte
        return self._char
