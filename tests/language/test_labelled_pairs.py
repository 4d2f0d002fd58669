"""The invented, model-labelled pairs in fixtures/cases. A pair marked `missed` is known to go unreported."""

import json

import pytest

from support import FIXTURES
from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.sentences import is_statement, split_sentences, verbatim_key


def relations(case):
    sides = [[text[start:end] for start, end in split_sentences(text)] for text in (case["a"], case["b"])]
    ours, theirs = ([text for text in side if is_statement(text)] for side in sides)
    matches = find_matches([Sentence(text) for text in ours + theirs])
    kinds = {match.kind for match in matches if match.first < len(ours) <= match.second}
    if set(map(verbatim_key, ours)) & set(map(verbatim_key, theirs)):
        kinds.add("similar")
    return kinds - {"loose"}


@pytest.mark.parametrize(
    ("label", "expected"), [("duplicate", {"similar"}), ("conflict", {"conflict"}), ("distinct", set())]
)
def test_each_pair_is_judged_as_labelled(label, expected):
    cases = [json.loads(line) for line in (FIXTURES / "cases" / f"pairs-{label}.jsonl").read_bytes().splitlines()]
    assert len(cases) > 100
    assert [case for case in cases if relations(case) != (set() if case.get("missed") else expected)] == []
