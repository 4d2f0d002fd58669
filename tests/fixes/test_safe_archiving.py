"""What the safe fix does not put away, and what stays private when it does."""

import pytest

from support import EXPIRED, OBSIDIAN, posix_only

VAULT = OBSIDIAN | {"90_Archive/old.md": "Old.\n", "knowledge/flour.md": "Stone-ground.\n"}


def test_what_is_still_to_be_promoted_is_not_archived(vault):
    episode = "---\ncreated_at: 2026-{0}-01\nexpires_at: 2026-{0}-15\n---\n"
    episode += "- Always send the mill its order before Friday noon.\n"
    vault.write(VAULT | {f"episodes/2026-{month}-01.md": episode.format(month) for month in ("09", "10", "11")})
    vault.write({"episodes/other.md": EXPIRED})
    assert vault.report("--apply", command="fix")["changed"] == ["episodes/other.md"]
    vault.run(*vault.finding("promotion-candidate")["help"].split("`")[1].split()[1:], "--apply")
    vault.run("fix", "--apply")
    assert (list((vault / "episodes").iterdir()), "Friday" in vault.read("knowledge/lessons.md")) == ([], True)


@pytest.mark.parametrize(("ignored", "cause"), [("90_Archive/", "would lose it"), ("/episodes/", "would commit")])
def test_a_note_does_not_leave_or_enter_git(repo, ignored, cause):
    repo.commit(VAULT | {"episodes/a.md": EXPIRED, ".gitignore": ignored})
    assert cause in repo.run("fix", "--apply", "--no-gitignore").err
    assert repo.read("episodes/a.md") == EXPIRED


@posix_only
def test_a_private_folder_is_private_in_the_archive(vault):
    (vault.write(VAULT | {"episodes/a.md": EXPIRED}) / "episodes").chmod(0o700)
    vault.run("fix", "--apply")
    assert (vault / "90_Archive/episodes").stat().st_mode & 0o777 == 0o700
