"""Load the labelled secret cases in fixtures/cases, generating their random parts.

No token-shaped value is stored. A case says `{{hex:32}}` and gets the same 32 digits on every run. `⟦` and `⟧` enclose
each secret.
"""

import json
import random
import re
import string
import uuid
import zlib
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent.parent / "fixtures" / "cases"

_BASE62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHARACTERS = {
    "alnum": _BASE62,
    "alpha": string.ascii_letters,
    "b64": _BASE62 + "+/",
    "b64url": _BASE62 + "-_",
    "base32": string.ascii_uppercase + "234567",
    "bech32": "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L",
    "digits": string.digits,
    "hex": string.digits + "abcdef",
    "lower": string.ascii_lowercase + string.digits,
    "upper": string.ascii_uppercase + string.digits,
}


class Case(NamedTuple):
    """One labelled text."""

    id: str
    label: str  # token, password or none
    file: str
    text: str
    spans: list[tuple[int, int]]


def _with_checksum(body: str) -> str:
    """GitHub and npm end a token with its CRC32 in base 62."""
    remainder, digits = zlib.crc32(body.encode()), ""
    for _ in range(6):
        remainder, digit = divmod(remainder, 62)
        digits = _BASE62[digit] + digits
    return body + digits


def generate(template: str, rng: random.Random) -> str:
    """Fill in the placeholders. Other text in double braces is part of the case."""

    def fill(placeholder: re.Match[str]) -> str:
        name, _, length = placeholder[1].partition(":")
        if name == "uuid":
            return str(uuid.UUID(int=rng.getrandbits(128), version=4))
        if name == "crc62":
            return _with_checksum("".join(rng.choices(_BASE62, k=int(length))))
        return "".join(rng.choices(_CHARACTERS[name], k=int(length))) if name in _CHARACTERS else placeholder[0]

    return re.sub(r"\{\{(uuid|\w+:\d+)\}\}", fill, template)


def unmark(marked: str) -> tuple[str, list[tuple[int, int]]]:
    """The text without its marks, and the spans they enclosed."""
    text, spans = "", []
    for index, piece in enumerate(re.split("[⟦⟧]", marked)):
        if index % 2:
            spans.append((len(text), len(text) + len(piece)))
        text += piece
    return text, spans


def load(path: Path, seed: str = "") -> list[Case]:
    cases = []
    for line in path.read_text(encoding="utf-8").rstrip("\n").split("\n"):
        row = json.loads(line)
        text, spans = unmark(generate(row["text"], random.Random(row["id"] + seed)))
        cases.append(Case(row["id"], row["label"], row.get("file", "note.md"), text + "\n", spans))
    return cases


def case_files() -> list[Path]:
    return sorted(FOLDER.glob("secrets*.jsonl"))
