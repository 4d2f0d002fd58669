"""Whole-process wall time on any vault, beside the peers that are on PATH.

Usage: python benchmarks/speed.py VAULT [full] [staged] [guard] [scale] [growth] [commands] [history]

The vault is copied, never changed. The programs of a comparison take turns, after one round to warm the disk cache.
"""

import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from offline import KINGFISHER, VAULT_AUDIT, Run, run_offline

ROUNDS = 9
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
# Each of these means "ran to the end", with findings or without.
FINISHED = (0, 1, 200)


def compare(title: str, runners: dict[str, Callable[[], Run]], rounds: int = ROUNDS) -> None:
    """Ratios are to the first."""
    runs = [[runner() for runner in runners.values()] for _ in range(rounds + 1)][1:]
    medians = [statistics.median(run.seconds for run in column) for column in zip(*runs, strict=True)]
    print(f"\n| {title} | Median of {rounds} | Ratio | Peak memory |\n|---|---|---|---|")
    for name, median, column in zip(runners, medians, zip(*runs, strict=True), strict=True):
        print(
            f"| {name} | {median:.3f} s | {median / medians[0]:.2f} | {max(run.peak_mib for run in column):.0f} MiB |"
        )


def installed(folder: Path, *commands: list[str]) -> dict[str, Callable[[], Run]]:
    for missing in (command[0] for command in commands if not shutil.which(command[0])):
        print(f"Skipped {missing}: it is not on PATH.", file=sys.stderr)
    return {
        Path(command[0]).name: partial(run_offline, command, folder, passing=FINISHED, keep_output=False)
        for command in commands
        if shutil.which(command[0])
    }


def full(vault: Path) -> None:
    peers = [["agnix", "."], ["rumdl", "check", "--no-cache", "."]]
    compare("Full audit", installed(vault, [*KINGFISHER, "."], [VAULT_AUDIT, "check", "."], *peers))


