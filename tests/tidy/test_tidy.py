import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copies_support import OPENCLAW
from support import OBSIDIAN, entries, token

RULE = "Never publish a price list without the owner."
STEPS = (
    "Closing the till:\n1. Count the coins into the grey tray\n2. Print the daily report from the register\n"
    "3. Lock the drawer and the side door\n4. Send the totals to the accountant"
)
LOGS = [f"2026-0{month}-11: Fixed the webshop checkout and deployed build {month}41 to staging." for month in (3, 4, 5)]
STATE, WORK_LOG = "20_Projects/webshop/current-state.md", "20_Projects/webshop/work-log.md"


def days(count, extra=""):
    report = "- Orders were steady and the courier came on time. " * 6
    return "".join(f"\n## 2026-11-{day:02}\n\n{report}Day {day}.\n{extra * (day == 2)}" for day in range(1, count + 1))


def table(name, rows=70):
    lines = (
        f"| {name}-{row} | Holds the {name} records of shelf {row}, sorted by their day of delivery |"
        for row in range(rows)
    )
    return "\n".join(["| Name | Meaning |", "|---|---|", *lines])


def tidy(box, *words):
    return box.report(*words, command="tidy")


@pytest.fixture
def shop(vault, home):
    home.write({"memories/MEMORY.md": entries(RULE, LOGS[0], STEPS, *LOGS[1:]), "SOUL.md": "Be brief.\n"})
    config = {".vault-audit.yaml": f"homes: ['{home.root.as_posix()}']\n"}
    return vault.write({**OBSIDIAN, **config, STATE: "# Webshop\n" + days(20), WORK_LOG: "# Log\n"})


def test_each_kind_goes_to_its_tier_and_the_rule_stays(shop, home):
    before = shop.state(), home.state()
    plan = tidy(shop, "--apply")
    assert [(step["kind"], len(step["passages"])) for step in plan["steps"]] == [
        ("history", 17),
        ("procedure", 1),
        ("log", 3),
    ]
    assert home.read("memories/MEMORY.md") == entries(
        RULE,
        f"When you need the record of past work, read `{(shop / WORK_LOG).as_posix()}`.",
        "When you need “Closing the till”, read `~/.hermes/skills/closing-till/SKILL.md`.",
    )
    assert all(text in shop.read(WORK_LOG) for text in [*LOGS, "Day 1.", "Day 17."])
    assert "Day 20." in shop.read(STATE)
    assert "Day 17." not in shop.read(STATE)
    assert shop.findings("size,misplaced-content,stale-memory,broken-reference,invalid-skill") == []
    assert tidy(shop)["steps"] == []
    assert shop.run("fix", "--undo").code == 0
    assert (shop.state(), home.state()) == before


@pytest.mark.parametrize(
    ("language", "freed", "budgets"), [("en", "; frees ", "Budgets"), ("ja", "文字空きます", "整理前")]
)
def test_the_preview_is_a_plan_then_a_diff(shop, language, freed, budgets):
    before, text = shop.state(), shop.run("tidy", "--lang", language).out
    plan = tidy(shop)
    assert all(f"[{step['id']}]" in text and step["destination"] in text for step in plan["steps"])
    assert text.index(freed) < text.index(budgets) < text.index("+++ ")
    assert all(f"{row['before']:,} -> {row['after']:,}" in text for row in plan["budgets"])
    assert shop.state() == before


def test_freed_characters_are_what_the_files_lose(shop, home):
    def size():
        return len(shop.read(STATE)) + len(home.read("memories/MEMORY.md"))

    before = size()
    assert sum(step["freed"] for step in tidy(shop, "--apply")["steps"]) == before - size()


