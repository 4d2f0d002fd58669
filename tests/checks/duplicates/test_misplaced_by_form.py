"""Logs, finished items, long procedures and tables in always-read text. Today is 2026-12-25."""

import pytest

from support import skill

READS = {"CLAUDE.md": "At the start of every session, read `notes.md`."}
OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
FILLER = " shelf" * 30
OVER_BUDGET = {".vault-audit.yaml": "rules:\n  oversized-file: {limit: 500}\n"}


def lines(form, count=3, filler=FILLER):
    return "".join(form.format(number) + filler + "\n" for number in range(1, count + 1))


def found(vault):
    return [(one["severity"], one["line"], one["end_line"]) for one in vault.findings("misplaced-content")]


@pytest.mark.parametrize("files", [{"CLAUDE.md": None}, READS | {"notes.md": None}, OPENCLAW | {"HEARTBEAT.md": None}])
def test_a_run_of_dated_entries_is_one_log_in_any_file_that_is_always_read(vault, files):
    text = "Quote prices with tax.\n\n" + lines("- 2026-03-0{}: Lieferung")
    assert found(vault.write({name: content or text for name, content in files.items()})) == [("warning", 3, 5)]


@pytest.mark.parametrize(
    ("text", "is_log"),
    [
        (lines("- 3月{}日 棚卸し"), True),
        (lines("2026-03-0{} | DEPLOY |"), True),
        (lines("- [March {}, 2026] rye"), True),
        ("| Day | Work |\n|---|---|\n" + lines("| 2026-03-0{} |"), True),
        (lines("## 2026-03-0{}\n\nRye"), True),
        (lines("- **Oven** (2026-03-0{}):", 5), True),
        (lines("- **Oven** (2026-03-0{}):", 4), False),
        ("## Changelog\n\n" + lines("- **Oven** (2026-03-0{}):"), True),
        (lines("- 2026-03-0{}: rye", 2, FILLER * 2), False),
        (lines("- 2026-03-0{}: rye", filler=" shelf" * 20), False),
        (lines("- 2026-12-10: rye {}"), True),
        (lines("- 2026-12-11: rye {}"), False),
        (lines("- 2027-03-0{}: rye"), False),
        (lines("- 2019-03-0{}: rye"), False),
        (lines("- 3月{}日 誕生日"), False),
        (lines("- Rye{}" + FILLER + " (added 2026-03-01)", 6), False),
        (lines("## Oven {} (2026-03-01)\n\nRye"), False),
        ("## Upcoming\n\n" + lines("- March {}: fair"), False),
    ],
)
def test_what_makes_a_log(vault, text, is_log):
    assert [severity for severity, *_ in found(vault.write({"CLAUDE.md": text}))] == ["warning"] * is_log


@pytest.mark.parametrize("text", ["## Lessons\n\n" + lines("- 2026-03-0{}: rye"), lines("- 2026-03-0{}: never rush")])
def test_dated_lessons_and_rules_are_info(vault, text):
    assert vault.write({"CLAUDE.md": text}).finding("misplaced-content")["severity"] == "info"


def test_a_rule_between_entries_is_no_part_of_the_log(vault):
    text = lines("- 2026-03-0{}: rye") + "- Quote prices with tax.\n" + lines("- 2026-04-0{}: oat", 1)
    finding = vault.write({"CLAUDE.md": text}).finding("misplaced-content")
    assert [(place["line"], place["end_line"]) for place in (finding, *finding["related"])] == [(1, 3), (5, 5)]


@pytest.mark.parametrize(("days", "count"), [(3, 0), (4, 1)])
def test_a_hand_over_keeps_its_last_days(vault, days, count):
    assert len(found(vault.write(READS | {"notes.md": lines("## 2026-03-0{}\n\nRye", days)}))) == count


