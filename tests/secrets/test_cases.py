"""The labelled cases: each secret is found with exactly its span, and nothing else is."""

import pytest

from cases import Case, case_files, load
from vault_audit.secrets import find_secrets, re2_search

CASES = [case for path in case_files() for case in load(path)]
KNOWN_MISSES = {
    # The label comes well after the value.
    "password-ja-a13",
    # Plain words that could be the rest of a sentence.
    "password-en-d02",
    "password-en-d18",
    # The label is too vague.
    "password-en-d07",
    "password-ja-d14",
    # Spelt like a sample, and in code.
    "password-en-c20",
}
FOUND = [case for case in CASES if case.id not in KNOWN_MISSES]


def spans(text: str) -> list[tuple[int, int]]:
    return [(secret.start, secret.end) for secret in find_secrets(text) if secret.confidence]


@pytest.mark.parametrize("case", FOUND, ids=lambda case: case.id)
def test_case(case: Case) -> None:
    found = [secret for secret in find_secrets(case.text) if secret.confidence]
    assert [(secret.start, secret.end) for secret in found] == case.spans
    for secret in found:
        assert secret.kind == case.label
        assert case.text.startswith(secret.prefix, secret.start)
        assert secret.kind == "token" or not secret.prefix
        assert set(secret.names) == {"en", "ja"}


def test_known_misses_are_still_missed() -> None:
    assert {case.id for case in CASES if case.spans and not spans(case.text)} == KNOWN_MISSES


def test_crlf_changes_only_the_offsets() -> None:
    for case in FOUND:
        text = case.text.replace("\n", "\r\n")
        values = [text[start:end].replace("\r", "") for start, end in spans(text)]
        assert values == [case.text[start:end] for start, end in case.spans], case.id


def test_offsets_count_code_points() -> None:
    lead = "日本語 🗝 \udcff\n\n"
    for case in FOUND:
        assert spans(lead + case.text) == [(start + len(lead), end + len(lead)) for start, end in case.spans], case.id


def test_results_stand_when_the_prefilter_fails(monkeypatch: pytest.MonkeyPatch) -> None:
    """RE2 reports running out of memory as no match. Everything is then tried, which also checks the hints."""
    monkeypatch.setattr(re2_search.re2.Set, "Match", lambda self, text: None)
    for case in FOUND:
        assert spans(case.text) == case.spans, case.id
