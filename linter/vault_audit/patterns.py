"""The named patterns and word lists of `rules/data/`, each read or compiled when it is first needed.

A name is the file and the keys that lead to the entry, joined by dots: `origins.manifests`.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from vault_audit.resources import load_data

_MACRO = r"<([a-z][a-z0-9-]*)>"


def _entry(name: str) -> Any:
    file, *keys = name.split(".")
    entry = load_data(file)
    for key in keys:
        entry = entry[key]
    return entry


@cache
def word_list(name: str) -> frozenset[str]:
    """The items of a YAML list, or the words of a text."""
    entry = _entry(name)
    return frozenset(entry.split() if isinstance(entry, str) else entry)


def pattern_source(name: str) -> str:
    """A list as one alternation, or a single pattern in which `<other>` stands for the entry `other` beside it."""
    entry = _entry(name)
    if isinstance(entry, str):
        return expand(entry, _entry(name.rpartition(".")[0]))
    return "|".join(f"(?:{alternative})" for alternative in entry)


@cache
def named_pattern(name: str) -> re.Pattern[str]:
    """The entry compiled to ignore case, with ASCII word boundaries, so that a word ends where Japanese begins."""
    return re.compile(pattern_source(name), re.ASCII | re.IGNORECASE | re.MULTILINE)


def expand(pattern: str, macros: Mapping[str, str]) -> str:
    """The pattern with each `<name>` that `macros` defines replaced."""
    return re.sub(_MACRO, lambda use: f"(?:{expand(macros[use[1]], macros)})" if use[1] in macros else use[0], pattern)
