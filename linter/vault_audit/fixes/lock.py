"""The lock that a host holds while it rewrites a memory file."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from vault_audit.errors import AuditError

LOCK_WAIT_SECONDS = 10


@contextmanager
def host_lock(path: str) -> Iterator[None]:
    # The host never deletes its lock file. If we did, two writers could each hold "the" lock.
    try:
        with FileLock(path, timeout=LOCK_WAIT_SECONDS, preserve_lock_file=True):
            yield
    except Timeout:
        raise AuditError(
            f"{path}: the agent has held its lock for {LOCK_WAIT_SECONDS} seconds; nothing was changed"
        ) from None
