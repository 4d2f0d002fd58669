"""What a sentence says about when to read something, in any language of `rules/data/reading-words.yaml`.

A sentence becomes a *shape*: one letter for the meaning of each word. "Read `a.md` at the start of every session" and
「毎セッションの開始時に `a.md` を読む」 are `R@BES` and `ESBJ@R`.
The patterns here are over shapes, so they know no language.
"""

import re
import unicodedata
from functools import cache, lru_cache

from vault_audit.resources import load_data

# A shape also has `@` for a reference, `.` for any other word, digits as they are, `,` for a comma,
# `:` for a mark that opens a remark or a table cell, and brackets.
_LETTERS = {
    "every": "E",
    "session": "S",
    "begin": "B",
    "boot": "U",
    "first": "F",
    "always": "A",
    "order": "O",
    "read": "R",
    "check": "C",
    "write": "W",
    "work": "T",
    "this": "H",
    "general": "G",
    "if": "I",
    "closing-if": "J",
    "before": "P",
    "closing-before": "Q",
    "for": "V",
    "exists": "X",
    "only": "Y",
    "later": "D",
    "detail": "M",
    "not": "N",
    "without": "w",
    "end": "Z",
    "today": "t",
    "yesterday": "y",
    "latest": "L",
    "lines": "l",
    "entries": "e",
    "filler": "",
    "other": ".",
}
# Stands for a reference in the text that is given to `shape_of`.
REFERENCE = "\ufffc"
_TOKEN = re.compile(
    r"(?P<cjk>[^\W\0-\u2fff]+)|(?P<word>read-only|[^\W\d_\u3000-\uffff]+)"
    r"|(?P<dash>->|(?<!\S)[-–]+(?!\S))|\d+|[^\w\s]"
)
_MARKS = {REFERENCE: "@", "(": "(", ")": ")", "?": "J"} | dict.fromkeys(",、", ",") | dict.fromkeys(":|—→←", ":")
# The words of a phrase that says when, if it holds for every session: "before doing anything", 「作業開始時」.
_UNSPECIFIC = frozenset("ESBUTHGXF@")
_WHEN_PHRASE = re.compile(r"[IP]([^,:()RCW]*)|(?<![^,:()])V([^,:()RCW]*)|([^,:()RCWJQ]*)[JQ]")


@cache
def _vocabulary(is_cjk: bool) -> dict[str, str]:
    letters: dict[str, str] = {}
    for meaning, by_language in load_data("reading-words").items():
        text = " ".join(words for language, words in by_language.items() if (language == "cjk") == is_cjk)
        for word in set((text if is_cjk else _unaccented(text)).split()):
            letters[word] = letters.get(word, "") + _LETTERS[meaning]
    return letters


def _unaccented(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@lru_cache(maxsize=4096)
def _cjk_shape(run: str) -> str:
    vocabulary, shape, at = _vocabulary(True), "", 0
    longest = _longest_cjk_word()
    while at < len(run):
        words = (run[at:end] for end in range(min(at + longest, len(run)), at, -1))
        word = next((word for word in words if word in vocabulary), run[at])
        letters = vocabulary.get(word, "" if "ぁ" <= word <= "ゖ" else ".")
        shape += "" if letters == "." and shape.endswith(".") else letters
        at += len(word)
    return shape


@cache
def _longest_cjk_word() -> int:
    return max(map(len, _vocabulary(True)))


def shape_of(text: str) -> str:
    vocabulary, letters = _vocabulary(False), [""]
    previous = ""
    for token in _TOKEN.finditer(unicodedata.normalize("NFKC", text).lower()):
        word = _unaccented(token[0]) if token["word"] else ""
        if f"{previous}_{word}" in vocabulary:
            letters[-1] = vocabulary[f"{previous}_{word}"]
        elif word:
            letters.append(vocabulary.get(word, "."))
        elif token["cjk"]:
            letters.append(_cjk_shape(token[0]))
        else:
            letters.append(token[0] if token[0].isdecimal() else ":" if token["dash"] else _MARKS.get(token[0], ""))
        previous = word or (previous if letters[-1] == "" and not token["cjk"] else "")
    return "".join(letters)


def _has(forms: list[str], shape: str) -> bool:
    return re.search("|".join(forms), shape) is not None


def names_session_start(shape: str) -> bool:
    """Whether it speaks of the start of every session."""
    forms = [
        r"E\.?S(?!\.?Z)",  # every session
        r"B[E.]{0,2}S|S[A.]?B",  # the start of a conversation; session start
        r"(?<![.C])U(?!\.)",  # on startup, but not "startup ideas"
        r"R@?ET",  # read on every task
    ]
    return _has(forms, shape) and not re.search(r"Z[E.]?S", shape)


def names_first_step(shape: str) -> bool:
    """Whether it puts reading before other work. In a section on one subject, that is only the subject's first step."""
    forms = [
        r"[FAO][^:()]{0,4}R|R[^:()]{0,6}[FAO]",  # always read; read first; reading order
        r"[FA]@?C|C@[^:()]?F",  # check it first
        r"BR|^BH",  # start by reading; start here
        r"N[BT.]{1,3}w[RC]",  # never start without reading
        r"BE?T|TB|PWE?T",  # at the start of any task; before writing code
    ]
    # Before you start; before doing anything; when you begin.
    phrases = (phrase[0] for phrase in _WHEN_PHRASE.finditer(shape) if not _is_specific(phrase))
    return _has(forms, shape) or any(re.search("P.*[BTS]|[BTS].*Q|I.*B|B.*J", phrase) for phrase in phrases)


def is_conditional(shape: str) -> bool:
    """Whether it is about some sessions only, or says not to read."""
    forms = [
        r"D|N[RC]",  # on demand; do not read
        r"Z[E.]?S|S\.?Z",  # at the end of a session
        r"[IP][RCW](?!E?T)|W[JQ]",  # when writing; before reading something else
    ]
    return _has(forms, shape) or any(map(_is_specific, _WHEN_PHRASE.finditer(shape)))


def _is_specific(phrase: re.Match[str]) -> bool:
    words = phrase[1] or phrase[2] or phrase[3] or ""
    return not _UNSPECIFIC.issuperset(words) and not names_session_start(words)


def is_general(shape: str) -> bool:
    """Whether a heading has more known words than words that name a subject."""
    return shape.count(".") < len(re.findall("[A-Z]", shape)) or not re.search("[.@]", shape)
