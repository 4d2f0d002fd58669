"""The named patterns of `placement.yaml`."""

import re
from functools import cache

from vault_audit.patterns import pattern_source


@cache
def named_pattern(name: str) -> re.Pattern[str]:
    alternatives = pattern_source(f"placement.patterns.{name}")
    # With ASCII word boundaries, a date or an English word is found where it touches kana.
    return re.compile(alternatives.replace(r"\W", r"(?u:\W)"), re.IGNORECASE | re.ASCII | re.MULTILINE)


def has_pattern(name: str, text: str) -> bool:
    return named_pattern(name).search(text) is not None
