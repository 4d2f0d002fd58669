"""A folder to write vaults in, and ways to run vault-audit on it."""

import io
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from cases import generate
from vault_audit.cli import main
from vault_audit.cli.arguments import COMMANDS

PROJECT = Path(__file__).resolve().parents[1]
FIXTURES = PROJECT / "fixtures"
PROGRAM = [sys.executable, "-m", "vault_audit"]
TODAY = "2026-12-25"
_MOMENTS = itertools.count(datetime.fromisoformat(f"{TODAY}T00:00Z").timestamp())

RULE = "Confirm the recipient before sending any invoice."
OTHER_RULE = "Weigh the starter on the small scale every morning."
EXPIRED = "---\nexpires_at: 2026-01-31\n---\nOld news.\n"
OBSIDIAN = {".obsidian/app.json": "{}"}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files or signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def token(seed=0):
    return generate("ghp_{{crc62:30}}", random.Random(seed))


def skill(name, description="Use when baking.", body=""):
    return f"---\nname: {name}\ndescription: {description}\n---\n{body}\n"


def entries(*texts):
    return "\n§\n".join(texts)


def _date_today(path):
    """An undated note's age must not depend on the real clock. Each time differs, so that git sees each change."""
    moment = next(_MOMENTS)
    os.utime(path, (moment, moment))


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Sandbox:
    def __init__(self, root):
        self.root = root

    def __truediv__(self, name):
        return self.root / name

    def write(self, files):
        for name, content in files.items():
            (self / name).parent.mkdir(parents=True, exist_ok=True)
            (self / name).write_bytes(content if isinstance(content, bytes) else content.encode())
            _date_today(self / name)
        return self

    def append(self, name, text):
        return self.write({name: (self / name).read_bytes() + text.encode()})

    def read(self, name):
        return (self / name).read_bytes().decode()

    def copy_fixture(self, name):
        shutil.copytree(FIXTURES / name, self.root, dirs_exist_ok=True)
        for path in self.root.rglob("*.md"):
            _date_today(path)
        return self

    def state(self):
        """Every folder and file, with its mode and bytes. Hermes's lock files are meant to stay behind."""
        return {
            path.relative_to(self.root).as_posix(): (path.lstat().st_mode, path.is_file() and path.read_bytes())
            for path in self.root.rglob("*")
            if ".git" not in path.parts and path.suffix != ".lock"
        }

    def git(self, *words, check=True, env=None):
        done = subprocess.run(
            ["git", *map(str, words)], cwd=self.root, env=os.environ | (env or {}), capture_output=True
        )
        result = Result(done.returncode, done.stdout.decode(), done.stderr.decode())
        assert not (check and result.code), result
        return result

    def stage(self, files=None):
        self.write(files or {}).git("add", "-A")
        return self

    def commit(self, files=None, day=TODAY):
        self.stage(files).git("commit", "--allow-empty", "-m", "Save", f"--date={day}T12:00:00Z")
        return self.git("rev-parse", "HEAD").out.strip()

    def run(self, command, *words, stdin=b"", encoding="utf-8", is_terminal=False):
        """In this process, on a fixed day."""
        has_clock = command in COMMANDS and "--today" in import_module(f"vault_audit.cli.{command}").OPTIONS
        clock = ["--today", TODAY] if has_clock else []
        given, out, err = (
            io.TextIOWrapper(io.BytesIO(content), encoding=encoding, write_through=True)
            for content in (stdin if isinstance(stdin, bytes) else stdin.encode(), b"", b"")
        )
        err.isatty = lambda: is_terminal
        with mock.patch.multiple(sys, stdin=given, stdout=out, stderr=err):
            code = main([command, *clock, *map(str, words)])
        result = Result(code, *(stream.buffer.getvalue().decode(encoding, "surrogateescape") for stream in (out, err)))
        assert "please report it" not in result.err, result.err
        return result

    def spawn(self, *words, **options):
        done = subprocess.run([*PROGRAM, *map(str, words)], cwd=self.root, capture_output=True, **options)
        return Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))

    def report(self, *words, command="check"):
        result = self.run(command, "--format", "json", *words)
        assert result.code != 2, result.err
        return result.json

    def findings(self, select="", *words):
        """In the order of their places."""
        found = self.report(f"--select={select}", *words)["findings"]
        return sorted(found, key=lambda one: (one["path"], one["line"], one["column"]))

    def finding(self, select="", *words):
        found = self.findings(select, *words)
        assert len(found) == 1, found
        return found[0]

    def rules(self, *words):
        return sorted(finding["rule"] for finding in self.findings("", *words))

    def places(self, select="", *words):
        return [f"{finding['path']}:{finding['line']}" for finding in self.findings(select, *words)]

    def blocks(self, *words):
        """The first agent's blocks, by name."""
        return {block["name"]: block for block in self.report(*words, command="budget")["agents"][0]["blocks"]}


def run_step(checkout, script, environment):
    """A workflow's `run:` step, as GitHub's runner starts it. Returns the process and the job summary."""
    summary = checkout.root.parent / "summary.md"
    summary.touch()
    runner = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(summary),
        "RUNNER_TEMP": str(summary.parent),
    }
    done = subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script],
        cwd=checkout.root,
        env=os.environ | runner | environment,
        capture_output=True,
        encoding="utf-8",
    )
    return done, summary.read_text(encoding="utf-8")
