"""Time and memory on hostile files, each in several kinds of place, under a 1 GiB cap.

Usage: python benchmarks/bad_input.py [NAME...]
"""

import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from offline import VAULT_AUDIT, run_offline

MEGABYTE = 1_000_000
PLACES = ["note.md", "10_System/rules.md", "CLAUDE.md", "memories/MEMORY.md"]


def filled(piece: str, size: int = MEGABYTE) -> str:
    return piece * (size // len(piece.encode()))


def front(yaml: str) -> str:
    return f"---\n{yaml}\n---\nBody\n"


# Made when needed: a child's peak memory starts from its parent's.
INPUTS: dict[str, Callable[[], str | bytes]] = {
    "one word": lambda: filled("a"),
    "one line of words": lambda: filled("keep the logs "),
    "one line of Japanese": lambda: filled("鍵の値は"),
    "one line of sentences": lambda: filled("Never read logs. "),
    "spaces": lambda: filled(" ") + "x",
    "blank lines": lambda: filled("\n") + "x",
    "[[": lambda: filled("[["),
    "links": lambda: filled("[[a]] "),
    "[a](": lambda: filled("[a]("),
    "backticks": lambda: filled("` ``"),
    "comments": lambda: filled("<!--"),
    "imports": lambda: filled("@a.b "),
    "dates": lambda: filled("2026-"),
    "password labels": lambda: filled("password: "),
    "5 MB of password talk": lambda: filled("password is ", 5 * MEGABYTE),
    "password labels with versions": lambda: "".join(f"password is v{n}.1 " for n in range(60_000)),
    "one password, often": lambda: filled("password: Hoshi!zora41\n"),
    "many passwords": lambda: "".join(f"password: Hoshi!{n}z\n" for n in range(50_000)),
    "password column": lambda: "site,password\n" + filled("a,none\n"),
    "deep quotes": lambda: filled("> ") + "x",
    "deep list on a line": lambda: filled("- ") + "x",
    "deep list": lambda: "".join(f"{'  ' * depth}- item\n" for depth in range(1000)),
    "long list": lambda: filled("- item\n"),
    "wide table": lambda: "\n".join(filled(cell, 300_000) for cell in ("|a", "|-", "|b")),
    "entries": lambda: filled("a\n§\n"),
    "nested YAML": lambda: front("a: " + "[" * 100_000 + "]" * 100_000),
    "alias bomb": lambda: front(
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    ),
    "large front matter": lambda: front(filled("key: value\n")),
    "random bytes": lambda: random.Random(0).randbytes(MEGABYTE),
    "30 MB of prose": lambda: filled("Keep the build logs for a month.\n", 30 * MEGABYTE),
    "30 MB of entries": lambda: filled("a\n§\n", 30 * MEGABYTE),
    "past the size limit": lambda: filled("a", 40 * MEGABYTE),
}


def measure(content: str | bytes, place: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, place)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        command = ["timeout", "60", "prlimit", f"--as={1 << 30}", VAULT_AUDIT, "check", "."]
        try:
            run = run_offline(command, Path(scratch), passing=(0, 1), keep_output=False)
        except RuntimeError as error:
            return f"FAILED: {error}"
    return f"{run.seconds:.1f} s, {run.peak_mib:.0f} MiB"


def main() -> None:
    print("| Input |", " | ".join(PLACES), "|\n" + "|---" * (len(PLACES) + 1) + "|")
    for name in sys.argv[1:] or INPUTS:
        print(f"| {name} |", " | ".join(measure(INPUTS[name](), place) for place in PLACES), "|", flush=True)


if __name__ == "__main__":
    main()
