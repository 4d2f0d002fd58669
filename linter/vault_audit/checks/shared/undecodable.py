"""Telling text in an unknown encoding from data that was never text."""

from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_control_bytes, has_text_name

# What macOS writes beside a file, as `._NAME`, on a disk that cannot hold its attributes.
_APPLE_DOUBLE = b"\x00\x05\x16\x07"


def is_named_as_text(note: Note) -> bool:
    return note.is_markdown or has_text_name(note.path)


def is_binary_data(note: Note) -> bool:
    """Whether a file that was read in case it was text is data, such as a drawing or a cache entry."""
    if note.read_error and note.raw.startswith(_APPLE_DOUBLE) and paths.name(note.path).startswith("._"):
        return True
    # Almost any short run of bytes is valid cp932.
    return note.encoding != "utf-8" and not note.bom and not is_named_as_text(note) and has_control_bytes(note.raw)


def is_undecoded_export(note: Note) -> bool:
    """Whether it is a text file, other than a note, in an unknown encoding. Programs export these by the dozen."""
    is_undecoded = note.read_error is not None and note.read_error.reason == "encoding"
    return is_undecoded and not note.is_markdown and not is_binary_data(note)
