"""A quick test of whether a sentence shares enough words with any anchor to be worth parsing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain

from vault_audit.language.english.tokens import content_key
from vault_audit.language.markup import HIRAGANA, KANJI, KATAKANA

# So many shared words can make a match in sentences of any size; one fewer can if they are all of the shorter.
_ENOUGH_SHARED = 4
# Otherwise the two must be the same but for so many words, such as a value and its unit.
_MOST_APART = 2
_WORD = re.compile(r"[a-z]+")
_JAPANESE = f"[{HIRAGANA}{KATAKANA}{KANJI}]"


class WordScreen:
    """The English words of the anchors, indexed. Text in other scripts always passes."""

    def __init__(self, anchors: Iterable[str]) -> None:
        self._anchors = list(dict.fromkeys(anchors))

    @cached_property
    def _index(self) -> tuple[dict[str, list[int]], list[int]]:
        """The anchors that have each word, and the size of each."""
        postings: defaultdict[str, list[int]] = defaultdict(list)
        sizes: list[int] = []
        for text in self._anchors:
            for keys, size in _readings(text):
                for key in keys:
                    postings[key].append(len(sizes))
                sizes.append(size)
        return dict(postings), sizes

    def passes(self, sentence: str) -> bool:
        if not sentence.isascii() and any(char.isalpha() and not char.isascii() for char in sentence):
            return True
        postings, sizes = self._index
        keys = _keys(sentence)
        hits = Counter(chain.from_iterable(postings.get(key, ()) for key in keys))
        fewest = min(_ENOUGH_SHARED - 1, len(keys) - _MOST_APART)
        return not keys or any(
            _may_match(shared, len(keys), sizes[anchor]) for anchor, shared in hits.items() if shared >= fewest
        )


def _may_match(shared: int, size: int, other_size: int) -> bool:
    is_contained = shared >= max(min(size, other_size), _ENOUGH_SHARED - 1)
    return shared >= _ENOUGH_SHARED or is_contained or shared >= max(size, other_size) - _MOST_APART


def _keys(text: str) -> set[str]:
    return set(filter(None, map(_key, _WORD.findall(text.lower()))))


_key = lru_cache(maxsize=1 << 16)(content_key)


def _readings(anchor: str) -> Iterable[tuple[set[str], int]]:
    """Its own words; for a Japanese anchor, also the English words that it could be translated into."""
    keys = _keys(anchor)
    yield keys, len(keys)
    if not anchor.isascii() and re.search(_JAPANESE, anchor):
        from vault_audit.language.compare.glossary import find_glosses
        from vault_audit.language.parse import parse_sentence

        parsed = parse_sentence(anchor)
        yield {key for gloss in find_glosses(parsed.terms) for key in gloss.keys}, len(parsed.core)
