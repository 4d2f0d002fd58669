"""Vaults whose files git stores encrypted."""

import shutil
import subprocess

import pytest

from support import OBSIDIAN, posix_only, token

pytestmark = posix_only
FILES = OBSIDIAN | {"a.md": "Bake at six. [[Missing]]\n", "10_System/rules.md": "Be kind.\n", "list.csv": "a,b\n"}


@pytest.fixture(params=["git-crypt", "another filter"])
def encrypted(request, repo):
    if request.param == "another filter":
        repo.git("config", "filter.git-crypt.clean", "gzip -nc")
        repo.git("config", "filter.git-crypt.smudge", "gunzip")
    elif shutil.which("git-crypt"):
        subprocess.run(["git-crypt", "init"], check=True, capture_output=True)
    else:
        pytest.skip("needs git-crypt")
    attributes = "".join(f"{pattern} filter=git-crypt\n" for pattern in ("*.md", "*.csv", ".env"))
    repo.commit(FILES | {".gitattributes": attributes})
    return repo


def push(repo):
    refs = f"refs/heads/main {repo.commit()} refs/heads/main {'0' * 40}\n"
    return repo.run("history", "--pre-push", stdin=refs)


def test_a_harmless_edit_and_an_encrypted_store_are_committed_and_pushed(encrypted):
    encrypted.append("a.md", "More.\n").stage({"list.csv": "c,d\n", ".env": f"KEY={token()}\n"})
    assert encrypted.rules("--staged") == []
    assert push(encrypted).code == 0
    assert "6 encrypted" in encrypted.run("history").out


def test_a_secret_in_a_note_stops_the_commit_even_if_only_the_index_has_it(encrypted):
    assert encrypted.stage({"a.md": token()}).rules("--staged") == ["secret-token"]
    assert encrypted.write({"a.md": "Clean again.\n"}).rules("--staged") == ["secret-token"]


def test_a_store_that_is_not_encrypted_still_stops_it(encrypted):
    assert encrypted.stage({"app/.env.local": f"KEY={token()}\n", ".gitattributes": "*.md filter=git-crypt\n"}).rules(
        "--staged"
    ) == ["secret-store"]


def test_a_locked_note_is_named(vault):
    locked = b"\0GITCRYPT\0\x9c\x01\xfe"
    finding = vault.write(OBSIDIAN | {"a.md": locked, "list.csv": locked}).finding()
    assert (finding["path"], "git-crypt unlock" in finding["help"]) == ("a.md", True)
