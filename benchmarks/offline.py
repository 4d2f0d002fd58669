"""Running a program with no network and a scratch home: peers and hosts call live services by default."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

KINGFISHER = ["kingfisher", "--no-update-check", "scan", "--no-validate", "-q", "--redact", "-f", "json"]
VAULT_AUDIT = str(Path(sys.executable).with_name("vault-audit"))
# One for all runs: kingfisher compiles its rules into a cache there, and is ten times slower without it.
_HOME = tempfile.TemporaryDirectory()


class Run(NamedTuple):
    """A finished process: what it printed, and what it cost."""

    out: str
    seconds: float
    # Of the process or its largest child. It starts from our own, so large outputs are best not kept.
    peak_mib: float


def run_offline(
    command: Sequence[str],
    folder: Path,
    *,
    passing: Container[int] = (0,),
    stdin: str = "",
    keep_output: bool = True,
    variables: Mapping[str, str] | None = None,
) -> Run:
    with tempfile.TemporaryDirectory() as scratch:
        given, out, errors = (Path(scratch, name) for name in ("stdin", "stdout", "stderr"))
        given.write_text(stdin, encoding="utf-8")
        environment = {"PATH": os.environ["PATH"], "HOME": _HOME.name, "LANG": "C.UTF-8", **(variables or {})}
        with given.open() as reader, out.open("w") as writer, errors.open("w") as complaints:
            started = time.perf_counter()
            process = subprocess.Popen(
                ["unshare", "-n", *command], cwd=folder, env=environment, stdin=reader, stdout=writer, stderr=complaints
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        if process.returncode not in passing:
            raise RuntimeError(f"{command[0]} exited with {process.returncode}: {errors.read_text().strip()[-300:]}")
        text = out.read_text(encoding="utf-8", errors="replace") if keep_output else ""
        return Run(text, seconds, usage.ru_maxrss / 1024)
