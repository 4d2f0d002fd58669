import random
import subprocess

import pytest

from support import Sandbox, token
from vault_audit.history import growing_files


def secrets(repo, *words):
    report = repo.report(*words, command="history")
    return [(one["path"], one["commit"], one["present"]) for one in report["findings"]]


def test_each_secret_once_where_it_entered(repo):
    first = repo.commit({"日誌.md": token(1)})
    second = repo.commit({"日誌.md": f"Moved down\n{token(1)}", "copy.md": token(1), "b.md": "Password: Kuro!mame83"})
    repo.commit({"b.md": "Gone"})
    assert secrets(repo) == [("日誌.md", first, True), ("b.md", second, False)]
    assert repo.run("history").code == 1


def test_other_branches_and_merges_are_read(repo):
    repo.commit({"a.md": "Hello"})
    repo.git("checkout", "-b", "side")
    side = repo.commit({"side.md": token(1)})
    repo.git("checkout", "-b", "merged", "main")
    repo.commit({"b.md": "Hello"})
    repo.git("checkout", "main")
    repo.git("merge", "--no-ff", "--no-commit", "merged")
    merge = repo.commit({"merge.md": token(2)})
    assert sorted(secrets(repo)) == [("merge.md", merge, True), ("side.md", side, False)]


def test_each_blob_is_read_once(repo):
    repo.commit({"a.md": "Same", "b.md": "Same"})
    repo.commit({"a.md": "Other"})
    repo.commit({"a.md": "Same"})
    assert repo.report(command="history")["summary"]["files"] == 2


def test_since(repo):
    first = repo.commit({"a.md": token(1)})
    second = repo.commit({"b.md": f"作業メモです {token(2)}".encode("utf-16")})
    assert secrets(repo, "--since", first) == [("b.md", second, True)]


def test_a_shallow_clone_says_so(repo):
    repo.commit({"a.md": token()})
    repo.commit({"a.md": "Gone"})
    clone = Sandbox(repo.root.parent / "clone")
    repo.git("clone", "--depth=1", repo.root.as_uri(), clone.root)
    assert "history is incomplete" in repo.run("history", clone.root).err


def test_no_commit_is_not_a_pass(repo):
    assert repo.write({"a.md": "Hello"}).run("history").code == 2


def test_revoked_secrets_can_be_accepted(repo):
    repo.commit({"a.md": f"{token(1)}\nPassword: Kuro!mame83"})
    repo.commit({"a.md": "Gone"})
    assert repo.run("history", "--accept").code == 0
    assert repo.run("baseline").code == 0
    assert (secrets(repo), repo.rules()) == ([], [])
    commit = repo.commit({"a.md": token(2)})
    assert secrets(repo) == [("a.md", commit, True)]


def test_the_configuration_applies(repo):
    config = "exclude: [clips/]\noverrides: [{paths: [samples/], rules: {secrets: off}}]"
    commit = repo.commit({".vault-audit.yaml": config, "clips/a.md": token(1), "samples/a.md": token(2)})
    assert (secrets(repo), secrets(repo, "clips")) == ([], [("clips/a.md", commit, True)])


def test_a_submodule_is_named_as_not_read_and_can_be_read_by_itself(repo):
    inner = Sandbox(repo.root.parent / "inner")
    repo.git("init", inner.root)
    commit = inner.commit({"a.md": token()})
    repo.commit({".vault-audit.yaml": ""})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", inner.root, "sub")
    repo.commit()
    code, out, err = repo.run("history")
    assert (code, "Skipped 1 submodule" in out, "run `vault-audit history sub`" in err) == (0, True, True)
    assert secrets(repo, "sub") == [("sub/a.md", commit, True)]


def edited(lines, chance, number):
    """A log after one more auto-commit: mostly grown at either end, sometimes changed anywhere."""
    entry = chance.choice(
        [f"- Sent invoice {number}, and then the receipt."] * 12
        + [token(number), f"Password: Kuro!mame{number}x", "Password:", f"Tsubaki-{number}731x"]
        + [f"| shop{number} | Ume!boshi{number}7 |", "\n| Site | Password |\n|---|---|", ""]
        + [f"Password: Kuro!mame{number}y %% vault-audit: allow secrets %%"]
    )
    anywhere = chance.randrange(3, len(lines))
    start, end = chance.choice([(len(lines),) * 2] * 10 + [(3, 3)] * 3 + [(3, 4), (anywhere,) * 2, (-2, len(lines))])
    lines = [*lines[:start], entry, *lines[end:]]
    return [lines[0], f"updated: {number}", *lines[2:]] if chance.random() < 0.3 else lines


