import pytest

from support import skill

OPENCLAW = {"IDENTITY.md": "Name: Pip"}
CODEX = {".codex/config.toml": ""}


def blocks(vault):
    return [(block["path"], block["used"]) for block in vault.report(command="budget")["agents"][0]["blocks"]]


@pytest.mark.parametrize(("count", "places"), [(2000, []), (2001, ["USER.md:1"])])
def test_openclaw_counts_utf16_units(vault, count, places):
    assert vault.write(OPENCLAW | {"USER.md": "🍞" * count + "\n\n"}).places("truncated-by-host") == places


def test_openclaw_memory_runs_short_first(vault):
    vault.write(dict.fromkeys(["AGENTS.md", "SOUL.md", "IDENTITY.md", "MEMORY.md"], "あ" * 19_000))
    assert vault.places("truncated-by-host") == ["MEMORY.md:1"]


def test_claude_code_follows_imports_for_four_hops(vault):
    vault.write({"CLAUDE.md": "See @docs/1.md, not `@docs/code.md`, and ask @kim.", "docs/code.md": "Unread"})
    vault.write({f"docs/{hop}.md": f"@{hop + 1}.md" for hop in range(1, 5)} | {"docs/5.md": "Too far"})
    assert [path for path, _ in blocks(vault)] == ["CLAUDE.md", *(f"docs/{hop}.md" for hop in range(1, 5))]
    assert (vault.rules(), vault.places()) == (["dropped-by-host"], ["docs/4.md:1"])


def test_claude_code_loads_unscoped_rules_without_comments_or_front_matter(vault):
    vault.write({"CLAUDE.md": "<!-- a note -->\n@Plans/2.\\ This\\ Month.md", "Plans/2. This Month.md": "Bake"})
    vault.write({".claude/rules/all.md": "---\na: b\n---\nRule", ".claude/rules/py.md": "---\npaths: '*.py'\n---\nNo"})
    assert blocks(vault) == [("CLAUDE.md", 25), (".claude/rules/all.md", 4), ("Plans/2. This Month.md", 4)]


def test_claude_code_cuts_auto_memory_after_200_lines(vault):
    path = ".claude/projects/shop/memory/MEMORY.md"
    assert vault.write({path: "x\n" * 200}).rules() == ["memory-near-limit"]
    assert vault.append(path, "y\n").places("size") == [f"{path}:201"]


def test_codex_shares_raw_bytes_down_the_chain(vault):
    vault.write(CODEX | {"AGENTS.md": "あ" * 9000, "a/AGENTS.md": ("い" * 333 + "\n") * 6, "b/AGENTS.md": "Short"})
    assert vault.places("truncated-by-host") == []
    vault.git("init")
    assert vault.places("truncated-by-host") == ["a/AGENTS.md:6"]
    assert vault.write({".codex/config.toml": "project_doc_max_bytes = 65536"}).places("truncated-by-host") == []


def test_an_empty_codex_override_hides_the_file_beside_it(vault):
    assert vault.write({"AGENTS.md": "Work here.", "AGENTS.override.md": ""}).rules() == ["dropped-by-host"]


def test_a_skill_hidden_by_another(vault):
    vault.write(OPENCLAW | {f"skills/{one}/SKILL.md": skill("bake", body=one) for one in "ab"})
    assert vault.places() == ["skills/a/SKILL.md:2"]


def test_codex_memory_recalls_recent_captures_and_live_episodes(vault):
    def note(expires, body):
        return f"---\nexpires_at: {expires}\nproject: shop\nstatus: active\n---\n{body}\n"

    def capture(hour):
        return f'- 2026-12-25T{hour:02}:00:00+00:00 | session=a | cwd=/ | prompt="At {hour}"'

    vault.write({"episodes/ultra_short/a.md": note("2026-12-28", "\n".join(map(capture, [3, 13, 14, 15, 16, 17])))})
    vault.write({"episodes/1.md": note("2026-12-24", "# Gone"), "episodes/2.md": note("2026-12-25", "# Live")})
    recalled = {name: [item["label"] for item in block["items"]] for name, block in vault.blocks().items()}
    assert recalled == {"captures": ["At 17", "At 16", "At 15", "At 14"], "episodes": ["Live"]}


def test_what_claude_code_leaves_out_is_not_oversized(vault):
    assert vault.write({"CLAUDE.md": f"<!--\n{'word ' * 3000}\n-->\n\nBe brief."}).rules() == []
