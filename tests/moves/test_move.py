import shlex

import pytest

from support import OBSIDIAN, entries, posix_only, skill, token
from vault_audit.notes.topics import skill_name_for

GUIDE = """# Bakery

Intro line.

## Ovens

The deck oven runs hot.
It has two stones.

- Left stone
  - cracked corner
  - use last
- Right stone

Settings:

```ini
# top heat

top = 240
```

| Loaf | Minutes |
|---|---|
| Rye | 50 |

### Steam

Two bursts.

## Flour

Stone-ground.
"""
STEPS = "Closing the till:\n1. Count the coins\n2. Print the report\n3. Lock the drawer"


def move(box, *words):
    result = box.run("move", *words, "--apply")
    assert result.code == 0, result.err
    return result


@pytest.mark.parametrize(
    ("place", "first", "last"),
    [
        ("5", 5, 28),
        ("26", 26, 28),
        ("8", 7, 8),
        ("10", 10, 12),
        ("15", 15, 21),
        ("20", 17, 21),
        ("24", 23, 25),
        ("7-10", 7, 12),
        ("8-8", 8, 8),
        ("13:3", 13, 13),
    ],
)
def test_a_place_stands_for_the_passage_around_it(vault, place, first, last):
    text = GUIDE.replace("| Rye | 50 |\n\n", "| Rye | 50 |\n") if place in ("5", "26") else GUIDE
    lines = text.split("\n")
    vault.write({"CLAUDE.md": text})
    move(vault, f"CLAUDE.md:{place}", "--to", "notes/moved", "--no-pointer")
    assert "\n".join(lines[first - 1 : last]) in vault.read("notes/moved.md")
    assert vault.read("CLAUDE.md").split() == " ".join(lines[: first - 1] + lines[last:]).split()


def test_a_nested_item_leaves_its_pointer_in_the_list(vault):
    move(vault.write({"CLAUDE.md": GUIDE}), "CLAUDE.md:11", "--to", "docs/stones.md")
    assert "- Left stone\n  - When you need “Ovens”, read `docs/stones.md`.\n  - use last\n" in vault.read("CLAUDE.md")
    assert vault.read("docs/stones.md") == "## Ovens\n\n- cracked corner\n"


def test_a_preview_writes_nothing_and_undo_restores_everything(vault):
    before = vault.write({"CLAUDE.md": GUIDE}).state()
    preview = vault.run("move", "CLAUDE.md:31", "--to", "docs/flour.md")
    assert "-Stone-ground.\n+When you need “Flour”, read `docs/flour.md`." in preview.out
    assert vault.state() == before
    move(vault, "CLAUDE.md:31", "--to", "docs/flour.md")
    assert vault.run("fix", "--undo").code == 0
    assert vault.state() == before


def test_an_entry_becomes_a_listed_skill_behind_a_path_from_the_home(vault, home):
    home.write({"memories/MEMORY.md": entries("The shop opens at six.", STEPS, "Tills are counted in euros.")})
    move(vault, f"{home.root}/memories/MEMORY.md:5", "--to-skill", "close-till")
    pointer = "When you need “Closing the till”, read `~/.hermes/skills/close-till/SKILL.md`."
    assert home.read("memories/MEMORY.md") == entries("The shop opens at six.", pointer, "Tills are counted in euros.")
    assert 'description: "Use when you need “Closing the till”."' in home.read("skills/close-till/SKILL.md")
    assert [item["label"] for item in vault.blocks(home.root)["skills-index"]["items"]] == ["close-till"]
    assert vault.rules(home.root) == []


