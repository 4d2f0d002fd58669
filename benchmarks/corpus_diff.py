"""The findings on which two builds of vault-audit differ, by rule. Exits with 1 if there are any.

Usage: python benchmarks/corpus_diff.py OLD NEW FOLDER...

OLD and NEW are the two programs. Findings are compared whole, fingerprints included.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from datetime import date
from typing import Any

Finding = dict[str, Any]


def findings(program: str, folder: str, home: str) -> dict[str, Finding]:
    """By fingerprint."""
    command = [program, "check", ".", "--format", "json", "--today", str(date.today())]
    environment = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1):
        sys.exit(f"{program} failed on {folder}: {done.stderr.strip()}")
    return {finding["fingerprint"]: finding for finding in json.loads(done.stdout)["findings"]}


def describe(old: Finding | None, new: Finding | None, folder: str) -> str:
    finding = new or old or {}
    place = f"{os.path.join(folder, finding['path'])}:{finding['line']}"
    if old and new:
        return f"~ {place}: {', '.join(key for key in old | new if old.get(key) != new.get(key))}"
    return f"{'+' if new else '-'} {place}: {finding['message']}"


def main() -> int:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    programs = [os.path.abspath(shutil.which(name) or sys.exit(f"{name}: no such program")) for name in sys.argv[1:3]]
    by_rule: defaultdict[str, list[str]] = defaultdict(list)
    compared = 0
    with tempfile.TemporaryDirectory() as home:
        for folder in sys.argv[3:]:
            old, new = (findings(program, folder, home) for program in programs)
            compared += len(old | new)
            for key, finding in (old | new).items():
                if old.get(key) != new.get(key):
                    by_rule[finding["rule"]].append(describe(old.get(key), new.get(key), folder))
    for rule, lines in sorted(by_rule.items()):
        print(f"{rule} ({len(lines)})", *lines, sep="\n  ")
    print(f"{sum(map(len, by_rule.values()))} of {compared} findings differ, in {len(sys.argv[3:])} folders.")
    return int(bool(by_rule))


if __name__ == "__main__":
    sys.exit(main())
