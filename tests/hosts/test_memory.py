"""Memory files near and over each host's limit, topic files, and homes that have moved."""

import pytest

from support import entries, posix_only, token

AUTO = ".claude/projects/shop/memory"
OPENCLAW = {"IDENTITY.md": "Name: Pip"}
CODEX_HOME = {".codex/config.toml": "[features]\nmemories = true\n"}
HERMES = {"memories/USER.md": "Lives in Kobe.", "config.yaml": "context_file_max_chars: 1000"}


@pytest.mark.parametrize(
    ("others", "path", "piece", "limit"),
    [
        ({}, f"{AUTO}/MEMORY.md", "x\n", 200),
        ({}, f"{AUTO}/MEMORY.md", "あ", 25_000),
        ({}, f"{AUTO}/MEMORY.md", "🍞", 12_500),
        ({}, ".claude/agent-memory/reviewer/MEMORY.md", "x\n", 200),
        (OPENCLAW, "USER.md", "あ", 4000),
        ({}, "AGENTS.md", "あい", 32_768 // 6),
        (CODEX_HOME, ".codex/memories/memory_summary.md", "a", 10_000),
        (HERMES, "SOUL.md", "a", 1000),
    ],
)
def test_each_limit_warns_before_it_cuts(vault, others, path, piece, limit):
    for count, rules in [(limit * 8 // 10, []), (limit, ["memory-near-limit"]), (limit + 1, ["truncated-by-host"])]:
        assert vault.write(others | {path: piece * count}).rules("--ignore=oversized-file") == rules


def test_a_cap_that_is_only_assumed_is_not_near(vault):
    assert vault.write({"memories/USER.md": "Kobe", "SOUL.md": "a" * 19_900}).rules() == ["oversized-file"]


def test_the_cut_line_allows_for_what_claude_code_removes(vault):
    text = "---\na: b\n---\n\n" + "x\n" * 100 + "\n<!--\nc\n-->\n" + "y\n" * 99 + "lost\n"
    line = vault.write({f"{AUTO}/MEMORY.md": text}).finding()["line"]
    assert text.split("\n")[line - 1] == "lost"


def test_codex_still_reads_agents_md_beside_claude_md(vault):
    vault.write({"CLAUDE.md": "Be brief.", "AGENTS.md": "規" * 11_000})
    assert vault.finding("truncated-by-host")["severity"] == "warning"
    assert vault.write({".codex/config.toml": ""}).finding("truncated-by-host")["severity"] == "error"


@pytest.mark.parametrize(
    "line",
    [
        "- [Ovens](oven_notes.md)",
        "- [[oven_notes]]",
        "- oven_notes: heat",
        "See `./Oven_Notes.md`.",
        "[a](oven%5Fnotes.md)",
    ],
)
def test_ways_to_name_a_topic(vault, line):
    vault.write({f"{AUTO}/MEMORY.md": line, f"{AUTO}/oven_notes.md": "Hot.", f"{AUTO}/notes.md": "Cold."})
    assert vault.places("orphaned-memory") == [f"{AUTO}/notes.md:1"]


def test_topics_that_name_only_each_other_are_orphans(vault):
    vault.write({f"{AUTO}/MEMORY.md": "- We bake rye.", f"{AUTO}/rye.md": "[[oat]]", f"{AUTO}/oat.md": "[[rye]]"})
    assert vault.places("orphaned-memory") == [f"{AUTO}/oat.md:1", f"{AUTO}/rye.md:1"]


def test_a_missing_index_is_one_finding(vault):
    vault.write({f".gemini/tmp/shop/memory/{name}.md": "Text" for name in "abc"})
    assert len(vault.finding()["related"]) == 2


def test_a_moved_claude_home_keeps_its_memory_and_its_privacy(vault, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(vault / "work"))
    vault.write({"work/projects/shop/memory/MEMORY.md": "x\n" * 201, "work/projects/shop/chat.jsonl": token()})
    assert vault.rules("work") == ["truncated-by-host"]


@posix_only
@pytest.mark.parametrize("target", ["shelf/facts.md", "../facts.md"])
def test_openclaw_drops_a_symlinked_file(vault, target):
    vault.write({"w/IDENTITY.md": "Name: Pip", "w/shelf/facts.md": "Closed on Mondays.", "facts.md": "Closed."})
    (vault / "w/MEMORY.md").symlink_to(target)
    assert vault.places("dropped-by-host", "w") == ["w/MEMORY.md:1"]
    assert list(vault.blocks("w")) == ["identity"]


@pytest.mark.parametrize(("version", "count"), [(33, 3), (34, 0)])
def test_a_later_hermes_forgives_more(vault, version, count):
    vault.write({"config.yaml": f"_config_version: {version}", "SOUL.md": "Check in with me first."})
    vault.write({"memories/USER.md": "\ufeff" + entries("Lives in Kobe.\n", "Bakes.")})
    assert len(vault.findings("dropped-by-host")) == count


def test_a_subagent_without_the_memory_field_loads_none(vault):
    vault.write({".claude/agent-memory/reviewer/MEMORY.md": "x\n" * 201})
    vault.write({".claude/agents/reviewer.md": "---\nname: reviewer\ndescription: Reviews.\n---\nReview."})
    assert "has no `memory` key" in vault.finding()["message"]


def test_a_copy_of_a_claude_home_is_one(vault):
    vault.write({"CLAUDE.md": "Hi", "settings.json": "{}", "rules/a.md": "Be brief."})
    assert vault.write({"projects/shop/memory/MEMORY.md": "x\n" * 201}).rules() == ["truncated-by-host"]


def test_a_site_with_a_sessions_folder_is_no_codex_home(vault):
    assert vault.write({"config.toml": "", "sessions/one.md": token()}).rules() == ["secret-token"]


def test_only_raw_promotions_are_noise(vault):
    scores = "[score=0.842 recalls=0 avg=0.610 source=memory/2026-12-19.md:4-6]"
    lines = ["The shop closes on Mondays.", "User: is the till counted?", "Reflections: Theme: `till` kept surfacing."]
    vault.write(OPENCLAW | {"MEMORY.md": "".join(f"- {line} {scores}\n" for line in lines)})
    finding = vault.finding("capture-noise")
    assert [finding["line"], *(place["line"] for place in finding["related"])] == [2, 3]


def test_a_topic_may_repeat_its_index_but_not_contradict_the_instructions(vault):
    rule = "Always squash commits when merging."
    vault.write({f"{AUTO}/MEMORY.md": f"- {rule} See merging.md", f"{AUTO}/merging.md": rule})
    assert vault.rules() == []
    vault.write({f"{AUTO}/MEMORY.md": "- merging.md", ".claude/CLAUDE.md": "- Never squash commits when merging."})
    assert vault.rules() == ["conflicting-rule"]
