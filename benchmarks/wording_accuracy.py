"""Precision and recall of the language library on the labelled cases in fixtures/cases.

Usage: python benchmarks/wording_accuracy.py [--misses] [FILE...]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.sentences import is_statement, split_sentences, verbatim_key

CASES = Path(__file__).parent.parent / "fixtures" / "cases"
Case = dict[str, str]


def claims(cases: list[Case]) -> dict[str, set[frozenset[str]]]:
    """Compare every sentence of a file with every other, and name the cases that each finding touches."""
    sentences: list[Sentence] = []
    owners: dict[str, list[str]] = defaultdict(list)
    for entry, (case, side) in enumerate((case, side) for side in "ab" for case in cases):
        for start, end in split_sentences(case[side]):
            if is_statement(text := case[side][start:end]):
                if verbatim_key(text) not in owners:
                    sentences.append(Sentence(text, entry=entry))
                owners[verbatim_key(text)].append(case["id"])
    found = {"duplicate": {frozenset(ids) for ids in owners.values() if len(ids) > 1}, "conflict": set()}
    for match in find_matches(sentences):
        ids = [name for index in match[:2] for name in owners[verbatim_key(sentences[index].text)]]
        found["conflict" if match.kind == "conflict" else "duplicate"].add(frozenset(ids))
    return found


def report_pairs(cases: list[Case]) -> tuple[str, list[str]]:
    figures, misses = [], []
    texts = {case["id"]: f"{case['id']} {case['kind']}: {case['a']} | {case['b']}" for case in cases}
    for label, claimed in claims(cases).items():
        truth = {frozenset([case["id"]]) for case in cases if case["label"] == label}
        right = len(truth & claimed)
        across = truth & {frozenset([case["id"]]) for case in cases if case["lang"] == "cross"}
        if truth or claimed:
            figures.append(
                f"{label} precision {right}/{len(claimed)} = {right / max(len(claimed), 1):.2f}, "
                f"recall {right}/{len(truth)} = {right / max(len(truth), 1):.2f} "
                f"({len(across & claimed)}/{len(across)} across languages)"
            )
        for fault, groups in (("false", claimed - truth), ("missed", truth - claimed)):
            misses += sorted(f"{fault} {label} " + " / ".join(texts[name] for name in sorted(ids)) for ids in groups)
    return "; ".join(figures), misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the wrong answers")
    arguments = parser.parse_args()
    for path in arguments.files or sorted(CASES.glob("pairs*.jsonl")):
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        figures, misses = report_pairs(cases)
        print(f"{path.name}: {figures}")
        if arguments.misses:
            print("".join(f"  {miss}\n" for miss in misses), end="")


if __name__ == "__main__":
    main()
