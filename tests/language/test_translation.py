import subprocess
import sys

import pytest

from vault_audit.language.compare.glossary import unspoken
from vault_audit.language.compare.matching import Sentence, SentenceMatch, find_matches
from vault_audit.language.english.tokens import english_lexicon
from vault_audit.language.japanese.parser import parse_japanese
from vault_audit.resources import load_data


def matches(*texts: str) -> list[SentenceMatch]:
    return list(find_matches([Sentence(text) for text in texts]))


@pytest.mark.parametrize(
    ("english", "japanese", "expected"),
    [
        ("Never commit secrets.", "シークレットをコミットしない", ["similar"]),
        ("Lock the garage at 10 pm.", "夜10時にガレージを施錠する", ["similar"]),
        ("Keep commit messages to 3 lines.", "コミットメッセージは3行にする", ["similar"]),
        ("Charge the robot camera.", "ロボットカメラを充電する", ["similar"]),
        ("Check the file for duplicates.", "ファイルに重複がないか確認する", ["similar"]),
        ("Print the contract and the invoice on Monday.", "月曜に契約書と請求書を両面で印刷する", ["similar"]),
        ("Print the contract.", "契約書を両面で印刷する", []),
        ("Print the contract on Monday.", "月曜に契約書を印刷しない", []),
        ("Print the contract before lunch.", "昼食の後に契約書を印刷する", []),
        ("Print the contract before lunch.", "昼食で契約書を印刷する", []),
        ("Upload the scans to Dropbox.", "スキャンをドロップボックスにアップロードする", []),
    ],
)
def test_a_translation_matches_word_for_word(english: str, japanese: str, expected: list[str]) -> None:
    assert [match.kind for match in matches(english, japanese)] == expected
    assert [match.kind for match in matches(japanese, english)] == expected


def test_a_conflict_names_each_value_in_its_own_language() -> None:
    english, japanese = "Keep logs for 30 days.", "ログは60日間保存する"
    assert [match[2:5] for match in matches(english, japanese)] == [("conflict", "30 days", "60日間")]
    assert [match[2:5] for match in matches(japanese, english)] == [("conflict", "60日間", "30 days")]


def test_a_translation_needs_an_anchor() -> None:
    english, japanese = "Run the tests before committing.", "コミット前にテストを実行する"
    assert list(find_matches([Sentence(english, anchor=False), Sentence(japanese)]))
    assert not list(find_matches([Sentence(english, anchor=False), Sentence(japanese, anchor=False)]))


def test_a_translation_is_found_in_a_crowd_that_shares_its_words() -> None:
    count = 1500
    english = [f"Restart the server `host{number}` after the backup." for number in range(count)]
    japanese = [f"バックアップ後にサーバー `host{number}` を再起動する" for number in range(count)]
    found = {match[:2] for match in matches(*english, *japanese) if match.first < count <= match.second}
    assert found == {(number, number + count) for number in range(count)}


@pytest.mark.parametrize(
    ("texts", "loads"),
    [(["Run the tests.", "Keep the logs."], 0), (["ログを残す"], 0), (["Keep logs.", "ログを残す"], 1)],
)
def test_the_glossary_is_read_only_for_both_languages(texts: list[str], loads: int) -> None:
    script = (
        "from vault_audit.language.compare import glossary, matching\n"
        f"list(matching.find_matches([matching.Sentence(text) for text in {texts!a}]))\n"
        "print(glossary._senses.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == str(loads)


def test_no_entry_hides_a_negation() -> None:
    """非表示 is read as "not shown", so an entry for it would make 表示 mean "hide"."""
    entries = [entry for topic in load_data("glossary").values() for line in topic.values() for entry in line.split()]
    assert [entry for entry in entries if parse_japanese(entry).negated] == []


def test_no_entry_is_read_as_grammar_by_accident() -> None:
    intended = ["activate", "form", "format", "immediately", "necessary", "style"]
    assert unspoken() == set(map(english_lexicon().key, intended))
