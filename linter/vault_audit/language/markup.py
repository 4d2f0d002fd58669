"""Inline Markdown and scripts, recognised in linear time. Light enough for the write guard."""

import re
from collections.abc import Iterator

HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"
KANJI = "々〆一-鿿"
# Beyond this a text is data or a whole page, and no rule.
LONGEST_STATEMENT = 2000

LINK = r"!?\[\[[^\[\]]{1,300}\]\]|!?\[[^\[\]]{0,300}\]\([^()]{0,500}\)"
URL = r"https?://[!#-'*-;=?-Z\\^_a-~]+"
# What opens a list item, with the space after it. Japanese bullets and circled numbers need none.
BULLET = r"(?:[-*+][ \t]+|[・•●■◆][ \t]*)"
ITEM_NUMBER = r"(?:\d{1,3}[a-z]?[.)][ \t]+|[①-⑳][ \t]*)"
LIST_MARKER = f"(?:{BULLET}|{ITEM_NUMBER})"
# What ends a clause: punctuation that is no part of a number, path or URL, a dash, or a joining word.
CLAUSE_BREAK = r"[,;:.](?: +|$)|[、。；：—→]| [-–]+ | (?:and|but|so|then) "

_BACKTICKS = re.compile("`+")
_SIMPLE_CODE = re.compile("`[^`]*`")
_STRONG = re.compile(r"\*(?<![*/]\*)\*\*?(?![*/])(?!(?<=\d\*\*)\d)(?!(?<=\s\*\*)\s)")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*_/\\])(\*|__?)(?![\s./*_])([^*_]{1,300})(?<![\s/])\1(?![A-Za-z0-9*_]|\.\w)")


def code_spans(text: str) -> Iterator[tuple[int, int]]:
    """Offsets of the code spans, backticks included."""
    if "``" not in text:
        return map(re.Match.span, _SIMPLE_CODE.finditer(text))
    return _paired([run.span() for run in _BACKTICKS.finditer(text)])


def _paired(runs: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Each run of backticks with the next one as wide."""
    closers: dict[int, int] = {}
    latest: dict[int, int] = {}
    for index in reversed(range(len(runs))):
        width = runs[index][1] - runs[index][0]
        if width in latest:
            closers[index] = latest[width]
        latest[width] = index
    position = 0
    for index, (start, _) in enumerate(runs):
        if start >= position and index in closers:
            position = runs[closers[index]][1]
            yield start, position


def without_emphasis(text: str) -> str:
    """Drop bold and italic marks, but not the stars of `*.md` or `src/**`, nor anything in code."""
    if "*" not in text and "_" not in text:
        return text
    # Marks inside code are parked on noncharacters, so that emphasis around a code span still pairs up.
    parts, position = [], 0
    for start, end in code_spans(text):
        parts += [text[position:start], text[start:end].replace("*", "\ufdd0").replace("_", "\ufdd1")]
        position = end
    parked = "".join(parts) + text[position:]
    parked = _STRONG.sub("", parked)
    if "*" in parked or "_" in parked:
        parked = _EMPHASIS.sub(r"\2", parked)
    return parked.replace("\ufdd0", "*").replace("\ufdd1", "_")
