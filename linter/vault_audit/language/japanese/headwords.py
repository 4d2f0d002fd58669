"""English for the words of a Japanese title, where a name has to be ASCII."""

import re
from functools import cache

from vault_audit.resources import load_data

_KANJI = re.compile("[一-鿿々]")
_KATAKANA = re.compile("[ァ-ヿ]")
_INFLECTED = re.compile(r"([一-鿿].*)[うくぐすつぬぶむる]")
_LONGEST_WORD = 10


@cache
def _headwords() -> dict[str, str]:
    """Each word's sense is the one that lists it earliest. A verb is also known by its stem, as in 受け入れ."""
    listed = [
        (place, word, english.split(",")[0])
        for topic in load_data("glossary").values()
        for english, japanese in topic.items()
        for place, word in enumerate(japanese.split())
        if _KANJI.search(word) or _KATAKANA.search(word)
    ]
    words: dict[str, str] = {}
    for _, word, english in sorted(listed, key=lambda entry: entry[0]):
        words.setdefault(word, english)
    stems = {found[1]: english for word, english in words.items() if (found := _INFLECTED.fullmatch(word))}
    known = stems | words
    synonyms = {
        word: known[first]
        for group in map(str.split, load_data("words-ja")["synonyms"])
        if (first := next(filter(known.__contains__, group), None))
        for word in group
        if not word.isascii()
    }
    return synonyms | known


def with_english_words(text: str) -> str:
    """The text with each word that the glossary knows in English, between spaces. The longest word wins."""
    pieces, start = [], 0
    while start < len(text):
        ends = range(min(len(text), start + _LONGEST_WORD), start, -1)
        end = next((end for end in ends if text[start:end] in _headwords() and _is_a_word(text, start, end)), None)
        pieces.append(f" {_headwords()[text[start:end]]} " if end else text[start])
        start = end or start + 1
    return "".join(pieces)


def _is_a_word(text: str, start: int, end: int) -> bool:
    """One kanji of a compound, like ログ in カタログ, means something else."""
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    if end - start == 1:
        return not _KANJI.search(before + after)
    is_short_loanword = end - start <= 2 and _KATAKANA.match(text, start)
    return not (is_short_loanword and _KATAKANA.search(before + after))