@pytest.mark.parametrize("seed", range(5))
def test_a_growing_log_gives_what_a_search_of_each_version_gives(repo, monkeypatch, seed):
    chance, stream = random.Random(seed), ""
    lines = ["---", "updated: 0", "---", *(f"- Baked batch {number} of the rye loaves." for number in range(300))]
    for number in range(80):
        lines = edited(lines, chance, number)
        text = "\n".join(lines) + "\n" * (seed % 2)
        stream += f"commit refs/heads/main\ncommitter T <t@example.com> {1_700_000_000 + number} +0000\ndata 1\na\n"
        stream += f"M 100644 inline log.md\ndata {len(text)}\n{text}\n"
    subprocess.run(["git", "fast-import", "--quiet"], input=stream.encode(), check=True)
    quick = repo.report(command="history")
    monkeypatch.setattr(growing_files, "_survives", lambda *_: False)
    assert quick == repo.report(command="history")
    assert len(quick["findings"]) > 3


def test_the_earlier_versions_of_a_growing_log_are_not_searched(repo, monkeypatch):
    searched, search = [], growing_files._search
    monkeypatch.setattr(growing_files, "_search", lambda note: searched.append(note) or search(note))
    repo.commit({"log.md": "- Baked the rye loaves.\n" * 500})
    commits = [repo.append("log.md", f"- {token() if number == 20 else number}\n").commit() for number in range(32)]
    assert secrets(repo) == [("log.md", commits[20], True)]
    assert len(searched) < 10


def test_a_secret_is_as_sure_as_check_finds_its_surest_place(repo):
    repo.commit({"a.md": "```\npassword: marmaladecat\n```"})
    assert [one["severity"] for one in repo.report(command="history")["findings"]] == ["info"]
    assert repo.run("history").code == 0
    repo.commit({"b.md": "password: `marmaladecat`"})
    assert [one["severity"] for one in repo.report(command="history")["findings"]] == ["error"]
    assert repo.run("history").code == 1


def test_the_repository_of_a_configured_home_is_read(repo, home):
    repo.git("init", home.root)
    commit = home.commit({"memories/MEMORY.md": "Wifi password: Kuro!mame83"})
    home.commit({"memories/MEMORY.md": "The oven is gas."})
    repo.commit({".vault-audit.yaml": "homes: [~/.hermes]"})
    assert secrets(repo) == [((home / "memories/MEMORY.md").as_posix(), commit, False)]
    assert "is in another repository" in repo.run("history", "--since", "HEAD").err
    repo.run("history", "--accept")
    assert secrets(repo) == []
    assert '"~hermes/memories/MEMORY.md"' in repo.read(".vault-audit-baseline.json")


def test_a_home_outside_git_is_named_and_a_vault_outside_git_is_no_error(vault, home):
    vault.write({".vault-audit.yaml": "homes: [~/.hermes]"})
    home.write({"SOUL.md": token()}).git("init")
    home.commit()
    code, _, err = vault.run("history")
    assert (code, "is not in a git repository" in err) == (1, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\0GITCRYPT\0" + random.Random(0).randbytes(80), "encrypted"),
        (b"cr\xe8me \x81\xff", "is not UTF-8"),
        ("Hello there".encode("utf-16-le"), "NUL bytes"),
    ],
    ids=["git-crypt", "damaged", "UTF-16 with no BOM"],
)
def test_a_version_that_cannot_be_read_is_no_all_clear(repo, content, cause):
    commit = repo.commit({"a.md": content, "b.md": content + b"  ", "photo.png": b"\0\1\2" * 50})
    repo.commit({"a.md": "Hello", "b.md": "Hello"})
    (finding,) = repo.report("--select=secrets", command="history")["findings"]
    assert (finding["rule"], finding["severity"], finding["commit"]) == ("unreadable-file", "warning", commit)
    assert cause in finding["message"]
    assert "No problems" not in repo.run("history").out


def test_a_changed_password_is_not_taken_for_one_that_was_accepted(repo):
    repo.commit({"a.md": "Password: Kuro!mame83"})
    repo.run("history", "--accept")
    commit = repo.commit({"a.md": "Password: Kuro!mame84"})
    assert secrets(repo) == [("a.md", commit, True)]
