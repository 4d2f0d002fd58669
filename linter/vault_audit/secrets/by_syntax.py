"""Secrets that are known by the syntax around them: key blocks, URLs, headers and commands."""

import binascii
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from vault_audit.patterns import expand
from vault_audit.resources import load_data
from vault_audit.secrets.candidates import REACH
from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.re2_search import OffsetConverter, PatternSet, compiled
from vault_audit.secrets.spelling import Spelling, is_key, password_confidence, spelling
from vault_audit.secrets.vocabulary import generic_secret

_BASE64_LINE = re.compile(r"[A-Za-z0-9+/]{32,}")
_PATH_PART = re.compile(r"[/\\]|\.[a-z]{1,5}(?:[:#]|$)")


def _is_key_block(block: str) -> bool:
    return any(looks_random(line[0]) and not is_stand_in(line[0]) for line in _BASE64_LINE.finditer(block))


def _is_password(value: str) -> bool:
    return spelling(value[:REACH]) > Spelling.NONE


def _is_strong_password(value: str) -> bool:
    return not _PATH_PART.search(value) and spelling(value[:REACH]) == Spelling.STRONG


def _is_mixed_password(value: str) -> bool:
    is_address = _PATH_PART.search(value) or re.search(r"\w@[\w-]+\.[a-z]", value)
    return not is_address and any(map(str.isalpha, value)) and spelling(value[:REACH]) >= Spelling.MIXED


def _is_basic_credential(encoded: str) -> bool:
    try:
        pair = binascii.a2b_base64(encoded.rstrip("=") + "==").decode("latin-1")
    except binascii.Error:
        return is_key(encoded)
    if pair.isascii() and pair.isprintable() and ":" in pair:
        user, _, password = pair.partition(":")
        return _is_password(password) or is_key(user)
    return is_key(encoded)


_JUDGES: Mapping[str, Callable[[str], bool]] = {
    "block": _is_key_block,
    "password": _is_password,
    "strong": _is_strong_password,
    "mixed": _is_mixed_password,
    "basic": _is_basic_credential,
    "random": is_key,
}


@cache
def _rules(group: str) -> PatternSet[tuple[str, str, str]]:
    """Gives the name, judge and pattern of each of the group's rules that matches somewhere."""
    data = load_data("secret-contexts")
    rules = [
        (rule["name"], rule["judge"], expand(pattern, data["macros"]))
        for rule in data["groups"][group]
        for pattern in rule["patterns"]
    ]
    return PatternSet([(rule[2], rule) for rule in rules])


def _confidence(name: str, judge: str, value: str) -> Confidence:
    if judge in ("password", "strong") or (judge, name) == ("mixed", "password"):
        return password_confidence(value)
    return Confidence.CERTAIN if judge == "block" else Confidence.MEDIUM


def find_by_syntax(group: str, text: str, utf8: bytes) -> Iterator[Secret]:
    for name, judge, pattern in sorted(_rules(group).hits(utf8)):
        offset = OffsetConverter(text, utf8)
        for match in compiled(pattern).finditer(utf8):
            start, end = map(offset, match.span(1))
            if text[start] in "'\"" and text[end - 1] == text[start]:
                start, end = start + 1, end - 1
            if _JUDGES[judge](text[start:end]):
                yield generic_secret(name, (start, end), _confidence(name, judge, text[start:end]))
