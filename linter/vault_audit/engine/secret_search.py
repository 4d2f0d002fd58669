"""Searching a large vault for secrets on a second core, while the other checks run on the first."""

import os
import signal
import sys
from collections.abc import Callable, Sequence

from vault_audit.notes.note import Note

# Below this, a second process costs more than it saves.
FEWEST_FILES = 1000


class ForkedSecretSearch:
    """A second process that lists the files with a secret. Those few are then checked as any file is."""

    def __init__(self, files: Sequence[str], read: Callable[[str], Note]) -> None:
        self._files = files
        self._pipe, writer = os.pipe()
        self._process = os.fork()
        if self._process == 0:
            status = 1
            try:
                with open(writer, "w") as pipe:
                    pipe.write(" ".join(str(index) for index, path in enumerate(files) if read(path).secrets))
                status = 0
            finally:
                os._exit(status)
        os.close(writer)

    @classmethod
    def start(cls, files: Sequence[str], read: Callable[[str], Note]) -> "ForkedSecretSearch | None":
        # Elsewhere, a new process has to start Python again, or forking is unsafe.
        if sys.platform != "linux" or len(files) < FEWEST_FILES or len(os.sched_getaffinity(0)) < 2:
            return None
        try:
            return cls(files, read)
        except OSError:
            return None

    def files_with_secrets(self) -> Sequence[str]:
        """If the process did not finish, every file may have one."""
        with open(self._pipe) as pipe:
            found = pipe.read()
        _, status = os.waitpid(self._process, 0)
        self._process = 0
        return self._files if status else [self._files[int(index)] for index in found.split()]

    def stop(self) -> None:
        if self._process:
            os.kill(self._process, signal.SIGKILL)
            os.waitpid(self._process, 0)
