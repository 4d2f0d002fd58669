"""`check --watch`: telling when to audit again."""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date

from watchfiles import Change, watch
from watchfiles._rust_notify import WatchfilesRustInternalError

from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# A sync client writes many files, and each in pieces. An audit waits for a quiet moment, but not for ever.
_QUIET_MS, _LONGEST_WAIT_MS = 300, 10_000
# How soon the first audit starts, and a new day is noticed.
_TICK_MS = 400
_POLL_MS = 1000


def changes(roots: Sequence[str], matters: Callable[[str, bool], bool]) -> Iterator[None]:
    """Yields once at the start, then after each burst of changes and on each new day.

    `matters` is asked of each path, with whether only its content changed.
    """

    def accept(change: Change, path: str) -> bool:
        return matters(path.replace("\\", "/"), change == Change.modified)

    polls = None
    while True:
        try:
            yield from _bursts(roots, accept, polls=polls)
        except WatchfilesRustInternalError:
            # The library stops at any event on a file whose name is not UTF-8, even the audit's own reading of it.
            # Polling stops only when that file changes, and each new watcher starts with an audit.
            polls = True
            time.sleep(_QUIET_MS / 1000)


def _bursts(roots: Sequence[str], accept: Callable[[Change, str], bool], *, polls: bool | None) -> Iterator[None]:
    audited_on = None
    # The watcher is running before the first audit, so no change falls between them.
    for batch in watch(
        *roots,
        watch_filter=accept,
        step=_QUIET_MS,
        debounce=_LONGEST_WAIT_MS,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
        force_polling=polls,
        poll_delay_ms=_POLL_MS,
    ):
        if batch or audited_on != date.today():
            audited_on = date.today()
            yield


def could_change_findings(workspace: Workspace, path: str, is_edit: bool) -> bool:
    """False for git's own files, a home's logs, Obsidian's record of open tabs, and edits to what is not read."""
    if "/.git/" in f"{path}/" or ("/.obsidian" in path and paths.name(path).startswith("workspace")):
        return False
    if any(above in workspace.snapshot.skipped for above in paths.upward(paths.parent(path))):
        return False
    # A host's settings are private, and read all the same. Any file that comes or goes may be a link's target.
    reason = workspace.why_skipped(path)
    return path in workspace.notes.kept or reason is None or not (is_edit or reason in ("private", "vendored"))
