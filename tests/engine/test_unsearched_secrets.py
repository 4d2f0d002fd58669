"""Passwords that stand bare in what is shown, and are labelled where a run does not look."""

import pytest

from support import OBSIDIAN, skill
from vault_audit import limits
from vault_audit.engine.unsearched import UnsearchedFiles

PASSWORD = "Kuro7!ma139x"
LABELLED = {"Keys.md": f"password: {PASSWORD}\n"}


def test_the_line_of_an_unused_allow_comment_is_masked_in_a_run_over_one_file(vault):
    line = f"The till takes {PASSWORD} <!-- vault-audit: allow broken-reference -->\n"
    out = vault.write(OBSIDIAN | LABELLED | {"Till.md": line}).run("check", "Till.md").out
    assert "The till takes [REDACTED] <!--" in out


def test_the_name_of_a_file_that_is_not_quoted_is_masked_in_a_run_over_one_folder(vault):
    vault.write(OBSIDIAN | LABELLED | {f"Shop/Till {PASSWORD}.md": "Hello\n"})
    assert vault.finding("orphan-note", "Shop")["path"] == "Shop/Till [REDACTED].md"


def test_a_heading_in_the_list_of_notes_to_read_is_masked(vault):
    notes = {"10_System/rules.md": f"![[Till#Code {PASSWORD}]]\n", "Till.md": f"Hi\n\n# Code {PASSWORD}\n\nOpen it.\n"}
    assert "`Till.md#Code [REDACTED]`" in vault.write(OBSIDIAN | LABELLED | notes).run("context").out


def test_a_commit_with_no_finding_searches_no_other_file(repo, monkeypatch):
    repo.commit(OBSIDIAN | LABELLED | {"hermes/SOUL.md": "Be calm.\n", "hermes/memories/MEMORY.md": "The oven is old."})
    monkeypatch.setattr(UnsearchedFiles, "take", lambda _: pytest.fail("the vault was searched"))
    assert repo.stage({"10_System/2026-12-25.md": "Hello\n"}).run("check", "--staged", "--select=secrets").code == 0


@pytest.mark.parametrize(("password", "shown"), [("sunflower", "sunflower"), ("correcthorsebattery", "[REDACTED]")])
def test_a_path_keeps_a_password_only_if_it_is_an_ordinary_word(vault, password, shown):
    vault.write(OBSIDIAN | {"Keys.md": f"Password: `{password}`", f"Shop/{password}.md": "Hello\n"})
    assert vault.finding("orphan-note", "Shop")["path"] == f"Shop/{shown}.md"


@pytest.fixture
def flooded(vault, monkeypatch):
    """A home whose password comes after the search for secrets has stopped."""
    monkeypatch.setattr(limits, "SECRETS", 20)
    dump = "".join(f"password: Shiro4ume{number}x\n" for number in range(100, 140)) + LABELLED["Keys.md"]
    files = {"SOUL.md": "# Soul\n", "memories/MEMORY.md": "The oven is old.\n", "10_System/rules.md": "Be kind.\n"}
    files |= {"skills/till/SKILL.md": skill(PASSWORD), f"Till {PASSWORD} 20261225.md": "---\na: [\n---\n"}
    return vault.write(OBSIDIAN | files | {"Dump.md": dump})


def test_names_and_paths_do_not_repeat_a_password_past_the_limit(flooded):
    assert [item["label"] for item in flooded.blocks()["skills-index"]["items"]] == ["[REDACTED]"]
    assert flooded.finding("invalid-frontmatter")["path"] == "Till [REDACTED] 20261225.md"


def test_a_run_over_other_files_says_why_it_quotes_nothing(flooded):
    err = flooded.write({"Bad.md": "---\na: [\n---\n"}).run("check", "Bad.md").err
    assert "Dump.md: the search for secrets stopped" in err


@pytest.mark.parametrize("words", ["review", "tidy", "context --inline", "move memories/MEMORY.md:1 --to Oven.md"])
def test_commands_that_need_the_text_stop_and_name_the_file(flooded, words):
    code, out, err = flooded.run(*words.split())
    assert (code, out) == (2, "")
    assert "Dump.md: the search for secrets stopped" in err


def test_a_label_that_only_the_index_has_still_masks_a_repeat(repo):
    repo.commit({"keys.md": "The wifi password is Kuro!mame83x\n"})
    repo.stage({"a.md": "<<<<<<< Kuro!mame83x\nOurs.\n=======\nTheirs.\n>>>>>>> main\n"})
    out = repo.write({"keys.md": "Gone.\n"}).run("check", "--staged").out
    assert "<<<<<<< [REDACTED]" in out
