"""Which agent reads what, and which copy of a rule serves them all."""

from datetime import date

from support import OBSIDIAN, RULE, TODAY, skill
from vault_audit.discovery.scope import find_scope
from vault_audit.engine.session import Options, Session


def workspace_of(vault, *homes):
    scope = find_scope([str(vault.root)], [str(vault / home) for home in homes], None)
    return Session(scope, Options(today=date.fromisoformat(TODAY))).working_tree()


def covers(workspace, vault, kept, other):
    first, second = (workspace.notes.note((vault / name).resolve().as_posix()).top() for name in (kept, other))
    return workspace.map.covers(first, second)


def test_a_copy_serves_only_if_every_reader_of_the_other_gets_it(vault):
    vault.write({"CLAUDE.md": "@rules/safety.md\n", "AGENTS.md": "Read `rules/safety.md` first.\n"})
    vault.write({"rules/safety.md": RULE, ".codex/config.toml": "", ".claude/skills/bake/SKILL.md": skill("bake")})
    workspace = workspace_of(vault)
    assert covers(workspace, vault, "rules/safety.md", "CLAUDE.md")
    assert covers(workspace, vault, "rules/safety.md", "AGENTS.md")
    assert not covers(workspace, vault, "CLAUDE.md", "rules/safety.md")
    assert covers(workspace, vault, "CLAUDE.md", ".claude/skills/bake/SKILL.md")
    assert not covers(workspace, vault, ".claude/skills/bake/SKILL.md", "CLAUDE.md")


def test_a_projects_note_does_not_serve_for_a_shared_one(vault):
    vault.write(OBSIDIAN | {"10_System/user-rules.md": RULE, "20_Projects/blog/rules.md": RULE})
    workspace = workspace_of(vault)
    assert covers(workspace, vault, "10_System/user-rules.md", "20_Projects/blog/rules.md")
    assert not covers(workspace, vault, "20_Projects/blog/rules.md", "10_System/user-rules.md")


def test_a_working_folders_file_does_not_serve_for_the_homes(vault):
    vault.write({"CLAUDE.md": RULE, "../user/.claude/CLAUDE.md": RULE})
    workspace = workspace_of(vault, "../user/.claude")
    assert covers(workspace, vault, "../user/.claude/CLAUDE.md", "CLAUDE.md")
    assert not covers(workspace, vault, "CLAUDE.md", "../user/.claude/CLAUDE.md")
