"""The secrets that agents and git's viewers see in a file that is not UTF-8.

They show every file as UTF-8. A line of UTF-8 in a Shift_JIS file is mojibake in the note's text, and plain to them.
"""

import codecs
import re

from vault_audit import limits
from vault_audit.secrets import Secret, find_secrets

# A character that takes three bytes or more. Other encodings seldom spell one by chance.
_REAL_UTF8 = "[\u0800-\ud7ff\ue000-\U0010ffff]"
_STRAY_BYTE = "[\0\udc80-\udcff]"
_LABEL_REACH = 200


def find_raw_secrets(body: bytes, encoding: str, text: str) -> list[Secret]:
    """The secrets that `body` shows and `text`, which is `body` read as `encoding`, does not. Offsets are in `text`."""
    shown = body.decode("utf-8", "surrogateescape")
    is_wide = encoding.startswith("utf-")
    found = [
        one for one in find_secrets(shown, limit=limits.SECRETS) if is_wide or one.prefix or _is_in_utf8(one, shown)
    ]
    if not found:
        return []
    dropped = ("\r\n",) if "\0" in text else ("\r\n", "\0")
    offsets = _in_text(
        {offset for one in found for offset in (one.start, one.end, *one.extent)}, shown, encoding, dropped
    )
    placed = (
        one._replace(
            start=offsets[one.start][0],
            end=offsets[one.end][1],
            extent=(offsets[one.extent[0]][0], offsets[one.extent[1]][1]),
        )
        for one in found
    )
    known = {offset for one in find_secrets(text, limit=limits.SECRETS) for offset in range(*one.extent)}
    return [one for one in placed if known.isdisjoint(range(*one.extent))]


def _is_in_utf8(secret: Secret, shown: str) -> bool:
    """Whether it stands among UTF-8. Elsewhere the note's own text is right, and has been searched."""
    around = shown[max(secret.start - _LABEL_REACH, 0) : secret.end]
    return re.search(_REAL_UTF8, around) is not None and not re.match(_STRAY_BYTE, shown[secret.start])


def _in_text(offsets: set[int], shown: str, encoding: str, dropped: tuple[str, ...]) -> dict[int, tuple[int, int]]:
    """Each offset as one into the note's text, rounded down and up, since it may fall inside a character there.

    The note's text is one character shorter for each of the `dropped` sequences.
    """
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    mapped, done, length = {}, 0, 0
    for offset in sorted(offsets):
        piece = decoder.decode(shown[done:offset].encode("utf-8", "surrogateescape"))
        done, length = offset, length + len(piece) - sum(map(piece.count, dropped))
        mapped[offset] = length, length + bool(decoder.getstate()[0])
    return mapped
