"""Imports that look right and never load. Which spellings load is held by the recorded runs."""

import pytest

NEVER_LOADED = [
    ("公開の前に @docs/a.mdを参照。", "docs/a.md", "the text after the name"),
    ("詳細は @a.md。", "a.md", "the text after the name"),
    ("詳細は@a.md を参照", "a.md", "no space before"),
    ("Be brief (@a.md).", "a.md", "no space before"),
    ("@規則.md", "規則.md", "cannot start with"),
    ("@Agent Notes/house style.md", "Agent Notes/house style.md", "as far as the space"),
    ('@"my notes.md"', "my notes.md", "as far as the space"),
]


def loaded(vault, *words):
    return [block["path"] for agent in vault.report(*words, command="budget")["agents"] for block in agent["blocks"]]


@pytest.mark.parametrize(("written", "target", "reason"), NEVER_LOADED)
def test_the_owner_is_told_why_and_the_fix_makes_it_load(vault, written, target, reason):
    vault.write({"CLAUDE.md": f"{written}\n", target: "Tag from main.\n"})
    assert reason in vault.finding()["message"]
    assert loaded(vault) == ["CLAUDE.md"]
    vault.run("fix", "--apply")
    assert vault.read("CLAUDE.md") == f"{written}\n"
    vault.run("fix", "--apply", "--unsafe")
    assert (vault.rules(), loaded(vault)) == ([], ["CLAUDE.md", target])


@pytest.mark.parametrize(
    ("name", "written", "target", "reason"),
    [
        ("CLAUDE.md", "<important>\n@a.md\n</important>", "a.md", "inside HTML"),
        ("CLAUDE.md", "@.cursor/a.mdc", ".cursor/a.mdc", "type of file"),
        ("GEMINI.md", "See @a.md.", "a.md", "the text after the name"),
        ("GEMINI.md", "@my\\ notes.md", "my notes.md", "cannot have a space"),
    ],
)
def test_other_reasons(vault, name, written, target, reason):
    assert reason in vault.write({name: written, target: "Text"}).finding()["message"]


@pytest.mark.parametrize(
    "text",
    [
        "Mail kim@a.md or ask @kim.",
        "Write `@a.md` to import it.",
        "<!-- @a.md -->",
        "The logo is @logo.png",
        "@a.md\n\nAs said (@a.md), be brief.",
    ],
)
def test_what_is_not_meant_as_an_import_or_loads_anyway(vault, text):
    assert vault.write({"CLAUDE.md": text, "a.md": "Text", "logo.png": b"\x89PNG\0"}).rules() == []


def test_a_scoped_rule_has_its_imports_checked(vault):
    rule = "---\npaths: src/**\n---\n@../../90_Archive/old.md\n"
    assert vault.write({".claude/rules/a.md": rule, "src/a.py": "", "90_Archive/old.md": "Old"}).rules() == [
        "archive-leak"
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CLAUDE.md", "AGENTS.md"),
        ("GEMINI.md", "./AGENTS.md"),
        (".claude/skills", "../.agents/skills"),
        (".claude/skills/bake", "../../.agents/skills/bake"),
    ],
)
def test_a_symlink_checked_out_as_text(vault, name, text):
    vault.write({"AGENTS.md": "Be brief.", ".agents/skills/bake/notes.txt": "", name: text})
    assert vault.places("dropped-by-host") == [f"{name}:1"]


def test_a_real_import_of_one_line_is_no_symlink(vault):
    assert vault.write({"CLAUDE.md": "@AGENTS.md", "AGENTS.md": "Be brief."}).rules() == []
