"""Whether a file is text, going by its name or its bytes."""

import codecs
import re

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
# Text in these encodings is full of NULs.
_WIDE_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
SNIFF_BYTES = 8192
_CONTROL_BYTES = bytes([*range(8), *range(14, 27), *range(28, 32)])
# A log with a stray NUL is still text.
_BINARY_SHARE_OF_CONTROLS = 0.02


def has_binary_name(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _BINARY_SUFFIXES


def has_text_name(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _TEXT_SUFFIXES


def has_control_bytes(raw: bytes) -> bool:
    """Whether it has control bytes other than white space and escape."""
    return len(raw.translate(None, _CONTROL_BYTES)) < len(raw)


def looks_binary(raw: bytes) -> bool:
    """Whether it has a NUL, and more control bytes at its start than text does."""
    if 0 not in raw or raw.startswith(_WIDE_BOMS):
        return False
    head = raw[:SNIFF_BYTES]
    return len(head) - len(head.translate(None, _CONTROL_BYTES)) > len(head) * _BINARY_SHARE_OF_CONTROLS


def is_git_crypt(raw: bytes) -> bool:
    return raw.startswith(b"\0GITCRYPT\0")


def has_wide_text(text: str) -> bool:
    """Whether NULs alternate with characters, as where UTF-16 or UTF-32 stands in a file of another encoding."""
    return "\0" in text and re.search(r"(?:\0{1,3}[^\0]){3}", text) is not None
