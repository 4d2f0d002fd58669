"""The word lists and phrase patterns, each loaded or compiled when first needed."""

import re

from vault_audit.patterns import named_pattern, word_list
from vault_audit.resources import load_data
from vault_audit.secrets.model import Secret, SecretEvidence, TextRange


def phrase(name: str) -> re.Pattern[str]:
    return named_pattern(f"secret-phrases.{name}")


def words(name: str) -> frozenset[str]:
    return word_list(f"secret-words.{name}")


def generic_secret(name: str, span: TextRange, evidence: SecretEvidence, extent: TextRange | None = None) -> Secret:
    """A secret of no particular vendor."""
    kind, english, japanese = load_data("secret-words")["names"][name]
    return Secret(*span, kind, {"en": english, "ja": japanese}, "", "", evidence, extent or span)
