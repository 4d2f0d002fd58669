"""The pre-push hook that `init` writes, run by real pushes."""

import pytest

from support import OBSIDIAN, Sandbox, posix_only, token

pytestmark = posix_only

PASSWORD = "Wifi password: Kuro!mame83\n"


@pytest.fixture
def clone(repo):
    """The remote has one secret already."""
    repo.git("init", "--bare", repo.root.parent / "remote")
    repo.git("remote", "add", "origin", repo.root.parent / "remote")
    repo.commit(OBSIDIAN | {"old.md": f"{token(9)}\n", ".vault-audit.yaml": ""})
    repo.git("push", "-u", "origin", "main")
    assert repo.run("init", "--pre-push").code == 0
    return repo


def push(repo, *words):
    return repo.git("push", *(words or ["origin", "main"]), check=False)


def other_clone(repo):
    repo.git("clone", repo.root.parent / "remote", repo.root.parent / "other")
    return Sandbox(repo.root.parent / "other")


def test_a_secret_that_a_later_commit_removes(clone):
    added = clone.commit({"鍵.md": token()})
    clone.commit({"鍵.md": "Gone"})
    code, _, err = push(clone)
    assert err.startswith("vault-audit blocked this push: one of its commits has a secret.")
    assert (code, added[:8] in err, "since been removed" in err, token()[4:12] in err) == (1, True, True, False)


def test_what_the_remote_has_does_not_block(clone):
    clone.append("old.md", "More\n").commit()
    clone.git("mv", "old.md", "moved.md")
    clone.commit()
    assert push(clone, "origin", "main", "main:new").code == 0
    assert push(clone, "origin", ":new").code == 0
    clone.git("init", "--bare", clone.root.parent / "public")
    clone.git("remote", "add", "public", clone.root.parent / "public")
    assert "old.md:1:1" in push(clone, "public", "main").err


def test_each_ref_is_read_whichever_is_checked_out(clone):
    clone.git("checkout", "-b", "topic")
    clone.commit({"a.md": PASSWORD})
    clone.git("tag", "-am", "One", "v1")
    clone.git("checkout", "main")
    clone.commit({"b.md": "Hello"})
    assert [push(clone, "origin", words).code for words in ("--all", "v1", "topic", "main")] == [1, 1, 1, 0]


def test_a_force_push_over_commits_that_this_clone_lacks(clone):
    other = other_clone(clone)
    other.commit({"theirs.md": "Hello"})
    other.git("push")
    clone.commit({"a.md": token()})
    assert "a.md:1:1" in push(clone, "--force", "origin", "main").err
    clone.stage({"a.md": "Hello"}).git("commit", "--amend", "--no-edit")
    assert push(clone, "--force", "origin", "main").code == 0


def test_a_merge_answers_only_for_what_it_adds(clone):
    other = other_clone(clone)
    other.commit({"theirs.md": token(1)})
    other.git("push")
    clone.commit({"ours.md": "Hello"})
    clone.git("pull", "--no-rebase", "--no-commit")
    clone.commit({"merge.md": token(2)})
    err = push(clone).err
    assert ("merge.md:1:1" in err, "theirs.md" in err) == (True, False)


def test_a_cherry_picked_password_blocks_until_it_is_accepted(clone):
    clone.git("checkout", "-b", "topic")
    picked = clone.commit({"a.md": PASSWORD})
    clone.git("checkout", "main")
    clone.commit({"b.md": "Hello"})
    # Later than its original, which is so the commit that is accepted.
    clone.git("cherry-pick", picked, env={"GIT_COMMITTER_DATE": "2099-01-01T00:00:00Z"})
    clone.run("history", "--accept")
    assert "only what is committed applies" in push(clone).err
    clone.commit()
    assert push(clone).code == 0


def test_what_the_commit_hook_accepts_passes(clone):
    clone.write({"a.md": PASSWORD + token(1), ".env": "A=1", "b.md": f"{token(2)} %% vault-audit: allow secrets %%"})
    clone.stage().run("baseline")
    clone.commit()
    assert push(clone).code == 0


def test_no_file_is_passed_over(clone):
    files = {"venv/a.md": token(1), "b.png": token(2), "c.txt": "Hello".encode("utf-16-le"), ".env": "A=1"}
    clone.commit(files | {f"key {token(3)}.md": "Hello", "d.png": b"\0\1\2" * 50})
    err = push(clone).err
    assert all(name in err for name in files)
    assert (err.count("error["), token(3)[4:12] in err) == (5, False)


def test_the_line_for_another_hook_leaves_it_its_input(repo):
    hook = ".git/hooks/pre-push"
    code, _, err = repo.write({"a.md": "Hello", hook: "#!/bin/sh\n"}).run("init", "--pre-push")
    assert code == 2
    repo.write({hook: f"#!/bin/sh\n{err.partition('first line: ')[2]}\nexec cat >../refs\n"})
    (repo / hook).chmod(0o755)
    repo.git("init", "--bare", repo.root.parent / "remote")
    repo.commit()
    assert push(repo, repo.root.parent / "remote", "main").code == 0
    assert repo.read("../refs").startswith("refs/heads/main ")
    repo.commit({"a.md": token()})
    assert "secret-token" in push(repo, repo.root.parent / "remote", "main").out


def test_input_that_is_not_gits_is_refused(clone):
    assert "stdin: --pre-push takes" in clone.run("history", "--pre-push", stdin="main").err


@pytest.mark.parametrize(("value", "code"), [(token(), 1), ("8080", 0)], ids=["key", "no key"])
def test_settings_for_tests_block_only_for_a_key(clone, value, code):
    clone.commit({".env.test": f"A={value}\n"})
    assert push(clone).code == code
