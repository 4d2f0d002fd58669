"""`explain PATH`: why a file is in every prompt, and why an agent ignores it."""

import pytest

from support import OBSIDIAN, entries, skill, token

SHOP = OBSIDIAN | {
    "CLAUDE.md": "# Shop\n@notes/style.md\n\nRead `now.md` first.\n\n"
    "## Ovens\n\nSee `oven.md`. Always read `gas.md`.\n",
    "AGENTS.md": "Be brief.",
    ".codex/config.toml": "",
    "notes/style.md": "@tone.md",
    "notes/tone.md": "Warm.",
    "now.md": "![[prices#Bread]]",
    "prices.md": "# Cake\n9\n# Bread\n3\n",
    "10_System/safety.md": "Mind the oven.",
    "10_System/safety (conflicted copy 2026-09-20).md": "Mind it.",
    ".claude/rules/api.md": "---\npaths: [api/**]\n---\nUse REST.",
    ".claude/skills/bake/SKILL.md": skill("bake"),
    **dict.fromkeys(["oven.md", "gas.md", "diary.md"], "Text"),
}


def readings(vault, path, *words):
    (file,) = vault.report(path, *words, command="explain")["files"]
    return file["readings"]


@pytest.mark.parametrize(
    ("path", "when", "words", "chain"),
    [
        ("CLAUDE.md", "every-prompt", "CLAUDE.md", []),
        ("notes/tone.md", "every-prompt", "import", ["CLAUDE.md:2", "notes/style.md:1"]),
        ("now.md", "start-up", "tells it to", ["CLAUDE.md:4"]),
        ("prices.md", "start-up", "embeds it", ["CLAUDE.md:4", "now.md:1"]),
        ("10_System/safety.md", "start-up", "nothing that this agent loads points to it", []),
        (".claude/rules/api.md", "in-folder", "api/**", []),
        (".claude/skills/bake", "on-demand", "list", []),
        ("oven.md", "on-demand", "not as start-up reading", ["CLAUDE.md:8"]),
        ("gas.md", "on-demand", "leave open", ["CLAUDE.md:8"]),
        ("diary.md", "on-demand", "nothing that the agent always reads names it", []),
        ("AGENTS.md", "never", "CLAUDE.md", []),
        ("10_System/safety (conflicted copy 2026-09-20).md", "never", "conflict copy", []),
    ],
)
def test_when_and_why(vault, path, when, words, chain):
    (reading,) = readings(vault.write(SHOP), path, "--agent", "claude-code")
    assert (reading["when"], [f"{at['path']}:{at['line']}" for at in reading["chain"]]) == (when, chain)
    assert words in reading["why"]
    assert vault.run("explain", path, "--lang", "ja").code == 0


def test_each_agent_is_answered_for(vault):
    out = vault.write(SHOP).run("explain", "prices.md").out
    assert "prices.md (tier: always-read)" in out
    assert "lines 3 to 4: read at start-up (10 characters, about 3 tokens)\n" in out
    assert "CLAUDE.md:4 > now.md:1" in out
    assert "nothing that the agent always reads names it" in out.partition("Codex")[2]


def test_what_a_host_cuts_or_blocks_is_never_read_and_asks_for_nothing(vault, home):
    vault.write({".codex/config.toml": "project_doc_max_bytes = 10", "now.md": "Now"})
    kept, lost = readings(
        vault.write({"AGENTS.md": "Be brief.\nRead `now.md` first.\n"}), "AGENTS.md", "--agent", "codex"
    )
    assert (kept["when"], kept["lines"], lost["when"], lost["lines"]) == ("every-prompt", [1, 1], "never", [2, 2])
    assert vault.report("--agent", "codex", command="budget")["reading_sets"] == []
    home.write({"SOUL.md": "Calm.", "memories/MEMORY.md": entries("Gas oven.", "Check in with me first.")})
    assert [one["when"] for one in readings(vault, home / "memories/MEMORY.md")] == ["every-prompt", "never"]


def test_a_secret_in_the_name_is_masked(vault):
    vault.write({"CLAUDE.md": "Hello.", f"{token()}.md": "Text"})
    result = vault.run("explain", f"{token()}.md")
    assert "ghp_[REDACTED]" in result.out
    assert token() not in result.out + result.err


def test_a_rule_wins_over_a_folder_of_its_name_and_a_missing_file_is_an_error(vault):
    assert "secret-token" in vault.write({"secrets/a.md": "Text"}).run("explain", "secrets").out
    result = vault.run("explain", "gone.md")
    assert (result.code, "gone.md" in result.err) == (2, True)
