"""Base64 data, such as an image, a certificate or a drawing, in which any short label or prefix turns up by chance."""

import re
from collections.abc import Callable

from vault_audit.secrets.randomness import looks_random

_CONTEXT = 40
# Encoders wrap at 60, 64 or 76 characters, and Excalidraw at 256.
_NARROWEST, _WIDEST = 60, 300
_NEIGHBOURS = 3
_RUN = re.compile(r"[A-Za-z0-9+/_-]*")
_LINE_BREAK = re.compile(rb"\n|(?:\\r)?\\n")


def is_inside_data(text: str, start: int) -> bool:
    """Whether the word at `start` is part of a long run of data."""
    sides = text[max(start - _NARROWEST, 0) : start][::-1], text[start : start + _NARROWEST]
    before, after = (run[0] if (run := _RUN.match(side)) else "" for side in sides)
    return len(before + after) >= _NARROWEST and _is_data(before[::-1] + after)


def follows_data(utf8: bytes, start: int) -> bool:
    """Whether data runs on into `start`. What follows is not judged, since a token looks like data too."""
    before = utf8[max(start - _CONTEXT, 0) : start].decode("latin-1")
    return len(before) == _CONTEXT and before[-1] in "+/-_" and _is_data(before)


def is_line_of_data(utf8: bytes, start: int, is_token: Callable[[bytes], object]) -> bool:
    """Whether `start` is on one line among several of data, all as wide. A list of tokens is not that."""
    reach = (_NEIGHBOURS + 1) * _WIDEST
    *above, head = _LINE_BREAK.split(utf8[max(start - reach, 0) : start])
    tail, *below = _LINE_BREAK.split(utf8[start : start + reach])
    line = (head + tail).strip()
    if len(line) < _NARROWEST or not _RUN.fullmatch(line.decode("latin-1")):
        return False
    nearby = b" ".join(above).split()[-_NEIGHBOURS:] + b" ".join(below).split()[:_NEIGHBOURS]
    alike = (other.decode("latin-1") for other in nearby if len(other) == len(line) and not is_token(other))
    return sum(map(_is_data, alike)) >= _NEIGHBOURS


def is_mostly_zeros(body: str) -> bool:
    """Binary files are full of zero bytes, which base64 spells as `A`."""
    return 3 * body.count("A") > len(body)


def _is_data(run: str) -> bool:
    # Hex digests look random too, but have no capitals.
    return not run.islower() and _RUN.fullmatch(run) is not None and looks_random(run[:_NARROWEST], share=0.5)
