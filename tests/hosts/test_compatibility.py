"""A baseline from the first release, whose host models were cruder, still accepts what it accepted."""

from support import FIXTURES, skill


def test_a_released_baseline_accepts_every_hosts_findings(vault):
    for root in ("o/skills", "c/.claude/skills"):
        vault.write({f"{root}/s{n}/SKILL.md": skill(f"s{n}", "d" * 400) for n in range(30)})
    vault.write({"o/IDENTITY.md": "Pip", "o/MEMORY.md": "fact\r\n" * 5000, "o/skills/x/SKILL.md": "# none"})
    vault.write({f"c/{n}.md": f"@{n + 1}.md" for n in range(1, 5)} | {"c/CLAUDE.md": "@1.md\n@gone.md", "c/5.md": "x"})
    vault.write({"c/.claude/projects/p/memory/MEMORY.md": "x\n" * 300})
    vault.write({"x/AGENTS.md": "a\n" * 20_000, "x/.codex/config.toml": "project_doc = = 1"})
    assert len(vault.findings()) == 9
    vault.write({".vault-audit-baseline.json": (FIXTURES / "formats/1/hosts-baseline.json").read_bytes()})
    assert vault.findings() == []