def staged(vault: Path) -> None:
    git = partial(subprocess.run, cwd=vault, check=True, capture_output=True)
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "gc.auto=0"]
    for words in (["init"], ["add", "-A"], [*identity, "commit", "-m", "Start"]):
        git(["git", *words])
    # kingfisher makes a commit of the index.
    for key, value in (setting.split("=") for setting in identity[1::2]):
        git(["git", "config", key, value])
    notes = sorted(vault.rglob("*.md"))
    changed = notes[len(notes) // 2]
    additions = {
        "One staged note": "One more line.",
        "One staged secret": "The till's password is Kuro!mame83",
        "Another staged finding": "\n<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> main",
    }
    for title, line in additions.items():
        with changed.open("a", encoding="utf-8") as note:
            note.write(f"\n{line}\n")
        git(["git", "add", "-A"])
        compare(title, installed(vault, [*KINGFISHER, "--staged", "."], [VAULT_AUDIT, "check", "--staged"]))
    shutil.rmtree(vault / ".git")


def guard(vault: Path) -> None:
    home = Path(shutil.copytree(FIXTURES / "clean" / "hermes", vault.with_name("hermes")))
    owned = (home / "SOUL.md").read_text(encoding="utf-8").rstrip().rpartition("\n")[2]

    def ask(content: str, *, blocks: bool) -> Run:
        payload = json.dumps({"tool_name": "memory", "tool_input": {"action": "add", "content": content}})
        variables = {"HERMES_HOME": str(home), "OBSIDIAN_VAULT_PATH": str(vault)}
        run = run_offline([VAULT_AUDIT, "guard", "hermes"], home, stdin=payload, variables=variables)
        if bool(run.out) != blocks:
            raise RuntimeError(f"the guard gave the wrong answer to {content!r}")
        return run

    runners = {
        "python -c pass": partial(run_offline, [sys.executable, "-c", "pass"], home),
        "a new entry": partial(ask, "The van is serviced every spring.", blocks=False),
        "a secret, blocked": partial(ask, "The till's password is Kuro!mame83", blocks=True),
        "a copy, blocked": partial(ask, owned, blocks=True),
    }
    compare("One memory write", runners, rounds=31)


def scale(vault: Path) -> None:
    large = vault.with_name("large")
    for number in range(10):
        shutil.copytree(vault, large / str(number), symlinks=True, ignore=shutil.ignore_patterns(".obsidian"))
    runners = {
        f"{sum(1 for _ in folder.rglob('*.md')):,} notes": partial(
            run_offline, [VAULT_AUDIT, "check", "."], folder, passing=FINISHED, keep_output=False
        )
        for folder in (vault, large)
    }
    compare("Ten times the notes", runners, rounds=5)


def generated(folder: Path, kind: str, count: int) -> Path:
    """A home and a vault with so many skills, projects or always-read rules, all in the same few hundred words."""
    words = sorted(
        set(re.findall("[a-z]{4,}", (FIXTURES / "cases" / "pairs-distinct.jsonl").read_text(encoding="utf-8")))
    )
    chance = random.Random(0)

    def bullets(count: int) -> str:
        return "".join(f"- Always {' '.join(chance.sample(words, 8))}.\n" for _ in range(count))

    files = {}
    for name in (f"job-{number}" for number in range(count)):
        if kind == "skills":
            front = f"---\nname: {name}\ndescription: Use for {name}.\n---\n"
            files[f"hermes/skills/{name}/SKILL.md"] = f"{front}# {name}\n\n{bullets(60)}"
        elif kind == "projects":
            files |= {
                f"vault/20_Projects/{name}/{note}.md": bullets(8) for note in ("README", "current-state", "rules")
            }
        else:
            reference = "".join(f"{' '.join(chance.sample(words, 12)).capitalize()} is so. " for _ in range(8))
            sections = f"## Rules of {name}\n\n{bullets(4)}\n## Glossary of {name}\n\n{reference}\n\n"
            files["vault/CLAUDE.md"] = files.get("vault/CLAUDE.md", "") + sections
    shutil.copytree(FIXTURES / "clean", folder)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def tenfold(vault: Path, kind: str, count: int, commands: list[list[str]], rounds: int) -> None:
    folders = {size: generated(vault.with_name(f"{kind}-{size}"), kind, size) for size in (count, 10 * count)}
    for words in commands:
        run = partial(run_offline, [VAULT_AUDIT, *words], passing=FINISHED, keep_output=False)
        runners = {f"{size:,} {kind}": partial(run, folder) for size, folder in folders.items()}
        compare(f"`{' '.join(words)}`, ten times the {kind}", runners, rounds)
    for folder in folders.values():
        shutil.rmtree(folder)


def growth(vault: Path) -> None:
    for kind in ("skills", "projects"):
        tenfold(vault, kind, 100, [["check", "."]], rounds=3)


def commands(vault: Path) -> None:
    lines = ["check .", "budget", "tidy", "review", "fix --format json", "usage", "explain hermes/SOUL.md"]
    lines += ["archive vault/40_References", "move vault/10_System/user-rules.md --to vault/10_System/rules.md"]
    for kind, count in (("skills", 20), ("sections", 10)):
        tenfold(vault, kind, count, [line.split() for line in lines], rounds=1)


def history(vault: Path) -> None:
    """Auto-commits, each of which adds a line to one log. The tenth holds a password."""
    runners = {}
    for commits in (500, 5000):
        folder, log = vault.with_name(f"log-{commits}"), ""
        subprocess.run(["git", "init", "--quiet", "--initial-branch=main", folder], check=True)
        with subprocess.Popen(["git", "fast-import", "--quiet"], cwd=folder, stdin=subprocess.PIPE, text=True) as git:
            for number in range(commits):
                log += f"- Sent invoice {number} to the supplier before the weekly review.\n"
                log += "- The till's password is Kuro!mame83\n" if number == 10 else ""
                author = f"Benchmark <benchmark@example.com> {1_700_000_000 + 600 * number} +0000"
                header = f"commit refs/heads/main\ncommitter {author}\ndata 4\nSave\nM 100644 inline log.md"
                print(header, f"data {len(log)}", log, sep="\n", file=git.stdin)
        runners[f"{commits:,} commits"] = partial(run_offline, [VAULT_AUDIT, "history", "."], folder, passing=[1])
    compare("History of one growing log", runners, rounds=3)


def main() -> None:
    comparisons = {
        comparison.__name__: comparison for comparison in (full, staged, guard, scale, growth, commands, history)
    }
    if len(sys.argv) < 2 or not comparisons.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        vault = Path(scratch, "vault")
        shutil.copytree(sys.argv[1], vault, symlinks=True, ignore=shutil.ignore_patterns(".git"))
        for name in sys.argv[2:] or comparisons:
            comparisons[name](vault)


if __name__ == "__main__":
    main()
