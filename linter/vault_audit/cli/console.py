"""Writing to stdout and stderr, whatever they are connected to."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from vault_audit.errors import AuditError
from vault_audit.reports.terminal import Terminal, one_line, without_commands

_PROGRESS_DELAY_SECONDS = 1


def terminal_for(arguments: Namespace) -> Terminal:
    to_file, choice = getattr(arguments, "output", None), getattr(arguments, "color", "never")
    is_screen = not to_file and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    color = choice == "always" or (choice == "auto" and is_screen and not os.environ.get("NO_COLOR"))
    if color and sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return Terminal(arguments.lang, color, "utf-8" if to_file else _encoding_of(sys.stdout))


def _encoding_of(stream: TextIO) -> str:
    """What a terminal can show. A pipe or a file gets UTF-8, whatever code page Windows gives Python for it."""
    return stream.encoding if stream.isatty() else "utf-8"


def emit(text: str, output: str | None = None, *, encoding: str | None = None) -> None:
    """Programs are given UTF-8; people, what their console can show."""
    if output is None:
        write_bytes(sys.stdout, text.encode(encoding or _encoding_of(sys.stdout), "backslashreplace"))
        return
    from vault_audit.commands.output import save_output

    save_output(output, text)


def notify(*messages: str) -> None:
    for message in messages:
        write_bytes(
            sys.stderr, f"vault-audit: {one_line(message)}\n".encode(_encoding_of(sys.stderr), "backslashreplace")
        )


def notify_error(message: str, arguments: Namespace | None) -> None:
    """Print an error. It names files as they are, so it goes through the mask of the command's session, if any."""
    from vault_audit.notes.mask import SecretMask

    notify(getattr(arguments, "mask", SecretMask()).error(message))


def tell(lines: Iterable[str]) -> None:
    """What a command did, on stdout."""
    emit(without_commands("".join(one_line(line) + "\n" for line in lines)))


def write_bytes(stream: TextIO, content: bytes) -> None:
    try:
        stream.buffer.write(content)
        stream.buffer.flush()
    except OSError as error:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A closed pipe means only that the reader has seen enough.
        if stream is sys.stdout and not isinstance(error, BrokenPipeError):
            raise AuditError("stdout", cause=error) from None


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """A bar on a terminal, once a run has taken long enough to need one."""
    started = time.monotonic()
    bar: Any = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > _PROGRESS_DELAY_SECONDS:
            from tqdm import tqdm

            bar = tqdm(total=total, initial=done, unit=" files", leave=False)
        if bar is not None:
            bar.update(done - bar.n)

    try:
        yield advance if sys.stderr.isatty() else None
    finally:
        if bar is not None:
            bar.close()
