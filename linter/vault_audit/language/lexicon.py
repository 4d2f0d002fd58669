"""The word lists of one language, as look-up tables."""

from collections.abc import Callable, Mapping
from typing import Any

from vault_audit.language.terms import NUMBER, VALUE, Word


def invert(groups: Mapping[str, str], fold: Callable[[str], str] = str) -> dict[str, str]:
    """From each word of `{group: "word word"}` to its group."""
    return {fold(word): group for group, words in groups.items() for word in words.split()}


class Lexicon:
    """The synonyms, values, scopes and units of one language, looked up by a word's stem."""

    def __init__(self, data: Mapping[str, Any], stem: Callable[[str], str]) -> None:
        self._data = data
        self._stem = stem
        self._synonyms = {stem(word): stem(line.split()[0]) for line in data["synonyms"] for word in line.split()}
        self._values = invert(data["values"], self.key)
        self._scopes = invert(data["scopes"], self.key)
        self.weak = self.keys("weak")
        self._light = self.keys("light")
        self._units = {
            stem(name): (dimension, float(size))
            for dimension, sizes in data["units"].items()
            for size, names in sizes.items()
            for name in names.split()
        }
        self.reversing = self.keys("reversing")
        self.attributes = self.keys("attributes")
        self.general_headings = self.keys("general_headings")

    def key(self, text: str) -> str:
        stem = self._stem(text)
        return self._synonyms.get(stem, stem)

    def keys(self, name: str) -> frozenset[str]:
        return frozenset(map(self.key, self._data[name].split()))

    def word(self, text: str) -> Word:
        key = self.key(text)
        family = VALUE + self._values[key] if key in self._values else ""
        scope = self._scopes.get(key, "")
        return Word(key, family, scope, key in self.weak, key in self.reversing, key in self._light)

    def quantity(self, amount: float, unit: str) -> Word | None:
        """An amount in a known unit, keyed so that 24 hours equal one day."""
        if known := self._units.get(self._stem(unit)):
            return number(amount * known[1], known[0])
        return None


def number(amount: float | str, dimension: str = "count") -> Word:
    return Word(f"{amount if isinstance(amount, str) else format(amount, '.12g')} {dimension}", NUMBER + dimension)
