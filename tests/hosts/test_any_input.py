"""Whatever is in a host's files, the audit finishes and words its findings."""

import random

import pytest

PATHS = [
    *("CLAUDE.md", "AGENTS.md", "GEMINI.md", "a.md", ".cursorrules", ".cursor/rules/a.mdc", ".claude/rules/a.md"),
    *(".claude/skills/a/SKILL.md", ".agents/skills/a/SKILL.md", ".gemini/skills/b/SKILL.md", ".claude/commands/a.md"),
    *(".claude/projects/p/memory/MEMORY.md", ".claude/projects/p/memory/a.md", ".claude/agent-memory/a/MEMORY.md"),
    *(".claude/settings.json", ".gemini/settings.json", ".codex/config.toml", "openclaw.json"),
    *("w/IDENTITY.md", "w/AGENTS.md", "w/MEMORY.md", "w/skills/a/SKILL.md"),
]
PIECES = [
    *(
        "@a.md",
        "@",
        "@~/",
        "@../..",
        "@/",
        '@"',
        "@\0.md",
        "\\ ",
        " ",
        "\n",
        "\r\n",
        "\ufeff",
        "🍞",
        "を",
        "`",
        "```\n",
    ),
    *(
        "<!--",
        "-->",
        "<b>\n",
        "---\n",
        "---\nname: [1]\ndescription: {a: b}\npaths: 3\n---\n",
        "name: *a\n",
        "x\n" * 210,
    ),
    "---\nname: 2026-01-01\ndescription: !!binary aGk=\nmetadata: {openclaw: {os: 1}}\n---\n",
]
SETTINGS = [
    '{"context": {"fileName": ["\\u0000", "/", "\\ud800", 1]}, "autoMemoryDirectory": "~/\\ud800"}',
    '{"claudeMdExcludes": ["[", "[z-a]", 1], "skills": {"entries": 1, "limits": {"maxSkillsPromptChars": 1}}}',
    '{"agents": {"defaults": {"bootstrapMaxChars": 3, "bootstrapTotalMaxChars": 70}}}',
    '{"agents": {"defaults": {"bootstrapMaxChars": 0.5, "bootstrapTotalMaxChars": 1e999}}}',
    'project_doc_max_bytes = 3\nproject_doc_fallback_filenames = ["", "/", 1]\nskills = {config = [1]}',
]


@pytest.mark.parametrize("seed", range(10))
def test_any_text_in_any_host_file(vault, seed):
    rng = random.Random(seed)
    for path in PATHS:
        is_settings = path.endswith((".json", ".toml")) and rng.random() < 0.8
        vault.write({path: rng.choice(SETTINGS) if is_settings else "".join(rng.choices(PIECES, k=rng.randint(0, 12)))})
    assert all(finding["message"] for finding in vault.findings("size,invalid-skill,orphaned-memory", "--lang", "ja"))
    assert len(vault.report(command="budget")["agents"]) == 5
