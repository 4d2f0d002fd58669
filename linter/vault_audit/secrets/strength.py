"""How much a value looks like a password or a key, leaving aside the words around it."""

import re
from enum import IntEnum
from functools import lru_cache

from vault_audit.secrets.model import SecretEvidence
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.vocabulary import phrase, words


class Strength(IntEnum):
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
def strength(value: str) -> Strength:
    if len(value) < _SHORTEST or not _PRINTABLE.fullmatch(value) or value.lower() in words("ordinary"):
        return Strength.NONE
    if value in words("example_numbers") or is_stand_in(value):
        return Strength.NONE
    # Slashes make base64 look like a path.
    if _BASE64.fullmatch(value) and is_key(value) and _is_generated(value):
        return Strength.STRONG
    if any(phrase(kind).fullmatch(value) for kind in ("term", "reference", "code")):
        return Strength.NONE
    if _NUMBER.fullmatch(value):
        return Strength.NUMBER
    parts = _LETTERS.findall(value)
    if not parts:
        is_mixed = len(value) >= _SHORTEST_MIXED and _DIGIT.search(value) and _SYMBOL.search(value)
        return Strength.MIXED if is_mixed else Strength.NONE
    return _strength_of_phrase(value, parts) if " " in value else _strength_of_run(value, parts)


def _strength_of_run(value: str, parts: list[str]) -> Strength:
    has_digit, has_symbol = _DIGIT.search(value), _SYMBOL.search(value.rstrip("!?"))
    if has_digit and len(value) >= _SHORTEST_STRONG and (_SYMBOL.search(value) or _is_generated(value)):
        return Strength.STRONG
    if has_digit or (has_symbol and not all(map(_is_ordinary, parts))):
        return Strength.MIXED if len(value) >= _SHORTEST_MIXED else Strength.SHORT_WORD
    if len(value) >= _SHORTEST_STRONG and value.isalpha() and looks_random(value, least=4, share=0.45):
        return Strength.MIXED
    return _strength_of_words(value, parts)


def password_evidence(value: str) -> SecretEvidence:
    """What a password's own spelling shows."""
    if value.isdigit() and len(value) >= _SHORTEST_STRONG:
        return SecretEvidence.LIKELY
    ranks = {Strength.STRONG: SecretEvidence.STRONG, Strength.MIXED: SecretEvidence.LIKELY}
    return ranks.get(strength(value[:_SAMPLE]), SecretEvidence.WEAK)


def is_spaced_password(value: str) -> bool:
    """Whether a few words that make no sentence have one among them that only a password would."""
    found = value.split(" ")
    if not 1 < len(found) <= _LONGEST_SPACED_PASSWORD or not phrase("plain-words").fullmatch(value):
        return False
    is_sentence = not words("grammar").isdisjoint(value.lower().split()) or 3 * sum(map(_describes, found)) > len(found)
    return not is_sentence and any(strength(word) >= Strength.MIXED for word in found)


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


def _is_ordinary(word: str) -> bool:
    word = word.lower()
    return word in words("ordinary") or word in words("grammar")


def _describes(word: str) -> bool:
    return _is_ordinary(word) or word.lower().endswith(tuple(words("endings")))


def _strength_of_phrase(value: str, parts: list[str]) -> Strength:
    if _FOURS.fullmatch(value) and looks_random(value, least=3, share=0.25):
        return Strength.MIXED
    if any(part.lower() in words("grammar") for part in parts) or not value.replace(" ", "").rstrip("!?").isalnum():
        return Strength.NONE
    # A capital on the first word alone opens a sentence, and short words are some language's grammar.
    if (value[0].isupper() and not value.istitle()) or sum(len(part) <= _SMALL_WORD for part in parts) > 1:
        return Strength.NONE
    count = len(value.split())
    return Strength.WORD if count >= _SPACED_PHRASE and 4 * sum(map(_describes, parts)) <= count else Strength.NONE


def _strength_of_words(value: str, parts: list[str]) -> Strength:
    if len(parts) >= _JOINED_PHRASE:
        is_sentence = any(part.lower() in words("grammar") for part in parts)
        return Strength.NONE if is_sentence or 3 * sum(map(_describes, parts)) > len(parts) else Strength.WORD
    if any(map(_describes, parts)) or "'" in value:
        return Strength.NONE
    # A capital or a hyphen is more often a product's name or a description.
    is_plain = len(parts) == 1 and not value.istitle() and not value.isupper()
    is_plain = is_plain and not value.endswith(tuple(words("doubtful_endings")))
    least = _SHORTEST_WORD if value.islower() or len(_HUMP.findall(value)) > 1 else _SHORTEST_CAMEL_CASE_WORD
    return Strength.WORD if is_plain and len(value) >= least else Strength.SHORT_WORD
