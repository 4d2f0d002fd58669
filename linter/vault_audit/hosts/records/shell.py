"""The files that a shell command prints, and which of their lines."""

import re
import shlex
from collections.abc import Iterator

from vault_audit.hosts.records.model import TO_THE_END

_LONGEST_COMMAND = 2000
_WHOLE = ("cat", "bat", "less", "more", "nl", "type", "get-content")
_LINES_OF_HEAD = 10


def shell_reads(command: str) -> Iterator[tuple[str, int, float]]:
    """Each note with its first and last line. A `cd` in the command goes before the paths that follow it."""
    folder = ""
    for part in re.split(r"&&|\|\||[;\n]", command) if len(command) < _LONGEST_COMMAND and "<<" not in command else ():
        try:
            program, *words = shlex.split(part.partition("|")[0].replace(" 2>", " "))
        except ValueError:
            continue
        if program == "cd" and words:
            folder = _from(folder, words[0]) + "/"
        elif (lines := lines_read(program, part)) and not any(">" in word for word in words):
            yield from ((_from(folder, word), *lines) for word in words if word.lower().endswith(".md"))


def lines_read(program: str, command: str) -> tuple[int, float] | None:
    """The first and last line that a command prints.

    None if the program is not one that prints files. `tail` starts somewhere below the top.
    """
    if sed := re.search(r"\bsed -n ['\"]?(\d{1,9}),(\d{1,9}|\$)p", command):
        is_reader = program == "sed" or program.lower() in _WHOLE
        return (int(sed[1]), TO_THE_END if sed[2] == "$" else int(sed[2])) if is_reader else None
    if program not in ("head", "tail") and program.lower() not in _WHOLE:
        return None
    if head := re.search(r"\bhead\b(?: -n? ?(\d{1,9}))?", command):
        return 1, int(head[1] or _LINES_OF_HEAD)
    return (2 if re.search(r"\btail\b", command) else 1), TO_THE_END


def _from(folder: str, path: str) -> str:
    return path if re.match(r"[/~]|[A-Za-z]:", path) else folder + path
