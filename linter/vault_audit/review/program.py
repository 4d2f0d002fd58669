"""Running the program that answers a packet. This is the only place where a model is ever started."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from vault_audit.errors import AuditError
from vault_audit.hosts.declaration import OneShot
from vault_audit.notes.mask import SecretMask
from vault_audit.sources.decoding import decode

_TICK_SECONDS = 1
_SECONDS_TO_LIST = 120
_LONGEST_COMPLAINT = 300
# The system takes no longer argument. Windows's limit is for the whole command line, quoted.
_LONGEST_ARGUMENT = 28_000 if sys.platform == "win32" else 128 * 1024 - 1
_TO_FULL_WIDTH = 0xFEE0


class ModelProgram(NamedTuple):
    """A command that answers a prompt. A host's is run in an empty folder; the user's own, where they are."""

    one_shot: OneShot
    executable: str
    in_empty_folder: bool

    @property
    def name(self) -> str:
        return self.one_shot.words[0]

    @property
    def largest_packet(self) -> int:
        return sys.maxsize if self.one_shot.reads_stdin else _LONGEST_ARGUMENT

    @property
    def command_line(self) -> str:
        return shlex.join([self.executable, *self.one_shot.words[1:]])


def host_program(one_shot: OneShot) -> ModelProgram:
    """A host's command, with each of the user's MCP servers turned off. A sandbox does not cover their tools."""
    program = ModelProgram(one_shot, _find(one_shot.words[0]), in_empty_folder=True)
    # cmd.exe would run a batch file, and take the quotes and ampersands of a note for its own.
    if not one_shot.reads_stdin and program.executable.lower().endswith((".cmd", ".bat")):
        raise AuditError("batch-file", path=program.executable)
    if one_shot.servers is None:
        return program
    lister = program._replace(one_shot=OneShot((program.name, *one_shot.servers.listing)))
    try:
        listed = json.loads(ask(lister, "", _SECONDS_TO_LIST, SecretMask(), lambda: None))
        names = [str(server["name"]) for server in listed]
    except (ValueError, KeyError, TypeError):
        raise AuditError("no-mcp-list", program=program.name) from None
    return program._replace(one_shot=one_shot._replace(words=(*one_shot.words, *one_shot.servers.arguments(names))))


def own_program(command: str) -> ModelProgram:
    """Split as a shell would, but run by none."""
    try:
        # On Windows a backslash divides folders, and escapes nothing.
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise AuditError("command-invalid", cause=str(error).lower()) from None
    if not words:
        raise AuditError("command-empty")
    return ModelProgram(OneShot(tuple(words), mentions=""), _find(os.path.expanduser(words[0])), in_empty_folder=False)


def _find(name: str) -> str:
    if not (found := shutil.which(name)):
        raise AuditError("no-program", program=name)
    return os.path.abspath(found)


def ask(program: ModelProgram, prompt: str, seconds: float, mask: SecretMask, on_tick: Callable[[], object]) -> str:
    """What the program prints in answer."""
    one_shot = program.one_shot
    # A host would attach the file that `@name` mentions, unmasked. Quotes are compared with this folded back.
    prompt = prompt.translate({ord(mark): ord(mark) + _TO_FULL_WIDTH for mark in one_shot.mentions})
    if len(prompt.encode()) > program.largest_packet:
        raise AuditError("packet-too-long", program=program.name)
    words = [program.executable, *one_shot.words[1:], *([] if one_shot.reads_stdin else [prompt])]
    # Files, not pipes: a child that outlives the program must not hold us up.
    with TemporaryDirectory() as folder, TemporaryFile() as stdin, TemporaryFile() as out, TemporaryFile() as errors:
        for name, text in one_shot.files:
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        stdin.write(prompt.encode() if one_shot.reads_stdin else b"")
        stdin.seek(0)
        try:
            process = subprocess.Popen(
                words,
                stdin=stdin,
                stdout=out,
                stderr=errors,
                cwd=folder if program.in_empty_folder else None,
                env=os.environ | dict(one_shot.variables),
                start_new_session=True,
            )
        except OSError as error:
            raise AuditError("program-not-run", program=program.name, cause=error) from None
        with _ending_as_interrupt():
            status = _wait(process, seconds, on_tick)
        answer, complaint = _text_of(out), _text_of(errors)
    if status is None:
        raise AuditError("program-timeout", program=program.name, seconds=seconds)
    if status:
        said = " ".join(mask.redact(complaint.strip() or answer).split())[-_LONGEST_COMPLAINT:]
        raise AuditError("program-failed", program=program.name, status=status, said=f": {said}" if said else "")
    return answer


@contextmanager
def _ending_as_interrupt() -> Iterator[None]:
    """Take SIGTERM and a closed terminal as Ctrl-C. The model's program has its own session, so neither reaches it."""
    numbers = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
    handlers = {
        number: signal.signal(number, signal.default_int_handler)
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return decode(file.read()).text


def _wait(process: "subprocess.Popen[bytes]", seconds: float, on_tick: Callable[[], object]) -> int | None:
    """The exit status; None if time ran out. Then, or on an interrupt, the program and its children are ended."""
    deadline = time.monotonic() + seconds
    try:
        while (left := deadline - time.monotonic()) > 0:
            with suppress(subprocess.TimeoutExpired):
                return process.wait(min(left, _TICK_SECONDS))
            on_tick()
        return None
    finally:
        if process.poll() is None:
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