def test_only_takes_the_named_steps(shop, home):
    last, state = tidy(shop)["steps"][1], shop.read(STATE)
    assert "no step can be taken under the id 00" in shop.run("tidy", "--only", f"00,{last['id']}", "--apply").err
    assert STEPS in home.read("memories/MEMORY.md")
    plan = tidy(shop, "--only", last["id"], "--apply")
    assert [step["id"] for step in plan["steps"] if step["status"] != "skipped"] == [last["id"]]
    assert STEPS not in home.read("memories/MEMORY.md")
    assert LOGS[0] in home.read("memories/MEMORY.md")
    assert shop.read(STATE) == state
    assert "not chosen" in plan["remaining"][0]["why"]


def test_a_path_narrows_what_is_moved(shop):
    assert [step["kind"] for step in tidy(shop, STATE)["steps"]] == ["history"]


def test_a_secret_stays_and_the_rest_goes(shop, home):
    secret = f"2026-06-02: Rotated the webshop key to {token()} and redeployed."
    home.append("memories/MEMORY.md", f"\n§\n{secret}")
    result = shop.run("tidy", "--apply")
    assert "holds a secret" in result.out
    assert token() not in result.out + result.err
    assert secret in home.read("memories/MEMORY.md")
    assert LOGS[2] in shop.read(WORK_LOG)


@pytest.mark.parametrize(
    "extra", ["- Do not refund by card.\n", "- [ ] Call the mill\n", "- 本番DBは直接変更しない。\n"]
)
def test_an_old_day_with_a_rule_or_an_open_task_stays(shop, extra):
    tidy(shop.write({STATE: "# Webshop\n" + days(20, extra) + "\n## 2027-01-15\n\nLaunch.\n"}), "--apply")
    assert all(text in shop.read(STATE) for text in (extra, "Launch.", "Day 18."))
    assert "Day 3." in shop.read(WORK_LOG)


def test_a_procedure_that_holds_a_prohibition_stays(shop, home):
    home.write({"memories/MEMORY.md": f"{STEPS}\n5. Never leave cash in the shop"})
    [step] = [step for step in tidy(shop)["steps"] if step["kind"] == "procedure"]
    assert (step["status"], step["refusal"][:15]) == ("refused", "it holds a rule")


@pytest.mark.parametrize("name", ["CLAUDE.md", "AGENTS.md"])
def test_a_reference_section_leaves_whole(vault, name):
    sections = [
        f"# Shop\n\n## Data model\n\n{table('stock', 130)}",
        f"## Glossary\n\n{table('term', 160)}",
        f"## Safety\n\n{table('hazard', 10)}\n\n## Working habits\n\n- Keep commits small.",
        "## Learning\n\nWhen you make a mistake, write it down. " + "The list of lessons grows slowly. " * 30,
    ]
    plan = tidy(vault.write({name: "\n\n".join(sections) + "\n", "docs/style.md": "Plain words.\n"}), "--apply")
    assert [step["destination"] for step in plan["steps"]] == ["docs/glossary.md", "docs/data-model.md"]
    assert all(kept in vault.read(name) for kept in [*sections[2:], "## Data model\n\nWhen you need"])
    assert table("stock", 130) in vault.read("docs/data-model.md")
    assert (plan["remaining"], vault.rules("--select", "size")) == ([], [])


@pytest.mark.parametrize(("title", "count"), [("Guidelines", 1), ("Security", 0)])
def test_reference_under_a_title_for_rules_may_leave_unless_that_is_safety(vault, title, count):
    vault.write({"CLAUDE.md": f"## {title}\n\nTabs.\n\n### API\n\n{table('call', 140)}\n\n## Tone\n\nDry.\n"})
    assert [step["destination"] for step in tidy(vault, "--apply")["steps"]] == [
        "agent-notes/guidelines-api.md"
    ] * count
    assert "Tabs." in vault.read("CLAUDE.md")


