"""Following start-up lists to notes: onward, by day, as the latest, and from another machine."""

import pytest

from reading_support import sets
from support import OBSIDIAN

JOURNAL = {f"memory/2026-12-{day}.md": "Baked." for day in (20, 23, 24, 25)} | {"memory/README.md": "Days."}


def read(vault, text, files):
    return sorted(sets(vault.write(OBSIDIAN | files | {"CLAUDE.md": text})).get(None, ()))


def test_a_listed_note_may_list_others_and_a_cycle_ends(vault):
    files = {"a.md": "Read [[b]] first.", "b.md": "Read [[a]] and [[c]] first. See [[d]].", "c.md": "C", "d.md": "D"}
    assert read(vault, "Intro.\n\nRead [[a]] first.", files) == ["a.md", "b.md", "c.md"]
    (found,) = vault.report(command="budget")["reading_sets"]
    assert [file["because"] for file in found["files"]] == [
        {"path": "CLAUDE.md", "line": 3},
        {"path": "a.md", "line": 1},
        {"path": "b.md", "line": 1},
    ]


@pytest.mark.parametrize(
    ("step", "days"),
    [
        ("Read `memory/YYYY-MM-DD.md` (today + yesterday) for recent context", [24, 25]),
        ("`memory/YYYY-MM-DD.md`（今日と昨日）を読む", [24, 25]),
        ("Read `memory/{date}.md`", [25]),
        ("Read `memory/<yesterday>.md`", [24]),
        ("Read the latest note in `memory/`", [25]),
        ("Read the last 3 of `memory/*.md`", [23, 24, 25]),
        ("`memory/` の最新ファイルを確認する", [25]),
    ],
)
def test_dated_notes(vault, step, days):
    assert read(vault, f"## Every session\n\n1. {step}", JOURNAL) == [f"memory/2026-12-{day}.md" for day in days]


def test_an_older_daily_note_is_not_todays(vault):
    text = "Every session, read `now.md` and `memory/YYYY-MM-DD.md` (today)."
    assert read(vault, text, {"memory/2026-11-01.md": "Old.", "now.md": "Now."}) == ["now.md"]


def test_the_latest_of_numbered_notes_and_of_a_journal_by_month(vault):
    files = dict.fromkeys(["shift/no-9.md", "shift/no-10.md", "log/2025/12/31.md", "log/2026/01/02.md"], "Text")
    text = "On startup:\n- Read the latest `shift/no-*.md`\n- Read the newest file in `log/`"
    assert read(vault, text, files) == ["log/2026/01/02.md", "shift/no-10.md"]


@pytest.mark.parametrize(
    ("words", "kept"), [("last 2 lines", "## C\nthree\n"), ("last 2 entries", "## B\ntwo\n## C\nthree\n")]
)
def test_only_the_end_of_a_log_counts_if_only_that_is_asked_for(vault, words, kept):
    read(
        vault, f"Every session, read the {words} of `log.md`.", {"log.md": "# Log\n## A\none\n## B\ntwo\n## C\nthree\n"}
    )
    assert vault.report(command="budget")["reading_sets"][0]["chars"] == len(kept)


def test_a_slot_gives_one_set_for_each_folder(vault):
    read(vault, "Read `team/<me>/now.md` first.", {"team/kim/now.md": "K", "team/lee/now.md": "L"})
    assert {name: [*files] for name, files in sets(vault).items()} == {
        "kim": ["team/kim/now.md"],
        "lee": ["team/lee/now.md"],
    }


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("/Users/kim/Bakery/brain/now.md", ["brain/now.md"]),
        ("~/Documents/Bakery/brain/now.md", ["brain/now.md"]),
        ("C:\\Users\\kim\\Bakery\\brain\\now.md", ["brain/now.md"]),
        ("~/.openclaw/workspace/README.md", ["README.md"]),
        ("$VAULT/brain/now.md", ["brain/now.md"]),
        ("~/other-shop/README.md", []),
        ("~/.claude/brain/now.md", []),
    ],
)
def test_paths_from_another_machine(vault, path, found):
    files = {"brain/now.md": "Now", "README.md": "Hello", "z.md": "Z"}
    assert read(vault, f"Read `{path}` and `z.md` first.", files) == [*found, "z.md"]


def test_steps_that_begin_with_the_hosts_own_files_need_no_known_word(vault):
    text = "## Kila mara\n\n1. Soma `SOUL.md`\n2. Soma `USER.md`\n3. Soma `sasa.md`\n"
    vault.write({"AGENTS.md": text, "SOUL.md": "Calm.", "USER.md": "Kim.", "IDENTITY.md": "Pip", "sasa.md": "Now"})
    assert sets(vault) == {None: {"sasa.md": "start-up list"}}


def test_a_stub_hands_over_to_another_hosts_file_and_a_long_file_does_not(vault):
    files = {"AGENTS.md": "Read `now.md` first.", "now.md": "Now", ".codex/config.toml": ""}
    for text, expected in (("Vedi AGENTS.md.", ["AGENTS.md", "now.md"]), ("Vedi AGENTS.md." + " Pane." * 90, [])):
        budget = vault.write(files | {"CLAUDE.md": text}).report("--agent", "claude-code", command="budget")
        assert [file["path"] for found in budget["reading_sets"] for file in found["files"]] == expected


@pytest.mark.parametrize(
    "text",
    [
        "## Ovens\n\nRead `notes/a.md` first.",
        "On startup, read `notes/`.",
        "1. `notes/a.md`\n2. `notes/b.md`\n3. `notes/c.md`",
    ],
)
def test_budget_says_where_it_cannot_tell_and_the_setting_settles_it(vault, text):
    assert read(vault, "# Shop\n\n" + text, {f"notes/{name}.md": "Text" for name in "abc"}) == []
    assert "perhaps read at start-up: notes/" in (said := vault.run("budget").err)
    assert "always_read:" in said
    assert vault.write({".vault-audit.yaml": "always_read: [notes/a.md]"}).run("budget").err == ""
