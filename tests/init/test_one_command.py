"""`init` with no option, and `init --remove`."""

import pytest
import yaml

import terminal
from support import OBSIDIAN, PROGRAM, Sandbox, posix_only, token
from vault_audit import writing

CONFIG, HOOK = ".vault-audit.yaml", ".git/hooks/pre-commit"


@pytest.fixture
def user(repo, monkeypatch):
    """Three homes that point into the vault, each in its own way, and one that points beside it."""
    monkeypatch.delenv("GEMINI_CLI_HOME", raising=False)
    repo.write(OBSIDIAN | {"10_System/rules.md": "Answer briefly.\n", "keys.md": token()})
    return Sandbox(repo.root.parent / "user").write(
        {
            ".hermes/memories/MEMORY.md": "The oven is old.",
            ".hermes/config.yaml": "model: m\n",
            ".hermes/.env": f"OBSIDIAN_VAULT_PATH={repo.root}\n",
            ".claude/CLAUDE.md": "Read `~/../vault/10_System/rules.md` first.\n",
            ".codex/config.toml": f'[projects."{repo.root.as_posix()}"]\ntrust_level = "trusted"\n',
            ".gemini/GEMINI.md": f"My notes are in {repo.root}-old.\n",
        }
    )


def on_a_terminal(answers):
    return terminal.run(["init"], answers.items())


def homes(vault):
    return yaml.safe_load(vault.read(CONFIG))["homes"]


def test_without_a_terminal_it_lists_the_homes_and_touches_none(repo, user):
    before = user.state()
    code, out, err = repo.run("init")
    assert (code, user.state(), (repo / HOOK).exists()) == (0, before, False)
    assert homes(repo) == ["~/.hermes", "~/.claude", "~/.codex"]
    assert "init --agent codex" in err
    assert "Found 1 error" in out.splitlines()[-2]
    assert out.splitlines()[-1].startswith("Next: ")


@posix_only
def test_on_a_terminal_each_part_takes_one_answer_and_remove_takes_it_all_out(repo, user):
    before = user.state(), repo.state()
    answers = {"git hook": "y\r", "Give Hermes": "\r", "Give Claude Code": "n\r", "Give Codex": "y\r"}
    code, screen = on_a_terminal(answers)
    assert (code, "Next: " in screen, token() in screen) == (0, True, False)
    assert f"guard hermes --vault {repo.root}" in user.read(".hermes/config.yaml")
    assert [(user / name).exists() for name in (".claude/settings.json", ".codex/hooks.json")] == [False, True]
    assert repo.stage().git("commit", "-m", "Save", check=False).code == 1

    code, screen = on_a_terminal({"Give Claude Code": "y\r"})
    assert (code, "git hook" in screen, "Give Hermes" in screen) == (0, False, False)
    assert "guard claude-code" in user.read(".claude/settings.json")

    assert repo.run("init", "--remove").code == 0
    assert ((user.state(), repo.state()), (repo / HOOK).exists()) == (before, False)


@posix_only
def test_ctrl_c_at_a_question_installs_nothing_more(repo, user):
    before = user.state()
    assert on_a_terminal({"git hook": "n\r", "Give Hermes": "\x03"})[0] == 130
    assert user.state() == before


@pytest.mark.parametrize("old", ["# Mine\nexclude: [a]\n", "homes: ~/.hermes\n", "homes:\n- ~/.hermes  # Mine\n"])
def test_running_it_again_adds_the_missing_homes(repo, user, old):
    repo.write({CONFIG: old}).run("init", "--home", user / ".gemini")
    assert sorted(homes(repo)) == ["~/.claude", "~/.codex", "~/.gemini", "~/.hermes"]
    assert ("# Mine" in repo.read(CONFIG)) == ("# Mine" in old)


def test_a_home_that_names_another_vault_is_left_out(repo, user):
    user.write({".hermes/.env": f"OBSIDIAN_VAULT_PATH={user.root}/other\n"})
    repo.run("init")
    assert "~/.hermes" not in homes(repo)


def test_remove_keeps_what_was_edited_and_what_serves_another_vault(repo, user):
    other = Sandbox(repo.root.parent / "other").write(OBSIDIAN)
    repo.run("init", other.root, "--agent", "hermes")
    repo.run("init", "--hook", "--agent", "hermes")
    repo.append(CONFIG, "exclude: [a]\n").append(HOOK, "lint\n")
    assert repo.run("init", "--remove").err.count("has your own changes") == 2
    assert ((repo / CONFIG).exists(), (repo / HOOK).exists()) == (True, True)
    assert f"guard hermes --vault {other.root}\n" in user.read(".hermes/config.yaml")


def test_a_hook_whose_python_is_gone_is_mended(repo):
    repo.write({"a.md": "Hello"}).run("init", "--hook", "--select", "size")
    hook = repo.read(HOOK)
    repo.write({HOOK: hook.replace(PROGRAM[0], "'/gone now/python'")}).run("init", "--hook")
    assert repo.read(HOOK) == hook


def test_a_write_that_fails_leaves_no_file(vault, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing.os, "fsync", fail)
    assert vault.run("init").code == 2
    assert vault.state() == {}


def test_git_commands_need_no_path_when_the_configuration_is_above_the_repository(repo):
    (repo.root.parent / "agent").mkdir()
    moved = Sandbox(repo.root.rename(repo.root.parent / "agent/vault"))
    moved.write({"../.vault-audit.yaml": "exclude: [vault/old.md]\n"}).commit(OBSIDIAN | {"old.md": token(1)})
    moved.stage({"a.md": token()})
    assert moved.places("secrets", "--staged") == moved.places("secrets", "--since=HEAD") == ["a.md:1"]
    assert (moved.run("history").code, moved.run("init", "--hook").code) == (0, 0)