@pytest.mark.parametrize(
    "rule",
    [
        "\n- **Tests must reset the queue before each case**",
        "\n- **Chat:** No wide tables! They wrap badly",
        "| safe | Never open it |",
    ],
)
def test_a_section_with_a_rule_in_it_is_not_cut(vault, rule):
    vault.write({"CLAUDE.md": f"## Schema\n\n{table('stock', 140)}\n{rule}\n\n## Tone\n\nDry.\n"})
    assert tidy(vault)["changes"] == []


def test_instructions_behind_labels_are_not_reference(vault):
    habits = "".join(f"- **Channel {number}:** Use bullet lists and short lines there\n" for number in range(200))
    assert tidy(vault.write({"CLAUDE.md": f"## Tools\n\n{habits}\n## Tone\n\nDry.\n"}))["steps"] == []


def test_the_pointer_names_each_subsection(vault):
    names = ["Bakers", "Drivers", "Millers", "Cleaners", "Tasters", "Buyers", "Sellers", "Owners"]
    parts = "\n\n".join(f"### {name}\n\n{table('person', 20)}" for name in names)
    tidy(
        vault.write({"CLAUDE.md": f"## Team catalog\n\n- Main contact: Ana\n\n{parts}\n\n## Tone\n\nDry.\n"}), "--apply"
    )
    assert f"“Team catalog” ({', '.join(names)})" in vault.read("CLAUDE.md")


@pytest.mark.parametrize("others", [LOGS, []])
def test_a_state_whose_day_has_passed_goes_to_the_log(shop, home, others):
    passed = "webshopの納期は8月31日。デザイン確認待ち。"
    home.write({"memories/MEMORY.md": entries(RULE, *others, passed)})
    tidy(shop, "--apply")
    assert passed in shop.read(WORK_LOG)
    assert passed not in shop.read(STATE)


def test_a_log_pointer_names_the_section_that_left(shop, home):
    home.write({"memories/MEMORY.md": entries(RULE, "## Releases\n" + "\n".join(f"- {line}" for line in LOGS))})
    tidy(shop, "--apply")
    assert "the record of past work (Releases), read" in home.read("memories/MEMORY.md")


def test_history_is_one_step_however_few_days_can_stay(shop):
    long_days = days(6).replace("came on time. ", "came on time. " + "The van was full again. " * 17)
    plan = tidy(shop.write({STATE: "# Webshop\n" + long_days}), STATE, "--apply")
    assert [(step["kind"], len(step["passages"])) for step in plan["steps"]] == [("history", 5)]
    assert plan["remaining"] == []


@pytest.mark.parametrize(
    ("name", "title", "count"), [("notes", "Shop", 1), ("lessons", "Shop", 0), ("notes", "Gotchas", 0)]
)
def test_dated_lessons_are_not_history(vault, name, title, count):
    lines = "".join(f"- 2026-10-{day:02} {'The till rounds to whole yen. ' * 8}\n" for day in range(1, 29))
    vault.write(
        {"CLAUDE.md": f"At the start of every session, read `{name}.md`.\n", f"{name}.md": f"## {title}\n{lines}"}
    )
    assert len(tidy(vault)["steps"]) == count


def test_a_full_memory_gives_up_copies_then_logs_then_what_one_task_needs(vault, home):
    rules = [f"Never stack {'rye and spelt, ' * 10}on shelf {number}." for number in range(9)]
    mill = f"Mill portal: orders go through `mill.sh --bulk`, which lists {'wheat and barley, ' * 16}and malt."
    home.write(
        {"SOUL.md": RULE, "memories/MEMORY.md": entries(mill, *rules, LOGS[0], RULE, *LOGS[1:], "Ask twice. " * 30)}
    )
    plan = tidy(vault, home.root, "--apply")
    assert sorted(step["kind"] for step in plan["steps"]) == ["copy", "log", "one-task"]
    assert all(rule in home.read("memories/MEMORY.md") for rule in rules)
    assert mill in home.read("agent-notes/mill-portal.md")


