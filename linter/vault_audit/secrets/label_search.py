"""Where a family's labels are in a text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from vault_audit.secrets.label_patterns import label_pattern
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.re2_search import compiled
from vault_audit.secrets.spelling import Spelling, is_key, spelling

# After this many labels with no value, a text is a dump or an attack, and its labels get a quicker test first.
MOST_EMPTY_LABELS = 5000
_REACH = 100
_WORD_WITH_DIGIT = rb"(?<![!#-&*+\--9?-Z^_a-z~])(?=[!#-&*+\--/?-Z^_a-z~]{0,99}+[0-9])[!#-&*+\--9?-Z^_a-z~]{4,100}"


class LabelSearch:
    """A search for one family's labels, as byte ranges. The caller counts those that had no value in `empty`."""

    def __init__(self, family: str, utf8: bytes) -> None:
        self._pattern = compiled(label_pattern(family))
        self._utf8 = utf8
        self.empty = 0

    def __iter__(self) -> Iterator[TextRange]:
        for match in self._pattern.finditer(self._utf8):
            yield match.span()
            if self.empty >= MOST_EMPTY_LABELS:
                yield from self._before_likely_values(match.end())
                return

    def _before_likely_values(self, position: int) -> Iterator[TextRange]:
        """Only the labels that are closely followed by a word with a digit that could be a secret."""
        value = -1
        while label := self._pattern.search(self._utf8, position):
            start, end = label.span()
            if value < end and (value := self._next_likely_value(end)) < 0:
                return
            if value - end <= _REACH:
                yield start, end
            position = max(end, value - _REACH)

    def _next_likely_value(self, position: int) -> int:
        words = re.compile(_WORD_WITH_DIGIT).finditer(self._utf8, position)
        return next((word.start() for word in words if _could_be_secret(word[0])), -1)


@lru_cache(maxsize=4096)
def _could_be_secret(word: bytes) -> bool:
    text = word.decode().rstrip(".")
    return spelling(text) >= Spelling.NUMBER or is_key(text)
