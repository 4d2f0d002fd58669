import subprocess

import pytest

from support import posix_only
from vault_audit.messages.message import FileLines, FilePath, ShellCommand
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.notes.mask import SecretMask
from vault_audit.notes.note import Note
from vault_audit.sources import paths


@posix_only
@pytest.mark.parametrize("name", ["a b.md", "$(echo x).md", "it's;`true`.md", "*.md", "作業 ログ.md", "-n.md", "~.md"])
def test_a_shell_reads_each_name_back_as_one_word(name):
    path = f"{paths.absolute('.')}/{name}"
    lines = FileLines(Note(path, b"one\ntwo\nthree\n").span(4, 13))
    command = MessageRenderer("en", SecretMask()).command(ShellCommand("move", lines, "--to", FilePath(path)))
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command}"], encoding="utf-8").splitlines()
    shown = f"./{name}" if name[0] in "-~" else name
    assert words == ["vault-audit", "move", f"{shown}:2-3", "--to", shown]
