"""What is read, what is skipped, and what the summary says of it."""

import pytest

from support import EXPIRED, OBSIDIAN, RULE, posix_only, skill, token
from vault_audit.sources import paths


def agents(vault, *words):
    return {(agent["host"], agent["root"]) for agent in vault.report(*words)["summary"]["agents"]}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["memories/USER.md"], {("hermes", ".")}),
        (["a/.hermes/SOUL.md", "a/.hermes/config.yaml"], {("hermes", "a/.hermes")}),
        (["memories/USER.md", "profiles/p/memories/USER.md"], {("hermes", "."), ("hermes", "profiles/p")}),
        (["SOUL.md", "AGENTS.md", "MEMORY.md", "skills/a/SKILL.md"], {("openclaw", ".")}),
        (["SOUL.md", "AGENTS.md", "HEARTBEAT.md", "skills/a/SKILL.md"], {("openclaw", ".")}),
        (["templates/IDENTITY.md"], {("openclaw", "templates")}),
        (["CLAUDE.md", "AGENTS.md", "sub/CLAUDE.md"], {("claude-code", "."), ("codex", ".")}),
        ([".claude/rules/a.md"], {("claude-code", ".")}),
        ([".claude/skills/a/SKILL.md", "templates/IDENTITY.md"], {("claude-code", "."), ("openclaw", "templates")}),
        ([".codex/memories/MEMORY.md", ".codex/config.toml"], {("codex", ".codex")}),
        (["GEMINI.md", "sub/GEMINI.md", ".gemini/GEMINI.md"], {("gemini-cli", ".")}),
        ([".cursor/rules/a.mdc"], {("cursor", ".")}),
        (["CLAUDE.md", "AGENTS.md", ".codex/config.toml"], {("claude-code", "."), ("codex", ".")}),
        (["AGENTS.md"], {("codex", ".")}),
        (["SOUL.md"], set()),
        (["skills/a/SKILL.md", "skills/a/assets/IDENTITY.md", "backups/memories/USER.md"], set()),
    ],
)
def test_hosts_are_recognised_by_position(vault, names, expected):
    assert agents(vault.write(dict.fromkeys(names, "# Hello\n"))) == expected


def test_the_summary_says_what_was_read(vault, home):
    home.write({"memories/USER.md": "Bakes bread."})
    _, out, err = vault.write({"a.md": "Hello", "b.png": b"\x89PNG"}).run("check")
    assert out.splitlines() == [
        "Read 1 file: vault (.).",
        "Skipped 1 binary.",
        "No agent's SOUL, memory or skills were among them.",
        "No problems found.",
    ]
    assert "--home" in err
    assert "Hermes (" in vault.run("check", "--home", home.root).out


@pytest.mark.parametrize("in_git", [True, False])
def test_ignored_files_are_skipped_unless_loaded_or_named(vault, in_git):
    vault.write({".gitignore": "秘密/\nCLAUDE.md\n", "秘密/a.md": token(1), "CLAUDE.md": token(2)})
    if in_git:
        vault.git("init")
    assert vault.places() == ["CLAUDE.md:1"]
    assert vault.report()["summary"]["skipped_by_reason"] == {"ignored": 1}
    assert vault.places("", "秘密") == ["秘密/a.md:1"]
    assert len(vault.places("", "--no-gitignore")) == 2


def test_a_file_is_audited_in_the_context_of_its_vault(vault):
    vault.write({"SOUL.md": RULE, "memories/MEMORY.md": RULE, "old.md": EXPIRED})
    assert vault.rules("memories/MEMORY.md") == vault.rules("SOUL.md") == ["duplicate-rule"]


def test_other_peoples_text_gets_secret_checks_only(vault):
    text = f"---\nexpires_at: 2020-01-01\nbroken: [\n---\n{token()}"
    names = ["Templates/a.md", "notes/backups/a.md", "skills/theirs/SKILL.md"]
    vault.write({"SOUL.md": "Be kind.", "skills/.bundled_manifest": "theirs:00"} | dict.fromkeys(names, text))
    finding = vault.finding()
    assert finding["rule"] == "secret-token"
    assert sorted(place["path"] for place in (finding, *finding["related"])) == names


def test_a_homes_stores_and_logs_are_not_opened(vault, home):
    private = [".env", "auth.json", "config.yaml", "logs/agent.log", "sessions/1.json", "hermes-agent/a.py"]
    home.write({"SOUL.md": "Be kind."} | dict.fromkeys(private, f"api_key: {token()}"))
    assert vault.rules(home.root) == []


def test_keys_in_a_homes_config_count_where_git_would_carry_them(repo):
    repo.write({"SOUL.md": "Be kind.", "config.yaml": f"api_key: {token()}\n"})
    assert repo.places() == ["config.yaml:1"]
    assert repo.write({".gitignore": "config.yaml"}).places() == []


@posix_only
class TestSymlinks:
    def test_a_mirror_counts_once(self, vault):
        vault.write({"AGENTS.md": f"{RULE}\n\n{token()}", ".codex/config.toml": "", "skills/a/SKILL.md": skill("a")})
        (vault / "CLAUDE.md").symlink_to("AGENTS.md")
        (vault / ".codex/skills").symlink_to("../skills")
        assert vault.rules() == ["secret-token"]

    def test_links_that_leave_or_loop_are_counted_and_not_followed(self, vault):
        vault.write(OBSIDIAN | {"../outside/a.md": token()})
        for name, target in {"out": "../outside", "out.md": "../outside/a.md", "loop": "loop", "here": "."}.items():
            (vault / name).symlink_to(target)
        report = vault.report()
        assert (report["findings"], report["summary"]["skipped_by_reason"]) == ([], {"link": 3})
        assert "out.md" in report["notices"][0]

    def test_what_a_home_loads_is_followed_out(self, vault, home):
        vault.write({"a.md": "Hello", "../dotfiles/SOUL.md": token(), ".vault-audit.yaml": "homes: [~/.hermes]"})
        home.write({"memories/USER.md": "Bakes bread."})
        for name in ("SOUL.md", "notes.md"):
            (home / name).symlink_to(vault.root.parent / "dotfiles/SOUL.md")
        assert vault.places() == vault.places("", "--home", home.root) == [f"{home / 'SOUL.md'}:1"]


def test_an_openclaw_workspace_has_no_private_hermes_folders(repo):
    repo.write(dict.fromkeys(["SOUL.md", "AGENTS.md", "MEMORY.md", "skills/README.md", "sessions/a.md"], "# Hi"))
    assert repo.stage({"logs/day.md": token()}).places() == ["logs/day.md:1"]


def test_a_year_is_no_layout_number(vault):
    assert vault.write({"2024 Projects/garden/plan.md": "Dig", "Systems/heat.md": "あ" * 6000}).rules() == []


def test_windows_paths_join():
    assert [paths.join("C:/a", path) for path in ("D:/b", "../b", "b/c")] == ["D:/b", "C:/b", "C:/a/b/c"]
