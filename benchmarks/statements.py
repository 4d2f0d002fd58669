"""How long matching and the whole command take on many statements, on shared words, and on hostile input.

Usage: python benchmarks/statements.py [COUNT]
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from vault_audit.checks.duplicates.placement.kinds import misplaced_kind
from vault_audit.checks.duplicates.placement.personal import personal_kind
from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.sentences import is_statement, split_sentences, verbatim_key
from vault_audit.limits import PARSED_SENTENCES

ENGLISH = ["Always {} the {} {} before {} {}.", "Never {} {} in the {} {}, and {} it.", "The {} {} is {} for {} {}."]
JAPANESE = ["{}の{}は{}の前に{}を{}する。", "{}では{}の{}を{}に{}しない。"]
HOSTILE = ["[[", "`", "` ``", "*a ", "(", '"', "a. ", "A.", "。**", "1,", "a/", "あ", "漢", "- ", " ", "http://", "x"]


def prose(count: int, vocabulary: int) -> list[str]:
    """One third Japanese, with word frequencies that fall off as in real text."""
    rng = random.Random(0)
    latin = ["".join(rng.choices("bcdfgklmnprtvaeiou", k=7)) for _ in range(vocabulary)]
    kanji = [chr(rng.randrange(0x5000, 0x9000)) + chr(rng.randrange(0x5000, 0x9000)) for _ in range(vocabulary)]
    weights = list(accumulate(1 / rank for rank in range(1, vocabulary + 1)))
    languages = [(ENGLISH, latin), (ENGLISH, latin), (JAPANESE, kanji)]
    return [
        rng.choice(frames).format(*rng.choices(words, cum_weights=weights, k=5))
        for frames, words in (languages[index % 3] for index in range(count))
    ]


def time_matching(name: str, texts: list[str]) -> None:
    started = time.perf_counter()
    matches = sum(1 for _ in find_matches([Sentence(text) for text in texts]))
    print(f"{name}: {len(texts):,} statements, {matches:,} matches, {time.perf_counter() - started:.1f} s")


def time_command(texts: list[str]) -> None:
    """Start-up, parsing and the report included, with the statements shared between SOUL.md and MEMORY.md."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "memories").mkdir()
        (home / "SOUL.md").write_text("".join(f"- {text}\n" for text in texts[::2]), encoding="utf-8")
        (home / "memories" / "MEMORY.md").write_text("\n§\n".join(texts[1::2]), encoding="utf-8")
        command = [sys.executable, "-m", "vault_audit", "--select", "duplicate-rule,similar-rule,conflicting-rule"]
        started = time.perf_counter()
        report = subprocess.run(command, cwd=home, capture_output=True, encoding="utf-8", check=False)
        seconds = time.perf_counter() - started
    if report.returncode > 1 or not report.stdout:
        sys.exit(report.stderr)
    print(f"whole command: {len(texts):,} statements, {seconds:.1f} s. {report.stdout.splitlines()[-1]}")


def time_hostile_input() -> None:
    functions: list[Callable[[str], object]] = [split_sentences, verbatim_key, is_statement, misplaced_kind]
    functions += [personal_kind, lambda text: list(find_matches([Sentence(text), Sentence(text + " x")]))]
    for size in (1_990, 1_000_000):
        timings = []
        for unit in HOSTILE:
            for function in functions:
                started = time.perf_counter()
                function(unit * (size // len(unit)))
                timings.append((time.perf_counter() - started, function.__name__, unit))
        seconds, name, unit = max(timings)
        print(f"slowest line of {size:,} characters: {name} on {unit!r} repeated, {seconds:.2f} s")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
    time_matching("20,000 words", prose(count, 20_000))
    time_matching("40 words", prose(count, 40))
    time_matching("one frame", [f"Keep the nightly build logs for {number} days." for number in range(count)])
    time_command(prose(min(count, 2 * PARSED_SENTENCES), 20_000))
    time_hostile_input()


if __name__ == "__main__":
    main()
