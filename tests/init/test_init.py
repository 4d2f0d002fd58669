import shutil
import subprocess
import sys

import pytest
import yaml

from support import EXPIRED, OBSIDIAN, RULE, Sandbox, posix_only, token

CONFIG, HOOK, WORKFLOW = ".vault-audit.yaml", ".git/hooks/pre-commit", ".github/workflows/vault-audit.yml"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_configuration_names_the_home_and_its_comments_are_valid(vault, home, language):
    home.write({"memories/USER.md": "あ" * 1400})
    assert vault.write({"a.md": "Hello"}).run("init", "--lang", language).code == 0
    assert yaml.safe_load(vault.read(CONFIG)) == {"homes": ["~/.hermes"]}
    examples = ("# exclude", "# always_read", "# tiers", "# rules", "#   ")
    lines = [line[2:] if line.startswith(examples) else line for line in vault.read(CONFIG).splitlines()]
    assert vault.write({CONFIG: "\n".join(lines)}).rules() == ["memory-over-limit"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_scaffold_audits_clean(vault, language):
    assert vault.run("init", "new", "--scaffold", "--lang", language).code == 0
    assert vault.rules("new") == []
    assert {path.name[:2] for path in (vault / "new").glob("[0-9]*")} == {"00", "10", "20", "30", "40", "50", "90"}
    assert vault.read("new/10_System/user-rules.md").isascii() == (language == "en")


def test_it_overwrites_nothing_and_can_be_repeated(repo):
    repo.write({"10_System/user-rules.md": "Mine", CONFIG: "exclude: []", WORKFLOW: "Mine", "Archive/a.md": "Old"})
    before = repo.state()
    assert repo.run("init", "--scaffold", "--hook", "--ci").code == 0
    after = repo.state()
    assert before.items() <= after.items()
    assert "90_Archive" not in after
    again = repo.run("init", "--scaffold", "--hook", "--ci")
    assert (again.code, "Created" in again.out, repo.state()) == (0, False, after)


def test_another_hook_is_kept(repo):
    code, _, err = repo.write({"a.md": "Hello", HOOK: "#!/bin/sh\n"}).run("init", "--hook")
    assert (code, repo.read(HOOK)) == (2, "#!/bin/sh\n")
    assert "check --staged --select secrets" in err


@posix_only
class TestHook:
    def commit(self, repo, files):
        """As Obsidian Git would: with no Python on the PATH."""
        tools = repo.root.parent / "tools"
        if not tools.exists():
            tools.mkdir()
            (tools / "git").symlink_to(shutil.which("git"))
        return repo.stage(files).git("commit", "-m", "Backup", check=False, env={"PATH": str(tools)})

    def test_it_blocks_secrets_only_and_says_why_first(self, repo):
        repo.write({"a.md": "Hello"}).run("init", "--hook")
        assert self.commit(repo, {"SOUL.md": RULE, "memories/USER.md": RULE, "b.md": EXPIRED}).code == 0
        code, _, err = self.commit(repo, {"鍵.md": token()})
        assert code == 1
        assert err.startswith("vault-audit blocked this commit: it has a secret.")
        assert "鍵.md:1:1" in err

    def test_it_can_block_on_other_rules(self, repo):
        repo.write({"a.md": "Hello"}).run("init", "--hook", "--select", "duplicates")
        assert self.commit(repo, {"SOUL.md": RULE, "memories/USER.md": RULE}).code == 1

    def test_a_subfolder_vault_in_a_worktree(self, repo):
        repo.commit({f"my notes/{name}": text for name, text in OBSIDIAN.items()})
        repo.run("init", "my notes", "--hook")
        tree = Sandbox(repo.root.parent / "tree")
        repo.git("worktree", "add", tree.root)
        assert self.commit(tree, {"src/a.md": token(), "my notes/a.md": "Hello"}).code == 0
        assert "it has a secret" in self.commit(tree, {"my notes/a.md": token()}).err

    def test_nothing_from_the_vault_is_run(self, repo):
        repo.write({"a.md": "Hello"}).run("init", "--hook")
        assert self.commit(repo, {"vault_audit.py": "raise SystemExit(3)", "json.py": "raise SystemExit(3)"}).code == 0

    def test_a_program_that_is_gone_is_not_called_a_secret(self, repo):
        repo.write({"a.md": "Hello"}).run("init", "--hook")
        repo.write({HOOK: repo.read(HOOK).replace("-m vault_audit", "-m uninstalled")})
        assert "could not check" in self.commit(repo, {}).err.splitlines()[0]


@pytest.mark.parametrize("source", [[], ["--source", "https://me:pass@example.com/vault-audit.git"]])
def test_the_workflow(repo, source):
    repo.write({"a.md": "Hello"}).run("init", "--ci", *source)
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "github-workflows", WORKFLOW]
    assert subprocess.run(check).returncode == 0
    workflow = yaml.load(repo.read(WORKFLOW), yaml.BaseLoader)
    job = workflow["jobs"]["audit"]
    assert (len(workflow["on"]["schedule"]), job["steps"][0]["with"]["fetch-depth"]) == (1, "0")
    assert job["env"]["SOURCE"].startswith("git+https://example.com/" if source else "${{ vars.")
