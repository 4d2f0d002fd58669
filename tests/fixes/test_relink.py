"""Archiving breaks no link: each is rewritten, or its note stays and the run says why."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import EXPIRED, OBSIDIAN, posix_only

NOTES = ("episodes/a.md", "episodes/it's.md", "episodes/メモ 1.md", "episodes/q&a.md")
VAULT = OBSIDIAN | {"90_Archive/.gitkeep": "", "knowledge/k.md": "Kept"} | dict.fromkeys(NOTES, EXPIRED)
# `@` stands where the archive's name comes to be, and `^` where it does percent-encoded.
FORMS = {
    "canvas text": (
        "n/b.canvas",
        '{"nodes":[{"text":"\\"See\\"\\n![[@episodes/a]] [[@episodes/it\'s]]"}]}',
    ),
    "canvas Markdown link": ("n/b.canvas", '{"nodes":[{"text":"[a](../@episodes/a.md) `[[episodes/a]]`"}]}'),
    "canvas link node": ("b.canvas", '{"nodes":[{"url":"obsidian://open?file=^episodes%2Fa"}]}'),
    "bookmark": (".obsidian/bookmarks.json", '{"items":[{"type":"file","path":"@episodes/メモ 1.md"}]}'),
    "base": ("n/b.base", 'filters:\n  and:\n    - file.hasLink("@episodes/a")\n    - file.inFolder("episodes/a")\n'),
    "quoted base": ("b.base", "filters: 'file.path == \"@episodes/it''s.md\"'\n"),
    "escaped base": ("b.base", 'filters: "file.hasLink(\\"@episodes/a\\")"\n'),
    "base in a note": ("b.md", '```base\nfilters: file.hasLink("@episodes/a")\n```\n'),
    "dataview": ("b.md", "```dataview\nLIST FROM [[@episodes/a]]\n```\n```text\n[[episodes/a]]\n```\n"),
    "read twice": ("b.md", "x ~~~dataview\n[[@episodes/a]] ~~~"),
    "single quotes": ("b.md", "---\n題: あ\nup: '[[@episodes/it''s]]'\n---\n[[@episodes/it's]]"),
    "flow list": ("b.md", "---\nup: [\"[[@episodes/a|A]]\", '[[@episodes/it''s]]']\nto: [[@episodes/a]]\n---\n"),
    "broken front matter": ("b.md", '---\nup: "[[@episodes/a]]"\n  : [\n---\n'),
    "href": ("n/b.md", "<a href=\"@episodes/a.md#top\">x</a> <img alt='x' src='../@episodes/a.md'>"),
    "HTML file": ("b.html", "<A HREF=@episodes/a.md>x</A> <a href='https://example.com/episodes/a.md'>"),
    "URI": ("b.md", "[x](obsidian://open?vault=vault&file=^episodes%2Fa%23Part)"),
    "URI in Japanese": ("b.md", "obsidian://open?file=^episodes%2F%E3%83%A1%E3%83%A2%201&vault=vault."),
    "short URI": ("b.md", "<obsidian://vault/vault/@episodes/a>"),
    "URI by path": ("b.md", "obsidian://open?path=ROOT/@episodes/a.md"),
    "URI by name": ("b.md", "obsidian://open?file=a"),
}


def archive(vault, *words):
    result = vault.run("fix", "--apply", *words)
    assert result.code == 0, result.err
    return result.err


@pytest.mark.parametrize(("name", "text"), FORMS.values(), ids=FORMS)
def test_the_link_follows_the_note(vault, name, text):
    text = text.replace("ROOT", vault.root.as_posix())
    before = vault.write(VAULT | {name: text.replace("@", "").replace("^", "")}).state()
    archive(vault)
    assert all((vault / "90_Archive" / note).exists() for note in NOTES)
    assert vault.read(name) == text.replace("@", "90_Archive/").replace("^", "90_Archive%2F")
    vault.run("fix", "--undo")
    assert vault.state() == before


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("b.md", '<a href="episodes/q&amp;a.md">', '<a href="90_Archive/episodes/q%26a.md">'),
        ("b.md", '---\nup: "[[episodes/\\u30e1\\u30e2 1]]"\n---\n', '---\nup: "[[90_Archive/episodes/メモ 1]]"\n---\n'),
        ("b.canvas", '{"text":"[[episodes\\/\\u30e1\\u30e2 1]]"}', '{"text":"[[90_Archive/episodes/メモ 1]]"}'),
    ],
)
def test_an_escaped_name_is_understood(vault, name, old, new):
    archive(vault.write(VAULT | {name: old}))
    assert vault.read(name) == new


def test_a_uri_into_another_vault_stays(vault):
    uri = "obsidian://open?vault=other&file=episodes%2Fa"
    other = {"other/.obsidian/app.json": "{}", "other/episodes/a.md": "Another"}
    archive(vault.write(VAULT | other | {"b.md": uri}))
    assert vault.read("b.md") == uri


def test_a_moved_notes_own_html_still_finds_its_picture(vault):
    archive(vault.write(VAULT | {NOTES[0]: EXPIRED + '<img src="p.png">', "episodes/p.png": b"\0"}))
    assert vault.read(f"90_Archive/{NOTES[0]}") == EXPIRED + '<img src="../../episodes/p.png">'


def assert_only_the_first_stays(vault, reason):
    assert f"{NOTES[0]} was not archived: {reason}" in archive(vault)
    assert [note for note in NOTES if (vault / note).exists()] == [NOTES[0]]


def test_a_link_in_an_unknown_encoding_holds_back_only_its_note(vault):
    vault.write(VAULT | {"l.md": b"[[episodes/a]] caf\xe9\n", "bare.md": b"[[it's]] caf\xe9\n"})
    assert_only_the_first_stays(vault, "a link would break, and the encoding of l.md is unknown")
    assert (vault / "l.md").read_bytes() == b"[[episodes/a]] caf\xe9\n"


def test_an_encoding_that_cannot_spell_the_archive(vault):
    vault.write(OBSIDIAN | dict.fromkeys(NOTES, EXPIRED) | {"🗄 Archive/x.md": "", "knowledge/k.md": ""})
    vault.write({"l.md": "これは日本語のメモです [[episodes/a]]".encode("cp932")})
    assert_only_the_first_stays(vault, "a link would break, and the encoding of l.md cannot hold")


def test_an_excluded_note_is_neither_edited_nor_broken(vault):
    vault.write(VAULT | {".vault-audit.yaml": "exclude: [private/]", "private/p.md": "[[episodes/a]]"})
    assert_only_the_first_stays(vault, "a link would break, and private/p.md, which holds it, is excluded")


@posix_only
def test_a_hard_linked_note_is_not_relinked(vault):
    (vault.root.parent / "twin.md").hardlink_to(vault.write(VAULT | {"l.md": "[[episodes/a]]"}) / "l.md")
    assert_only_the_first_stays(vault, "a link would break, and l.md is a hard link")


@posix_only
def test_a_symlinks_target_stays(vault):
    (vault.write(VAULT) / "latest.md").symlink_to(NOTES[0])
    assert_only_the_first_stays(vault, "the symlink latest.md would point at nothing")


@posix_only
def test_a_project_that_a_symlink_leads_to_stays(vault):
    vault.write(VAULT | {"20_Projects/a/index.md": "---\nstatus: done\n---\n"})
    (vault / "now").symlink_to("20_Projects/a")
    assert "20_Projects/a was not archived: the symlink now" in archive(vault, "--unsafe")
    assert (vault / "now/index.md").exists()


PIECES = [
    *("[[episodes/a]]", "![[episodes/it's|x]]", "[a](episodes/a.md)", '<a href="episodes/a.md">', '"episodes/a"'),
    *("obsidian://open?file=episodes/a", "\n[r]: episodes/a.md\n", "```dataview\n", "~~~base\n", "```", "~~~", "`"),
    *("\n", "\r\n", " ", "> ", "%%", "あ", "\\", '"'),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_rewriting_only_ever_adds_the_archives_name(vault, text):
    shutil.rmtree(vault / "90_Archive", ignore_errors=True)
    archive(vault.write(VAULT | {"b.md": text, "b.canvas": json.dumps({"text": text})}), "--select=expired-note")
    for written in (vault.read("b.md"), json.loads(vault.read("b.canvas"))["text"]):
        assert "90_Archive/90_Archive" not in written
        assert written.replace("90_Archive/episodes/", "episodes/") == text
