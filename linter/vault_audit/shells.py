"""Words of a command line, quoted for each shell that may run it."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from typing import Literal

Shell = Literal["posix", "powershell"]
# PowerShell takes these for quotes too.
_SINGLE_QUOTES = "['\u2018-\u201b]"


def owners_shell() -> Shell:
    """The shell that a printed command is pasted into. Git Bash sets `MSYSTEM`."""
    return "powershell" if sys.platform == "win32" and "MSYSTEM" not in os.environ else "posix"


def quoted(word: str, shell: Shell) -> str:
    """The word as that shell needs it.

    A word of letters in any script, digits and the marks of a path needs no quotes.
    """
    if re.fullmatch(r"[\w./:=+-]+", word) and not (
        shell == "powershell" and re.fullmatch(r"-\w.*[.:].*|\d+[a-z]\w*", word)
    ):
        return word
    return shlex.quote(word) if shell == "posix" else "'" + re.sub(_SINGLE_QUOTES, r"\g<0>\g<0>", word) + "'"


def redirected(line: str, path: str, shell: Shell) -> str:
    """The line with its output sent to a file. Windows PowerShell's `>` would write UTF-16."""
    return f"{line} > {quoted(path, shell)}" if shell == "posix" else f"{line} | Set-Content {quoted(path, shell)}"


def for_any_windows_shell(words: Sequence[str]) -> str:
    """A command line that PowerShell, cmd and Git Bash all read alike, for a host that may use any of them.

    Only double quotes are common to them. The program's open after its first character, since PowerShell takes a line
    that opens with a quote for a text, and cmd strips such a quote.
    """
    program, *arguments = (word if re.fullmatch(r"[\w./:-]+", word) else f'"{word}"' for word in words)
    return " ".join([re.sub(r'^"([A-Za-z]:|.)', r'\1"', program), *arguments])
