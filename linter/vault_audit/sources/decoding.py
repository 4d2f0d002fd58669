"""Bytes to text, and telling the files that are not text."""

import codecs
import logging
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

# It logs what `Decoded.lossy` reports.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())

_BINARY_SUFFIXES = frozenset(
    """
    3gp 7z a aac avi avif bin bmp bz2 class db dll dmg doc docx dylib eot epub exe flac gif gz heic ico icns jar jpeg
    jpg m4a mkv mov mp3 mp4 node o odp ods odt ogg ogv onnx otf pack parquet pdf png ppt pptx psd pyc rar so sqlite
    sqlite3 tar tgz tif tiff ttf wasm wav webm webp whl woff woff2 xls xlsx xz zip zst
    """.split()  # noqa: SIM905
)
_TEXT_SUFFIXES = frozenset(
    """
    base bat canvas cfg cmd conf csv eml env htm html ini js json json5 jsonl log org properties ps1 py reg rst sh sql
    text toml ts tsv txt xml yaml yml
    """.split()  # noqa: SIM905
)
_ENCODINGS = ("utf-8", "euc-jp", "cp932")
# Text in these encodings is full of NULs.
_WIDE_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
SNIFF_BYTES = 8192
_CONTROL_BYTES = bytes([*range(8), *range(14, 27), *range(28, 32)])
# A log with a stray NUL is still text.
_BINARY_SHARE_OF_CONTROLS = 0.02


class Decoded(NamedTuple):
    """A file's text. Unless it is `lossy`, `bom + text.encode(encoding)` is the file again."""

    text: str
    encoding: str
    bom: bytes
    lossy: bool


def decode(raw: bytes) -> Decoded:
    found = UnicodeDammit(raw, user_encodings=_ENCODINGS, exclude_encodings=["windows-1252"])
    text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    bom = raw[: len(raw) - len(found.markup)]
    # Any other encoding is a guess, made where a detector happens to be installed.
    is_exact = not found.contains_replacement_characters and (bool(bom) or encoding in _ENCODINGS)
    return Decoded(text, encoding, bom, lossy=bool(text) and not is_exact)


def has_binary_name(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _BINARY_SUFFIXES


def has_text_name(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _TEXT_SUFFIXES


def has_control_bytes(raw: bytes) -> bool:
    """Whether it has bytes that text in no narrow encoding has."""
    return len(raw.translate(None, _CONTROL_BYTES)) < len(raw)


def looks_binary(raw: bytes) -> bool:
    if 0 not in raw or raw.startswith(_WIDE_BOMS):
        return False
    head = raw[:SNIFF_BYTES]
    return len(head) - len(head.translate(None, _CONTROL_BYTES)) > len(head) * _BINARY_SHARE_OF_CONTROLS
