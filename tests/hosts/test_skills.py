"""Skills that a host never lists. Which ones it lists is held by the recorded runs."""

import pytest

from support import posix_only, skill

CLAUDE, CODEX = {"CLAUDE.md": "Be brief."}, {"AGENTS.md": "Be brief."}
GEMINI, OPENCLAW = {"GEMINI.md": "Be brief."}, {"IDENTITY.md": "Name: Pip"}


@pytest.mark.parametrize(
    ("host", "path", "text", "reason"),
    [
        (CLAUDE, ".claude/skills/shop/bake/SKILL.md", skill("bake"), "this far down"),
        (CLAUDE, ".claude/skills/bake.md", "# Baking", "must be a folder"),
        (CLAUDE, ".claude/skills/bake/skill.md", skill("bake"), "in capitals"),
        (CODEX, ".agents/skills/bake/SKILL.md", "\ufeff" + skill("bake"), "BOM"),
        (CODEX, ".agents/skills/bake/SKILL.md", skill("b" * 65), "over 64"),
        (CODEX, ".agents/skills/bake/SKILL.md", skill("bake", "Bake\ntags: [a"), "not valid YAML"),
        (GEMINI, ".gemini/skills/bake/SKILL.md", "---\ndescription: Bake.\n---\n", "no name"),
        (OPENCLAW, "skills/bake/SKILL.md", "# Baking", "no description"),
    ],
)
def test_the_owner_is_told_why(vault, host, path, text, reason):
    finding = vault.write(host | {path: text}).finding("invalid-skill")
    assert (finding["path"], reason in finding["message"]) == (path, True)
    assert "skills-index" not in vault.blocks()


@pytest.mark.parametrize(
    "files",
    [
        CLAUDE | {".claude/skills/README.md": "Ours.", ".claude/skills/bake/SKILL.md": skill("Bread Baking")},
        CLAUDE | {".claude/skills/_old/bake/SKILL.md": skill("bake")},
        CLAUDE | {".claude/skills/a/SKILL.md": skill("a"), ".claude/skills/a/parts/b/SKILL.md": skill("b")},
        CLAUDE | {f".claude/skills/{folder}/SKILL.md": skill("bake", body=folder) for folder in "ab"},
        CLAUDE | {".claude/skills/a/SKILL.md": "---\ndisable-model-invocation: true\n---\nBake."},
        {"CLAUDE.md": "To bake, read .claude/skills/bake.md.", ".claude/skills/bake.md": skill("bake")},
        CODEX | GEMINI | {".agents/skills/shop/bake/SKILL.md": skill("bake")},
    ],
)
def test_what_is_listed_or_left_out_on_purpose(vault, files):
    assert vault.write(files).places("invalid-skill") == []


def test_a_folder_of_misplaced_skills_is_one_finding(vault):
    vault.write(CLAUDE | {f".claude/skills/shop/{name}/SKILL.md": skill(name) for name in "abc"})
    assert len(vault.finding()["related"]) == 2


def test_a_project_skill_hidden_by_the_users(vault):
    vault.write({"shop/CLAUDE.md": "Hi", "shop/.claude/skills/bake/SKILL.md": skill("bake", body="Rye")})
    vault.write({"me/.claude/CLAUDE.md": "Hello", "me/.claude/skills/bake/SKILL.md": skill("bake", body="Spelt")})
    assert vault.places("", "shop", "--home", "me/.claude") == ["shop/.claude/skills/bake/SKILL.md:2"]


def test_openclaw_lists_150_skills_in_18000_characters(vault):
    vault.write(OPENCLAW | {f"skills/s{n:03}/SKILL.md": skill(f"s{n:03}", "Bake. " * 50) for n in range(152)})
    assert vault.places("invalid-skill") == ["skills/s000/SKILL.md:1", "skills/s150/SKILL.md:1"]
    assert vault.blocks()["skills-index"]["chars"] <= 18_000


@posix_only
def test_openclaw_follows_no_link_out_of_the_skills_folder(vault):
    vault.write(OPENCLAW | {"shelf/bake/SKILL.md": skill("bake"), "skills/README.md": "Ours."})
    (vault / "skills/bake").symlink_to("../shelf/bake")
    assert "symbolic link" in vault.finding()["message"]


@pytest.mark.parametrize("skills", [{}, {".claude/skills/bake/SKILL.md": skill("bake")}])
def test_commands_count_towards_claude_codes_list(vault, skills):
    vault.write(CLAUDE | skills | {f".claude/commands/c{n}.md": skill("c", "Close. " * 200) for n in range(8)})
    assert vault.rules() == ["skills-index-over-budget"]


@pytest.mark.parametrize(
    ("policy", "is_listed"),
    [
        ("policy: {allow_implicit_invocation: false}", False),
        ("policy:\n  allow_implicit_invocation: False", False),
        ("interface:\n  allow_implicit_invocation: false", True),
        ('policy:\n  allow_implicit_invocation: "false"', True),
        ("a: [\npolicy:\n  allow_implicit_invocation: false", True),
    ],
)
def test_codex_reads_a_skills_policy_as_yaml(vault, policy, is_listed):
    files = {".agents/skills/bake/SKILL.md": skill("bake"), ".agents/skills/bake/agents/openai.yaml": policy}
    assert ("skills-index" in vault.write(CODEX | files).blocks()) == is_listed


@pytest.mark.parametrize(
    ("setting", "description", "measured"),
    [("", "word " * 180, 21_755), ("", "焼" * 500, 21_738), ("model_context_window = 100000", "word " * 180, 7998)],
)
def test_codex_shortens_descriptions_to_a_share_of_the_context(vault, setting, description, measured):
    """The sizes are those of Codex 0.177.3's whole list."""
    vault.write(CODEX | {".codex/config.toml": f"{setting}\n[features]\nomit_skill_descriptions = false"})
    vault.write({f".agents/skills/s{n}/SKILL.md": skill(f"s{n}", description) for n in range(40)})
    assert vault.blocks()["skills-index"]["bytes"] == pytest.approx(measured, rel=0.01)