def test_short_entries_share_one_note_and_one_pointer(vault, home):
    rules = [f"Never stack {'rye and spelt, ' * 12}on shelf {number}." for number in range(9)]
    short = [f"{name}: its settings are in `/srv/{name}/config/main.toml`." for name in ("Till", "Oven", "Mixer")]
    home.write({"memories/MEMORY.md": entries(*rules, *short)})
    [step] = tidy(vault, home.root, "--apply")["steps"]
    assert step["pointer"] == "When you need details (Till, Oven, Mixer), read `~/.hermes/agent-notes/details.md`."


def test_a_memory_of_rules_is_explained_by_its_largest_entries(vault, home):
    rules = [f"Never stack {'rye and spelt, ' * 12}on shelf {number}." for number in range(9)]
    home.write({"memories/MEMORY.md": entries(*rules, f"Never buy {'wheat and barley, ' * 14}or malt.")})
    [remainder] = tidy(vault, home.root)["remaining"]
    assert remainder["rule"] == "memory-near-limit"
    assert "Largest: “Never buy wheat and barley, wheat and barley, whea…” (270)" in remainder["why"]


def test_a_small_section_is_not_named_as_the_weight_of_an_untitled_text(vault):
    vault.write({"CLAUDE.md": "The oven is hot. " * 700 + "\n\n## Note\n\nShort.\n"})
    assert vault.finding("oversized-file")["related"] == []
    assert "Largest" not in tidy(vault)["remaining"][0]["why"]


def test_it_stops_once_the_budget_is_met(vault):
    vault.write({"CLAUDE.md": f"## Schema\n\n{table('stock', 90)}\n\n## Glossary\n\n{table('term', 60)}\n"})
    assert [step["section"] for step in tidy(vault)["steps"]] == ["## Schema"]


def test_what_remains_is_explained(vault):
    soul = f"## Glossary\n\n{table('word', 140)}\n\n## Tone\n\nDry.\n"
    [remainder] = tidy(vault.write({"SOUL.md": soul, "memories/MEMORY.md": RULE}), "--apply")["remaining"]
    assert "stance" in remainder["why"]
    assert "“Glossary”" in remainder["why"]
    assert vault.read("SOUL.md") == soul
    assert "vault-audit move SOUL.md:1 --to agent-notes/soul-details.md" in vault.finding("oversized-file")["help"]


def test_an_ignored_file_is_not_moved_into_the_repository(repo):
    text = f"## Schema\n\n{table('stock', 140)}\n\n## Tone\n\nDry.\n"
    [step] = tidy(repo.write({".gitignore": "CLAUDE.local.md\n", "CLAUDE.local.md": text}))["steps"]
    assert "git ignores this file" in step["refusal"]


def test_memory_goes_where_its_host_searches(vault):
    vault.write(
        {
            "IDENTITY.md": "Name: Crumb\n",
            "SOUL.md": "Be brief.\n",
            "MEMORY.md": "# Memory\n\n" + days(8),
        }
    )
    assert {step["destination"] for step in tidy(vault)["steps"]} == {"memory/work-log.md"}


def test_an_index_of_memories_links_to_its_new_topic_file(vault):
    folder = ".claude/projects/shop/memory"
    hosts = "".join(f"- shelf{number} is in aisle {number}\n" for number in range(220))
    vault.write(
        {".claude/CLAUDE.md": "Be brief.\n", f"{folder}/MEMORY.md": f"## Tone\n\nDry.\n\n## Shelf layout\n\n{hosts}"}
    )
    tidy(vault, ".claude", "--apply")
    assert "read [shelf-layout.md](shelf-layout.md)." in vault.read(f"{folder}/MEMORY.md")
    assert vault.rules(".claude") == []


def test_size_findings_and_the_budget_name_the_weight_and_the_command(shop, home):
    command = f"vault-audit tidy . --home {home.root.as_posix()}"
    finding, budget = shop.finding("always-read-over-budget"), shop.run("budget").out
    assert finding["help"].endswith(command)
    assert "2026-11-10" in finding["related"][0]["message"]
    assert budget.rstrip().endswith(command)
    assert "2026-11-10 (:" in budget