@pytest.mark.parametrize(
    ("files", "source", "folder"),
    [
        ({}, "CLAUDE.md", ".claude/skills"),
        ({}, "AGENTS.md", ".agents/skills"),
        ({}, "GEMINI.md", ".gemini/skills"),
        ({"IDENTITY.md": "Name: Crumb\n", "SOUL.md": "Be brief.\n"}, "MEMORY.md", "skills"),
    ],
)
def test_a_new_skill_goes_where_its_host_looks(vault, files, source, folder):
    move(vault.write({**files, source: f"# Notes\n\n{STEPS}\n"}), f"{source}:3", "--to-skill", "on")
    assert STEPS in vault.read(f"{folder}/on/SKILL.md")
    assert [item["label"] for item in vault.blocks()["skills-index"]["items"]] == ["on"]
    assert f"`{folder}/on/SKILL.md`" in vault.read(source)


def test_an_existing_skill_is_added_to(vault):
    path = ".claude/skills/till/SKILL.md"
    move(vault.write({"CLAUDE.md": STEPS, path: skill("till", body="Own text.")}), "CLAUDE.md:1", "--to-skill", "till")
    assert vault.read(path) == skill("till", body=f"Own text.\n\n{STEPS}")


def test_each_file_keeps_its_encoding_and_line_ends_and_the_pointer_its_language(vault):
    source = "# 店\n\n## 窯の癖\n\n左の石は割れている。\n\n## 粉\n\n石臼びき。\n".replace("\n", "\r\n")
    vault.write({"CLAUDE.md": source.encode("utf-8-sig"), "資料/窯 メモ.md": "# 窯\r\n前の行".encode("cp932")})
    move(vault, "CLAUDE.md:3", "--to", "資料/窯 メモ.md", "--lang", "en")
    pointer = "「窯の癖」が必要なときは `資料/窯 メモ.md` を読む。"
    assert vault.read("CLAUDE.md") == f"\ufeff# 店\r\n\r\n{pointer}\r\n\r\n## 粉\r\n\r\n石臼びき。\r\n"
    arrived = "# 窯\r\n前の行\r\n\r\n## 窯の癖\r\n\r\n左の石は割れている。\r\n"
    assert (vault / "資料/窯 メモ.md").read_bytes() == arrived.encode("cp932")


def test_a_pointer_loads_nothing(vault):
    vault.write({"CLAUDE.md": "# Shop\n\n## Prices in `@menu.md` and `![[menu]]`\n\nText.\n", "menu.md": "Rye.\n"})
    move(vault, "CLAUDE.md:3", "--to", "docs/old.md")
    assert not {"@", "!"} & set(vault.read("CLAUDE.md"))
    assert vault.report(command="budget")["reading_sets"] == []


def test_links_in_the_moved_text_still_resolve(vault):
    body = (
        "[a](../img/a%20b.png) [b](<./sib one.md>) [c](#stays) [[#Stays]] [d](#goes) [[../img/plan]] [[plan]] "
        '[e](../img/) <img src="../img/a%20b.png"> `[x](code.md)` [f](https://example.com/a.md)'
    )
    files = {"img/a b.png": "", "img/plan.md": "", "notes/sib one.md": ""}
    vault.write({**OBSIDIAN, **files, "notes/a.md": f"## Stays\n\nHere.\n\n## Goes\n\n{body}\n"})
    move(vault, "notes/a.md:5", "--to", "deep/er/b.md")
    assert vault.read("deep/er/b.md") == (
        "## Goes\n\n[a](../../img/a%20b.png) [b](<../../notes/sib one.md>) [c](../../notes/a.md#stays) "
        "[[notes/a#Stays]] [d](#goes) [[img/plan]] [[plan]] "
        '[e](../../img/) <img src="../../img/a%20b.png"> `[x](code.md)` [f](https://example.com/a.md)\n'
    )


