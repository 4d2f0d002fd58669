"""The patterns of `placement.yaml`."""

import re

from vault_audit.patterns import named_pattern


def placement_pattern(name: str) -> re.Pattern[str]:
    return named_pattern(f"placement.patterns.{name}")


def has_pattern(name: str, text: str) -> bool:
    return placement_pattern(name).search(text) is not None
