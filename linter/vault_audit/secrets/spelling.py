"""How much a value looks like a password or a key, leaving aside the words around it."""

import re
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from vault_audit.secrets.model import Confidence
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.vocabulary import phrase, words


class Spelling(IntEnum):
    """A rank of values by how unlikely they are to be anything but a password."""

    NONE = 0
    SHORT_WORD = 1  # otter, Marmalade
    WORD = 2  # marmaladecat, walrus candle orbit meadow
    NUMBER = 3  # 4817
    MIXED = 4  # hotate4kg
    STRONG = 5  # Kettle#2291, or a generated string


_NUMBER = re.compile(r"\d+(?:[ -]\d+)*[#*]?", re.ASCII)
_PRINTABLE = re.compile(r"[ -~\xa1-\xff]+")
_LETTERS = re.compile(r"[A-Za-z\xc0-\xff]+")
_DIGIT = re.compile(r"[0-9]")
_SYMBOL = re.compile(r"[!#$%&*@^+=?~]")
_FOURS = re.compile(r"\w{4}(?: \w{4}){3,}")
_BASE64 = re.compile(r"[A-Za-z0-9+/]{24,}={0,2}")
_HUMP = re.compile(r"[a-z][A-Z]")
_KEY = re.compile(r"[A-Za-z0-9+/_-][A-Za-z0-9+/_.~:|!%$#@*^-]*={0,2}")
_PATH_OR_HOST = re.compile(r"://|\.[a-z]{2,5}(?:/|$)|^[a-z_-]{3,}/[a-z_.-]{3,}/|^/[A-Za-z][a-z]{2,}/")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]*")
_NAME_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
# The share of neighbouring characters that differ in kind. Words and code keep to one kind for longer.
_JUMBLED_SHARE = 0.6
_KEY_LENGTH = 16
_SAMPLE = 300
# The fewest characters of each kind of value.
_SHORTEST = 4
_SHORTEST_MIXED = 6
_SHORTEST_STRONG = 8
_SHORTEST_GENERATED = 10
_SHORTEST_WORD = 8
_SHORTEST_CAMEL_CASE_WORD = 12
# The fewest words of a passphrase, with spaces between them and with other marks.
_SPACED_PHRASE, _JOINED_PHRASE = 4, 3
_SMALL_WORD = 2
_LONGEST_SPACED_PASSWORD = 6


# Each value is asked about several times while it is judged.
@lru_cache(maxsize=64)
def spelling(value: str) -> Spelling:
    if len(value) < _SHORTEST or not _PRINTABLE.fullmatch(value) or value.lower() in words("ordinary"):
        return Spelling.NONE
    if value in words("example_numbers") or is_stand_in(value):
        return Spelling.NONE
    # Slashes make base64 look like a path.
    if _BASE64.fullmatch(value) and is_key(value) and _is_generated(value):
        return Spelling.STRONG
    if is_jumbled(value):
        return Spelling.STRONG
    if any(phrase(kind).fullmatch(value) for kind in ("term", "reference", "code")):
        return Spelling.NONE
    if _NUMBER.fullmatch(value):
        return Spelling.NUMBER
    parts = _LETTERS.findall(value)
    if not parts:
        is_mixed = len(value) >= _SHORTEST_MIXED and _DIGIT.search(value) and _SYMBOL.search(value)
        return Spelling.MIXED if is_mixed else Spelling.NONE
    return _spelling_of_phrase(value, parts) if " " in value else _spelling_of_run(value, parts)


def _spelling_of_run(value: str, parts: list[str]) -> Spelling:
    has_digit, has_symbol = _DIGIT.search(value), _SYMBOL.search(value.rstrip("!?"))
    if has_digit and len(value) >= _SHORTEST_STRONG and (_SYMBOL.search(value) or _is_generated(value)):
        return Spelling.STRONG
    if has_digit or (has_symbol and not all(map(is_ordinary, parts))):
        return Spelling.MIXED if len(value) >= _SHORTEST_MIXED else Spelling.SHORT_WORD
    if len(value) >= _SHORTEST_STRONG and value.isalpha() and looks_random(value, least=4, share=0.45):
        return Spelling.MIXED
    return _spelling_of_words(value, parts)


def password_confidence(value: str) -> Confidence:
    """What a password's own spelling shows."""
    if value.isdigit() and len(value) >= _SHORTEST_STRONG:
        return Confidence.MEDIUM
    ranks = {Spelling.STRONG: Confidence.HIGH, Spelling.MIXED: Confidence.MEDIUM}
    return ranks.get(spelling(value[:_SAMPLE]), Confidence.LOW)


