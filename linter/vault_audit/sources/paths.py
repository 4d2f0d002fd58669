"""Paths as the program holds them: absolute strings with `/`, spelled as on disk."""

import os
import posixpath
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator


def absolute(path: str | os.PathLike[str]) -> str:
    return os.path.realpath(os.path.expanduser(native(os.fspath(path)))).replace(os.sep, "/")


def native(path: str) -> str:
    """On Windows, `C:/Users` for a path that Git Bash, Cygwin or WSL spells `/c/Users`."""
    drive = re.match(r"(?:/cygdrive|/mnt)?/([A-Za-z])(?:/|\Z)", path) if sys.platform == "win32" else None
    return f"{drive[1].upper()}:/{path[drive.end() :]}" if drive else path


def join(folder: str, path: str) -> str:
    has_drive = path[1:3] == ":/" and folder[1:2] == ":"
    return posixpath.normpath(path if has_drive else posixpath.join(folder, path))


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def name(path: str) -> str:
    return path.rpartition("/")[2]


def stem(path: str) -> str:
    return posixpath.splitext(name(path))[0]


def upward(path: str) -> Iterator[str]:
    """The path itself, then each folder above it."""
    yield path
    while "/" in path and path != "/":
        path = parent(path)
        yield path


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def nearest(path: str, folders: Iterable[str]) -> str | None:
    """The innermost of the folders that holds the path."""
    return max((folder for folder in folders if within(path, folder)), key=len, default=None)


def relative(path: str, folder: str) -> str:
    """The path from a folder that holds it."""
    return path[len(folder.rstrip("/")) + 1 :]


def composed(text: str) -> str:
    """NFC, because macOS, git and editors spell one name in different ways."""
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def is_utf8(path: str) -> bool:
    """False for a name with stray bytes, which Python holds as surrogates."""
    return path.isascii() or not any("\udc80" <= character <= "\udcff" for character in path)


def folded(text: str) -> str:
    """The form in which Obsidian compares names."""
    return composed(text).lower()


def display(path: str, cwd: str) -> str:
    return (relative(path, cwd) or ".") if within(path, cwd) else path


def with_tilde(path: str) -> str:
    """From `~`, if it is in the user's home folder."""
    home = absolute("~")
    return f"~/{relative(path, home)}" if within(path, home) and home != "/" else path


def is_markdown(path: str) -> bool:
    return path.endswith(".md") or path.lower().endswith((".md", ".markdown", ".mdc"))
