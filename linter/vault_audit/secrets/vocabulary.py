"""The word lists and phrase patterns, each loaded or compiled when first needed."""

import re
from collections.abc import Mapping
from functools import cache

from vault_audit.resources import load_data
from vault_audit.secrets.model import Secret, SecretEvidence, TextRange

_MACRO = re.compile(r"<([a-z][a-z0-9-]*)>")


def expand(pattern: str, macros: Mapping[str, str]) -> str:
    """Replace each `<name>` that `macros` defines."""
    return _MACRO.sub(lambda use: f"(?:{expand(macros[use[1]], macros)})" if use[1] in macros else use[0], pattern)


@cache
def phrase(name: str) -> re.Pattern[str]:
    phrases = load_data("secret-phrases")
    # ASCII, so that `\w` and `\b` end a word where Japanese begins.
    return re.compile(expand(phrases[name], phrases), re.ASCII | re.IGNORECASE | re.MULTILINE)


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(load_data("secret-words")[name].split())


def generic_secret(name: str, span: TextRange, evidence: SecretEvidence, extent: TextRange | None = None) -> Secret:
    """A secret of no particular vendor."""
    kind, english, japanese = load_data("secret-words")["names"][name]
    return Secret(*span, kind, {"en": english, "ja": japanese}, "", "", evidence, extent or span)
