"""`--output` replaces the program's own output, and no other file."""

import os
import shutil

from support import FIXTURES, OBSIDIAN, posix_only
from vault_audit.cli.options import FORMATS
from vault_audit.writing import state_folder

RULES = "10_System/user-rules.md"
VAULT = OBSIDIAN | {RULES: "- Answer briefly. See [[gone]].\n", "CLAUDE.md": "Be calm.\n"}
COMMANDS = [
    *(("check", "--format", name) for name in FORMATS),
    *(("budget", "--format", name) for name in ("text", "json", "markdown")),
    ("context",),
    ("context", "--inline"),
    ("review",),
    ("history",),
]
OUT = "../report.md"


def test_no_command_replaces_a_note(repo):
    repo.commit(VAULT | {"Notes.md": "My only copy.\n"})
    for words in COMMANDS:
        code, _, err = repo.run(*words, "--output", "Notes.md")
        assert (code, "Notes.md: vault-audit did not write" in err) == (2, True), words
        assert repo.read("Notes.md") == "My only copy.\n"


def test_each_command_replaces_what_the_one_before_wrote(repo):
    repo.commit(VAULT | {OUT: ""})
    for words in COMMANDS:
        before = repo.read(OUT)
        assert repo.run(*words, "--output", OUT).code != 2, words
        assert repo.read(OUT) != before


def test_output_of_the_last_release_is_replaced_unless_someone_added_to_it(vault):
    vault.write(VAULT)
    stored = sorted((FIXTURES / "formats/2/output").iterdir())
    assert len(stored) == 20
    for path in stored:
        shutil.rmtree(state_folder(), ignore_errors=True)
        if path.stem not in ("check-obsidian", "context-inline"):
            for text in (b"Mine.\n" + path.read_bytes(), path.read_bytes() + b"\nMine.\n"):
                assert vault.write({OUT: text}).run("context", "--output", OUT).code == 2, path.name
        vault.write({OUT: path.read_bytes()}).append(RULES, "- And kindly.\n")
        assert vault.run("context", "--inline", "--output", OUT).code == 0, path.name
        assert "kindly" in vault.read(OUT)


def test_an_inline_prompt_that_was_edited_is_kept(vault):
    vault.write(VAULT).run("context", "--inline", "--output", OUT)
    assert vault.append(OUT, "Mine.\n").run("context", "--inline", "--output", OUT).code == 2
    assert vault.read(OUT).endswith("Mine.\n")


@posix_only
def test_a_link_to_a_note_is_no_way_round_and_a_device_is_written_to(vault):
    (vault.write(VAULT) / "link.md").symlink_to("CLAUDE.md")
    assert vault.run("context", "--output", "link.md").code == 2
    assert vault.read("CLAUDE.md") == VAULT["CLAUDE.md"]
    assert vault.run("context", "--output", os.devnull).code == 0
    assert RULES in vault.spawn("context", "--output", "/dev/stdout").out
