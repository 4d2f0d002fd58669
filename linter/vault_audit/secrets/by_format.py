"""Credentials that are known by their shape: the formats in `tokens.yaml`."""

import binascii
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from vault_audit.resources import load_data
from vault_audit.secrets.base64_data import follows_data, is_line_of_data, is_mostly_zeros
from vault_audit.secrets.model import Secret, SecretEvidence
from vault_audit.secrets.randomness import is_stand_in, looks_random
from vault_audit.secrets.re2_search import OffsetConverter, compiled
from vault_audit.secrets.vocabulary import expand

# Kana and kanji end a word, and so do JSON and URL escapes, although these end in a letter or digit.
_WORD_START = r"\\[nrt]|\\u[0-9A-Fa-f]{4}|%[0-9A-F]{2}|^|[^A-Za-z0-9]"
_NEARBY = 300


class TokenFormat(NamedTuple):
    """One row of `tokens.yaml`: the shape in which a provider issues a credential."""

    names: Mapping[str, str]
    prefixes: tuple[str, ...]
    body: str
    hint: str
    after: str
    revoke_url: str
    evidence: SecretEvidence
    public_near: str

    @property
    def pattern(self) -> str:
        return f"(?:{'|'.join(map(re.escape, self.prefixes))}){self.body}"

    @property
    def triggers(self) -> list[str]:
        """Small patterns, one of which occurs wherever the whole one does."""
        return [self.hint] if self.hint else [re.escape(prefix) for prefix in self.prefixes]


@cache
def all_formats() -> list[TokenFormat]:
    data = load_data("tokens")
    macros = data["macros"]
    return [
        TokenFormat(
            _names(row.get("by", ""), *data["types"][row["type"]]),
            tuple(row.get("prefix", "").split()),
            expand(row["body"], macros),
            expand(row.get("hint", ""), macros),
            row.get("after", ""),
            row.get("revoke", ""),
            SecretEvidence[row.get("evidence", "certain").upper()],
            row.get("public_near", ""),
        )
        for row in data["formats"]
    ]


def _names(vendor: str, english: str, japanese: str) -> Mapping[str, str]:
    if not vendor:
        return {"en": english, "ja": japanese}
    gap = " " if japanese[0].isascii() else ""
    return {"en": f"{vendor} {english}", "ja": f"{vendor} の{gap}{japanese}"}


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
            evidence = SecretEvidence.DOUBTFUL if is_public else shape.evidence
            span = offset(start), offset(end)
            yield Secret(*span, "token", shape.names, prefix, shape.revoke_url, evidence, span)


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
