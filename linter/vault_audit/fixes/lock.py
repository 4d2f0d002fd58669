"""The locks under which files are changed: ours on a vault or home, and a host's on its memory file."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime

from filelock import FileLock, Timeout

from vault_audit import writing
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message
from vault_audit.writing import state_folder

LOCK_WAIT_SECONDS = 10
WRITER_WAIT_SECONDS = 30


@contextmanager
def sole_writer(
    folders: Collection[str], command: str, on_wait: Callable[[Message], None] = lambda _: None
) -> Iterator[None]:
    """Keep every other run from writing to these vaults and homes. A run may take its own locks again."""
    with ExitStack() as held:
        try:
            for folder in sorted(filter(os.path.isdir, set(folders))):
                held.callback(_lock_folder(folder, command, on_wait).release)
        except OSError as error:
            raise AuditError("no-lock", path=state_folder(), cause=error) from None
        yield


def _lock_folder(folder: str, command: str, on_wait: Callable[[Message], None]) -> "FileLock":
    # Named for the inode, which every spelling of the folder's path shares.
    status = os.stat(folder)
    os.makedirs(state_folder(), mode=0o700, exist_ok=True)
    stem = f"{state_folder()}/locks/{status.st_dev}-{status.st_ino}"
    lock = FileLock(f"{stem}.lock", is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait(Message("fix.waiting", folder=FilePath(folder), holder=_holder(stem), seconds=WRITER_WAIT_SECONDS))
        try:
            lock.acquire(timeout=WRITER_WAIT_SECONDS)
        except Timeout:
            raise AuditError("locked", path=folder, holder=_holder(stem)) from None
    if lock.lock_counter == 1:
        with open(f"{stem}.holder", "w", encoding="utf-8") as file:
            file.write(f"vault-audit {command} (pid {os.getpid()}, {datetime.now():%Y-%m-%d %H:%M:%S})")
    return lock


def _holder(stem: str) -> str:
    return (writing.peek(f"{stem}.holder") or b"vault-audit").decode(errors="replace")


@contextmanager
def host_locks(files: Collection[str]) -> Iterator[None]:
    with ExitStack() as held:
        for path in sorted(files):
            try:
                # The host never deletes its lock file. If we did, two writers could each hold "the" lock.
                held.enter_context(FileLock(path, timeout=LOCK_WAIT_SECONDS, preserve_lock_file=True))
            except Timeout:
                raise AuditError("locked-by-agent", path=path, seconds=LOCK_WAIT_SECONDS) from None
        yield
