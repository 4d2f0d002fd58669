"""The text that hosts write into a new workspace, recognised by a checksum of each line."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from zlib import crc32

from vault_audit.resources import load_data

# Several times the largest template.
_LONGEST_STOCK = 50_000


def line_digests(text: str) -> Iterator[str]:
    """A checksum of the words of each line that has any. Spacing, marks and letter case change between releases."""
    lines = (unicodedata.normalize("NFKC", line).lower() for line in text.split("\n"))
    worded = ("".join(re.findall(r"[^\W_]+", line)) for line in lines)
    return (f"{crc32(words.encode(errors='replace')):08x}" for words in worded if words)


@cache
def stock_digests() -> frozenset[str]:
    return frozenset(load_data("stock")["lines"].split())


def is_stock(text: str) -> bool:
    """Whether every line is one that a host wrote."""
    digests = line_digests(text)
    return (
        len(text) <= _LONGEST_STOCK and next(digests, None) in stock_digests() and stock_digests().issuperset(digests)
    )
