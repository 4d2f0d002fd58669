"""The one place that runs git."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from vault_audit import limits
from vault_audit.errors import AuditError
from vault_audit.sources import paths
from vault_audit.sources.disk import read_file
from vault_audit.sources.file_types import SNIFF_BYTES, has_binary_name, has_control_bytes, is_git_crypt, looks_binary
from vault_audit.sources.snapshot import UnreadableError

if TYPE_CHECKING:
    import subprocess

SYMLINK_MODE, SUBMODULE_MODE = "120000", "160000"
# A hook inherits these for its own repository; they would misdirect git in any other.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
_LOCAL_VARIABLES = (*_HOOK_VARIABLES, "GIT_PREFIX", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
# A repository's fsmonitor setting names a program to run.
_COMMAND = ("git", "--literal-pathspecs", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false")


def find_top(path: str) -> str | None:
    """The root of the working tree that holds the path."""
    if top := next((folder for folder in paths.upward(path) if os.path.lexists(f"{folder}/.git")), None):
        return top
    detached = paths.absolute(os.environ.get("GIT_WORK_TREE", "."))
    return detached if "GIT_DIR" in os.environ and paths.within(path, detached) else None


def _cause(errors: bytes) -> str:
    """The line that says why git stopped. Warnings may come before it."""
    lines = os.fsdecode(errors).strip().split("\n")
    return next((line for line in lines if line.startswith("fatal: ")), lines[0]).removeprefix("fatal: ")


class Repository:
    """A git working tree, and the commands run in it."""

    def __init__(self, top: str) -> None:
        self.top = top
        self._blobs: subprocess.Popen[bytes] | None = None
        self._environment = {key: value for key, value in os.environ.items() if key not in _LOCAL_VARIABLES}
        self._environment.update(GIT_OPTIONAL_LOCKS="0", GIT_NO_LAZY_FETCH="1", LC_ALL="C")
        if top == find_top(paths.absolute(".")):
            inherited = [key for key in _HOOK_VARIABLES if os.environ.get(key)]
            self._environment.update({key: os.path.abspath(os.environ[key]) for key in inherited})

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        from subprocess import PIPE, Popen

        try:
            return Popen(
                [*_COMMAND, *arguments], cwd=self.top, env=self._environment, stdin=PIPE, stdout=PIPE, stderr=PIPE
            )
        except OSError as error:
            raise AuditError("no-git", path=self.top, cause=error) from None

    def run(self, *arguments: str, stdin: bytes = b"") -> bytes:
        with self.start(*arguments) as process:
            output, errors = process.communicate(stdin)
        if process.returncode:
            raise self.failure(arguments[0], errors)
        return output

    def failure(self, command: str, errors: bytes) -> AuditError:
        return self._refusal() or AuditError("git-failed", path=self.top, command=command, cause=_cause(errors))

    def _refusal(self) -> AuditError | None:
        """Why git will not open the repository at all. Some commands then blame their own options."""
        with self.start("rev-parse", "--git-dir") as process:
            _, errors = process.communicate()
        if not process.returncode:
            return None
        cause = _cause(errors)
        return AuditError(
            "git-other-owner" if "dubious ownership" in cause else "git-refuses", path=self.top, cause=cause
        )

    def ask(self, *arguments: str) -> str | None:
        """Git's one-line answer, or None when it has none."""
        with self.start(*arguments) as process:
            output, _ = process.communicate()
        return None if process.returncode else os.fsdecode(output).strip()

    def listing(self, command: str, *arguments: str) -> list[str]:
        # Without -z, git quotes and escapes every name that is not ASCII.
        return os.fsdecode(self.run(command, "-z", *arguments)).split("\0")[:-1]

    def inside(self, path: str) -> str:
        return paths.relative(path, self.top) or "."

    def commit_id(self, revision: str) -> str:
        commit = self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        if not commit:
            raise self._refusal() or AuditError("no-revision", path=self.top, revision=revision)
        return commit

    def ignored_among(self, files: Collection[str]) -> set[str]:
        """The paths, existing or not, that ignore rules cover. A tracked file is never ignored."""
        names = {os.fsencode(f"./{self.inside(path)}"): path for path in files}
        # check-ignore takes plain paths, and refuses the option that says so.
        with self.start("--no-literal-pathspecs", "check-ignore", "-z", "--stdin") as process:
            output, _ = process.communicate(b"".join(name + b"\0" for name in names))
        return {names[name] for name in output.split(b"\0") if name in names}

    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

    def read_plain(self, path: str, object_id: str) -> bytes:
        """A version of a file as others can read it. Raises `UnreadableError` if git stores it encrypted."""
        content = self.read_blob(object_id)
        if is_git_crypt(content) or self._is_filtered_text(path, content):
            raise UnreadableError("encrypted")
        return content

    def read_decrypted(self, path: str, object_id: str, *, is_staged: bool = False) -> bytes:
        """A version of a file as a checkout has it."""
        try:
            return self.read_plain(path, object_id)
        except UnreadableError as error:
            if error.reason != "encrypted":
                raise
        # A filter is a process for each file, and most files in the index are on disk as they are.
        if is_staged and self.inside(path) not in self._unstaged and os.path.isfile(path):
            return read_file(path)
        try:
            return self.run("cat-file", "--filters", f"--path={self.inside(path)}", object_id)
        except AuditError:
            raise UnreadableError("encrypted") from None

    def _is_filtered_text(self, path: str, content: bytes) -> bool:
        """Whether a clean filter, such as one that calls age or gpg, has turned a text file into these bytes."""
        if has_binary_name(path) or not has_control_bytes(content[:SNIFF_BYTES]) or not self._filters:
            return False
        if self.listing("check-attr", "filter", "--", self.inside(path))[2] not in self._filters:
            return False
        # A filter that only tidies text leaves UTF-16, or a stray NUL, as the working copy has it.
        return not os.path.isfile(path) or not has_control_bytes(read_file(path)[:SNIFF_BYTES])

    @cached_property
    def _filters(self) -> set[str]:
        """The names of the filters that are set up, other than Git LFS's."""
        keys = self.ask("config", "--name-only", "--get-regexp", r"^filter\..*\.(smudge|process)$") or ""
        return {key.removeprefix("filter.").rpartition(".")[0] for key in keys.splitlines()} - {"lfs"}

    @cached_property
    def _unstaged(self) -> set[str]:
        return set(self.listing("diff-files", "--name-only"))

    def read_blob(self, object_id: str) -> bytes:
        """A blob's bytes, through one long-lived git process. Of a binary blob past the size limit, only its start."""
        if not self._blobs:
            self._blobs = self.start("cat-file", "--batch")
        requests, replies = self._blobs.stdin, self._blobs.stdout
        assert requests
        assert replies
        requests.write(object_id.encode() + b"\n")
        requests.flush()
        header = replies.readline().split()
        if len(header) != 3:
            raise UnreadableError("system", "git does not have its content")
        size = int(header[2])
        if size <= limits.FILE_BYTES:
            content = replies.read(size)
            replies.read(1)
            return content
        head = replies.read(min(size, SNIFF_BYTES))
        self.close()
        if looks_binary(head):
            return head
        raise UnreadableError("too-large")

    def close(self) -> None:
        if self._blobs:
            with self._blobs:
                self._blobs.kill()
            self._blobs = None

    def __del__(self) -> None:
        self.close()
