"""The word lists and phrase patterns, each loaded or compiled when first needed."""

import re

from vault_audit.patterns import named_pattern, word_list
from vault_audit.resources import load_data
from vault_audit.secrets.model import Confidence, Secret, TextRange


def phrase(name: str) -> re.Pattern[str]:
    return named_pattern(f"secret-phrases.{name}")


def words(name: str) -> frozenset[str]:
    return word_list(f"secret-words.{name}")


def generic_secret(name: str, span: TextRange, confidence: Confidence) -> Secret:
    """A secret of no particular vendor. `name` is a key of `names` in secret-words.yaml."""
    kind, english, japanese = load_data("secret-words")["names"][name]
    return Secret(*span, kind, {"en": english, "ja": japanese}, "", "", confidence, span, (span,))
