"""What a sentence says about when to read something, in any language of `rules/data/reading-words.yaml`.

A sentence becomes a *shape*: one letter for the meaning of each word. "Read `a.md` at the start of every session" is
read, reference, begin, every, session. The phrases of `reading-phrases.yaml` match shapes, so they know no language.
"""

import re
import unicodedata
from functools import cache, lru_cache
from string import ascii_letters

from vault_audit.resources import load_data

# Stands for a reference in the text that is given to `shape_of`. In a shape it is `@`.
REFERENCE = "\ufffc"
_MARKS = {REFERENCE: "@", "(": "(", ")": ")"} | dict.fromkeys(",、", ",") | dict.fromkeys(":|—→←", ":")
# `read-only` is one word, and says nothing about reading.
_TOKEN = r"(?P<word>read-only|[^\W\d_]+)|(?P<dash>->|(?<!\S)[-–]+(?!\S))|\d+|[^\w\s]"
# From here on, Unicode has the scripts that put no space between words.
_FIRST_CJK = "\u3000"


@cache
def _letters() -> dict[str, str]:
    """The letter for each meaning."""
    return dict(zip(load_data("reading-words"), ascii_letters, strict=False)) | {"filler": ""}


@cache
def _vocabulary(is_cjk: bool) -> dict[str, str]:
    """The letters for each word."""
    letters: dict[str, str] = {}
    for meaning, by_language in load_data("reading-words").items():
        text = " ".join(words for language, words in by_language.items() if (language == "cjk") == is_cjk)
        for word in set((text if is_cjk else _unaccented(text)).split()):
            letters[word] = letters.get(word, "") + _letters()[meaning]
    return letters


def _unaccented(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@cache
def _longest_cjk_word() -> int:
    return max(map(len, _vocabulary(True)))


@lru_cache(maxsize=4096)
def _unspaced_shape(run: str) -> str:
    """The shape of a text without spaces.

    Takes the longest known word at each place. Unknown characters in a row are one word.
    """
    vocabulary, other, shape, at = _vocabulary(True), _letters()["other"], "", 0
    while at < len(run):
        if latin := re.match("[a-z]+", run[at : at + 40]):
            word, letters = latin[0], _vocabulary(False).get(latin[0], other)
        else:
            words = (run[at:end] for end in range(min(at + _longest_cjk_word(), len(run)), at, -1))
            word = next((word for word in words if word in vocabulary), run[at])
            letters = vocabulary.get(word, "" if "ぁ" <= word <= "ゖ" else other)
        shape += "" if letters == other and shape.endswith(other) else letters
        at += len(word)
    return shape


def shape_of(text: str) -> str:
    vocabulary, letters, previous = _vocabulary(False), [""], ""
    marks = _MARKS | {"?": _letters()["closing-if"]}
    for token in re.finditer(_TOKEN, unicodedata.normalize("NFKC", text).lower()):
        word = token["word"] or ""
        if word and max(word) >= _FIRST_CJK:
            letters.append(_unspaced_shape(word))
        elif f"{previous}_{(word := _unaccented(word))}" in vocabulary:
            letters[-1] = vocabulary[f"{previous}_{word}"]
        elif word:
            singular = word.removesuffix("s") if len(word) > 3 else word
            letters.append(vocabulary.get(word, vocabulary.get(singular) or _letters()["other"]))
        elif mark := token[0] if token[0].isdecimal() else ":" if token["dash"] else marks.get(token[0]):
            letters.append(mark)
        else:
            continue  # a hyphen or an apostrophe does not part the words of a phrase
        previous = word
    return "".join(letters)


@cache
def phrase(name: str) -> re.Pattern[str]:
    """The pattern for a phrase of `reading-phrases.yaml`, or for one word of a meaning."""
    source = "|".join(load_data("reading-phrases").get(name) or [f"<{name}>"])
    return re.compile(re.sub(r"<([a-z-]+)>", lambda meaning: _letters()[meaning[1]], source))


def has(shape: str, *names: str) -> bool:
    """Whether a shape has any of these phrases or meanings."""
    return any(phrase(name).search(shape) for name in names)


def unknown_words(shape: str) -> int:
    return shape.count(_letters()["other"])


def is_general(shape: str) -> bool:
    """Whether it names no one subject: it has no unknown word, or more known ones."""
    unknown = unknown_words(shape) + shape.count(_letters()["case"])
    return not unknown or 2 * unknown < sum(map(str.isalpha, shape))


def names_session_start(shape: str) -> bool:
    return has(shape, "session-start") and not has(shape, "session-end")


def names_first_step(shape: str) -> bool:
    """Whether it puts reading before other work. In a section on one subject, that is only the subject's first step."""
    phrases = (found[0] for found in phrase("when-phrase").finditer(shape) if not _is_specific(found))
    return has(shape, "first-step") or any(has(words, "at-the-outset") for words in phrases)


def is_conditional(shape: str) -> bool:
    """Whether it is about some sessions only, or says not to read."""
    return has(shape, "not-always") or any(map(_is_specific, phrase("when-phrase").finditer(shape)))


def _is_specific(when: re.Match[str]) -> bool:
    words = "".join(filter(None, when.groups()))
    return not has(words, "unspecific") and not names_session_start(words)
