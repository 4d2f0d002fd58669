import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vault_audit.language.compare.matching import Sentence, find_matches
from vault_audit.language.parse import parse_sentence
from vault_audit.language.sentences import is_statement


def kinds(*sentences: Sentence | str) -> list[str]:
    matches = find_matches([Sentence(s) if isinstance(s, str) else s for s in sentences])
    return [match.kind for match in matches if match.kind != "loose"]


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
        ("Die Tests vor dem Push ausführen.", "Die Tests nicht vor dem Push ausführen.", ["conflict"]),
        ("Удаляй старые файлы сразу.", "Не удаляй старые файлы сразу.", ["conflict"]),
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
    assert [(*match[:3], match.values) for match in find_matches([Sentence(one), Sentence(other)])] == [
        (0, 1, "conflict", values)
    ]


def test_a_prohibition_heading_carries_the_negation() -> None:
    assert kinds(Sentence("本番DBに直接書き込むこと", prohibited=True), "本番DBに直接書き込まない") == ["similar"]
    assert kinds(Sentence("Push tags to the mirror", prohibited=True), "Push tags to the mirror") == ["conflict"]


def test_a_negation_repeated_under_a_prohibition_heading_does_not_cancel_it() -> None:
    assert kinds(Sentence("Don't push tags to the mirror", prohibited=True), "Never push tags to the mirror") == [
        "similar"
    ]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("毎朝体重測定記録", "毎朝、体重を測定して記録する", ["similar"]),
        ("請求書送付期限30日", "請求書送付期限45日", ["conflict"]),
        ("Send the weekly report to 田中.", "The weekly report is sent to 田中.", ["similar"]),
        ("Home > Daily Habits and Meals: Eats lunch late", "Home > Daily Habits and Meals: Walks to work", []),
        ("Daily habits and meals: eats late", "Daily habits and meals: walks far", []),
        ("Home > Health: Allergic to hazelnuts and celery", "Is allergic to celery and hazelnuts.", ["similar"]),
        (
            "Billing: round invoice totals to whole euros",
            "Round all invoice totals to whole euros at checkout.",
            ["similar"],
        ),
        ("Staging: keep audit logs for 7 days", "Production: keep audit logs for 90 days", []),
        ("Always use tabs for indentation.", "Use spaces for indentation, never tabs.", ["conflict"]),
        ("Use emoji in headings to make them friendly.", "Never use emoji in headings.", ["conflict"]),
        ("件名は20文字以内にする", "案内件名は30文字以内にする", ["conflict"]),
        ("The favourite tea is Assam.", "The current favourite tea is Sencha.", ["conflict"]),
        ("長い前置きより結論", "結論を好み、長い前置きを嫌う", ["similar"]),
        ("Uploads capped at 5 MB.", "Uploads capped at 20 MB.", ["conflict"]),
    ],
)
def test_labels_breadcrumbs_and_reasons_are_read_past(one, other, expected):
    for pair in ((one, other), (other, one)):
        assert kinds(*pair) == expected


@pytest.mark.parametrize("text", ["请别删除旧文件", "這個檔案沒有備份"])
def test_chinese_is_not_taken_for_japanese(text):
    assert parse_sentence(text).terms == []


def test_a_label_with_nothing_after_it_is_no_statement():
    assert not is_statement("Home > Daily Habits and Meals: ---")


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("发票发出之前必须先核对收件人的地址和金额", "发票发出之前先核对收件人的地址和金额，并抄送会计", ["similar"]),
        ("发票发出之前必须先核对收件人的地址和金额", "面粉到货以后先称重再放进地下室", []),
        (
            "Rechnungen werden immer freitags vom Büro aus verschickt",
            "Rechnungen werden freitags vom Büro aus verschickt",
            ["similar"],
        ),
        ("发票先核对", "发票先核对再发出", []),
        ("备份文件保留7天", "备份文件保留30天", ["conflict"]),
        ("周末可以部署生产环境", "周末不可以部署生产环境", ["conflict"]),
        (
            "Ofen 2 wird für das Brot und die Brötchen genutzt",
            "Ofen 3 wird für das Brot und die Brötchen genutzt",
            ["similar"],
        ),
    ],
)
def test_shared_text_is_compared_in_any_language(one, other, expected):
    assert kinds(one, other) == expected


def test_a_pair_needs_an_indexed_sentence() -> None:
    one, other = "Store timestamps in UTC.", "All timestamps are stored as UTC."
    assert kinds(Sentence(one, is_indexed=False), Sentence(other)) == ["similar"]
    assert kinds(Sentence(one, is_indexed=False), Sentence(other, is_indexed=False)) == []


def test_a_crowd_is_spanned_and_not_listed_pair_by_pair() -> None:
    count = 500
    matches = list(find_matches([Sentence(f"Keep the build logs for {days} days.") for days in range(count)]))
    assert {index for match in matches for index in match[:2]} == set(range(count))
    assert len(matches) <= 6 * count


PIECES = ["never ", "use ", "logs ", "if ", "without ", "3 ", "days ", "Git ", "`", '"', ", ", ": ", "(", ")", "-", "."]
PIECES += ["は", "を", "ない", "ずに", "確認", "禁止", "以外", "前", "、", "三", "回", "ー", "「", "」", "ログ"]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), max_size=8))
def test_any_text_gives_ordered_pairs(texts: list[str]) -> None:
    pairs = [match[:2] for match in find_matches([Sentence(text) for text in texts])]
    assert pairs == sorted(set(pairs))
    assert all(first < second for first, second in pairs)
