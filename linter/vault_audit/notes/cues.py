"""Phrases that show what a line is for, from `rules/data/cues.yaml`."""

import re
import unicodedata
from functools import cache, lru_cache

from vault_audit.resources import load_data

# A cue speaks about the sentence it is in; this also bounds the work on a huge line.
_REACH = 600
# Every phrase under `ja` needs one of these. Most lines have none, and are searched faster without those phrases.
_JAPANESE = re.compile("[^\0-\u2fff]")
# Stands, in a sentence, for the reference or date that is being asked about.
IT = "◊"


def _phrases(name: str) -> dict[str, list[str]]:
    """`tidy.forbids` is `forbids` in `tidy-cues.yaml`, which other commands need not load."""
    area, _, key = name.rpartition(".")
    phrases: dict[str, list[str]] = load_data(f"{area}-cues" if area else "cues")[key]
    return phrases


@cache
def _pattern(name: str, with_japanese: bool) -> re.Pattern[str]:
    phrases = _phrases(name)
    english = [rf"(?<![a-z])(?:{'|'.join(phrases['en'])})(?![a-z])"] if "en" in phrases else []
    return re.compile("|".join(english + (phrases.get("ja", []) if with_japanese else [])) or "(?!)")


def find_cue(name: str, text: str) -> str | None:
    return _find_cue(name, text[:_REACH])


@lru_cache(maxsize=4096)  # several rules ask about the same heading or lead-in
def _find_cue(name: str, text: str) -> str | None:
    plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("*", "")
    found = _pattern(name, bool(_JAPANESE.search(plain))).search(plain := plain.strip())
    is_cancelled = found and any(re.search(phrase, plain) for phrase in _phrases(name).get("unless", ()))
    return found[0] if found and not is_cancelled else None


def has_cue(name: str, text: str) -> bool:
    return find_cue(name, text) is not None
