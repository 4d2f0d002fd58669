"""The published hooks, installed by real pre-commit and run by real commits."""

import os
import shutil
import subprocess
import sys

import pytest

from support import EXPIRED, PROJECT, RULE, Sandbox, token

PRE_COMMIT = [sys.executable, "-m", "pre_commit"]
COPIES = {"SOUL.md": RULE, "memories/MEMORY.md": RULE}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """This checkout as a hook repository, with its environment built while pip still has the user's settings."""
    source = Sandbox(tmp_path_factory.mktemp("published"))
    for name in ("linter", "rules"):
        shutil.copytree(PROJECT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, source.root)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("GIT_")]:
            patch.delenv(name)
        source.git("init")
        source.stage().git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Publish")
        revision = source.git("rev-parse", "HEAD").out.strip()
        config = f"repos:\n  - repo: {source.root.as_posix()}\n    rev: {revision}\n    hooks:\n      - id: %s\n"
        source.write({".pre-commit-config.yaml": config % "vault-audit"})
        cache = str(tmp_path_factory.mktemp("cache"))
        subprocess.run(
            [*PRE_COMMIT, "install-hooks"], cwd=source.root, env=os.environ | {"PRE_COMMIT_HOME": cache}, check=True
        )
    return config, cache


@pytest.fixture
def install(published, repo, monkeypatch):
    config, cache = published
    monkeypatch.setenv("PRE_COMMIT_HOME", cache)

    def install(hook, files):
        repo.commit(files | {".pre-commit-config.yaml": config % hook})
        assert pre_commit("install", "-t", "pre-commit", "-t", "pre-push").returncode == 0

    return install


def pre_commit(*words):
    return subprocess.run([*PRE_COMMIT, *words], capture_output=True, encoding="utf-8")


def commit(repo, files, *words):
    return repo.stage(files).git("commit", "-m", "Save", *words, check=False)


def test_a_new_error_blocks_and_an_old_one_does_not(repo, install):
    install("vault-audit", COPIES)
    passed = commit(repo, {"a.md": EXPIRED})
    assert passed.code == 0
    assert "expired-note" in passed.err
    blocked = commit(repo, {"作業ログ.md": token()})
    assert blocked.code == 1
    assert "作業ログ.md:1:1" in blocked.err
    assert token() not in blocked.err


def test_commit_all_and_commit_of_a_path_use_their_own_index(repo, install):
    install("vault-audit", {"a.md": "Hello", "b.md": "Hello"})
    repo.write({"a.md": token(), "b.md": "Changed"})
    assert repo.git("commit", "-am", "Save", check=False).code == 1
    assert repo.git("commit", "-m", "Save", "b.md", check=False).code == 0


def test_an_amend_with_nothing_staged_passes(repo, install):
    install("vault-audit", COPIES)
    assert commit(repo, {}, "--amend").code == 0


def test_all_files_on_a_clean_checkout_audits_everything(repo, install):
    install("vault-audit", COPIES)
    done = pre_commit("run", "--all-files")
    assert done.returncode == 1
    assert "duplicate-rule" in done.stdout


def test_a_range_audits_the_branch(repo, install):
    install("vault-audit", COPIES)
    commit(repo, {"a.md": token()}, "--no-verify")
    done = pre_commit("run", "--from-ref", "HEAD~", "--to-ref", "HEAD")
    assert "secret-token" in done.stdout
    assert "duplicate-rule" not in done.stdout


def test_the_secrets_hook_blocks_nothing_else(repo, install):
    install("vault-audit-secrets", {})
    assert commit(repo, COPIES).code == 0
    assert commit(repo, {"a.md": token()}).code == 1


def test_the_whole_vault_hook_blocks_on_old_errors(repo, install):
    install("vault-audit-all", COPIES)
    assert commit(repo, {"a.md": "Hello"}).code == 1


def test_a_range_ends_at_the_commit_that_is_named(repo, install):
    install("vault-audit", {})
    repo.git("checkout", "-b", "topic")
    commit(repo, {"a.md": token(), ".env": "A=1"}, "--no-verify")
    repo.git("checkout", "main")
    repo.write({"untracked.md": token(2)})
    done = pre_commit("run", "--from-ref", "main", "--to-ref", "topic")
    assert (done.returncode, "a.md:1:1" in done.stdout, "secret-store" in done.stdout) == (1, True, True)
    assert "untracked.md" not in done.stdout
    assert pre_commit("run", "--from-ref", "topic", "--to-ref", "main").returncode == 0


def test_the_push_hook(repo, install):
    def push(*words):
        return repo.git("push", "origin", *words, check=False)

    install("vault-audit-push", {"a.md": token(1)})
    repo.git("init", "--bare", repo.root.parent / "remote")
    repo.git("remote", "add", "origin", repo.root.parent / "remote")
    repo.commit({"a.md": "Gone"})
    assert "a.md:1:1" in push("main").out
    assert push("--no-verify", "main").code == 0
    repo.git("checkout", "-b", "topic")
    repo.commit({"b.md": token(2)})
    repo.commit({"b.md": "Gone"})
    repo.git("checkout", "main")
    repo.commit({"c.md": "Hello"})
    assert "b.md:1:1" in push("topic").out
    assert push("main", "main:spare").code == 0
    assert "b.md:1:1" in push("--force", "topic:main").out
    assert push(":spare").code == 0


@pytest.mark.parametrize("flag", ["--hook", "--pre-push"])
def test_init_prints_an_entry_that_works(repo, monkeypatch, tmp_path, flag):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "cache"))
    repo.commit({"my notes/.obsidian/app.json": "{}"})
    repo.git("init", "--bare", repo.root.parent / "remote")
    pre_commit("install", "-t", "pre-commit", "-t", "pre-push")
    code, out, err = repo.run("init", flag, "my notes")
    assert (code, "exit 1" in out + err) == (2, False)
    repo.commit({".pre-commit-config.yaml": "repos:" + out.partition(".pre-commit-config.yaml:")[2]})
    assert repo.run("init", flag, "my notes").code == 0
    done = commit(repo, {"my notes/a.md": token()})
    done = done if flag == "--hook" else repo.git("push", repo.root.parent / "remote", "main", check=False)
    assert (done.code, "secret-token" in done.out + done.err) == (1, True)


def test_the_entry_names_the_published_hook_where_its_commit_is_known(repo):
    pre_commit("install")
    out = repo.run("init", "--hook", "--source", "https://example.com/vault-audit.git@v1").out
    assert (
        '- repo: https://example.com/vault-audit.git\n    rev: "v1"\n    hooks:\n      - id: vault-audit-secrets\n'
        in out
    )
