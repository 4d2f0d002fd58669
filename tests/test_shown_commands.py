"""Runs every `vault-audit` command that the READMEs and the manual show, on the demo."""

import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import terminal
from generated_docs import PAGES
from support import PROGRAM, PROJECT, posix_only

PLACEHOLDERS = {"RULE": "secret-token", "ルール名": "secret-token", "HOST": "hermes"}
PLACEHOLDERS |= dict.fromkeys(["FILE", "PATH", "ファイル名"], "10_System/user-rules.md")
ANSWER = '{"findings": []}'


def shown_in(page):
    """The lines of each code block, which follow from each other; then each command in the text."""
    text = page.read_text(encoding="utf-8")
    blocks = [re.findall("(?m)^vault-audit.*", block) for block in re.findall(r"(?ms)^```sh\n(.*?)^```", text)]
    inline = re.findall("`(vault-audit [^`]+)`", re.sub(r"(?s)```.*?```|<!-- \w+ -->.*?<!-- end -->", "", text))
    return [lines for lines in (*blocks, list(dict.fromkeys(inline))) if lines]


@pytest.fixture
def bakery(repo, monkeypatch, tmp_path):
    """The demo's vault in git, its home at `~/.hermes`, and a model that finds nothing."""
    shutil.copytree(PROJECT / "fixtures/demo/vault", repo.root, dirs_exist_ok=True)
    shutil.copytree(PROJECT / "fixtures/demo/hermes", Path.home() / ".hermes")
    shutil.copytree(PROJECT / "fixtures/demo", tmp_path / "fixtures/demo")
    (Path.home() / "answer.txt").write_text(ANSWER)
    (programs := tmp_path / "programs").mkdir()
    for name in ("hermes", "ollama"):
        (programs / name).write_text(f"#!{sys.executable}\nimport sys\nsys.stdin.read()\nprint({ANSWER!r})\n")
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(programs), prepend=":")
    repo.commit({".vault-audit.yaml": "homes: [~/.hermes]\n"})
    return repo


def watch(words, output):
    output.unlink(missing_ok=True)
    with subprocess.Popen([*PROGRAM, *words]) as process:
        while not output.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    return 0 if output.exists() else 2


@posix_only
@pytest.mark.parametrize(
    "lines", [pytest.param(lines, id=f"{page.name}: {lines[0][12:40]}") for page in PAGES for lines in shown_in(page)]
)
def test_each_command_runs(bakery, tmp_path, lines):
    for line in lines:
        written = (PLACEHOLDERS.get(word, word) for word in shlex.split(line, comments=True)[1:])
        words = [re.sub("^~", str(Path.home()), re.sub("^fixtures", f"{tmp_path}/fixtures", word)) for word in written]
        if "--undo" in words:
            bakery.run("fix", "--apply")
        if "--interactive" in words:
            code, said = terminal.converse(words, lambda _: "\x03")
            code = 0 if code == 130 else code
        elif "--watch" in words:
            code, said = watch(words, bakery / "Health.md"), ""
        elif words == ["server"]:
            code, said = subprocess.run([*PROGRAM, *words], stdin=subprocess.DEVNULL).returncode, ""
        else:
            code, _, said = bakery.run(*words, stdin="Some text.")
        assert code in (0, 1), (line, said)
