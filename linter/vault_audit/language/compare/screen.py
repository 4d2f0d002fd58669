"""A quick test of whether a sentence shares enough words with any anchor to be worth parsing."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from vault_audit.language.english.tokens import content_key

# So many shared words can make a match in sentences of any size; one fewer can if they are all of the shorter.
_ENOUGH_SHARED = 4
# Otherwise the two must be the same but for so many words, such as a value and its unit.
_MOST_APART = 2
_WORD = re.compile(r"[a-z]+")
_NOT_ASCII = re.compile("[^\0-\x7f]")


class WordScreen:
    """The English words of the anchors, indexed. Text in other scripts always passes.

    A set of anchors is an integer with one bit for each, so that a sentence is tried against all of them at once.
    """

    def __init__(self, anchors: Iterable[str]) -> None:
        self._anchors = list(dict.fromkeys(anchors))
        self._anchors_with = lru_cache(maxsize=1 << 12)(self._find_anchors_with)

    @cached_property
    def _index(self) -> tuple[dict[str, list[int]], list[int]]:
        """The anchors that have each word, and for each small size, those that are no larger."""
        postings: defaultdict[str, list[int]] = defaultdict(list)
        readings = [(keys := _keys(text), len(keys)) for text in self._anchors]
        for number, (keys, _) in enumerate(readings):
            for key in keys:
                postings[key].append(number)
        return dict(postings), [
            _as_bits([number for number, (_, size) in enumerate(readings) if size <= most])
            for most in range(_ENOUGH_SHARED + _MOST_APART)
        ]

    def _find_anchors_with(self, key: str) -> int:
        return _as_bits(self._index[0][key])

    def passes(self, sentence: str) -> bool:
        if not sentence.isascii() and any(map(str.isalpha, _NOT_ASCII.findall(sentence))):
            return True
        postings, at_most = self._index
        keys = _keys(sentence)
        # The anchors that share at least so many words.
        one = two = three = four = 0
        for anchors in map(self._anchors_with, postings.keys() & keys):
            four |= three & anchors
            three |= two & anchors
            two |= one & anchors
            one |= anchors
        if four or not keys or (three and (len(keys) == 3 or three & at_most[3])):
            return True
        return any(
            len(keys) <= shared + _MOST_APART and sharing & at_most[shared + _MOST_APART]
            for shared, sharing in enumerate((one, two, three), 1)
        )


def _as_bits(numbers: list[int]) -> int:
    """`numbers` are in order."""
    bits = bytearray(numbers[-1] // 8 + 1 if numbers else 0)
    for number in numbers:
        bits[number // 8] |= 1 << number % 8
    return int.from_bytes(bits, "little")


def _keys(text: str) -> set[str]:
    return set(filter(None, map(_key, _WORD.findall(text.lower()))))


_key = lru_cache(maxsize=1 << 16)(content_key)
