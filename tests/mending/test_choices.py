"""The choices of `fix --format json`, and taking one by name."""

import shlex

import pytest

from support import OBSIDIAN, RULE, entries, skill, token

HOME = {"SOUL.md": "Be calm.\n", "memories/USER.md": "Hana runs a bakery."}


def problems(vault, *words):
    return vault.report(*words, command="fix")["problems"]


def take(vault, problem, name, *words):
    [command] = [choice["command"] for choice in problem["choices"] if choice["name"] == name]
    return vault.run(*shlex.split(command)[1:], *words)


def names(problem):
    return [choice["name"] for choice in problem["choices"]]


def test_either_copy_can_be_kept(vault):
    vault.write(HOME | {"SOUL.md": f"Be calm.\n\n{RULE}\n", "memories/MEMORY.md": entries("Oven two is hot.", RULE)})
    [problem], before = problems(vault), vault.state()
    assert names(problem) == ["fix", "keep-1", "keep-2", "edit", "allow"]
    assert [place["read_by"] for place in problem["places"]] == [["Hermes in every prompt"]] * 2
    for name, kept in [("keep-1", "SOUL.md"), ("keep-2", "memories/MEMORY.md")]:
        take(vault, problem, name)
        assert [path for path in ("SOUL.md", "memories/MEMORY.md") if RULE in vault.read(path)] == [kept]
        vault.run("fix", "--undo")
        assert vault.state() == before


def test_a_copy_that_is_read_less_often_cannot_be_the_only_one(vault):
    vault.write(HOME | {"memories/MEMORY.md": RULE, "skills/bill/SKILL.md": skill("bill", body=RULE)})
    [problem] = problems(vault)
    assert [one["label"][:25] for one in problem["choices"] if one["name"].startswith("keep")] == [
        "Keep memories/MEMORY.md:1"
    ]


def test_keeping_a_value_writes_it_in_the_other_statement(vault):
    rule = "Keep the title of each article within {} characters."
    vault.write(HOME | {"SOUL.md": rule.format(32), "memories/MEMORY.md": rule.format(40) + " Ask Hana."})
    take(vault, problems(vault)[0], "keep-1")
    assert vault.read("memories/MEMORY.md") == rule.format(32) + " Ask Hana."


def test_a_conflict_copy_can_be_archived(vault):
    vault.write(OBSIDIAN | {"a.md": "One.", "a (conflicted copy 2026-09-20).md": "Two."})
    take(vault, problems(vault)[0], "archive-1")
    assert vault.rules() == []
    assert [path.read_text() for path in (vault / "archive").iterdir()] == ["Two."]


@pytest.mark.parametrize(
    ("name", "words", "expected"),
    [
        ("remove", [], "- Bake rye.\n"),
        ("edit", ["--text", "- See the menu."], "- See the menu.\n- Bake rye.\n"),
        (
            "allow",
            ["--text", "made --> later"],
            "- See [menu](menu.md). <!-- vault-audit: allow broken-reference - made later -->\n- Bake rye.\n",
        ),
    ],
)
def test_a_line_can_be_removed_rewritten_or_allowed(vault, name, words, expected):
    vault.write({"CLAUDE.md": "- See [menu](menu.md).\n- Bake rye.\n"})
    assert take(vault, problems(vault)[0], name, *words).code == 0
    assert (vault.read("CLAUDE.md"), vault.rules()) == (expected, [])


def test_a_finding_in_front_matter_is_allowed_there(vault):
    vault.write(OBSIDIAN | {"episodes/a.md": "---\nexpires_at: never mind\n---\nText.\n"})
    take(vault, problems(vault)[0], "allow", "--text", "a joke")
    assert vault.read("episodes/a.md").startswith("---\nvault-audit-allow: [invalid-expiry] # a joke\n")
    assert vault.rules() == []


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--choose", "edit", "--text", f"Use {token()}"], "holds a secret"),
        (["--choose", "edit"], "needs --text"),
        (["--choose", "allow", "--text", " "], "needs a reason"),
        (["--choose", "remove", "--text", "x"], "takes no --text"),
        (["--choose", "burn"], "it has: remove, edit, allow"),
    ],
)
def test_a_bad_choice_changes_nothing(vault, words, complaint):
    before = vault.write({"CLAUDE.md": "- See [menu](menu.md).\n"}).state()
    code, _, err = vault.run("fix", "--finding", problems(vault)[0]["id"], *words, "--apply")
    assert (code, complaint in err, vault.state()) == (2, True, before)


def test_a_line_with_a_secret_is_neither_quoted_nor_offered_for_editing(vault):
    found = problems(vault.write({"CLAUDE.md": f"- See [menu](menu.md) with {token()}.\n"}))
    assert [(one["rule"], names(one)) for one in found] == [
        ("secret-token", ["fix", "allow"]),
        ("broken-reference", ["allow"]),
    ]
    assert token() not in str(found)


def test_a_step_of_tidy_stands_for_its_findings_and_its_command_names_the_home(vault, home):
    logs = [f"2026-0{month}-11: Fixed the checkout and deployed build {month}41 to staging." for month in (3, 4, 5)]
    home.write({"SOUL.md": "Be calm.", "memories/MEMORY.md": entries(RULE, *logs)})
    [problem] = problems(vault.write(OBSIDIAN | {"a.md": "A note."}), "--home", home.root)
    assert names(problem) == ["move"]
    take(vault, problem, "move")
    assert logs[0] in vault.read(problem["to"])
    assert "problems" not in vault.report("--apply", command="fix")


def test_a_block_that_no_file_has_whole_can_still_be_settled(vault):
    rules = [RULE, "Never publish a price list without the owner.", "Never leave the cash drawer open overnight."]
    rules += ["Always weigh the rye flour on delivery."]
    parts = {"SOUL.md": ("Till", 3), "memories/MEMORY.md": ("Oven", 0), "memories/USER.md": ("Van", 2)}
    files = {
        name: f"## {title}\n\n" + "".join(f"- {rule}\n" for rule in rules if rule != rules[lacking])
        for name, (title, lacking) in parts.items()
    }
    vault.write(files)
    while problems := vault.report("--select=duplicate-rule", command="fix")["problems"]:
        choice = next(one["name"] for one in problems[0]["choices"] if one["name"].startswith(("fix", "keep")))
        assert vault.run("fix", "--finding", problems[0]["id"], "--choose", choice, "--apply").code == 0
    assert ["".join(map(vault.read, files)).count(rule) for rule in rules] == [1, 1, 1, 1]
