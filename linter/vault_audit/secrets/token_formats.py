"""The formats in `tokens.yaml`. Every run needs their triggers, and few need more."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from vault_audit.patterns import expand
from vault_audit.resources import load_data
from vault_audit.secrets.model import Confidence


class TokenFormat(NamedTuple):
    """One row of `tokens.yaml`: the shape in which a provider issues a credential."""

    names: Mapping[str, str]
    prefixes: tuple[str, ...]
    body: str
    after: str
    revoke_url: str
    confidence: Confidence
    public_near: str

    @property
    def pattern(self) -> str:
        return f"(?:{'|'.join(map(re.escape, self.prefixes))}){self.body}"


def format_triggers() -> Iterator[tuple[str, int]]:
    """Small patterns, each with a format's index. One of a format's triggers occurs wherever the format does."""
    data = load_data("tokens")
    for index, row in enumerate(data["formats"]):
        triggers = [expand(row["hint"], data["macros"])] if "hint" in row else map(re.escape, row["prefix"].split())
        yield from ((trigger, index) for trigger in triggers)


@cache
def token_format(index: int) -> TokenFormat:
    data = load_data("tokens")
    row = data["formats"][index]
    return TokenFormat(
        names=_names(row.get("by", ""), *data["types"][row["type"]]),
        prefixes=tuple(row.get("prefix", "").split()),
        body=expand(row["body"], data["macros"]),
        after=row.get("after", ""),
        revoke_url=row.get("revoke", ""),
        confidence=Confidence[row.get("confidence", "certain").upper()],
        public_near=row.get("public_near", ""),
    )


def _names(vendor: str, english: str, japanese: str) -> Mapping[str, str]:
    if not vendor:
        return {"en": english, "ja": japanese}
    gap = " " if japanese[0].isascii() else ""
    return {"en": f"{vendor} {english}", "ja": f"{vendor} の{gap}{japanese}"}
