"""From short-term notes to lasting ones. Today is 2026-12-25."""

import shlex

import pytest

from support import OBSIDIAN, skill

POINT = "Check the allergen table before publishing the menu."
VAULT = OBSIDIAN | {"knowledge/ovens.md": "Oven two runs hot.\n"}
DAYS = (20, 22, 24)
CAPTURE = '- 2026-12-24T09:00:00+09:00 | session=a | cwd=/shop | prompt="{}"\n'
REPORTED = '- User raised a memory-relevant prompt: "{}"\n'


def episodes(text, name="episodes/2026-12-{}.md", expires="2027-01-31"):
    return {name.format(day): f"---\nexpires_at: {expires}\n---\n{text}" for day in DAYS}


def captures(prompt):
    return episodes(CAPTURE.format(prompt), "episodes/ultra_short/2026-12-{}-ultra-short.md")


@pytest.mark.parametrize(
    "prompt",
    [
        "Run the tests and commit the result.",
        "Summarize the unread mail from this morning.",
        "What should I bake for the fair?",
        "Can you check the order queue again",
        "テストを実行してコミットして",
        "未読のメールを要約してください",
        "今日の予定を教えて",
        "残りの在庫はいくつですか",
    ],
)
def test_an_errand_is_no_candidate(vault, prompt):
    assert vault.write(VAULT | captures(prompt) | episodes(REPORTED.format(prompt))).findings("lifecycle") == []


@pytest.mark.parametrize(
    "prompt",
    [
        POINT,
        "Never round the prices on an invoice.",
        "Our flour supplier delivers on Mondays.",
        "請求書の金額は税込で表示する。",
        "見積書には必ず有効期限を入れて",
    ],
)
def test_a_rule_or_fact_is_one_candidate_however_it_was_captured(vault, prompt):
    vault.write(VAULT | captures(prompt) | episodes(REPORTED.format(prompt)))
    assert len(vault.finding("lifecycle")["related"]) == 5


@pytest.mark.parametrize(
    "line",
    ["- Checked the order queue and the mail.", "- 注文メールの受信を確認した。", "- [ ] Water the plants by the door"],
)
def test_a_days_routine_is_no_candidate(vault, line):
    assert vault.write(VAULT | episodes(line)).findings("promotion-candidate") == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"- {POINT} Print it on the yellow paper.", 1),
        (f"- {POINT}\n- The allergen table lives in the blue folder.", 1),
        (f"- {POINT}\n- The van needs diesel, not petrol.", 2),
    ],
)
def test_one_finding_for_a_subject(vault, text, count):
    assert len(vault.write(VAULT | episodes(text)).findings("promotion-candidate")) == count


@pytest.mark.parametrize(
    ("name", "text", "is_kept"),
    [
        ("knowledge/menu.md", "Before publishing the menu, check the allergen table.", True),
        ("knowledge/menu.md", CAPTURE.format("Something else is said here.") + f"\n{POINT}", True),
        ("20_Projects/cafe/notes.md", f"- {POINT}", True),
        ("Reference/menu.md", f"- Learned the hard way: {POINT}", True),
        (".claude/skills/menu/SKILL.md", skill("menu", body=POINT), True),
        ("CLAUDE.md", POINT, True),
        ("knowledge/menu.md", "Do not check the allergen table before publishing the menu.", False),
        ("Daily/2026-12-21.md", POINT, False),
        ("90_Archive/menu.md", POINT, False),
        ("notes/menu.md", f"---\nexpires: 2027-02-01\n---\n{POINT}", False),
    ],
)
def test_it_clears_once_a_lasting_note_has_the_point(vault, name, text, is_kept):
    vault.write(VAULT | episodes(REPORTED.format(POINT)) | {name: text})
    assert len(vault.findings("promotion-candidate")) == (not is_kept)


