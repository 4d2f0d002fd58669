"""Repeats of known secrets, with no label and in any spelling: URL-encoded, escaped, in other case, or cut short."""

import re
from binascii import b2a_base64
from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from vault_audit.secrets.model import Confidence, Secret, TextRange
from vault_audit.secrets.randomness import looks_random

# Shorter values are PINs and the like; masking each "2026" would garble more than it hides.
SHORTEST_REPEAT = 6
# Plain words of this many letters are no usual name for a file or folder.
_LONG_PHRASE = 12
# So many of a generated value's first characters are a repeat of it, however the rest was cut.
_HEAD = 10
_LONGEST = 2000
_SHORTEST_ENDING, _LONGEST_WITH_ENDINGS = 8, 200
# Endings and base64 are costly, so past this many secrets they are left out.
_MOST_STUDIED = 200
_ESCAPE = (
    r"%(?:25)?[0-7][0-9A-Fa-f]|(?:%[C-Fc-f][0-9A-Fa-f])(?:%[89ABab][0-9A-Fa-f]){1,3}"
    r"|\\u[0-9A-Fa-f]{4}|\\{1,3}[!-/:-@\[-`{-~]|&(?:#x?[0-9A-Fa-f]{2,4}|amp|lt|gt|quot|apos);|''|\"\""
)
_WIDE_TO_ASCII = 0xFEE0


class SecretRepeat(NamedTuple):
    """A place that repeats a known secret."""

    start: int
    end: int
    value: str  # the secret, as it was written beside its label
    is_whole_word: bool


class KnownSecrets:
    """The values of the secrets seen so far, which one pass finds again in any text."""

    def __init__(self) -> None:
        self._written = _SpellingIndex()
        # Plain words and numbers are not here: in another case or inside a word, they are something else.
        self._folded = _SpellingIndex()
        self._plain: set[str] = set()
        self._exact = _SpellingIndex()
        self._learnt: set[tuple[str, str]] = set()

    def learn(self, text: str, secret: Secret) -> None:
        value, widest = text[secret.start + len(secret.prefix) : secret.end], text[slice(*secret.hidden)]
        if (value, widest) in self._learnt:
            return
        self._learnt.add((value, widest))
        self._exact.add(value, value)
        is_plain = _is_plain(value)
        if is_plain and secret.confidence == Confidence.NONE:
            return
        if is_plain:
            self._plain.add(value)
        for part in {value, widest, *_parts(value, widest)}:
            self._written.add(part, value)
            if len(part) <= _LONGEST and (not is_plain or " " in part):
                self._folded.add(_fold(part), value)
                self._folded.add(_fold(_unescaped(part)), value)
        if not is_plain and len(widest) <= _LONGEST and len(self._learnt) <= _MOST_STUDIED:
            self._learn_pieces(secret.prefix, value, widest)

    def _learn_pieces(self, prefix: str, value: str, widest: str) -> None:
        for whole in (prefix + value, prefix + widest):
            self._written.add(_in_base64(whole), value)
            self._written.add(_in_base64(_unescaped(whole)), value)
        if len(widest) <= _LONGEST_WITH_ENDINGS:
            for ending in _endings(_fold(_unescaped(widest))):
                self._folded.add(ending, value)

    def repeats(self, text: str) -> list[SecretRepeat]:
        """Sorted by their start, the longest first."""
        if not self._written:
            return []
        found = set(self._written.find(text))
        if self._folded:
            folded = _FoldedText(text)
            found.update((folded.in_source(span), value) for span, value in self._folded.find(folded.text))
        repeats = [SecretRepeat(*span, value, _is_whole_word(text, span)) for span, value in found]
        kept = [repeat for repeat in repeats if repeat.value not in self._plain or _stands_alone(text, repeat)]
        return sorted(kept, key=lambda repeat: (repeat.start, -repeat.end, repeat.value))

    def exact_repeats(self, text: str) -> list[TextRange]:
        """Wherever a value stands as it was written, even inside a word."""
        found = self._exact.find(text) if self._exact else ()
        return [span for span, value in found if span[1] - span[0] == len(value)]


def _in_base64(value: str) -> str:
    return b2a_base64(value.encode(errors="replace"), newline=False).decode().rstrip("=")


def is_ordinary(value: str) -> bool:
    """Whether it is a short word or two, as a file may well be named. A path keeps such a password."""
    return len(value) < _LONG_PHRASE and _is_plain(value) and not any(map(str.isdigit, value))


def _is_plain(value: str) -> bool:
    """Whether it is only words, or only a number."""
    bare = value.replace(" ", "").replace("-", "").replace("_", "")
    return bare.isdigit() or (bare.isalpha() and not looks_random(value))


