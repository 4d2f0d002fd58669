"""`budget`: what every prompt and every start costs."""

from reading_support import LAYOUT


def test_text_has_a_bar_the_dearest_entries_and_the_reasons(demo):
    out = demo.run("budget").out
    assert "  user          ████████████████████  94 / 80 characters" in out
    assert "41  Check in with me before changing a price. (:3)" in out
    assert "the host cuts 1 description: order-flour" in out
    assert "vault/40_References/style.md (embedded at vault/10_System/user-rules.md:4)" in out
    assert "Token figures are estimates" in out


def test_markdown(demo):
    assert "| ██████████ | **94 / 80 characters**" in demo.run("budget", "--format", "markdown").out


def test_japanese_costs_more_tokens_a_character(vault):
    vault.write({"SOUL.md": "あ" * 400, "config.yaml": "{}", "AGENTS.md": "word " * 80})
    assert vault.blocks()["soul"]["tokens"] == 400
    assert 100 <= vault.blocks()["context"]["tokens"] <= 105


def test_since_shows_what_a_change_adds(repo):
    repo.commit(LAYOUT | {"CLAUDE.md": "Twelve chars", "CLAUDE.local.md": "Gone"})
    (repo / "CLAUDE.local.md").unlink()
    repo.append("CLAUDE.md", " and more").append("10_System/user-rules.md", "abc")
    budget = repo.report("--since", "HEAD", command="budget")
    assert [block["change"] for block in budget["agents"][0]["blocks"]] == [9, -4]
    assert (budget["agents"][0]["change"], {one["change"] for one in budget["reading_sets"]}) == (5, {3})


def test_each_agent_has_its_own_share(vault):
    vault.write(
        LAYOUT | {"CLAUDE.md": "Hello.\n@10_System/user-rules.md", "AGENTS.md": "Hi.", ".codex/config.toml": ""}
    )
    claude, codex = (vault.report("--agent", name, command="budget") for name in ("claude-code", "codex"))
    (agent,) = claude["agents"]
    assert agent["blocks"][1]["because"] == {"path": "CLAUDE.md", "line": 2}
    assert [found["project"] for found in claude["reading_sets"]] == ["refit", "通販"]
    assert [found["project"] for found in codex["reading_sets"]] == [None, "refit", "通販"]
    out = vault.run("budget").out
    assert "imported at CLAUDE.md:2" in out
    assert "Always-read notes (.), for Codex" in out
    assert "10_System/user-rules.md (recommended layout; nothing loaded points to it)" in out


def test_an_agent_that_is_not_here_is_an_error(vault):
    result = vault.write({"CLAUDE.md": "Hello."}).run("budget", "--agent", "hermes")
    assert result.code == 2
    assert "no hermes agent reads anything here (found: claude-code)" in result.err
