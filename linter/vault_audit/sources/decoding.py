"""Bytes to text."""

import logging
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

# It logs a warning for each empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

# Latin-1 accepts any bytes, so the library never goes on to ask whichever detector happens to be installed.
_ENCODINGS = ("utf-8", "euc-jp", "cp932", "latin-1")


class Decoded(NamedTuple):
    """A file's text. `bom + text.encode(encoding)` is the file again."""

    text: str
    encoding: str
    bom: bytes

    @property
    def is_clean(self) -> bool:
        """Whether the encoding is a supported one. If not, only the ASCII in the text is right."""
        return self.encoding != "latin-1"


def decode(raw: bytes) -> Decoded:
    found = UnicodeDammit(raw, user_encodings=_ENCODINGS)
    return Decoded(found.unicode_markup or "", found.original_encoding or "utf-8", raw[: -len(found.markup) or None])
