"""Credentials that are known by their shape: finding the values of one format."""

import binascii
from collections.abc import Iterator

from vault_audit.resources import load_data
from vault_audit.secrets.base64_data import follows_data, is_line_of_data, is_mostly_zeros
from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.re2_search import OffsetConverter, compiled
from vault_audit.secrets.token_formats import TokenFormat

# Kana and kanji end a word, and so do JSON and URL escapes, although these end in a letter or digit.
_WORD_START = r"\\[nrt]|\\u[0-9A-Fa-f]{4}|%[0-9A-F]{2}|^|[^A-Za-z0-9]"
_NEARBY = 300


def find_by_format(shape: TokenFormat, text: str, utf8: bytes) -> Iterator[Secret]:
    lead = f"{_WORD_START}|{shape.after}" if shape.after else _WORD_START
    offset, pattern = OffsetConverter(text, utf8), compiled(f"(?:{lead})({shape.pattern})")
    for match in pattern.finditer(utf8):
        start, end = match.span(1)
        value = utf8[start:end].decode("ascii")
        if utf8[end : end + 1].isalnum() and value[-1] != "=":
            continue
        if follows_data(utf8, start) or is_line_of_data(utf8, start, pattern.search):
            continue
        prefix = next(filter(value.startswith, shape.prefixes), "")
        if _is_issued(value[len(prefix) :], is_url=value.startswith("https:")) and not _is_public_jwt(value):
            nearby = utf8[max(start - _NEARBY, 0) : end + _NEARBY]
            is_public = shape.public_near and compiled(shape.public_near).search(nearby)
            confidence = Confidence.NONE if is_public else shape.confidence
            span = offset(start), offset(end)
            yield Secret(*span, "token", shape.names, prefix, shape.revoke_url, confidence, span, (span,))


def _is_issued(body: str, *, is_url: bool) -> bool:
    if is_url:
        body = body.rpartition("/")[2]
    return not is_stand_in(body) and not is_mostly_zeros(body) and looks_random(body, least=2, share=0.25)


def _is_public_jwt(value: str) -> bool:
    if not value.startswith("eyJ") or "." not in value:
        return False
    payload = value.split(".")[1].replace("-", "+").replace("_", "/")
    claims = binascii.a2b_base64(payload[: len(payload) // 4 * 4]).decode("latin-1")
    return any(claim in claims for claim in load_data("secret-shapes")["public_claims"])