def _parts(value: str, widest: str) -> Iterator[str]:
    """What may be repeated by itself: one code of a list, one line of a key, the last words of a password."""
    if "\n" in value:
        yield from (word for word in re.findall(r"[\w+/=-]+", value) if any(map(str.isdigit, word)))
    elif " " in (rest := widest.partition(value)[2].strip()):
        yield rest


def _endings(value: str) -> Iterator[str]:
    """What is left of a value that was cut in two, where that could be nothing else."""
    endings = (value[start:] for start in range(1, len(value) - _SHORTEST_ENDING + 1))
    return (ending for ending in endings if looks_random(ending, least=3) and not ending[0].isspace())


def _is_whole_word(text: str, span: TextRange) -> bool:
    start, end = span
    before = "" if re.fullmatch(r".*(?:%\w\w|\\[nt])", text[max(start - 3, 0) : start]) else text[start - 1 : start]
    return not any(side.isascii() and side.isalnum() for side in (before, text[end : end + 1]))


def _stands_alone(text: str, repeat: SecretRepeat) -> bool:
    """Whether a plain value is neither part of another word nor an ordinary name of a file or folder."""
    if " " in repeat.value or "-" in repeat.value:
        return True
    after = text[repeat.end : repeat.end + _HEAD]
    is_in_path = text.endswith("/", 0, repeat.start) or re.match(r"/|\.[A-Za-z]", after) is not None
    return repeat.is_whole_word and not (is_in_path and is_ordinary(repeat.value))


class _SpellingIndex:
    """A set of spellings, indexed by their opening characters."""

    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._lengths: dict[str, set[int]] = {}
        self._heads: dict[str, str] = {}
        self._columns: list[set[str]] = [set() for _ in range(SHORTEST_REPEAT)]
        self._openings: re.Pattern[str] | None = None

    def __bool__(self) -> bool:
        return bool(self._values)

    def add(self, spelling: str, value: str) -> None:
        if len(spelling) < SHORTEST_REPEAT or spelling in self._values:
            return
        self._values[spelling] = value
        self._lengths.setdefault(spelling[:SHORTEST_REPEAT], set()).add(len(spelling))
        for column, character in zip(self._columns, spelling, strict=False):
            if character not in column:
                column.add(character)
                self._openings = None
        if len(spelling) > _HEAD and looks_random(spelling[:_HEAD], least=3):
            self._heads.setdefault(spelling[:_HEAD], spelling)

    def find(self, text: str) -> Iterator[tuple[TextRange, str]]:
        if self._openings is None:
            first, *rest = (f"[{re.escape(''.join(sorted(column)))}]" for column in self._columns)
            self._openings = re.compile(f"{first}(?={''.join(rest)})")
        covered = 0
        for match in self._openings.finditer(text):
            start = match.start()
            lengths = self._lengths.get(text[start : start + SHORTEST_REPEAT])
            if not lengths:
                continue
            spellings = (text[start : start + length] for length in sorted(lengths, reverse=True))
            spelling = next((known for known in spellings if known in self._values), "")
            end = start + len(spelling)
            if longer := self._heads.get(text[start : start + _HEAD]):
                shared = _shared_length(longer, text[start : start + len(longer)])
                end, spelling = max((end, spelling), (start + shared, longer))
            if spelling and end > covered:
                covered = end
                yield (start, end), self._values[spelling]


def _shared_length(first: str, second: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


class _FoldedText:
    """A text with its escapes undone and its case and width evened out, and the way back to its offsets."""

    def __init__(self, source: str) -> None:
        # From each of `_marks` on, the source is longer than `text` by the matching `_shifts`.
        self._marks, self._shifts = [0], [0]
        self.text = _fold(re.sub(_ESCAPE, self._unescape, source))

    def in_source(self, span: TextRange) -> TextRange:
        start, end = (offset + self._shifts[bisect_right(self._marks, offset) - 1] for offset in span)
        return start, end

    def _unescape(self, escape: re.Match[str]) -> str:
        character = _character_of(escape[0])
        self._shifts.append(self._shifts[-1] + len(escape[0]) - len(character))
        self._marks.append(escape.end() - self._shifts[-1])
        return character


def _unescaped(text: str) -> str:
    return re.sub(_ESCAPE, lambda escape: _character_of(escape[0]), text)


def _character_of(escape: str) -> str:
    if escape.startswith(("\\", "'", '"')):
        return chr(int(escape[2:], 16)) if escape.startswith("\\u") else escape[-1]
    if escape.startswith("&"):
        from html import unescape

        return unescape(escape)
    digits = escape[-2:] if escape.startswith("%25") else escape.replace("%", "")
    return bytes.fromhex(digits).decode(errors="replace")


def _fold(text: str) -> str:
    """Keeps the length. A form writes a space as `+`, so the two count as one."""
    if not text.isascii():
        text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - _WIDE_TO_ASCII), text)
        # The one letter that grows when it is made small.
        text = text.replace("\u0130", "i")
    return text.lower().replace("+", " ")
