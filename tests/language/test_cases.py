"""The labelled cases in fixtures/cases, one by one. benchmarks/wording_accuracy.py compares all with all."""

import json
from pathlib import Path

import pytest

from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.sentences import is_statement, split_sentences, verbatim_key

CASES = Path(__file__).parents[2] / "fixtures" / "cases"
# Cases that go unreported. One that is found fails its test, until it is taken off this list.
KNOWN_MISSES = (CASES / "known-misses.txt").read_text(encoding="utf-8").split()


class MissedError(AssertionError):
    """Nothing was reported. A known miss may fail in this way alone, never by being reported as something else."""


def load(pattern):
    cases = [json.loads(line) for path in sorted(CASES.glob(pattern)) for line in path.read_bytes().splitlines()]
    known_miss = pytest.mark.xfail(raises=MissedError, strict=True, reason="known miss")
    return [pytest.param(case, id=case["id"], marks=[known_miss] * (case["id"] in KNOWN_MISSES)) for case in cases]


def assert_found(found, expected):
    if expected and not found:
        raise MissedError(expected)
    assert found == expected


@pytest.mark.parametrize("case", load("pairs*.jsonl"))
def test_pair(case: dict[str, str]) -> None:
    sentences = [
        Sentence(text[start:end], entry=entry)
        for entry, text in enumerate((case["a"], case["b"]))
        for start, end in split_sentences(text)
        if is_statement(text[start:end])
    ]
    found = {"conflict" if match.kind == "conflict" else "duplicate" for match in find_matches(sentences)}
    if len({verbatim_key(sentence.text) for sentence in sentences}) < len(sentences):
        found.add("duplicate")
    expected = {case["label"]} - {"distinct"}
    assert_found(found, expected)
