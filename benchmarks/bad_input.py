"""Time and memory on hostile files, each in several kinds of place, under a 1 GiB cap.

Usage: python benchmarks/bad_input.py [NAME...]
"""

import json
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from offline import VAULT_AUDIT, run_offline

MEGABYTE = 1_000_000
FINDING = {"kind": "stale", "why": "Old.", "places": [{"path": "CLAUDE.md", "line": 1, "quote": "Be brief"}]}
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
    "spaces in a start-up list": lambda: f"## Read first\n\n- `a.md`{filled(' ')}x\n{filled(' ')}x 2026-03-01",
    "spaces in a heading and a row": lambda: f"# a{filled(' ')}b\n\n| a |\n|-|\n| 2026-03-01{filled(' ')}x |",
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
    "start-up list": lambda: "## Read first\n\n" + "".join(f"1. Read `n{n}.md` every session\n" for n in range(30_000)),
    "one line of orders to read": lambda: filled("Read `a.md` first, then "),
    "one key, many values": lambda: "".join(f"- Gateway port: {n}\n" for n in range(50_000)),
    "one line of values": lambda: filled("port 8080 at 10:00 UTC, "),
    "dated entries": lambda: filled("- [ ] 2026-03-01: due 2026-03-02\n"),
    "stated limits": lambda: filled("Keep this file under 100 lines. "),
    "logins": lambda: filled("a@b.co / "),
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


ANSWERS: dict[str, Callable[[], str]] = {
    "open braces": lambda: filled("{"),
    "deep JSON": lambda: '{"findings": ' + filled("["),
    "open strings": lambda: filled('{"findings": "'),
    "many findings": lambda: json.dumps({"findings": [FINDING] * 10_000}),
    "many places": lambda: json.dumps({"findings": [FINDING | {"places": FINDING["places"] * 10_000}]}),
    "a long reason": lambda: json.dumps({"findings": [FINDING | {"why": filled("password is ")}]}),
}


def measure(content: str | bytes, place: str, answer: str = "") -> str:
    """With an answer, it is recorded as a review of the file. It may be refused."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, place)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        command = ["timeout", "60", "prlimit", f"--as={1 << 30}", VAULT_AUDIT]
        command += ["review", "--record", "-"] if answer else ["check", "."]
        try:
            run = run_offline(command, Path(scratch), passing=(0, 2 if answer else 1), stdin=answer, keep_output=False)
        except RuntimeError as error:
            return f"FAILED: {error}"
    return f"{run.seconds:.1f} s, {run.peak_mib:.0f} MiB"


def main() -> None:
    print("| Input |", " | ".join(PLACES), "|\n" + "|---" * (len(PLACES) + 1) + "|")
    for name in sys.argv[1:] or INPUTS:
        print(f"| {name} |", " | ".join(measure(INPUTS[name](), place) for place in PLACES), "|", flush=True)
    for name, answer in () if sys.argv[1:] else ANSWERS.items():
        print(f"A review's answer with {name}:", measure("Be brief.", "CLAUDE.md", answer()), flush=True)


if __name__ == "__main__":
    main()
