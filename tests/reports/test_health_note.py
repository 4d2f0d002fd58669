import re

import frontmatter
import pytest
from markdown_it import MarkdownIt

from support import EXPIRED, OBSIDIAN, RULE, posix_only, token

ACTIVE = (
    "![[secret]] [[link]] #tag - [ ] task <img src=x> <% tp.user.run() %> `= this.file` `$= dv.pages()` key:: value "
    "%% vault-audit: allow secrets %% $x$ ==mark== ^block https://example.com/a ![a](b.png)"
)


def write_health(vault, name="Health.md", *words):
    code, out, err = vault.run("check", "--format", "obsidian", "--output", name, *words)
    assert (code in (0, 1), out) == (True, ""), err
    return vault.read(name)


def test_the_verdict_first_steps_budgets_and_findings(demo):
    note = frontmatter.loads(write_health(demo, "vault/Health.md"))
    counts = demo.report()["summary"]
    assert [note[key] for key in ("errors", "warnings", "infos")] == [
        counts[k] for k in ("errors", "warnings", "infos")
    ]
    assert str(note["date"]) == "2026-12-25"
    assert note.content.startswith("> [!danger] Found ")
    assert re.findall(r"(?m)^\d\.", note.content) == ["1.", "2.", "3."]
    assert "- `██████████` user · 94 / 80 characters **14 over**" in note.content
    assert "> [!danger]- vault/20_Projects/通販/work-log.md (1)\n" in note.content
    assert "[[20_Projects/通販/work-log#2026-11-30|" in note.content


def test_in_japanese_and_with_nothing_found(vault):
    text = write_health(vault.write(OBSIDIAN | {"a.md": "Hello"}), "健康診断.md", "--lang", "ja")
    assert "> [!success] 問題は見つかりませんでした。" in text


@pytest.mark.parametrize("name", ["Health.md", "10_System/Health.md", "00_Inbox/Health.md", "episodes/Health.md"])
def test_it_changes_no_finding_and_then_stays_as_it_is(demo, name):
    before = demo.findings()
    text, written = write_health(demo, f"vault/{name}"), (demo / f"vault/{name}").stat().st_mtime_ns
    assert demo.findings() == before
    demo.write({"vault/new.md": "Nothing wrong here."})
    assert write_health(demo, f"vault/{name}") == text
    assert (demo / f"vault/{name}").stat().st_mtime_ns == written


def test_the_next_day_alone_does_not_rewrite_it(vault):
    vault.write(OBSIDIAN | {"20_Projects/a/current-state.md": "---\nupdated: 2026-01-05\n---\nBusy."})
    text = write_health(vault)
    assert "354 days" in text
    assert write_health(vault, "Health.md", "--today", "2026-12-26") == text
    assert "date: 2026-12-27" in write_health(vault.write({"b.md": EXPIRED}), "Health.md", "--today", "2026-12-27")


def test_a_secret_pasted_into_it_is_still_found(vault):
    write_health(vault.write(OBSIDIAN | {"a.md": "Hello"}))
    assert vault.append("Health.md", token()).rules() == ["secret-token"]


def test_a_masked_password_is_not_found_again_in_it(vault):
    memory = "The NAS password is Kuro!mame83x, as of today.\n§\nパスワード: Shiro!mame71y で今日ログインした。"
    text = write_health(vault.write(OBSIDIAN | {"memories/MEMORY.md": memory}))
    assert "REDACTED" in text
    assert vault.places("", "Health.md") == []


@pytest.mark.parametrize("content", ["My own notes on health.", "", "---\ngenerated-by: me\n---\n"])
def test_a_note_that_it_did_not_write_is_kept(vault, content):
    code, _, err = vault.write({"Health.md": content, "a.md": "Hi"}).run(
        "check", "--format=obsidian", "--output=Health.md"
    )
    assert (code, vault.read("Health.md")) == (2, content)
    assert "Health.md: vault-audit did not write this file" in err


@posix_only
def test_quoted_text_and_names_do_nothing(vault):
    line = f"{RULE[:-1]} {ACTIVE}"
    pieces = [f"Always confirm the recipient of every invoice {piece} first." for piece in re.split(r" (?=\W)", ACTIVE)]
    files = {"CLAUDE.md": "\n\n".join(pieces), "10_System/a.md": "\n\n".join(f"# {ACTIVE}\n\n{one}" for one in pieces)}
    files |= {f"{name}.md": EXPIRED + line for name in ("- [ ] #a", "1. <% b %>", "c]] ![[d", "`= e`", "f:: %%")}
    body = frontmatter.loads(write_health(vault.write(OBSIDIAN | files))).content
    assert "duplicate-rule" in body
    ours = r"\[\[10_System/a\|a\]\]|\[\[CLAUDE\|CLAUDE\]\]|\[!\w+\]|^## |&#\d+;"
    assert re.findall(r"[\[\]<#$^]|%%|::|==|://|`[=$]", re.sub(ours, "", body, flags=re.MULTILINE)) == []
    kinds = {child.type for block in MarkdownIt().parse(body) for child in [block, *(block.children or ())]}
    assert kinds.isdisjoint({"html_inline", "html_block", "image", "link_open", "fence"})
