"""A scratch home and project, and running a host there with no network and none of our environment."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

API_KEY = "invented-key"
_SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin"


class Link(NamedTuple):
    """A symbolic link, as a value in a table of files."""

    target: str


# Paths start with `home/` or `project/`. A dict is saved as JSON.
Files = dict[str, str | bytes | dict | Link]


class Session(NamedTuple):
    """One run of a host: what it sent to the model, and what it printed."""

    requests: list[dict]
    out: str
    errors: str
    code: int


class Sandbox:
    """A folder with `home/` and `project/` in it. `programs` are folders put first on the host's PATH."""

    def __init__(self, folder: Path, programs: Sequence[Path] = ()) -> None:
        self.folder = folder.resolve()
        self.home, self.project = self.folder / "home", self.folder / "project"
        self.variables = {
            "HOME": str(self.home),
            "PATH": os.pathsep.join([*map(str, programs), _SYSTEM_PATH]),
            "LANG": "C.UTF-8",
            "TMPDIR": str(self.folder / "tmp"),
        }

    def write(self, files: Files) -> None:
        for name in ("home", "project", "tmp"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Link):
                path.symlink_to(content.target)
            elif isinstance(content, dict):
                path.write_text(json.dumps(content))
            else:
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def init_git(self) -> None:
        subprocess.run(["git", "init", "-q", self.project], env=self.variables, check=True)

    def run(
        self,
        command: Sequence[str | Path],
        variables: Mapping[str, str] | None = None,
        *,
        script: Sequence[dict] = (),
        folder: str = "project",
        stdin: str = "",
        seconds: int = 300,
    ) -> Session:
        """Run a command beside the mock model, which gives the replies in `script`."""
        log, replies = self.folder / "requests.jsonl", self.folder / "script.json"
        log.write_text("")
        replies.write_text(json.dumps(list(script)))
        environment = [f"{name}={value}" for name, value in {**self.variables, **(variables or {})}.items()]
        mock = [sys.executable, "-I", Path(__file__).with_name("mock_model.py"), log, replies]
        done = subprocess.run(
            ["unshare", "-n", "env", "-i", *environment, *mock, "timeout", "-k", "3", str(seconds), *command],
            cwd=self.folder / folder,
            input=stdin,
            capture_output=True,
            text=True,
        )
        requests = [json.loads(line) for line in log.read_text().splitlines()]
        return Session(requests, done.stdout, done.stderr, done.returncode)


def strings_in(value: object) -> Iterator[str]:
    """Every string of a request, in order."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
