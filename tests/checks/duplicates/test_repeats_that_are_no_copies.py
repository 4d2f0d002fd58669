"""Repeated wording that is no copy or conflict, beside wording that is."""

import pytest

from support import OBSIDIAN, RULE, entries, skill

OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
START = "Read `plans.md` and `people.md` at the start of every session.\n"


@pytest.mark.parametrize(
    "sentence",
    ["Always read this file before answering any question.", "セッションの開始時に必ずこのファイルを読み込むこと。"],
)
def test_each_file_may_speak_of_itself(vault, sentence):
    text = f"{RULE}\n\n{sentence}\n"
    finding = vault.write({"SOUL.md": text, "memories/MEMORY.md": entries(RULE, sentence)}).finding("duplicates")
    assert [place["line"] for place in (finding, *finding["related"])] == [1, 1]


def test_a_field_may_be_the_same_under_two_items(vault):
    status = "   - Status: the new website is waiting for its photographs\n"
    files = {"SOUL.md": "Be kind.", "memories/MEMORY.md": f"1. **Bakery**\n{status}2. **Mill**\n{status}"}
    assert vault.write(files).findings("duplicate-rule,similar-rule") == []


@pytest.mark.parametrize(
    ("step", "count"),
    [
        ("Backup repository: hanako/bakery-notes-backup", 0),
        ("The notes are synced hourly by the backup timer to the private repository hanako/bakery-notes-backup.", 1),
    ],
)
def test_a_skill_may_state_a_detail_of_what_memory_says(vault, step, count):
    fact = "Notes get synced hourly by the backup timer to a private backup repository, hanako/bakery-notes-backup."
    vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": fact, "skills/vps/SKILL.md": skill("vps", body=step)})
    assert len(vault.findings("similar-rule")) == count


@pytest.mark.parametrize(("name", "count"), [("decisions-log.md", 0), ("people.md", 1)])
def test_a_logs_entry_is_no_copy(vault, name, count):
    start = f"Read `{name}` at the start of every session.\n\n{RULE}\n"
    vault.write(OBSIDIAN | {"CLAUDE.md": start, name: f"- **2026-05-10** — Agreed with Jun. {RULE}\n"})
    assert len(vault.findings("duplicate-rule,similar-rule")) == count


@pytest.mark.parametrize(("other", "count"), [("Weekends", 0), ("Weekdays", 1)])
def test_lines_may_differ_under_bold_leads(vault, other, count):
    text = (
        f"## Hours\n\n- **Weekdays** → rye. The shop opens at 07:20.\n- **{other}** → oat. The shop opens at 08:00.\n"
    )
    assert len(vault.write({"CLAUDE.md": text}).findings("conflicting-rule")) == count


def test_two_agents_may_have_the_same_soul(vault):
    start = "Read `{}` at the start of every session."
    for root, listed in (("", "SOUL.md"), ("team/scout/", "../../SOUL.md")):
        files = {"AGENTS.md": start.format(listed), "SOUL.md": RULE, "TOOLS.md": "Oven", "USER.md": "Hanako"}
        vault.write({root + name: text for name, text in files.items()})
    assert vault.findings("duplicate-rule") == []


@pytest.mark.parametrize(("cell", "count"), [("Remove the import", 0), (RULE, 1)])
def test_a_few_words_in_a_cell_belong_to_their_row(vault, cell, count):
    tables = {f".claude/rules/{name}.md": f"| Code | Fix |\n|---|---|\n| {name} | {cell} |\n" for name in ("py", "ts")}
    assert len(vault.write({"CLAUDE.md": "Be kind."} | tables).findings("duplicate-rule")) == count


def test_each_note_has_its_own_date(vault):
    notes = {
        "plans.md": "*Last updated: 2026-12-20 10:06 EST*",
        "team/people.md": "_Last updated: 2026-12-19 11:00 EST_",
    }
    assert (
        vault.write(OBSIDIAN | {"CLAUDE.md": START.replace("people", "team/people")} | notes).findings("duplicates")
        == []
    )


@pytest.mark.parametrize(("headers", "count"), [("Do | Don't", 0), ("推奨 | 禁止", 0), ("Charts | Buttons", 1)])
def test_a_column_of_things_not_to_do_forbids_them(vault, headers, count):
    table = f"| {headers} |\n|---|---|\n| Use the `a \\| b` theme | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": table, "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == count


def test_a_column_of_things_not_to_do_ends_with_its_table(vault):
    first = "| Do | Don't |\n|---|---|\n| Knead | Rush |\n"
    second = "| Charts | Buttons |\n|---|---|\n| Bars | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": f"{first}\n{second}", "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == 1


def test_a_list_of_faults_does_not_contradict_a_column_of_them(vault):
    table = "| Do | Don't |\n|---|---|\n| Fetch together | Sequential awaits for independent queries |\n"
    faults = "## Often found\n\n- Sequential awaits for independent queries (should fetch together)\n"
    assert vault.write({**OPENCLAW, "AGENTS.md": table, "MEMORY.md": faults}).findings("conflicting-rule") == []


@pytest.mark.parametrize(
    ("heading", "item", "aside"),
    [
        ("禁止事項", "店長の承認なしに見積書を顧客へ送付", "（下書きまでは可）"),
        ("禁止事項", "見積書を顧客へ直接送付", "（下書きも作らない）"),
        ("Never", "Send price quotes to wholesale customers", " (not even drafts)"),
    ],
)
def test_an_aside_does_not_turn_a_forbidden_thing_around(vault, heading, item, aside):
    vault.write({"SOUL.md": f"## {heading}\n\n- {item}{aside}\n", "memories/MEMORY.md": f"## {heading}\n\n- {item}\n"})
    assert vault.findings("conflicting-rule") == []


def test_an_aside_leaves_a_condition_with_its_clause(vault):
    rule = "店長の承認なしに見積書を顧客へ送付"
    vault.write({"SOUL.md": f"## 禁止事項\n\n- {rule}（下書きまでは可）\n", "memories/MEMORY.md": f"{rule}しない。"})
    assert [finding["rule"] for finding in vault.findings("duplicates")] == ["similar-rule"]