def test_links_to_moved_headings_and_blocks_follow_them(vault):
    source = "[[#Oven Notes]] [t](#oven-notes)\n\n## Oven Notes\n\nHot. ^heat\n\n## Flour\n\nFine.\n"
    other = '---\nup: "[[a#Oven Notes]]"\n---\n![[a#^heat]] [[a#Oven Notes|o]] [[a#Flour]] [[a]]\n'
    other += "\n[r]: ../a.md#oven-notes\n"
    vault.write({**OBSIDIAN, "a.md": source, "x/other.md": other, "ref/b.md": "See [[a#Oven Notes]].\n"})
    move(vault, "a.md:3", "--to", "ref/b.md")
    assert vault.read("a.md").startswith("[[ref/b#Oven Notes]] [t](ref/b.md#oven-notes)\n")
    assert vault.read("x/other.md") == other.replace("a#O", "ref/b#O").replace("a#^", "ref/b#^").replace(
        "/a.md", "/ref/b.md"
    )
    assert vault.read("ref/b.md").startswith("See [[#Oven Notes]].\n\n## Oven Notes")


def test_footnotes_and_link_definitions_go_with_their_text(vault):
    source = "Stays.[^both]\n\nGoes.[^1][^both] See [the map][m].\n\n"
    source += "[^1]: Mine,\n    all of it.\n[^both]: Shared.\n\n[m]: map.md\n"
    vault.write({"a.md": source, "map.md": "", "ref/b.md": "Old.[^1]\n\n[^1]: Theirs.\n"})
    move(vault, "a.md:3", "--to", "ref/b.md", "--no-pointer")
    assert vault.read("a.md").rstrip() == "Stays.[^both]\n\n[^both]: Shared."
    assert vault.read("ref/b.md").endswith(
        "[^1]: Theirs.\n\nGoes.[^1-2][^both] See [the map][m].\n\n"
        "[^1-2]: Mine,\n    all of it.\n[^both]: Shared.\n[m]: ../map.md\n"
    )


def test_a_definition_that_the_rest_still_uses_is_kept(vault):
    vault.write({"a.md": "Stays.[^n]\n\n## Goes\n\nText.\n\n[^n]: Note.\n"})
    move(vault, "a.md:3", "--to", "b.md", "--no-pointer")
    assert vault.read("a.md") == "Stays.[^n]\n\n[^n]: Note.\n"


def test_text_does_not_fall_under_the_last_heading_of_a_log(vault):
    vault.write({"a.md": "Sold out by noon.\n", "log.md": "# Log\n\n## 2026-01-05\n\nSnow.\n"})
    move(vault, "a.md:1", "--to", "log.md")
    assert vault.read("log.md").endswith("Snow.\n\n## From a.md\n\nSold out by noon.\n")


def test_text_becomes_an_entry_of_a_memory_file(vault):
    vault.write({"memories/USER.md": "Lives in Ghent.\n", "memories/MEMORY.md": entries("A fact.", "Likes rye.")})
    move(vault, "memories/MEMORY.md:3", "--to", "memories/USER.md", "--no-pointer")
    assert vault.read("memories/USER.md") == entries("Lives in Ghent.", "Likes rye.")
    assert vault.read("memories/MEMORY.md") == "A fact."


