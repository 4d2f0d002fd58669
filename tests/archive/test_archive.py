"""`archive`."""

import pytest

from support import OBSIDIAN, skill

SHOP, ACTIVE = "20_Projects/shop", "10_System/active-projects.md"
VAULT = OBSIDIAN | {"90_Archive/old.md": "Old.\n", "tone.md": "Be dry.\n", "till.md": "Count twice.\n"}


def archive(box, *words):
    result = box.run("archive", *words, "--apply")
    assert result.code == 0, result.err
    return result


def test_a_project_leaves_every_list_and_its_links_follow(vault, home):
    home.write({"memories/MEMORY.md": "A fact."})
    home.write({"SOUL.md": f"Read these first:\n- {vault / ACTIVE}\n- {vault / SHOP}/current-state.md\n"})
    vault.write(
        VAULT
        | {
            ".vault-audit.yaml": "homes: ['~/.hermes']\n",
            ACTIVE: f"- [[{SHOP}/index|Shop]]: the till\n  - due in May\n- blog\n\n"
            "| Name | State |\n|---|---|\n| shop | open |\n",
            f"{SHOP}/index.md": "[[current-state]] [tone](../../tone.md)\n",
            f"{SHOP}/current-state.md": "Open.\n",
            "diary.md": f"We began [[{SHOP}/index]] today.\n",
        }
    )
    before = vault.state(), home.state()
    assert f"+++ 90_Archive/{SHOP}/index.md" in vault.run("archive", SHOP).out
    assert (vault.state(), home.state()) == before
    archive(vault, SHOP)
    assert vault.read(ACTIVE) == "- blog\n\n| Name | State |\n|---|---|\n"
    assert home.read("SOUL.md") == f"Read these first:\n- {vault / ACTIVE}\n"
    assert vault.read("diary.md") == f"We began [[90_Archive/{SHOP}/index]] today.\n"
    assert vault.read(f"90_Archive/{SHOP}/index.md") == "[[current-state]] [tone](../../../tone.md)\n"
    assert (vault.findings("archive,broken-reference"), (vault / SHOP).exists()) == ([], False)
    assert vault.run("fix", "--undo").code == 0
    assert (vault.state(), home.state()) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@tone.md\n@till.md\n", "@tone.md\n"),
        ("Be brief.\n\n![[till]]\n", "Be brief.\n\n"),
        ("Always read `till.md` and `tone.md` first.\n", "Always read `tone.md` first.\n"),
        ("最初に [[tone]]、[[till]] を読む。\n", "最初に [[tone]] を読む。\n"),
        ("## At start-up\n1. Read `tone.md`\n2. Read `till.md` - the cash\n", "## At start-up\n1. Read `tone.md`\n"),
        ("- Cash: [the till](till.md)\n- Be brief.\n", "- Be brief.\n"),
        ("The cash is in @till.md now.\n", "The cash is in 90_Archive/till.md now.\n"),
        ("- `till.md`: never open the drawer.\n", "- `90_Archive/till.md`: never open the drawer.\n"),
        ("- Lock up at six, as in `till.md`.\n", "- Lock up at six, as in `90_Archive/till.md`.\n"),
    ],
)
def test_a_listing_goes_and_a_rule_stays(vault, before, after):
    archive(vault.write(VAULT | {"CLAUDE.md": before}), "till.md")
    assert vault.read("CLAUDE.md") == after


def test_a_line_that_still_sends_the_agent_there_is_named(vault):
    err = archive(vault.write(VAULT | {"CLAUDE.md": "For refunds, follow [[till]].\n"}), "till.md").err
    assert "archive-leak reports CLAUDE.md:1" in err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[till.md, 'tone.md']", "['tone.md']"),
        ("\n  - till.md\n  - tone.md # kept", "\n  - tone.md # kept"),
        ("\n  - till.md", "[]"),
    ],
)
def test_it_leaves_the_configured_start_up_notes(vault, before, after):
    archive(vault.write(VAULT | {".vault-audit.yaml": f"always_read: {before}\n"}), "till.md")
    assert vault.read(".vault-audit.yaml") == f"always_read: {after}\n"


def test_a_skill_goes_where_its_host_restores_it_from(vault, home):
    files = {
        "skills/shop/till/SKILL.md": skill("till"),
        "skills/shop/till/scripts/a.sh": "ls",
        "skills/oven/SKILL.md": skill("oven"),
    }
    home.write(files | {"SOUL.md": "Skills:\n- `till`: the cash\n- `oven`: the heat\n"})
    archive(vault, home / "skills/shop/till/SKILL.md")
    assert (home.read("skills/.archive/till/scripts/a.sh"), home.read("SOUL.md")) == (
        "ls",
        "Skills:\n- `oven`: the heat\n",
    )
    assert [item["label"] for item in vault.blocks(home.root)["skills-index"]["items"]] == ["oven"]
    archive(vault, home.write(files) / "skills/shop/till")
    assert home.read("skills/.archive/till-20261225235959/SKILL.md") == skill("till")


@pytest.mark.parametrize(("folder", "made"), [("10_System", "90_Archive"), ("notes", "archive")])
def test_a_missing_archive_is_made_in_the_style_of_the_vault(vault, folder, made):
    archive(vault.write(OBSIDIAN | {f"{folder}/a.md": "A", f"{folder}/b.md": "B"}), f"{folder}/a.md", f"{folder}/b.md")
    assert [vault.read(f"{made}/{folder}/{name}.md") for name in "ab"] == ["A", "B"]


def test_what_cannot_be_archived_is_named_and_nothing_is_written(vault):
    files = {
        "CLAUDE.md": "@hub.md\n",
        "hub.md": "@tone.md\n",
        "90_Archive/till.md": "",
        "bot/memories/MEMORY.md": "A fact.",
        "bot/SOUL.md": "Calm.",
    }
    before = vault.write(VAULT | files).state()
    for path, cause in [
        ("gone.md", "no such file"),
        ("90_Archive/old.md", "in an archive already"),
        ("till.md", "exists already"),
        ("hub.md", "tone.md: an agent reads it only through"),
        ("bot/memories", "soul, memory or user file"),
        (".", "is or holds a vault"),
    ]:
        code, out, err = vault.run("archive", path, "--apply")
        assert (code, out, cause in err, vault.state()) == (2, "", True, before), err