@pytest.mark.parametrize(
    ("files", "destination"),
    [({}, "knowledge/lessons.md"), ({"knowledge/my shop/Menu.md": ""}, "'knowledge/my shop/Menu.md'")],
)
def test_its_help_is_a_command(vault, files, destination):
    found = vault.write(VAULT | files | episodes(f"- {POINT}")).finding("promotion-candidate")
    assert f"`vault-audit move episodes/2026-12-24.md:4 --to {destination} " in found["help"]


def test_a_baseline_of_separate_findings_accepts_the_subject(vault):
    """The fingerprints are those that the first release wrote for this vault."""
    text = f"- {POINT}\n- The allergen table lives in the blue folder.\n" + REPORTED.format(
        "請求書の金額は税込で表示する。"
    )
    entries = ",".join(
        f'{{"path": "episodes/2026-12-24.md", "rule": "promotion-candidate", "fingerprint": "{fingerprint}"}}'
        for fingerprint in ("789c8628a01f100f", "b535bb4d6bf1f469", "d3ab1f216112ddf7", "a4328faa7430eb80")
    )
    vault.write(VAULT | episodes(text) | captures("請求書の金額は税込で表示する。"))
    assert len(vault.findings("promotion-candidate")) == 2
    assert vault.write({".vault-audit-baseline.json": f'{{"version": 1, "accepted": [{entries}]}}'}).rules() == []


class TestExpiringNote:
    @pytest.mark.parametrize(("day", "count"), [(24, 0), (25, 1), (28, 1), (29, 0)])
    def test_within_three_days_and_once_for_a_subject(self, vault, day, count):
        vault.write(VAULT | episodes(f"- {POINT}", expires=f"2026-12-{day}"))
        assert vault.places("expiring-note") == ["episodes/2026-12-20.md:4"] * count

    @pytest.mark.parametrize(
        ("prompt", "count"),
        [
            ("覚えておいて。定休日は火曜日です。", 1),
            ("Do you remember that supplier?", 0),
            ("The van needs diesel today.", 0),
        ],
    )
    def test_said_once_only_if_it_asks_to_be_kept(self, vault, prompt, count):
        note = "---\nexpires_at: 2026-12-27\n---\n" + CAPTURE.format(prompt)
        assert len(vault.write(VAULT | {"episodes/ultra_short/2026-12-24.md": note}).findings("expiring-note")) == count


@pytest.mark.parametrize("rule", ["promotion-candidate", "expiring-note"])
@pytest.mark.parametrize(
    "form", ["- {}\n", "- 09:30 {}\n", REPORTED, CAPTURE], ids=["plain", "timed", "reported", "capture"]
)
@pytest.mark.parametrize("point", [POINT, "請求書の金額は税込で表示する。"], ids=["en", "ja"])
def test_the_printed_command_closes_the_loop(vault, rule, form, point):
    found = vault.write(VAULT | episodes(form.format(point), expires="2026-12-27")).finding(rule)
    _, *words = shlex.split(found["help"].split("`")[1])
    result = vault.run(*words, "--apply")
    assert result.code == 0, result.err
    assert point in vault.read("knowledge/lessons.md")
    assert vault.findings("lifecycle") == []


def test_a_point_that_is_in_knowledge_needs_no_promotion(vault):
    point = "- Check the allergen table before publishing the menu.\n"
    vault.write({f"episodes/2026-12-{day}.md": point for day in (20, 21, 22)} | {"knowledge/a.md": "Other"})
    assert len(vault.finding("promotion-candidate")["related"]) == 2
    assert vault.write({"knowledge/a.md": point}).findings("promotion-candidate") == []


def test_a_time_stamp_is_no_part_of_a_point_and_no_news_is_none(vault):
    text = "- 09:{} Check the allergen table before publishing the menu.\n- Nothing to report today.\n"
    vault.write({f"episodes/2026-12-{day}.md": text.format(day) for day in (20, 21, 22)} | {"knowledge/a.md": "Other"})
    assert vault.places("promotion-candidate") == ["episodes/2026-12-22.md:1"]
