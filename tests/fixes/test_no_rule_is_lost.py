"""After `fix --unsafe`, every agent still reads every rule that it read, about the same subject."""

import random

import pytest

from support import OBSIDIAN, OTHER_RULE, RULE, entries, skill

RULES = [
    RULE,
    "Never publish a post without approval.",
    "Speak in a calm and friendly tone.",
    "The user prefers tables to long prose.",
    "Run the linter before every commit in this repository.",
    "請求書は送付前に宛先を確認する。",
]
SUBJECTS = ["The rye order is packed.", "The spelt order is packed.", "Wholesale:"]
ABOUT_A_SUBJECT = "It is waiting for the courier to collect it."
SHARED, CONFLICT_COPY = "10_System/user-rules.md", "10_System/user-rules (conflicted copy 2026-09-20).md"
PROJECTS = ["20_Projects/blog/rules.md", "20_Projects/shop/rules.md"]
# The test's own account of who loads what. The first file of each may tell it to read the shared note.
AGENTS = {
    "home": [".hermes/SOUL.md", ".hermes/memories/MEMORY.md", ".hermes/memories/USER.md"],
    "profile": [".hermes/profiles/a/SOUL.md", ".hermes/profiles/a/memories/MEMORY.md"],
    "coder": ["CLAUDE.md"],
}
POINTER = f"Read `{SHARED}` at the start of each session."


def generate_home(rng):
    files = {}
    for path in [*(path for paths in AGENTS.values() for path in paths), SHARED, CONFLICT_COPY, *PROJECTS]:
        lines = rng.sample(RULES, rng.randint(1, 3))
        lines += [f"{subject} {rng.choice([ABOUT_A_SUBJECT, *RULES[:2]])}" for subject in rng.sample(SUBJECTS, 2)]
        lines += [POINTER] * (rng.random() < 0.5)
        lines += [OTHER_RULE] * (path in AGENTS["home"])
        rng.shuffle(lines)
        files[path] = entries(*lines) if "memories" in path else "".join(f"- {line}\n" for line in lines)
    files[".hermes/skills/a/SKILL.md"] = skill("a", body=rng.choice(RULES))
    return files


def what_each_reads(vault):
    """Whole lines, so that a sentence that loses its subject, or a subject its sentence, counts as lost."""

    def lines(path):
        return {line.removeprefix("- ") for line in vault.read(path).splitlines()} - {"§", ""}

    read = {}
    for agent, paths in AGENTS.items():
        loaded = set().union(*map(lines, paths))
        read[agent] = loaded | (lines(SHARED) if POINTER in loaded else set())
    return read | {path: lines(path) | lines(SHARED) | set.intersection(*read.values()) for path in PROJECTS}


@pytest.mark.parametrize("seed", range(25))
def test_no_agent_loses_a_rule(vault, seed):
    files = generate_home(random.Random(seed))
    before = what_each_reads(vault.write(OBSIDIAN | files))
    assert vault.run("fix", "--apply", "--unsafe", "--select", "duplicates").code != 2
    after = what_each_reads(vault)
    assert {reader: lost for reader in before if (lost := before[reader] - after[reader])} == {}
    assert any(vault.read(path) != text for path, text in files.items()), "the home must give the fix some work"


@pytest.mark.parametrize(
    ("soul", "memory"),
    [
        (RULE, f"## Wholesale\n\n- {RULE}"),
        (RULE, f"- Wholesale\n  - {RULE}"),
        (f"Wholesale orders are urgent. {RULE}", RULE),
        ("Check the list in notes/allergens.md every morning.",) * 2,
    ],
    ids=["heading", "parent", "paragraph", "reference"],
)
def test_a_copy_stays_where_the_other_may_mean_less(vault, soul, memory):
    vault.write({"SOUL.md": soul, "memories/MEMORY.md": memory})
    assert vault.finding("duplicate-rule")["fixable"] is False


def test_memory_is_not_emptied_in_favour_of_one_repository(vault):
    rule = "Run the linter before every commit in this repository."
    vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": rule, "AGENTS.md": rule})
    assert vault.finding("duplicate-rule")["path"] == "AGENTS.md"
    vault.run("fix", "--apply", "--unsafe", "--select", "duplicates")
    assert vault.read("memories/MEMORY.md") == rule


def test_a_note_that_nothing_makes_the_agent_read_is_not_the_copy_to_keep(vault):
    vault.write(OBSIDIAN | {SHARED: RULE, ".hermes/memories/MEMORY.md": RULE})
    found = vault.finding("duplicate-rule")
    assert (found["help"].startswith("Keep it in .hermes/memories/MEMORY.md"), found["fixable"]) == (True, False)
