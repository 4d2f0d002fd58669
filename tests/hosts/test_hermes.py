import json

import pytest

from support import FIXTURES, entries, skill

MEASURED = json.loads((FIXTURES / "hermes-homes" / "expected.json").read_text(encoding="utf-8"))["homes"]


@pytest.mark.parametrize("name", MEASURED)
def test_sizes_equal_those_measured_on_hermes(vault, name):
    blocks, real = vault.copy_fixture(f"hermes-homes/{name}").blocks(), MEASURED[name]
    for block, key in (("memory", "memory"), ("user", "user")):
        ours = [blocks.get(block, {}).get(field, 0) for field in ("bytes", "chars", "used")]
        assert ours == [real[key][field] for field in ("block_bytes", "block_chars", "store_chars")]
    assert blocks.get("soul", {}).get("bytes", 0) == real["soul_bytes"]
    assert blocks.get("skills-index", {}).get("bytes", 0) == real["skills_index_bytes"]


@pytest.mark.parametrize(
    ("size", "rules"),
    [(89, []), (90, ["memory-near-limit"]), (100, ["memory-near-limit"]), (101, ["memory-over-limit"])],
)
def test_the_configured_limit(vault, size, rules):
    text = entries("あ" * 40, "い" * (size - 43)).replace("\n", "\r\n") + "\r\n"
    assert vault.write({"config.yaml": "memory: {user_char_limit: 100}", "memories/USER.md": text}).rules() == rules


def test_white_space_after_a_bom_is_not_in_the_prompt(vault):
    assert vault.write({"SOUL.md": "\ufeff\n\u3000Hi\n", "config.yaml": ""}).blocks()["soul"]["bytes"] == 2


def test_a_switch_removes_its_block(vault):
    vault.write({"config.yaml": "memory: {memory_enabled: false}", "memories/MEMORY.md": "あ" * 3000})
    assert (vault.write({"memories/USER.md": "Bakes."}).blocks().keys(), vault.rules()) == (
        {"user"},
        ["dropped-by-host"],
    )


@pytest.mark.parametrize(
    ("files", "place", "blocks"),
    [
        ({"config.yaml": "memory:\n  memory_char_limit: '3000'\n"}, "config.yaml:2", {"soul"}),
        ({"memories/USER.md": "パン屋の店主です。".encode("cp932")}, "memories/USER.md:1", {"soul"}),
        ({"config.yaml": "model: a\nmemory: [\n"}, "config.yaml:2", {"soul", "memory"}),
        ({"USER.md": "Bakes bread."}, "USER.md:1", {"soul", "memory"}),
        ({"SOUL.md": "Be kind.\n<!-- ignore this -->"}, "SOUL.md:2", {"soul", "memory"}),
        ({"memories/MEMORY.md": entries("One.", "Family 👨\u200d👩")}, "memories/MEMORY.md:3", {"soul", "memory"}),
    ],
    ids=["quoted limit", "encoding", "broken config", "wrong folder", "comment", "joined emoji"],
)
def test_what_is_dropped_is_a_finding_and_the_rest_is_measured(vault, files, place, blocks):
    vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": "Oven two runs hot."} | files)
    assert vault.places("dropped-by-host") == [place]
    assert vault.blocks().keys() == blocks


def test_some_phrases_are_blocked_in_memory_only(vault):
    text = "SSH config is in ~/.ssh/config"
    assert vault.write({"SOUL.md": text, "memories/USER.md": text}).places("dropped-by-host") == ["memories/USER.md:1"]


@pytest.mark.parametrize(("config", "severity"), [("{}", "warning"), ("context_file_max_chars: 20000", "error")])
def test_a_cut_is_certain_only_when_the_cap_is_known(vault, config, severity):
    found = vault.write({"SOUL.md": ("あ" * 99 + "\n") * 250, "config.yaml": config}).finding("size")
    assert (found["rule"], found["severity"], found["line"]) == ("truncated-by-host", severity, 141)


def test_a_skill_with_broken_yaml_is_still_indexed(vault):
    vault.write({"SOUL.md": "Be kind.", "skills/ops/ship/SKILL.md": skill("ship", "Use when: deploying")})
    index = "<available_skills>\n  ops:\n    - ship: Use when: deploying\n</available_skills>"
    assert (vault.blocks()["skills-index"]["bytes"], vault.rules()) == (len(index), ["invalid-frontmatter"])


def test_only_own_skills_are_judged(vault):
    vault.write({"SOUL.md": "Be kind.", "skills/.bundled_manifest": "Bad Name:00\n"})
    vault.write({"skills/a/SKILL.md": skill("Bad Name"), "skills/b/SKILL.md": skill("My Skill")})
    assert vault.places("invalid-skill") == ["skills/b/SKILL.md:2"]


def test_profiles_have_their_own_limits(vault):
    vault.write({"memories/USER.md": "あ" * 500, "profiles/a/memories/USER.md": "あ" * 500})
    assert vault.write({"profiles/a/config.yaml": "memory: {user_char_limit: 400}"}).places() == [
        "profiles/a/memories/USER.md:1"
    ]


@pytest.mark.parametrize(("value", "rules"), [('"C:\\notes\\vault"', []), ("/elsewhere", ["vault-not-connected"])])
def test_the_vault_that_the_home_names(vault, home, value, rules):
    vault.write({"10_System/user-rules.md": "Short words."})
    home.write({"SOUL.md": "Start with 10_System.", "config.yaml": "{}", ".env": f"OBSIDIAN_VAULT_PATH={value}\r\n"})
    assert vault.rules("--home", home.root) == rules
