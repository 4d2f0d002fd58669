"""An inverted index that finds the texts which share most of their words, in time linear in their number."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from vault_audit.language.compare.words import Words

# A word is listed for so many texts only, which bounds the work for each look-up.
_POSTINGS = 60
# The share of the shorter text's words that the other must have.
_LEAST_SHARE = 0.5
# The most neighbours of one text. A crowd of like texts is spanned, not listed pair by pair.
_NEIGHBOURS = 6


class WordIndex:
    """Texts by their words. They are known by their position in the order given."""

    def __init__(self, texts: Iterable[Words]) -> None:
        self._keys = [text.keys for text in texts]
        self._postings: dict[str, list[int]] = {}
        self._by_all_words: dict[frozenset[str], int] = {}
        for number, keys in enumerate(self._keys):
            self._by_all_words.setdefault(keys, number)
            for key in keys:
                if len(listed := self._postings.setdefault(key, [])) < _POSTINGS:
                    listed.append(number)

    def neighbours(self, text: Words) -> list[int]:
        """The texts that share the most with this one, nearest first."""
        return [number for _, number in sorted(self._scored(text.keys))[:_NEIGHBOURS]]

    def _scored(self, keys: frozenset[str]) -> Iterator[tuple[float, int]]:
        hits = Counter(chain.from_iterable(map(self._postings.__getitem__, self._postings.keys() & keys)))
        if (equal := self._by_all_words.get(keys)) is not None:
            del hits[equal]
            yield -1, equal
        size, every = len(keys), self._keys
        for number, count in hits.items():
            if count > 1:
                other = every[number]
                shared = len(keys & other)
                if shared >= _LEAST_SHARE * (size if size < len(other) else len(other)):
                    yield -shared / (size + len(other) - shared), number