_MEMORIES = [
    RULE,
    STEPS,
    *LOGS,
    f"2026-06-02: Rotated the key to {token()} and redeployed.",
    "入稿手順:\n1. 原稿を校正して誤字を直す\n2. 画像を圧縮して差し替える\n"
    "3. 下書きとして保存する\n4. 担当者へ確認を依頼する",
    "2026-07-03 通販の注文フォームを修正してデプロイした。注文番号は1002で、確認メールも送信した。",
    "Links: https://example.com/flour/prices https://example.com/mills/north https://example.org/ovens/manuals/deck",
    "Currently debugging the webshop login test; waiting for the fix to be merged.",
    "## Habits\n- Weigh in grams.\n- Label each jar.",
]
_SECTIONS = [
    f"## Schema\n\n{table('stock', 9)}\n| safe | Never open it |",
    "## Architecture\n"
    + "The till talks to [the shelf](docs/shelf.md) over a queue.[^q] " * 12
    + "\n\n[^q]: In memory.",
    "## Setup\n\n" + STEPS + "\n\n```sh\n# not a heading\nmake till\n```\n### 用語\n" + "- 棚は倉庫の区画のこと\n" * 20,
    f"## Rules\n\n- {RULE}",
    "## 2026-02-03\n" + "The oven was repaired. " * 20,
    "## 2026-04-03\n" + "The mixer was replaced. " * 20,
]


@settings(max_examples=15)
@given(
    memories=st.lists(st.sampled_from(_MEMORIES), unique=True, min_size=2),
    sections=st.lists(st.sampled_from(_SECTIONS), unique=True, min_size=2),
    count=st.sampled_from([1, 14, 20]),
    line_end=st.sampled_from(["\n", "\r\n"]),
    bom=st.sampled_from(["", "\ufeff"]),
    project=st.sampled_from(["webshop", "通販 サイト"]),
    instructions=st.sampled_from(["CLAUDE.md", "AGENTS.md"]),
)
def test_no_line_is_lost_no_error_appears_and_undo_is_exact(
    vault, memories, sections, count, line_end, bom, project, instructions
):
    def lines():
        texts = (path.read_text("utf-8-sig") for path in vault.root.rglob("*.md"))
        # A relative link is the one thing that is rewritten.
        return Counter(
            line.replace("../", "").replace("docs/", "")
            for text in texts
            for line in text.split("\n")
            if line.strip(" §")
        )

    def errors():
        return Counter(one["rule"] for one in vault.findings() if one["severity"] == "error")

    for child in vault.root.iterdir():
        shutil.rmtree(child) if child.is_dir() else child.unlink()
    notes = {instructions: bom + "\n\n".join(sections), f"20_Projects/{project}/current-state.md": bom + days(count)}
    notes["agent/memories/MEMORY.md"] = entries(*memories)
    vault.write({name: text.replace("\n", line_end) for name, text in notes.items()})
    vault.write(
        {**OBSIDIAN, "docs/shelf.md": "Oak.\n", ".vault-audit.yaml": "rules:\n  oversized-file: {limit: 900}\n"}
    )
    state, old_lines, old_errors = vault.state(), lines(), errors()
    changed = tidy(vault, "--apply")["changed"]
    assert not old_lines - lines()
    assert not errors() - old_errors
    assert (RULE in vault.read("agent/memories/MEMORY.md")) == (RULE in memories)
    assert tidy(vault)["changes"] == []
    assert not changed or vault.run("fix", "--undo").code == 0
    assert vault.state() == state


