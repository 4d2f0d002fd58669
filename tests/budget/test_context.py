"""`context`: the prompt that tells an agent what to read first."""

import pytest

from reading_support import LAYOUT, sets
from support import EXPIRED, token


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_prompt_reads_back_as_the_same_set(vault, language):
    prompt = vault.write(LAYOUT).run("context", "--project", "通販", "--lang", language).out
    always, needed, archive = prompt.split("\n\n")[2::2]
    assert (needed, archive) == ("- `20_Projects/通販/work-log.md`", "- `90_Archive/`\n")
    assert always == "- `10_System/user-rules.md`\n- `20_Projects/通販/current-state.md`"
    assert vault.write({"CLAUDE.md": prompt}).rules("--ignore", "incomplete-project") == []
    assert sets(vault)["通販"].keys() == {"10_System/user-rules.md", "20_Projects/通販/current-state.md"}


def test_inline_leaves_out_secrets_and_what_is_not_current(vault):
    vault.write(LAYOUT | {"10_System/a.md": f"![[old]]\n![[style]]\n{token()}", "10_System/b.md": EXPIRED})
    out = vault.write({"style.md": "---\ntags: x\n---\nGrams, not cups."}).run("context", "--inline").out
    assert "# 10_System/a.md\n\nGrams, not cups.\nghp_[REDACTED]\n" in out
    assert out.endswith("- `10_System/b.md` (expired)\n- `90_Archive/old.md` (archived)\n")
    assert "Outdated" not in out
    assert "Old news" not in out


def test_a_heading_embed_stays_a_heading(vault):
    vault.write({"10_System/a.md": "![[style#Two|short]]", "style.md": f"# One\n{'あ' * 6000}\n# Two\nShort"})
    prompt = vault.run("context").out
    assert "- `style.md#Two`" in prompt
    assert vault.write({"CLAUDE.md": prompt}).rules() == []


def test_an_unknown_project(vault):
    assert "did you mean 'refit'" in vault.write(LAYOUT).run("context", "--project", "refitt").err


def test_a_note_that_one_host_imports_stays_in_the_others_prompt(vault):
    vault.write(LAYOUT | {"10_System/b.md": "B", "CLAUDE.md": "@10_System/user-rules.md"})
    assert "user-rules" in vault.run("context").out
    assert "user-rules" not in vault.run("context", "--agent", "claude-code").out
    vault.write({"AGENTS.md": "Hi.", ".codex/config.toml": ""})
    assert "user-rules" in vault.run("context", "--agent", "codex").out


def test_a_conflict_copy_is_in_no_prompt(vault):
    out = vault.write(LAYOUT | {"10_System/user-rules (conflicted copy 2026-09-20).md": "Long."}).run("context").out
    assert "user-rules.md" in out
    assert "conflicted" not in out


@pytest.mark.parametrize("language", ["en", "ja"])
def test_notes_that_turn_over_are_listed_by_their_folder(vault, language):
    text = "On startup:\n- Read `day/YYYY-MM-DD.md`\n- Read the latest in `shift/`\n- `tail -1 log.md`"
    files = dict.fromkeys(["day/2026-12-25.md", "day/2026-12-01.md", "shift/1.md", "shift/2.md", "log.md"], "A\nB\n")
    before = sets(vault.write(files | {"CLAUDE.md": text}))
    prompt = vault.run("context", "--lang", language).out
    assert "2026-12-25" not in prompt
    assert sets(vault.write({"CLAUDE.md": prompt})) == before
    assert vault.report(command="budget")["reading_sets"][0]["chars"] == 10
