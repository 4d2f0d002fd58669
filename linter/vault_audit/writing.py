"""Changing files so that each is whole at every moment."""

import errno
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from zlib import crc32

from vault_audit.sources import paths
from vault_audit.sources.disk import list_names, read_file
from vault_audit.sources.snapshot import UnreadableError

_TEMPORARY_PREFIX = ".vault-audit"
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class ChangedError(Exception):
    """A file that someone else has written to since it was read."""


def state_folder() -> str:
    """The user's folder for undo journals, locks and the receipts of `--output`."""
    from platformdirs import user_state_dir

    return paths.absolute(user_state_dir("vault-audit", appauthor=False))


def peek(path: str) -> bytes | None:
    """The file as an audit reads it; None if there is none."""
    try:
        return read_file(path)
    except UnreadableError as error:
        return None if error.reason == "vanished" else b""


def replace(path: str, content: bytes, *, expected: bytes | None, mode: int | None = None, widest: int = 0o666) -> None:
    """Write beside the file, then rename over it if it is still as `expected`. A symlink stays a symlink.

    The file gets `mode`, or else keeps its own. A new one gets what the umask leaves of `widest`.
    """
    target = paths.absolute(path)
    temporary = f"{paths.parent(target)}/{_temporary_stem(target)}-{os.urandom(8).hex()}.tmp"
    try:
        with open(os.open(temporary, _NEW_FILE, widest if expected is None and mode is None else 0o600), "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if expected is not None:
            _copy_attributes(target, temporary)
        if mode is not None:
            os.chmod(temporary, mode)
        if peek(target) != expected:
            raise ChangedError(path)
        os.replace(temporary, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)


def _temporary_stem(target: str) -> str:
    """Each write has a name of its own. This part of it tells which file it is for."""
    return f"{_TEMPORARY_PREFIX}-{crc32(os.fsencode(paths.name(target))):08x}"


def is_temporary(name: str) -> bool:
    return name.startswith(_TEMPORARY_PREFIX) and name.endswith(".tmp")


def remove_leftovers(files: Iterable[str]) -> None:
    """Clear what a killed run left beside these files. Only for the holder of their lock."""
    stems: dict[str, set[str]] = {}
    for target in map(paths.absolute, files):
        stems.setdefault(paths.parent(target), set()).add(_temporary_stem(target))
    for folder, ours in stems.items():
        for name in filter(is_temporary, list_names(folder)):
            if name.rpartition("-")[0] in ours:
                os.unlink(f"{folder}/{name}")


def permissions(path: str) -> int:
    """The mode for a file that others may read and write no more than this one."""
    try:
        return os.stat(path).st_mode & 0o066 | 0o600
    except FileNotFoundError:
        return 0o666


def is_hard_linked(path: str) -> bool:
    try:
        return os.stat(path).st_nlink > 1
    except OSError:
        return False


def rename(path: str, destination: str) -> None:
    """Give a file a new path, never that of an existing file."""
    _make_folder_like(paths.parent(destination), paths.parent(path))
    try:
        os.link(path, destination)
    except OSError as error:
        if error.errno == errno.EEXIST or os.path.lexists(destination):
            raise ChangedError(destination) from None
        os.rename(path, destination)  # this file system has no hard links
    else:
        os.unlink(path)


def _make_folder_like(folder: str, model: str) -> None:
    """Make a missing folder and its parents, each no more open than its counterpart in the path of `model`."""
    if not os.path.isdir(folder):
        _make_folder_like(paths.parent(folder), paths.parent(model) or model)
        os.mkdir(folder, os.stat(model).st_mode & 0o777 | 0o700)


def remove_empty(folders: list[str]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            os.rmdir(folder)


def _copy_attributes(source: str, copy: str) -> None:
    if sys.platform != "win32":
        owner = os.stat(source)
        with suppress(PermissionError):
            os.chown(copy, owner.st_uid, owner.st_gid)
    shutil.copystat(source, copy)
    os.utime(copy)
