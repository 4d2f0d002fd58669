"""Print recall and false-alarm rates on the cases in fixtures/cases, for vault-audit and the peers found on PATH.

A case counts as flagged when a tool reports anything in its file. Peers run with no network and a scratch home,
because they would otherwise try each value against the live service.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from cases import Case, case_files, load
from offline import KINGFISHER, run_offline
from vault_audit.secrets import find_secrets

CASES_FOLDER = "cases"


def kingfisher(scratch: Path) -> list[str]:
    report, _ = json.JSONDecoder().raw_decode(run_offline([*KINGFISHER, CASES_FOLDER], scratch, passing=(0, 200)).out)
    return [entry["finding"]["path"] for entry in report["findings"]]


def detect_secrets(scratch: Path) -> list[str]:
    report = json.loads(
        run_offline(["detect-secrets", "scan", "--no-verify", "--all-files", CASES_FOLDER], scratch).out
    )
    return list(report["results"])


PEERS: dict[str, Callable[[Path], list[str]]] = {"kingfisher": kingfisher, "detect-secrets": detect_secrets}


def flagged_by_peer(scan: Callable[[Path], list[str]], cases: list[Case]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for case in cases:
            path = scratch / CASES_FOLDER / case.id / case.file
            path.parent.mkdir(parents=True)
            path.write_text(case.text, encoding="utf-8")
        return {part for path in scan(scratch) for part in Path(path).parts} & {case.id for case in cases}


def rates(cases: list[Case], flagged: set[str]) -> list[str]:
    cells = []
    for label in ("token", "password", "none"):
        ids = {case.id for case in cases if case.label == label}
        cells.append(f"{len(ids & flagged) / len(ids):.3f} ({len(ids & flagged)}/{len(ids)})")
    return cells


def main() -> None:
    sets = {path.name: load(path) for path in case_files()}
    sets["all"] = everything = [case for cases in sets.values() for case in cases]
    found = {case.id for case in everything if any(one.confidence for one in find_secrets(case.text))}
    flagged = {"vault-audit": found}
    for name, scan in PEERS.items():
        if shutil.which(name) and shutil.which("unshare"):
            flagged[name] = flagged_by_peer(scan, everything)
        else:
            print(f"Skipped {name}: it and unshare must be on PATH.", file=sys.stderr)
    print("| Cases | Tool | Tokens found | Passwords found | False alarms |\n|---|---|---|---|---|")
    for name, cases in sets.items():
        for tool, ids in flagged.items():
            print("|", " | ".join([name, tool, *rates(cases, ids)]), "|")


if __name__ == "__main__":
    main()