def test_a_promoted_point_links_to_its_source(vault):
    vault.write({**OBSIDIAN, "00_Inbox/monday.md": "## 09:10\n\n- Rye needs a longer proof.\n- Rain.\n"})
    move(vault, "00_Inbox/monday.md:3", "--to", "knowledge/rye.md")
    assert vault.read("knowledge/rye.md").endswith("- Rye needs a longer proof.\n\nSource: [[00_Inbox/monday.md]]\n")
    assert "[[knowledge/rye.md]]" in vault.read("00_Inbox/monday.md")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("CLAUDE.md --to-skill b", "give the place as FILE:LINE"),
        ("gone.md:1 --to b.md", "gone.md: no such file"),
        ("CLAUDE.md:0 --to b.md", "no such line"),
        ("CLAUDE.md:99 --to b.md", "it has 12 lines"),
        ("CLAUDE.md:6-4 --to b.md", "ends before it starts"),
        ("CLAUDE.md:2 --to b.md", "is front matter"),
        ("CLAUDE.md:5 --to b.md", "no text on that line"),
        ("data.txt:1 --to b.md", "data.txt: is not a Markdown note"),
        ("CLAUDE.md:4", "name one destination"),
        ("CLAUDE.md:4 --to b.md --to-skill b", "name one destination"),
        ("CLAUDE.md:4 --to claude.md", "in that note already"),
        ("CLAUDE.md:4 --to docs", "docs: is not a Markdown note"),
        ("CLAUDE.md:4 --to b.png", "b.png: is not a Markdown note"),
        ("CLAUDE.md:4 --to data.txt/b.md", "data.txt: is a file"),
        ("CLAUDE.md:4 --to .git/b.md", "nothing is written to it"),
        ("CLAUDE.md:4 --to /no-such-folder/b.md", "lies in no vault"),
        ("CLAUDE.md:4 --to-skill ../up", "lower-case letters"),
        ("CLAUDE.md:4 --to-skill bought", "installed skill"),
        (".claude/skills/bought/SKILL.md:5 --to b.md", "no text is moved out of it"),
        ("CLAUDE.md:6 --to b.md", "holds a secret"),
        ("CLAUDE.md:10 --to b.md", "holds a secret"),
        ("CLAUDE.md:8 --to b.md", "imports @docs/menu.md"),
        ("docs/menu.md:1 --to docs/old.md", "already has “Rye”"),
    ],
)
def test_a_bad_place_or_destination_is_named_and_nothing_is_written(repo, words, cause):
    lines = ["---\na: 1\n---\nPlain.", f"Key: {token()}", "@docs/menu.md", "Noted.[^k]", f"[^k]: {token(1)}\n"]
    files = {
        "CLAUDE.md": "\n\n".join(lines),
        "data.txt": "x",
        "docs/menu.md": "## Rye\n\nDark.\n",
        "docs/old.md": "## Rye\n\nSee [[menu#Rye]].\n",
        "skills-lock.json": '{"skills": {"bought": {}}}',
        ".claude/skills/bought/SKILL.md": skill("bought", body="Theirs."),
    }
    before = repo.write(files).state()
    result = repo.run("move", *words.split(), "--apply")
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert token() not in result.err
    assert repo.state() == before


@posix_only
def test_the_command_in_a_finding_clears_it(vault):
    name = "my $(home)'s"
    vault.write(
        {f"{name}/memories/MEMORY.md": entries("The shop opens at six.", STEPS), f"{name}/SOUL.md": "Be brief."}
    )
    program, *words = shlex.split(vault.finding("misplaced-content", name)["help"].partition("the move: ")[2])
    assert (program, words[1]) == ("vault-audit", f"{name}/memories/MEMORY.md:3")
    assert vault.run(*words, "--apply").code == 0
    assert vault.rules(name) == []


def test_records_moved_one_by_one_share_a_pointer(vault, home):
    logs = [f"2026-0{month}-11: Fixed the checkout and deployed build {month}41 to staging." for month in (3, 4, 5)]
    memory = home.write({"memories/MEMORY.md": entries(*logs)}) / "memories/MEMORY.md"
    for line in (5, 3, 1):
        move(vault.write(OBSIDIAN), f"{memory}:{line}", "--to", "work-log.md")
    pointer = f"When you need the record of past work, read `{(vault / 'work-log.md').as_posix()}`."
    assert home.read("memories/MEMORY.md") == pointer
    assert all(text in vault.read("work-log.md") for text in logs)


def test_a_pointer_longer_than_its_text_is_remarked_on(vault):
    vault.write({"CLAUDE.md": "Ovens are hot.\n\nFlour is dry.\n"})
    assert "gets no shorter" in vault.run("move", "CLAUDE.md:1", "--to", "ovens").err
    assert "gets no shorter" not in vault.run("move", "CLAUDE.md:1", "--to", "ovens", "--no-pointer").err


@pytest.mark.parametrize("destination", ["new/", ".obsidian/ovens.md", ".trash/ovens.md"])
def test_a_folder_or_a_place_that_is_a_programs_is_no_destination(vault, destination):
    before = vault.write({**OBSIDIAN, "guide.md": GUIDE}).state()
    result = vault.run("move", "guide.md:5", "--to", destination, "--apply")
    assert (result.code, destination in result.err, vault.state()) == (2, True, before)


