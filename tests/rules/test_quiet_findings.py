"""Ordinary writing that is no fault, and faults that are one problem."""

import pytest

from support import OBSIDIAN, RULE, entries, skill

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


@pytest.mark.parametrize(("filler", "keeper"), [(20, "memories/MEMORY.md"), (2000, "skills/bills/SKILL.md")])
def test_a_nearly_full_memory_is_not_told_to_keep_a_copy(vault, filler, keeper):
    memory = entries(RULE, "x" * filler)
    vault.write(
        {"SOUL.md": "Be kind.", "memories/MEMORY.md": memory, "skills/bills/SKILL.md": skill("bills", body=RULE)}
    )
    advice = vault.finding("duplicate-rule")["help"]
    assert f"Keep it in {keeper}" in advice
    assert ("nearly full" in advice) == keeper.startswith("skills")


def test_a_note_may_list_topics_that_have_no_note(vault):
    people = "## Suppliers\n\n- [[Miller]] - flour\n\nSee [[Price list]] first.\n"
    vault.write(OBSIDIAN | {"CLAUDE.md": START, "plans.md": "Bake.", "people.md": people})
    assert vault.places("broken-reference") == ["people.md:5"]


def test_a_renamed_folder_is_one_finding(vault):
    links = "".join(f"- [{name}](guides/{name}.md)\n" for name in ("rye", "spelt", "oat"))
    vault.write({"CLAUDE.md": f"{links}- [till](docs/till.md)\n", "docs/a.md": "Hi"})
    folder, other = vault.findings("broken-reference")
    assert ([place["line"] for place in folder["related"]], other["line"]) == ([2, 3], 4)
    vault.run("baseline")
    assert vault.append("CLAUDE.md", "- [corn](guides/corn.md)\n").places("broken-reference") == ["CLAUDE.md:5"]


@pytest.mark.parametrize(("path", "count"), [(".claude/commands/bake.md", 0), ("bake.md", 1)])
def test_a_commands_value_needs_no_quotes(vault, path, count):
    vault.write({path: "---\nargument-hint: [loaf] [count]\n---\nBake.\n"})
    assert len(vault.findings("invalid-frontmatter")) == count


