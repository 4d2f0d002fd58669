import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vault_audit.language.compare.matching import Sentence, find_matches


def kinds(*sentences: Sentence | str) -> list[str]:
    return [match.kind for match in find_matches([Sentence(s) if isinstance(s, str) else s for s in sentences])]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Never deploy the site without approval.", "Ask before deploying the site.", ["similar"]),
        ("Never deploy the site without asking.", "Deploy the site without asking.", ["conflict"]),
        ("Indent with tabs, not spaces.", "Indent with spaces, not tabs.", ["conflict"]),
        ("Commit messages: no emoji.", "No emoji in commit messages.", ["similar"]),
        ("Never skip the smoke tests.", "Always run the smoke tests.", ["similar"]),
        ("Prefer short functions over clever ones.", "Prefer clever functions over short ones.", ["conflict"]),
        ("Prefer composition over inheritance.", "Use composition rather than inheritance.", ["similar"]),
        ("Restart the app if the update fails.", "Update the app if the restart fails.", []),
        ("遅れそうな時は顧客に連絡する", "遅れそうなら顧客に連絡する", ["similar"]),
        ("Cover letters are optional.", "Cover letters are allowed.", []),
        ("Deploy the site when the checks pass.", "Don't deploy the site when the checks don't pass.", []),
        ("Add alt text to product images.", "Remove alt text from product images.", []),
        ("Never reply in French.", "Never reply in German.", []),
        ("Tokens expire after 24 hours.", "Tokens expire after one day.", ["similar"]),
        ("Publish the code under the MIT licence.", "The code is published under the MIT licence.", ["similar"]),
        ("確認せずに本番へ反映しない", "確認せずに本番へ反映する", ["conflict"]),
        ("送信前に宛先を確認しなければならない", "送信前に宛先を確認する", ["similar"]),
        ("字下げはタブではなくスペースを使う", "字下げはスペースではなくタブを使う", ["conflict"]),
        ("Die Tests vor dem Push ausführen.", "Die Tests nicht vor dem Push ausführen.", []),
        ("Удаляй старые файлы сразу.", "Не удаляй старые файлы сразу.", []),
    ],
)
def test_polarity_is_read_per_clause(one: str, other: str, expected: list[str]) -> None:
    assert kinds(one, other) == expected
    assert kinds(other, one) == expected


@pytest.mark.parametrize(
    ("one", "other", "values"),
    [
        ("Invoices are due in 30 days.", "Invoices are due in 2 weeks.", ("30 days", "2 weeks")),
        ("Store scans in Google Drive.", "Store scans in Dropbox.", ("Google Drive", "Dropbox")),
        ("定例は毎週火曜", "定例は毎週木曜です。", ("火曜", "木曜")),
        ("見出しに絵文字を使う。", "見出しに絵文字を使わない。", ("", "")),
    ],
)
def test_a_conflict_names_what_differs(one: str, other: str, values: tuple[str, str]) -> None:
    assert [match[:5] for match in find_matches([Sentence(one), Sentence(other)])] == [(0, 1, "conflict", *values)]


def test_a_prohibition_heading_carries_the_negation() -> None:
    assert kinds(Sentence("本番DBに直接書き込むこと", "禁止事項"), "本番DBに直接書き込まない") == ["similar"]
    assert kinds(Sentence("Push tags to the mirror", "Never"), "Push tags to the mirror") == ["conflict"]


def test_a_negation_repeated_under_a_prohibition_heading_does_not_cancel_it() -> None:
    assert kinds(Sentence("Don't push tags to the mirror", "Don'ts"), "Never push tags to the mirror") == ["similar"]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [("Staging", "Production", []), ("Server A", "Server B", []), ("Style", "Preferences", ["conflict"])],
)
def test_headings_can_name_different_subjects(one: str, other: str, expected: list[str]) -> None:
    assert kinds(Sentence("Keep logs for 7 days.", one), Sentence("Keep logs for 90 days.", other)) == expected


def test_the_start_of_an_entry_can_name_its_subject() -> None:
    assert not kinds(
        Sentence("The staging cluster is small.", entry=0),
        Sentence("Logs are kept for 7 days.", entry=0),
        Sentence("The production cluster is audited.", entry=1),
        Sentence("Logs are kept for 90 days.", entry=1),
    )


def test_a_pair_needs_an_anchor_and_two_entries() -> None:
    one, other = "Store timestamps in UTC.", "All timestamps are stored as UTC."
    assert kinds(Sentence(one, anchor=False), Sentence(other)) == ["similar"]
    assert kinds(Sentence(one, anchor=False), Sentence(other, anchor=False)) == []
    assert kinds(Sentence(one, entry=3), Sentence(other, entry=3)) == []


def test_a_crowd_is_spanned_and_not_listed_pair_by_pair() -> None:
    count = 3000
    matches = list(find_matches([Sentence(f"Keep the build logs for {days} days.") for days in range(count)]))
    assert {index for match in matches for index in match[:2]} == set(range(count))
    assert len(matches) < 5 * count


PIECES = ["never ", "use ", "logs ", "if ", "without ", "3 ", "days ", "Git ", "`", '"', ", ", ": ", "(", ")", "-", "."]
PIECES += ["は", "を", "ない", "ずに", "確認", "禁止", "以外", "前", "、", "三", "回", "ー", "「", "」", "ログ"]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), max_size=8))
def test_any_text_gives_ordered_pairs(texts: list[str]) -> None:
    pairs = [match[:2] for match in find_matches([Sentence(text, entry=i // 2) for i, text in enumerate(texts)])]
    assert pairs == sorted(set(pairs))
    assert all(first < second for first, second in pairs)