@pytest.mark.parametrize(
    ("topic", "text", "name"),
    [
        ("How to close the till", "", "close-till"),
        ("バックアップの復元方法", "", "backup-restore"),
        ("ＤＢのバックアップ手順", "", "db-backup"),
        ("議事録を共有するとき", "", "minutes-share"),
        ("見積書の送り方", "", "estimate-send"),
        ("リリース前チェック", "", "release-check"),
        ("デプロイ手順", "", "deploy-procedure"),
        ("手順", "手順: 1. 画像を圧縮する", "image-compress"),
    ],
)
def test_a_skill_is_named_in_english_words(topic, text, name):
    assert skill_name_for(topic, text) == name


@pytest.mark.parametrize(
    ("block", "places"),
    [
        ("| a | b |\n|---|---|\n| 1 | 2 |\n\n^prices", ["3", "5-5", "7"]),
        ("item | yen\n--- | ---\nrye | 400\noat | 300", ["3-3", "4-4", "5-5"]),
        ("- rye\n- oat\n\n^grains", ["4", "3-4", "6"]),
        ("First line,\nsecond line. ^both", ["3-3", "4-4"]),
        ("> [!tip] Heat\n> ```sh\n> oven on\n> ```\n> Then wait.", ["3", "5-5", "7-7"]),
        ("$$\na = 1\n\nb = 2\n$$", ["3", "6-6"]),
        ("<details>\n<summary>More</summary>\n\n- rye\n\n</details>", ["3", "6", "8-8"]),
        ("Run `oven\n--on` first.", ["3-3", "4-4"]),
        ("[^n]: First,\nsecond,\n\n    third.", ["3-3", "4-4", "6"]),
        ("1. Heat:\n   ```sh\n   oven on\n   \n   wait\n   ```", ["3-3", "7-7"]),
    ],
)
def test_no_place_cuts_a_block(vault, block, places):
    for place in places:
        vault.write({"a.md": f"Before.\n\n{block}\n\nAfter.\n", "b.md": ""})
        move(vault, f"a.md:{place}", "--to", "b.md", "--no-pointer")
        assert (vault.read("a.md"), vault.read("b.md")) == ("Before.\n\nAfter.\n", f"{block}\n"), place


def test_a_footnote_takes_its_unindented_second_line(vault):
    vault.write({"a.md": "Goes.[^1]\n\nStays.[^2]\n\n[^1]: First,\nsecond.\n[^2]: Other.\n"})
    move(vault, "a.md:1", "--to", "b.md", "--no-pointer")
    assert vault.read("a.md") == "Stays.[^2]\n\n[^2]: Other.\n"
    assert vault.read("b.md").endswith("Goes.[^1]\n\n[^1]: First,\nsecond.\n")


def test_text_is_not_added_to_an_open_code_block(vault):
    before = vault.write({"a.md": "Goes.\n", "b.md": "```sh\nls\n"}).state()
    assert "ends inside a code block" in vault.run("move", "a.md:1", "--to", "b.md", "--apply").err
    assert vault.state() == before


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_new_note_is_no_more_open_than_its_source(vault, mode):
    (vault.write({"CLAUDE.md": GUIDE}) / "CLAUDE.md").chmod(mode)
    move(vault, "CLAUDE.md:5", "--to", "ovens.md")
    assert [(vault / name).stat().st_mode & 0o777 for name in ("CLAUDE.md", "ovens.md")] == [mode, mode]


def test_text_that_git_keeps_does_not_go_to_an_ignored_file(repo):
    repo.commit({"CLAUDE.md": GUIDE, ".gitignore": "build/\n"})
    assert "git ignores it" in repo.run("move", "CLAUDE.md:5", "--to", "build/ovens.md", "--apply").err
    assert repo.read("CLAUDE.md") == GUIDE