@pytest.mark.parametrize(("entry", "count"), [("First meeting: 2026-02-13", 0), ("Next meeting: 2026-02-13", 1)])
def test_the_day_on_which_something_began_is_not_stale(vault, entry, count):
    assert len(vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": entry}).findings("stale-memory")) == count


@pytest.mark.parametrize(("folder", "count"), [("src", 0), ("docs", 1)])
def test_a_list_of_another_repositorys_files(vault, folder, count):
    listed = "".join(f"- `{path}` - a part\n" for path in (f"{folder}/a.md", f"{folder}/b.md", "docs/router.md"))
    vault.write({"CLAUDE.md": listed, "docs/a.md": "Hi", "docs/b.md": "Ho"})
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(("author", "count"), [("Walnut Research", 0), ("Hanako Sato", 1), ("Walnut and Hanako", 1)])
def test_a_common_word_does_not_make_an_author_the_owner(vault, author, count):
    text = f"---\nname: rye\ndescription: Bake.\nlicense: MIT\nauthor: {author}\n---\nSee [more](references/more.md).\n"
    vault.write(
        {"SOUL.md": "Help Hanako with her research.", "memories/MEMORY.md": "Rye.", "skills/rye/SKILL.md": text}
    )
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(
    ("sentence", "count"), [("The former `old-oven` skill is part of this.", 0), ("Use the `old-oven` skill.", 1)]
)
def test_a_skill_may_name_the_one_that_it_replaced(vault, sentence, count):
    skills = {
        "skills/.archive/old-oven/SKILL.md": skill("old-oven"),
        "skills/oven/SKILL.md": skill("oven", body=sentence),
    }
    assert (
        len(vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": "Rye."} | skills).findings("archive-leak"))
        == count
    )


def test_a_files_merge_conflicts_are_one_finding(vault):
    conflict = "<<<<<<< ours\nRye\n=======\nOat\n>>>>>>> theirs\n\n"
    assert [place["line"] for place in vault.write({"a.md": conflict * 3}).finding()["related"]] == [7, 13]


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


@pytest.mark.parametrize(("sentence", "count"), [('Write "Based on [[Rye]]" below.', 0), ('See "[[Rye]]" first.', 1)])
def test_a_link_in_a_quoted_phrase_is_a_specimen(vault, sentence, count):
    assert len(vault.write(OBSIDIAN | {"CLAUDE.md": sentence}).findings("broken-reference")) == count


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


@pytest.mark.parametrize(("name", "count"), [("CONTRIBUTING.md", 0), ("NOTES.md", 1)])
def test_a_published_programs_source_is_not_the_owners(vault, name, count):
    files = {"LICENSE": "MIT", "pyproject.toml": "", name: "Hi", "AGENTS.md": "See [the guide](guide.md)."}
    vault.write({f"source/oven/{name}": text for name, text in files.items()})
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(("label", "count"), [("Location", 0), ("Guide", 1)])
def test_a_location_is_where_something_will_be_written(vault, label, count):
    vault.write({"CLAUDE.md": f"**{label}:** `docs/metrics.md`", "docs/a.md": "Hi"})
    assert len(vault.findings("broken-reference")) == count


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


@pytest.mark.parametrize(("marker", "severity"), [("- [ ]", "warning"), ("-", "error")])
def test_a_skills_checklist_may_repeat_a_rule(vault, marker, severity):
    vault.write(
        {"SOUL.md": RULE, "memories/MEMORY.md": "Rye.", "skills/a/SKILL.md": skill("a", body=f"{marker} {RULE}")}
    )
    assert vault.finding("duplicate-rule")["severity"] == severity


@pytest.mark.parametrize(("notes", "findings"), [(3, 3), (12, 1)])
def test_many_notes_with_one_fault_in_their_front_matter_are_one_finding(vault, notes, findings):
    vault.write({f"pages/{number}.md": f"---\ntitle: Rye: loaf {number}\n---\nHi" for number in range(notes)})
    found = vault.findings("invalid-frontmatter")
    assert len(found) == findings
    assert len({place["path"] for one in found for place in [one, *one["related"]]}) == notes


OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
REFUSED = "---\nname: till\ndescription: Close the till\n\n**Note** count twice\n---\nCount."


def test_copies_of_one_front_matter_are_one_finding(vault):
    vault.write({f"{folder}/rye.md": f"---\ntitle: Rye: a loaf\n---\n{folder}" for folder in ("shop", "stall")})
    assert [place["path"] for place in vault.finding("invalid-frontmatter")["related"]] == ["stall/rye.md"]


def test_a_skill_that_is_refused_for_its_yaml_is_one_finding(vault):
    vault.write({**OPENCLAW, "skills/till/SKILL.md": REFUSED})
    assert vault.rules() == ["invalid-frontmatter"]
    assert "OpenClaw never lists this skill" in vault.finding("invalid-frontmatter")["message"]
    assert vault.write({".vault-audit.yaml": "rules:\n  invalid-frontmatter: off\n"}).rules() == ["invalid-skill"]


@pytest.mark.parametrize(("ending", "related"), [("txt", [2]), ("md", [0, 0, 0])])
def test_exports_in_one_unknown_encoding_are_one_finding(vault, ending, related):
    vault.write({f"calls/{day}/call.{ending}": b"cr\xe8me \x81\xff" for day in range(3)})
    assert [len(finding["related"]) for finding in vault.findings("unreadable-file")] == related


@pytest.mark.parametrize(
    ("system", "other", "count"),
    [
        ("99 - System", "20 - Projects/shop/plan.md", 0),
        ("99 - System", "20 - Projects/shop/current-state.md", 1),
        ("99 - System", "99 - System/user-rules.md", 1),
        ("10_System", "20 - Projects/shop/plan.md", 1),
    ],
)
def test_a_system_folder_of_another_scheme_is_not_always_read(vault, system, other, count):
    vault.write({f"{system}/Link audit.md": "x" * 9000, other: "Bake."})
    assert len(vault.findings("always-read-over-budget")) == count


@pytest.mark.parametrize(("headers", "count"), [("Do | Don't", 0), ("推奨 | 禁止", 0), ("Charts | Buttons", 1)])
def test_a_column_of_things_not_to_do_forbids_them(vault, headers, count):
    table = f"| {headers} |\n|---|---|\n| Use the `a \\| b` theme | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": table, "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == count


@pytest.mark.parametrize(
    ("entry", "count"),
    [
        ("_First meeting: 2026-02-13_", 0),
        ("- **Status (2026-02-06):** the demo data is gone", 0),
        ("- 好きな本は『明日の記憶』。", 0),
        ("- 喜欢《明日之城》", 0),
        ("**2026-02-06:**\n- 今日は棚卸しをした", 0),
        ("## Stocktaking, 2026-02-06\n- The shelves were counted today", 0),
        ("## Stocktaking\n- The shelves were counted today", 1),
        ("## Stocktaking, 2026-02-06\n- The shelves are counted next week", 1),
    ],
)
def test_a_title_and_a_dated_today_do_not_go_stale(vault, entry, count):
    assert len(vault.write({**OPENCLAW, "MEMORY.md": entry}).findings("stale-memory")) == count


@pytest.mark.parametrize(("marker", "severity"), [("- [ ]", "info"), ("-", "warning")])
def test_a_tick_box_in_a_skill_only_mentions_a_rule(vault, marker, severity):
    step = f"{marker} Do not send invoices before the owner signs them."
    vault.write({**OPENCLAW, "AGENTS.md": "Never send an invoice before the owner signs it."})
    assert (
        vault.write({"skills/till/SKILL.md": skill("till", body=step)}).finding("similar-rule")["severity"] == severity
    )


def test_a_skill_may_name_the_supplier_that_it_works_with(vault):
    ordering = skill("flour", body="- Rye flour supplier: Harewood Mill, Leeds")
    vault.write({**OPENCLAW, "MEMORY.md": "- Harewood Mill in Leeds is the rye flour supplier.\n"})
    assert vault.write({"skills/flour/SKILL.md": ordering}).finding("similar-rule")["severity"] == "info"


def test_a_column_of_things_not_to_do_ends_with_its_table(vault):
    first = "| Do | Don't |\n|---|---|\n| Knead | Rush |\n"
    second = "| Charts | Buttons |\n|---|---|\n| Bars | Hardcode hex colors in components |\n"
    vault.write({**OPENCLAW, "AGENTS.md": f"{first}\n{second}", "SOUL.md": "Never hardcode hex colors in components."})
    assert len(vault.findings("conflicting-rule")) == 1


def test_a_list_of_faults_does_not_contradict_a_column_of_them(vault):
    table = "| Do | Don't |\n|---|---|\n| Fetch together | Sequential awaits for independent queries |\n"
    faults = "## Often found\n\n- Sequential awaits for independent queries (should fetch together)\n"
    assert vault.write({**OPENCLAW, "AGENTS.md": table, "MEMORY.md": faults}).findings("conflicting-rule") == []
