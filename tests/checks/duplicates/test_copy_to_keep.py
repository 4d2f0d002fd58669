"""Which copy stays. Following the advice never takes a rule from an agent."""

import random

import pytest

from copies_support import LINES, MEMORY, bullets
from support import OBSIDIAN, OTHER_RULE, RULE, entries, skill


def test_one_finding_for_a_group_with_what_it_frees(vault):
    found = vault.write({MEMORY: RULE} | {"SOUL.md": RULE, "skills/a/SKILL.md": skill("a", body=RULE)}).finding()
    assert [place["path"] for place in found["related"]] == ["memories/MEMORY.md", "skills/a/SKILL.md"]
    assert f"frees {2 * len(RULE)} characters" in found["help"]


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("The user prefers tables to long prose.", "memories/USER.md"),
        ("Speak in a calm and friendly tone.", "SOUL.md"),
        ("The mill delivers on Tuesdays and Fridays.", "memories/MEMORY.md"),
        # The agent takes its memory to every folder, and the repository's file to none.
        ("Run the linter before every commit in this repository.", "memories/MEMORY.md"),
    ],
)
def test_each_kind_of_text_has_its_home(vault, text, owner):
    vault.write(dict.fromkeys(["SOUL.md", "AGENTS.md", "memories/MEMORY.md", "memories/USER.md"], text))
    assert vault.finding("duplicate-rule")["related"][0]["path"] == owner


def test_the_fuller_wording_is_kept(vault):
    fuller = "Confirm the recipient before sending any invoice, even to regular wholesale customers."
    found = vault.write({"SOUL.md": fuller, MEMORY: RULE}).finding("similar-rule")
    assert found["help"].startswith("Keep it in SOUL.md, which has the fuller wording")


def test_a_file_over_its_limit_is_not_the_one_to_keep(vault):
    vault.write({"SOUL.md": RULE, MEMORY: entries(RULE, "Rye. " * 500)})
    assert vault.finding("duplicate-rule")["help"].startswith("Keep it in SOUL.md, since the other file is over")


def test_a_nearly_full_file_is_passed_over(vault):
    vault.write({"SOUL.md": RULE, MEMORY: entries(RULE, "x" * 2000)})
    assert vault.finding("duplicate-rule")["help"].startswith("Keep it in SOUL.md, since the other file is nearly full")


def test_a_skill_cannot_stand_in_for_memory_however_full(vault):
    vault.write({"SOUL.md": "Be kind.", MEMORY: entries(RULE, "x" * 2000), "skills/a/SKILL.md": skill("a", body=RULE)})
    assert vault.finding("duplicate-rule")["help"].startswith(f"Keep it in {MEMORY}")


def test_copies_that_each_have_a_reader_of_their_own_are_all_kept(vault):
    vault.write(
        OBSIDIAN | {"10_System/user-rules.md": RULE, ".hermes/memories/MEMORY.md": RULE, "CLAUDE.md": OTHER_RULE}
    )
    found = vault.finding("duplicates")
    assert (found["severity"], found["fixable"]) == ("info", False)
    assert "keep them all" in found["help"]


def test_a_line_that_gets_a_note_read_is_not_given_up_for_its_copy_in_that_note(vault):
    line = "Always read `10_System/rules.md` at the start of every session, before any invoice."
    vault.write(OBSIDIAN | {"CLAUDE.md": f"{line}\n{RULE}", "10_System/rules.md": f"{line}\n{RULE}"})
    assert vault.finding("duplicate-rule")["help"].startswith("Keep it in CLAUDE.md")


CLAUDE, CODEX, SKILL = "home/.claude/CLAUDE.md", "home/.codex/AGENTS.md", "home/.claude/skills/till/SKILL.md"
SHARED, PROJECT = "vault/docs/shared.md", "vault/20_Projects/shop/rules.md"
ENTRY_FILES = (CLAUDE, CODEX, "vault/CLAUDE.md", "vault/AGENTS.md")
RUN = ("vault", "--home", "home/.claude", "--home", "home/.codex")


def generate(vault, rng):
    """Write rules at random, and return the files that each agent reads on each occasion."""
    pointers = {
        path: f"@{vault / SHARED}" if path.endswith("CLAUDE.md") else f"Read these first:\n\n- {vault / SHARED}"
        for path in ENTRY_FILES
        if rng.random() < 0.5
    }
    files = {path: bullets(rng.sample(LINES, rng.randrange(3))) for path in (*ENTRY_FILES, SHARED, PROJECT, SKILL)}
    files = {path: f"{text}\n## More\n\n{pointers.get(path, '')}\n" for path, text in files.items()}
    vault.write(
        files
        | {SKILL: skill("till", body=files[SKILL]), "home/.codex/config.toml": "", "vault/.obsidian/app.json": "{}"}
    )
    anywhere = [[CLAUDE], [CLAUDE, SKILL], [CODEX]]
    in_vault = [[CLAUDE, "vault/CLAUDE.md"], [CODEX, "vault/AGENTS.md"]]
    occasions = [*anywhere, *in_vault, *([*paths, PROJECT] for paths in in_vault)]
    return [[*paths, SHARED] if pointers.keys() & paths else paths for paths in occasions]


def rules_read(vault, occasions):
    return [{rule for rule in LINES for path in paths if rule in vault.read(path)} for paths in occasions]


def follow_advice(vault):
    """Delete each copy that a finding does not keep."""
    findings = [found for found in vault.findings("duplicate-rule", *RUN) if found["help"].startswith("Keep")]
    spare = [
        *findings,
        *(place for found in findings for place in found["related"] if place["message"] == "another copy"),
    ]
    for place in spare:
        lines = vault.read(place["path"]).split("\n")
        lines[place["line"] - 1 : place["end_line"]] = [""] * (place["end_line"] - place["line"] + 1)
        vault.write({place["path"]: "\n".join(lines)})


def apply_fixes(vault):
    vault.run("fix", *RUN, "--select=duplicate-rule", "--unsafe", "--apply")


@pytest.mark.parametrize("mend", [follow_advice, apply_fixes])
def test_no_agent_loses_a_rule(vault, mend):
    changed = 0
    for seed in range(20):
        occasions = generate(vault, random.Random(seed))
        before, state = rules_read(vault, occasions), vault.state()
        mend(vault)
        assert rules_read(vault, occasions) == before, seed
        changed += vault.state() != state
    assert changed > 10
