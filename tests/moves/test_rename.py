"""`move` with no line."""

import json
import unicodedata

from support import OBSIDIAN, posix_only, skill


def rename(box, *words):
    result = box.run("move", *words, "--apply")
    assert result.code == 0, result.err
    return result


def test_every_kind_of_reference_follows_a_note_and_undo_restores_all(vault, home):
    root = vault.root.as_posix()
    texts = {
        "CLAUDE.md": "@{0}.md\n\nSee `{0}.md`, ./{0}.md and {0}.md#top. Not old/{0}.md or https://a.example/{0}.md\n",
        "notes/a.md": "[[{0}]] ![[{1}#Top]] [x](../{0}.md) `../{0}.md`\n```sh\ncat $OBSIDIAN_VAULT_PATH/{0}.md\n```\n",
        "board.canvas": '{{"nodes": [{{"file": "{0}.md"}}]}}',
        ".obsidian-mobile/bookmarks.json": '{{"items": [{{"path": "{0}.md"}}]}}',
        ".vault-audit.yaml": "always_read: [{0}.md]\nhomes: ['~/.hermes']\n",
        "../user/.hermes/SOUL.md": f"まず {root}/{{0}}.md を読む。Elsewhere it is /Users/ana/vault/{{0}}.md.\n",
    }
    vault.write(OBSIDIAN | {name: text.format("sys/rules", "rules") for name, text in texts.items()})
    before = vault.write({"sys/rules.md": "# Top\n"}).state(), home.state()
    assert "+@law/house.md" in vault.run("move", "sys/rules.md", "--to", "law/house").out
    assert (vault.state(), home.state()) == before
    rename(vault, "sys/rules.md", "--to", "law/house")
    for name, text in texts.items():
        expected = text.replace("old/{0}", "old/sys/rules").replace("example/{0}", "example/sys/rules")
        assert vault.read(name) == expected.format("law/house", "law/house")
    assert vault.run("fix", "--undo").code == 0
    assert (vault.state(), home.state()) == before


def test_a_folder_takes_its_files_and_paths_from_the_home_folder_follow(vault, home):
    notes = "../user/notes"
    bookmarks = f"{notes}/.obsidian/bookmarks.json"
    vault.write({bookmarks: '{"items": [{"type": "folder", "path": "shop"}]}', f"{notes}/shop/img/a.png": b"\0\1"})
    vault.write(
        {
            f"{notes}/shop/state.md": "![](img/a.png) `img/a.png` [[tax]]\n",
            f"{notes}/tax.md": "The shop is in `shop/`.\n",
        }
    )
    home.write({"SOUL.md": "Read ~/notes/shop/state.md, and keep files in ~/notes/shop. Not ~/notes/shopping.\n"})
    rename(vault, f"{notes}/shop", "--to", f"{notes}/store", "--home", home.root)
    assert (
        home.read("SOUL.md") == "Read ~/notes/store/state.md, and keep files in ~/notes/store. Not ~/notes/shopping.\n"
    )
    assert vault.read(f"{notes}/store/state.md") == "![](img/a.png) `img/a.png` [[tax]]\n"
    assert vault.read(f"{notes}/tax.md") == "The shop is in `store/`.\n"
    assert json.loads(vault.read(bookmarks))["items"][0]["path"] == "store"
    assert ((vault / notes / "store/img/a.png").read_bytes(), (vault / notes / "shop").exists()) == (b"\0\1", False)


def test_a_notes_own_imports_follow_it_and_a_space_is_escaped(vault):
    vault.write({"CLAUDE.md": "@docs/a.md\n", "docs/a.md": "@b.md\n", "docs/b.md": "Be brief.\n"})
    rename(vault, "docs/a.md", "--to", "my docs/")
    assert (vault.read("CLAUDE.md"), vault.read("my docs/a.md")) == ("@my\\ docs/a.md\n", "@../docs/b.md\n")


def test_a_path_is_found_however_it_was_saved(vault):
    name = unicodedata.normalize("NFD", "資料/ガイド.md")
    vault.write(OBSIDIAN | {name: "x", "a.md": "\ufeff詳細は資料/ガイド.mdを読む。\r\n`資料\\ガイド.MD`\r\n"})
    rename(vault, "資料/ガイド.md", "--to", "資料/手引き.md")
    assert vault.read("a.md") == "\ufeff詳細は資料/手引き.mdを読む。\r\n`資料\\手引き.md`\r\n"


def test_a_namesake_is_not_mistaken_for_it(vault):
    vault.write(OBSIDIAN | {"todo.md": "", "shop/todo.md": "", "shop/a.md": "See `todo.md`.", "b.md": "See `todo.md`."})
    rename(vault, "todo.md", "--to", "tasks.md")
    assert (vault.read("shop/a.md"), vault.read("b.md")) == ("See `todo.md`.", "See `tasks.md`.")


def test_a_link_to_another_note_is_not_drawn_to_the_new_name(vault):
    vault.write(OBSIDIAN | {"a.md": "[[plan]]", "shop/plan.md": "", "draft.md": ""})
    rename(vault, "draft.md", "--to", "plan.md")
    assert vault.read("a.md") == "[[shop/plan]]"


def test_a_start_up_list_in_a_fence_follows(vault):
    text = "At the start of every session, read:\n\n```\n- [[{}]]\n```\n"
    rename(vault.write(OBSIDIAN | {"CLAUDE.md": text.format("tone"), "tone.md": "Dry."}), "tone", "--to", "voice")
    assert vault.read("CLAUDE.md") == text.format("voice")


def test_a_skill_is_named_after_its_new_folder(vault):
    vault.write({"CLAUDE.md": "Be brief.", ".claude/skills/till/SKILL.md": skill("till")})
    rename(vault, ".claude/skills/till", "--to", ".claude/skills/close-till")
    assert vault.read(".claude/skills/close-till/SKILL.md") == skill("close-till")


@posix_only
def test_a_bad_rename_is_named_and_nothing_is_written(repo):
    repo.commit(OBSIDIAN | {"CLAUDE.md": "Be brief.", "a.md": "A", "d/b.md": "B", "e/c.md": "C", ".gitignore": "out/"})
    (repo / "e/link.md").symlink_to("../d/b.md")
    before = repo.state()
    for words, cause in [
        ("gone.md --to b.md", "gone.md: no such file"),
        ("a.md --to D/B.md", "d/b.md: exists already"),
        ("a.md --to a.md", "the same path"),
        ("a.md --to a.png", "is not a Markdown note"),
        ("e --to e/f", "lies inside it"),
        ("a.md --to .obsidian/", "nothing is written to it"),
        (".obsidian --to settings", "nothing is written to it"),
        ("a.md --to out/", "the next commit would lose it"),
        ("CLAUDE.md --to notes.md", "an agent would stop reading it"),
        ("e --to f", "e/link.md is a symlink"),
        ("d --to f", "would point at nothing"),
        (". --to f", "is or holds a vault"),
    ]:
        code, out, err = repo.run("move", *words.split(), "--apply")
        assert (code, out, cause in err, repo.state()) == (2, "", True, before), err