@pytest.mark.parametrize(
    ("section", "count"),
    [
        (f"## Oven check (2026-03-01 09:30)\n\n{FILLER * 3}", 1),
        ("## Oven (2026-03-01)\n\n" + lines("- ✅ {}"), 1),
        ("## Oven (2026-03-01)\n\n" + lines("- Rack {}"), 0),
    ],
)
def test_in_memory_a_timed_or_ticked_off_section_is_a_record(vault, section, count):
    assert len(found(vault.write(OPENCLAW | {"MEMORY.md": section}))) == count


def test_a_note_that_is_read_on_demand_may_be_a_log(vault):
    log = lines("- 2026-03-0{}: rye")
    assert (
        found(vault.write({"CLAUDE.md": "Hi", "log.md": log, ".claude/skills/a/SKILL.md": skill("a", body=log)})) == []
    )


@pytest.mark.parametrize(
    ("text", "is_closed"),
    [
        (lines("- [x] Order {}"), True),
        (lines("- [x] Order {}", 2, FILLER * 2), False),
        (lines("- [ ] Order {}"), False),
        (lines("- ~~Order {}~~"), True),
        (lines("- ✅ Done: order {}"), True),
        (lines("- ✅ Use rack {}"), False),
        ("| State | Task |\n|---|---|\n" + lines("| 完了 | {}"), True),
        ("| State | Task |\n|---|---|\n" + lines("| Fixed prices | {}"), False),
        ("## Completed\n\n" + lines("- Order {}"), True),
        ("## Definition of done\n\n" + lines("- Check {}"), False),
        (lines("- [x] Order {} on 2026-12-24"), False),
    ],
)
def test_what_makes_finished_items(vault, text, is_closed):
    findings = vault.write({"CLAUDE.md": text}).findings("misplaced-content")
    assert ["finished items" in finding["message"] for finding in findings] == [True] * is_closed


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("## Release procedure\n\n" + lines("{}. Label", 5), 1),
        ("## Release procedure\n\n" + lines("{}. Label", 4), 0),
        ("## Release procedure\n\n" + lines("{}. Label", 5, " shelf" * 17), 0),
        ("## `/close` command\n\n" + lines("{}. Label", 5), 1),
        ("## Till\n\nWhen the user says close:\n\n" + lines("{}. Label", 5), 1),
        ("## Deploying\n\n```sh\n" + lines("copy {}", 12) + "```\n", 1),
        ("## Deploying\n\n```sh\n" + lines("copy {}", 11) + "```\n", 0),
        ("## What matters\n\n" + lines("{}. Label", 5), 0),
        ("## Start-up workflow\n\n" + lines("{}. Label", 5), 0),
        ("## Query workflow\n\n" + lines("{0}. Read `{0}.md`", 5), 0),
        ("| Code | Name |\n|---|---|\n" + lines("| {} |", 25), 1),
        ("| Code | Name |\n|---|---|\n" + lines("| {} |", 24), 0),
        ("| Note | For |\n|---|---|\n" + lines("| `{}.md` |", 25), 0),
        ("```json\n" + lines("{}", 40) + "```\n", 1),
        ("```json\n" + lines("{}", 39) + "```\n", 0),
    ],
)
def test_what_makes_a_long_block(vault, text, count):
    assert len(found(vault.write({"CLAUDE.md": text} | OVER_BUDGET))) == count


@pytest.mark.parametrize(("rest", "severity"), [(0, "info"), (10_000, "warning"), (13_000, "info")])
def test_a_procedure_is_a_warning_if_moving_it_helps_a_file_over_its_budget(vault, rest, severity):
    text = "## Release procedure\n\n" + lines("{}. Label", 5) + "\n## Rest\n\n" + "x" * rest
    assert found(vault.write({"CLAUDE.md": text})) == [(severity, 1, 7)]


def test_a_files_procedures_are_one_finding_that_names_the_largest(vault):
    text = "## Release procedure\n\n" + lines("{}. Label", 5) + "\n## Refund procedure\n\n" + lines("{}. Label", 6)
    finding = vault.write({"CLAUDE.md": text} | OVER_BUDGET).finding("misplaced-content")
    assert [place["line"] for place in (finding, *finding["related"])] == [9, 1]
    assert "move CLAUDE.md:9 " in finding["help"]
