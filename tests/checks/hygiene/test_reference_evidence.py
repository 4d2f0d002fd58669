"""What shows that a reference was meant, and that several are one problem."""

import pytest

from support import OBSIDIAN, skill

FILES = OBSIDIAN | {"notes/a.md": "A", "tools/a.sh": "true", "jobs/list.json": "{}"}
FILES |= {"memory/a.json": "{}", "notes/old/a.md": "A"}
HOME = {"SOUL.md": "Be calm.", "memories/USER.md": "Runs a bakery."}
SKILL = "skills/close/SKILL.md"


@pytest.mark.parametrize(
    ("text", "is_broken"),
    [
        ("- notes/gone.md", True),
        ("- The price list (`notes/gone.md`)", True),
        ("- 料金表（`notes/gone.md`）", True),
        ("- An optional price list (`notes/gone.md`)", False),
        ("- I once kept a list (`notes/gone.md`) of prices", False),
        ("| Prices | `notes/gone.md` |", True),
        ("- **Prices:** `notes/gone.md`", True),
        ("Prices are kept in `notes/gone.md`.", True),
        ("料金は `notes/gone.md` にまとめてある。", True),
        ("Check with `tools/gone.sh menu.json`.", True),
        ("Check with `tools/a.sh notes/gone.md`.", False),
        ("I once grew `notes/gone.md` to a thousand lines.", False),
        ("Use no `notes/gone.md`; it was a mistake.", False),
        ("`notes/gone.md` は廃止したので参照しない。", False),
        ("Use a short name, such as `notes/gone.md`.", False),
        ("See `jobs/runner.py` for how the host does it.", False),
        ("See `server/api/main.md` and `notes/gone.md`.", False),
        ("Check `jobs/poll-state.json`.", False),
        ("| `memory/totals.json` | Yesterday's totals |", False),
        ("Use the script at `notes/old/bin/print.py`.", True),
        ("See notes/gone.md for details.", True),
        ("- `notes/gone.md`: how to add a client, with examples", True),
        ("- `notes/gone.md`: generated each night", False),
        ("The wiki is in `C:\\Users\\kim\\wiki`, see `notes/gone.md`.", False),
        ("Under ~/sites/shop, see `notes/gone.md`.", False),
        ("After `~/bin/sync.sh`, see `notes/gone.md`.", True),
        ("In the backend repo, see `notes/gone.md`.", False),
        ("Use [[double brackets]] for links.", False),
        ("ノート間は [[内部リンク]] を使う。", False),
        ("Embed with ![[photo.png]].", False),
        ("- Related: [[rye]], [[spelt]]", False),
        ("Answer with [the ticket](ticketUrl).", False),
        ("We care about [[sourdough]].", False),
        ("Afterwards use [[tools]].", False),
        ("Use [[:space:]] in grep.", False),
    ],
)
def test_evidence(vault, text, is_broken):
    assert vault.write(FILES | {"CLAUDE.md": text}).rules() == ["broken-reference"] * is_broken


def test_one_missing_file_is_one_finding(vault):
    text = "Read `notes/gone.md`.\n\nSee [it](./notes/Gone.md).\n\nFollow [[notes/gone]].\n\nRead `notes/lost.md`."
    found = vault.write(FILES | {"CLAUDE.md": text}).findings("broken-reference")
    assert [[at["line"] for at in (one, *one["related"])] for one in found] == [[1, 3, 5], [7]]


def test_each_skill_has_its_own_references(vault):
    body = "Read `references/alarm.md`."
    vault.write(HOME | {f"skills/{name}/SKILL.md": skill(name, body=body) for name in ("open", "close")})
    assert vault.rules() == ["broken-reference"] * 2


def test_a_prompt_among_the_templates(vault):
    text = "Read these first:\n- notes/a.md\n\nOnly when needed:\n- notes/gone.md\n"
    vault.write(FILES | {"Templates/start.md": text, "Templates/day.md": "- notes/lost.md"})
    assert vault.places() == ["Templates/start.md:5"]


@pytest.mark.parametrize(
    ("body", "severities"),
    [
        ("Follow `notes/prices.md`.", ["error"]),
        ("Follow `notes/prices.md`.\n\nSee `notes/prices.md` again.", ["error"]),
        ("Follow `skills/prices.md`.", ["warning"]),
        ("Follow `prices.md`.", ["warning"]),
        ("I once wrote `prices.md`.", []),
        ("```\njob/\n  prices.md\n```", []),
        ("Read `archive/notes/prices.md`.", []),
        ("Load the `till-count` skill.", ["warning"]),
        ("`till-count` スキルを使う。", ["warning"]),
        ("This replaces the `till-count` skill.", []),
        ("Load the `till-count-v2` skill.", []),
    ],
)
def test_a_leak_is_an_error_only_when_certain(vault, body, severities):
    archived = {"archive/notes/prices.md": "Old", "skills/.archive/till-count/SKILL.md": skill("till-count")}
    vault.write(HOME | archived | {SKILL: skill("close", body=body)})
    assert [found["severity"] for found in vault.findings("archive-leak")] == severities


@pytest.mark.parametrize(
    ("body", "is_retired"),
    [
        ("> **Deprecated:** we use email now.", True),
        ("# 閉店作業【廃止】", True),
        ("# Deprecated API finder", False),
        ("# Close\n\nLock up.\n\nDeprecated: the side door.", False),
    ],
)
def test_a_skill_that_says_it_is_retired(vault, body, is_retired):
    assert vault.write(HOME | {SKILL: skill("close", body=body)}).rules() == ["archive-leak"] * is_retired


@pytest.mark.parametrize(
    ("text", "is_always_read"),
    [
        ("Before starting any task, read `notes/big.md`.", True),
        ("作業を始める前に必ず `notes/big.md` を読む。", True),
        ("## Every session\n\n1. Warm up:\n   a. Read `notes/big.md`", True),
        ("- Before beginning any audit, read the guide. Read `notes/big.md` before starting.", False),
        ("Always read `notes/big.md` before quoting a price.", False),
        ("## Every session\n\n1. **Before any build**: Read `notes/big.md`", False),
        ("## Every session\n\n- Lost? Read `notes/big.md`", False),
        ("記事を書く前に必ず `notes/big.md` を読む。", False),
    ],
)
def test_a_note_for_one_kind_of_task_is_not_always_read(vault, text, is_always_read):
    vault.write({"CLAUDE.md": text, "notes/big.md": "あ" * 6000})
    assert vault.rules() == ["always-read-over-budget"] * is_always_read


def test_a_baseline_with_an_entry_for_each_mention_accepts_them_as_one(vault):
    report = vault.copy_fixture("repeated-references").report()
    assert (report["findings"], report["summary"]["suppressed"]) == ([], 2)
    vault.run("baseline")
    assert vault.append("CLAUDE.md", "\nSee `notes/ovens.md` again.\n").rules() == ["broken-reference"]