def is_spaced_password(value: str) -> bool:
    """Whether a few words that make no sentence have one among them that only a password would."""
    found = value.split(" ")
    if not 1 < len(found) <= _LONGEST_SPACED_PASSWORD or not phrase("plain-words").fullmatch(value):
        return False
    is_sentence = not words("grammar").isdisjoint(value.lower().split()) or 3 * sum(map(_describes, found)) > len(found)
    return not is_sentence and any(spelling(word) >= Spelling.MIXED for word in found)


def is_jumbled(value: str) -> bool:
    """Whether a value mixes small letters, capitals, digits and brackets or quotes as only a generator does."""
    if not phrase("jumble").fullmatch(value):
        return False
    kinds = [(character.islower(), character.isupper(), character.isdigit()) for character in value]
    return sum(first != second for first, second in pairwise(kinds)) >= _JUMBLED_SHARE * (len(value) - 1)


def is_uncommon_word(value: str) -> bool:
    """Whether a value is a word, or two joined, that people do not use to describe a password or say where it is."""
    if not phrase("single-word").fullmatch(value) or is_stand_in(value) or phrase("code").fullmatch(value):
        return False
    return not any(_describes(part) or part.lower() in words("technical") for part in _LETTERS.findall(value))


def is_identifier(value: str) -> bool:
    """Whether a value reads as the name of a role, a class or a product: `app_rw_v2`, `AuthService2`, `Pixel8Pro`."""
    parts = [part.lower() for part in _NAME_PART.findall(value)]
    if not parts or not _NAME.fullmatch(value):
        return False
    is_product = "".join(parts) in words("products") or parts[0] in words("products")
    return is_product or (len(parts) > 1 and not words("technical").isdisjoint(parts))


def is_several_words(value: str) -> bool:
    return " " in value and value.replace(" ", "").isalpha()


def is_placeholder(value: str) -> bool:
    """Whether a value stands for a password that is kept elsewhere."""
    return is_stand_in(value) or phrase("reference").fullmatch(value[:_SAMPLE]) is not None


def is_key(value: str) -> bool:
    """Whether a value could be a generated credential."""
    return (
        len(value) >= _KEY_LENGTH
        and _KEY.fullmatch(value) is not None
        and not _PATH_OR_HOST.search(value)
        and looks_random(value, share=0.42)
        and not is_stand_in(value)
        and not phrase("public").match(value)
    )


def _is_generated(value: str) -> bool:
    mixed_case = not value.islower() and not value.isupper()
    return mixed_case and len(value) >= _SHORTEST_GENERATED and looks_random(value, share=0.5)


def is_ordinary(word: str) -> bool:
    """Whether a word is grammar, a product's name, or one that people use to talk about passwords."""
    word = word.lower()
    return any(word in words(name) for name in ("ordinary", "grammar", "products"))


def _describes(word: str) -> bool:
    return is_ordinary(word) or word.lower().endswith(tuple(words("endings")))


def _spelling_of_phrase(value: str, parts: list[str]) -> Spelling:
    if _FOURS.fullmatch(value) and looks_random(value, least=3, share=0.25):
        return Spelling.MIXED
    if any(part.lower() in words("grammar") for part in parts) or not value.replace(" ", "").rstrip("!?").isalnum():
        return Spelling.NONE
    # A capital on the first word alone opens a sentence, and short words are some language's grammar.
    if (value[0].isupper() and not value.istitle()) or sum(len(part) <= _SMALL_WORD for part in parts) > 1:
        return Spelling.NONE
    count = len(value.split())
    return Spelling.WORD if count >= _SPACED_PHRASE and 4 * sum(map(_describes, parts)) <= count else Spelling.NONE


def _spelling_of_words(value: str, parts: list[str]) -> Spelling:
    if len(parts) >= _JOINED_PHRASE:
        is_sentence = any(part.lower() in words("grammar") for part in parts)
        return Spelling.NONE if is_sentence or 3 * sum(map(_describes, parts)) > len(parts) else Spelling.WORD
    if any(map(_describes, parts)) or "'" in value:
        return Spelling.NONE
    # A capital or a hyphen is more often a product's name or a description.
    is_plain = len(parts) == 1 and not value.istitle() and not value.isupper()
    is_plain = is_plain and not value.endswith(tuple(words("doubtful_endings")))
    least = _SHORTEST_WORD if value.islower() or len(_HUMP.findall(value)) > 1 else _SHORTEST_CAMEL_CASE_WORD
    return Spelling.WORD if is_plain and len(value) >= least else Spelling.SHORT_WORD
