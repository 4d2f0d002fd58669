"""Where secrets are sought. What counts as one is in tests/secrets."""

import json

import pytest

from support import OBSIDIAN, token
from vault_audit import limits

KEY = token()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("board.canvas", json.dumps({"nodes": [{"text": f"鍵\n{KEY}"}]})),
        ("view.base", f"key: {KEY}"),
        ("keys.csv", f"name,value\nci,{KEY}"),
        ("no-extension", KEY),
        (".obsidian/plugins/chat/data.json", json.dumps({"key": KEY})),
        (".smart-env/smart_env.json", KEY),
        (".trash/old.md", KEY),
        ("comment.md", f"%% {KEY} %%"),
        ("fence.md", f"```\n{KEY}\n```"),
        ("utf-16.txt", f"鍵は{KEY}です".encode("utf-16")),
        ("unmarked-utf-16.md", KEY.encode("utf-16-be")),
        ("shift-jis.md", f"連携用の鍵は{KEY}です".encode("cp932")),
        ("broken-front-matter.md", f"---\n- [\n{KEY}\n---\n"),
    ],
    ids=lambda value: value if len(value) < 34 else "",
)
def test_every_text_file_is_scanned(vault, name, content):
    assert vault.write(OBSIDIAN | {name: content}).finding("secrets")["path"] == name


@pytest.mark.parametrize("name", [".obsidian/plugins/a/main.js", ".obsidian/themes/a/theme.css", "node_modules/a/b.md"])
def test_bundled_code_is_left_out(vault, name):
    assert vault.write(OBSIDIAN | {name: KEY}).rules() == []


def test_the_finding_says_when_it_goes_to_the_provider(vault):
    loaded, other = vault.write({"CLAUDE.md": KEY, "notes.md": KEY}).findings()
    assert ("every prompt" in loaded["message"], "every prompt" in other["message"]) == (True, False)
    assert loaded["help"].startswith("Revoke it first, at https://github.com/")


def test_one_finding_for_a_store_with_the_line_to_ignore(repo):
    repo.stage({"h/SOUL.md": "Hi", "h/config.yaml": "{}", "h/mcp-tokens/a.json": KEY, "h/mcp-tokens/b.json": KEY})
    assert "`/h/mcp-tokens/`" in repo.finding()["help"]


def test_keys_in_a_store_are_reported_if_the_store_is_not(vault):
    assert vault.write(OBSIDIAN | {".env": f"A={KEY}"}).rules("--ignore", "secret-store") == ["secret-token"]


def test_a_flood_of_passwords_fails_the_run_names_the_limit_and_quotes_nothing(vault, monkeypatch):
    monkeypatch.setattr(limits, "SECRETS", 20)
    passwords = [f"Kuro!mame{number}x" for number in range(100, 140)]
    vault.write(OBSIDIAN | {"Dump.md": "".join(f"password: {one}\n" for one in passwords)})
    vault.write({"Merge.md": f"<<<<<<< {passwords[-1]}\na\n=======\nb\n>>>>>>> main\n"})
    code, out, err = vault.run("check")
    assert code == 1
    assert "sync-conflict" in out
    assert "Dump.md: the search for secrets stopped at its limit of 20" in err
    assert "Kuro!mame" not in out + err + vault.run("check", "--format", "json").out
