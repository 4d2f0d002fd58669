"""References that no link makes: a name in an index, a `~` path, a folder, a package script, a skill."""

import pytest

from support import skill

MEMORY = ".claude/projects/-home-a-shop/memory"
TOPICS = ("ovens", "mixers", "prices")
PACKAGE = {"package.json": '{"scripts": {"build": "tsc"}}'}


def messages(vault, files):
    return [(one["severity"], one["message"]) for one in vault.write(files).findings("broken-reference")]


@pytest.mark.parametrize(("present", "expected"), [(TOPICS[:2], ["there is no file prices.md"]), (TOPICS[:1], [])])
def test_an_index_row_is_dead_when_most_rows_are_not(vault, present, expected):
    rows = "".join(f"- {name}.md — about {name}\n" for name in TOPICS)
    files = {".claude/settings.json": "{}", f"{MEMORY}/MEMORY.md": rows}
    found = messages(vault, files | {f"{MEMORY}/{name}.md": "A fact." for name in present})
    assert [message for _, message in found] == expected


@pytest.mark.parametrize(
    ("line", "is_dead"),
    [
        ("Test with `npm run verify`.", True),
        ("Build with `npm run build`.", False),
        ("Test with `cd ../api && npm run verify`.", False),
    ],
)
def test_a_package_script(vault, line, is_dead):
    expected = [("warning", "no package.json here has a script “verify”")]
    assert messages(vault, PACKAGE | {"AGENTS.md": line}) == expected * is_dead


@pytest.mark.parametrize(("name", "expected"), [("bake-bread", []), ("send-invoice", ["warning"]), ("pdf", ["info"])])
def test_a_skill(vault, name, expected):
    files = {
        "CLAUDE.md": f"Use the `{name}` skill on Fridays.",
        ".claude/skills/bake-bread/SKILL.md": skill("bake-bread"),
    }
    assert [severity for severity, _ in messages(vault, files)] == expected


def test_a_skill_may_name_skills_that_are_not_here(vault):
    body = "Use the `send-invoice` skill afterwards."
    assert not messages(vault, {"CLAUDE.md": "Hi.", ".claude/skills/bake/SKILL.md": skill("bake", body=body)})


def test_a_folder_whose_parent_was_renamed(vault):
    ((_, message),) = messages(vault, {"CLAUDE.md": "Orders are in `shop/orders/`.", "store/orders/a.md": "One."})
    assert message == "there is no folder shop/orders/; did you mean “store/orders”?"


@pytest.mark.parametrize(("other", "count"), [("ovens", 1), ("mixers", 0)])
def test_another_machines_path_is_judged_once_a_second_one_leads_here(vault, other, count):
    text = f"Ovens: `/home/aki/vault/notes/{other}.md`.\nPrices: `/home/aki/vault/notes/prices.md`.\n"
    assert len(messages(vault, {"CLAUDE.md": text, "notes/ovens.md": "Hot."})) == count


def test_a_start_up_list_whose_folder_was_renamed(vault):
    files = {"CLAUDE.md": "Read these first:\n\n- `system/safety.md`\n", "rules/safety.md": "Never publish."}
    assert messages(vault, files) == [("warning", "there is no file system/safety.md; did you mean “rules/safety.md”?")]


@pytest.mark.parametrize(
    ("line", "is_dead"),
    [
        ("Before a quote, read PRICING.md and follow it.", True),
        ("見積の前に `PRICING.md` を読む。", True),
        ("Before a quote, read `ovens.md`.", False),
        ("Before a change, read the project's README.md.", False),
        ("Read `PRICING.md` if it exists.", False),
        ("Open one topic at a time (e.g. load `PRICING.md`).", False),
        ("2026-03-02: read PRICING.md with the owner.", False),
        ("The client calls it PRICING.md.", False),
    ],
)
def test_an_order_to_read_a_note_that_is_nowhere(vault, line, is_dead):
    assert len(messages(vault, {"CLAUDE.md": line, "notes/ovens.md": "Hot."})) == is_dead
