"""Which sentences of which files are compared."""

import pytest

from copies_support import MEMORY, OPENCLAW, bullets
from support import OBSIDIAN, OTHER_RULE, RULE, entries, token
from vault_audit.workspace import stock


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        (f"Be kind to everyone. {RULE}", 1, 22),
        ("- Confirm the recipient\n  before sending any invoice.", 1, 3),
        (f"| When | Rule |\n|---|---|\n| Billing | {RULE} |", 3, 13),
        (f"> [!warning]\n> {RULE}", 2, 3),
        (f"```\n{RULE}\n```", 2, 1),
        ("1. **confirm** the recipient before sending any `invoice`", 1, 4),
    ],
    ids=["paragraph", "wrapped", "cell", "callout", "fence", "formatted"],
)
def test_statements_are_found_with_their_positions(vault, text, line, column):
    found = vault.write({MEMORY: RULE} | {"SOUL.md": text}).finding()
    assert (found["rule"], found["path"], found["line"], found["column"]) == ("duplicate-rule", "SOUL.md", line, column)


@pytest.mark.parametrize(
    "text", [f"## {RULE}", "See also: [[billing]]", "`notes/billing/invoices.md`", f"```python\n# {RULE}\n```"]
)
def test_what_is_not_a_statement(vault, text):
    assert vault.write({"memories/MEMORY.md": text, "SOUL.md": text}).findings("duplicates") == []


@pytest.mark.parametrize(
    "names",
    [
        ["memories/MEMORY.md", "profiles/a/memories/MEMORY.md"],
        ["CLAUDE.md", "AGENTS.md", ".codex/config.toml"],
        ["20_Projects/a/rules.md", "20_Projects/b/rules.md"],
        ["memories/MEMORY.md", "notes/log.md"],
        ["config.yaml", "skills/a/SKILL.md", "skills/b/SKILL.md"],
    ],
    ids=["profiles", "twins", "projects", "on-demand", "skills"],
)
def test_files_that_are_never_read_together(vault, names):
    assert vault.write({"SOUL.md": "Be kind."} | dict.fromkeys(names, RULE)).findings("duplicates") == []


def test_lines_that_differ_in_their_secret_are_not_compared(vault):
    vault.write({"memories/MEMORY.md": entries(*(f"The deploy bot signs in with {token(n)}" for n in range(2)))})
    assert vault.rules() == ["secret-token"] * 2


@pytest.mark.parametrize(
    "name", ["rules (conflicted copy 2026-09-20).md", "rules.sync-conflict-20260920-101500-ABCDEFG.md"]
)
def test_a_conflict_copy(vault, name):
    rules = bullets([RULE, "Keep logs for 7 days."])
    vault.write(OBSIDIAN | {"10_System/rules.md": rules, f"10_System/{name}": rules.replace("7", "9")})
    assert vault.rules() == ["sync-conflict"]


def test_both_sides_of_a_merge(vault):
    text = f"<<<<<<< HEAD\n- {RULE}\n=======\n- {RULE}\n- {OTHER_RULE}\n>>>>>>> phone\n"
    assert vault.write({"SOUL.md": "Be kind.", MEMORY: text}).rules() == ["sync-conflict"]


def test_lines_that_a_hosts_template_left(vault, monkeypatch):
    monkeypatch.setattr(stock, "stock_digests", lambda: set(stock.line_digests(RULE)))
    vault.write({"SOUL.md": bullets([RULE, OTHER_RULE]), "AGENTS.md": bullets([RULE, OTHER_RULE]), MEMORY: "Rye."})
    assert vault.finding("duplicates")["line"] == 2


def test_a_memory_topic_file_is_compared_with_the_instructions(vault):
    memory = ".claude/projects/-home-a-shop/memory"
    vault.write({".claude/settings.json": "{}", ".claude/CLAUDE.md": RULE, f"{memory}/billing.md": RULE})
    vault.write({f"{memory}/MEMORY.md": "- [Billing](billing.md) — before an invoice"})
    assert vault.places("duplicate-rule") == [f"{memory}/billing.md:1"]


def test_a_manual_is_compared_but_never_an_error(vault):
    found = vault.write(OPENCLAW | {"MEMORY.md": RULE, "TOOLS.md": RULE}).finding("duplicate-rule")
    assert (found["path"], found["severity"]) == ("TOOLS.md", "warning")