def test_notes_do_not_go_to_an_ignored_folder(repo):
    repo.commit(
        {
            ".gitignore": "docs/\n",
            "docs/index.html": "",
            "CLAUDE.md": f"## Schema\n\n{table('stock', 140)}\n\n## Tone\n\nDry.\n",
        }
    )
    assert [step["destination"] for step in tidy(repo)["steps"]] == ["agent-notes/schema.md"]


def moved(vault, files):
    return [
        (step["kind"], step["section"]) for step in tidy(vault.write(files))["steps"] if step["status"] == "planned"
    ]


@pytest.mark.parametrize(
    ("title", "moves"),
    [("Glossary", True), ("Repairs (when the till breaks)", True), ("Shelves", False), ("Folder layout", False)],
)
def test_instructions_keep_their_maps_and_tables(vault, title, moves):
    text = f"## {title}\n\n{table('shelf', 150)}\n\n## Tone\n\nDry.\n"
    assert moved(vault, {"CLAUDE.md": text}) == [("reference", f"## {title}")] * moves


@pytest.mark.parametrize(("parent", "moves"), [("Till", True), ("Till v2 (2026-03-01)", False)])
def test_a_subsection_does_not_leave_its_date_behind(vault, parent, moves):
    body = "The till came from the old shop. " * 400
    text = f"## {parent}\n\nNever void a sale.\n\n### Background\n\n{body}\n\n## Tone\n\nDry.\n"
    assert moved(vault, OPENCLAW | {"MEMORY.md": text}) == [("reference", "### Background")] * moves


def test_facts_under_the_day_they_were_set_are_no_history(vault):
    text = "".join(f"## Oven {n} (set 2026-03-0{n})\n\n{'It bakes rye at dawn. ' * 110}\n\n" for n in range(1, 7))
    assert moved(vault, OPENCLAW | {"MEMORY.md": text}) == []


@pytest.mark.parametrize(("month", "stays"), [("03", False), ("11", True)])
def test_a_list_that_has_ended_moves_whole(vault, month, stays):
    items = "".join(f"- 2026-{month}-{day:02}: mended the mixer and ordered belt {day}.\n" for day in range(1, 29))
    tidy(vault.write(OPENCLAW | {"MEMORY.md": f"## Log\n\n{items}\n## Tone\n\nDry.\n"}), "--apply")
    assert ("belt 1." in vault.read("MEMORY.md"), "belt 28." in vault.read("MEMORY.md")) == (False, stays)


def test_an_index_of_dated_notes_is_no_log(vault):
    names = [f"2026-03-{day:02}" for day in range(1, 21)]
    index = "".join(f"- [{name}.md](memory/{name}.md) - {name}\n" for name in names)
    files = OPENCLAW | {f"memory/{name}.md": "Rye." for name in names} | {"MEMORY.md": f"## Files\n\n{index}"}
    assert moved(vault, files) == []


@pytest.mark.parametrize(("title", "moves"), [("Till", True), ("Till rebuilt (2026-03-01)", False)])
def test_steps_in_the_report_of_a_day_make_no_skill(vault, title, moves):
    steps = "".join(
        f"{number}. Count the coins of tray {number} and write the sum in the book\n" for number in range(1, 9)
    )
    text = f"## {title}\n\nThe till is grey.\n\n### How to close the till\n\n{steps}\n### Cost\n\nLow.\n"
    assert moved(vault, OPENCLAW | {"MEMORY.md": text}) == [("procedure", None)] * moves


@pytest.mark.parametrize(("title", "moves"), [("Glossary", True), ("Glossary (2026-03-01)", False)])
def test_what_held_on_a_day_is_not_added_to_a_living_note(vault, title, moves):
    text = f"## {title}\n\n{'The till came from the old shop. ' * 400}\n\n## Tone\n\nDry.\n"
    files = OPENCLAW | {"MEMORY.md": text, "memory/glossary.md": "# Glossary\n\nRye is a grain.\n"}
    assert moved(vault, files) == [("reference", f"## {title}")] * moves
