"""The working tree."""

import os
import stat
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass

from vault_audit import limits
from vault_audit.errors import AuditError, Phrase
from vault_audit.sources import paths
from vault_audit.sources.decoding import decode
from vault_audit.sources.file_types import looks_binary
from vault_audit.sources.snapshot import Snapshot, UnreadableError

# Non-blocking, in case a file has become a FIFO since it was listed.
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_CHUNK = 65536


def read_file(path: str) -> bytes:
    """The file's bytes; of a large binary file, only enough to recognise it."""
    try:
        descriptor = os.open(path, _OPEN_FLAGS)
        try:
            content = os.read(descriptor, _CHUNK)
            if len(content) == _CHUNK and looks_binary(content):
                return content
            while more := os.read(descriptor, max(len(content), 1024)):
                content += more
                if len(content) > limits.FILE_BYTES:
                    raise UnreadableError("too-large")
            return content
        finally:
            os.close(descriptor)
    except FileNotFoundError:
        raise UnreadableError("vanished") from None
    except OSError as error:
        raise UnreadableError("system", error.strerror or "") from None


def read_text(path: str, read: Callable[[str], bytes] = read_file) -> str:
    """One of the program's own files, without which it cannot go on."""
    try:
        decoded = decode(read(path))
    except UnreadableError as error:
        cause = Phrase(error.reason) if error.reason in ("vanished", "too-large") else error.detail
        raise AuditError("not-read", path=path, cause=cause) from None
    if not decoded.is_clean:
        raise AuditError("unknown-encoding", path=path)
    return decoded.text.replace("\r\n", "\n").replace("\r", "\n")


def _refuse_special_file(_: str) -> bytes:
    raise UnreadableError("special")


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Whether it is a Windows junction: a link to a folder, which Python takes for a folder itself."""
    if sys.platform != "win32":
        return False
    return entry.stat(follow_symlinks=False).st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT


def list_names(folder: str) -> list[str]:
    try:
        return os.listdir(folder + "/")  # without the slash, `D:` is that drive's current folder
    except OSError:
        return []


@dataclass
class Walker:
    """Lists folders into a snapshot, without reading any file."""

    snapshot: Snapshot
    roots: Collection[str]
    # Given a folder and the names in it: the names that are not worth entering.
    prune: Callable[[str, Collection[str]], Collection[str]]
    # Whether a symlink at this path may lead out of the roots.
    may_leave: Callable[[str], bool]

    def walk(self, top: str) -> None:
        pending = [top]
        followed: set[str] = set()
        while pending:
            folder = pending.pop()
            names = self.snapshot.add_folder(folder)
            try:
                with os.scandir(folder) as listing:
                    entries = {entry.name: entry for entry in listing}
            except FileNotFoundError:
                continue
            except OSError as error:
                self.snapshot.unlisted_folders[folder] = UnreadableError("folder", error.strerror or "")
                continue
            names.update(entries)
            pruned = self.prune(folder, entries)
            prefix, files = folder.rstrip("/") + "/", self.snapshot.files
            for name in sorted(entries):
                entry, path = entries[name], prefix + name
                if name == ".git":
                    continue
                if entry.is_file(follow_symlinks=False):
                    files[path] = read_file
                elif name in pruned:
                    self.snapshot.skipped[path] = "vendored"
                elif entry.is_symlink() or _is_junction(entry):
                    pending += self._follow(path, followed)
                elif entry.is_dir(follow_symlinks=False):
                    pending.append(path)
                elif paths.is_markdown(name):
                    files[path] = _refuse_special_file
                else:
                    self.snapshot.skipped[path] = "binary"

    def _follow(self, link: str, followed: set[str]) -> list[str]:
        """Record a symlink. Returns it if it is a folder outside the roots that must be walked."""
        target = paths.absolute(link)
        if not os.path.exists(link):
            self.snapshot.skipped[link] = "link"
        elif paths.nearest(target, self.roots):
            self.snapshot.add_link(link, target)
        elif not self.may_leave(link) or target in followed or paths.within(paths.absolute(paths.parent(link)), target):
            self.snapshot.skipped[link] = "link"
        elif os.path.isdir(target):
            followed.add(target)
            return [link]
        else:
            self.snapshot.outer_links.add(link)
            self.snapshot.files[link] = read_file if os.path.isfile(target) else _refuse_special_file
        return []
