"""A `move` that a finding prints is tied to its text."""

import html
import re
import shlex

import pytest

from support import entries

MEMORY, RULE = "memories/MEMORY.md", "Never wire money without asking."
TILL = "Closing the till:\n1. Count the coins\n2. Print the report\n3. Lock the drawer\n4. Send the totals"
OVEN = "Lighting the oven:\n1. Open the valve\n2. Press the starter\n3. Set the timer\n4. Check the flame"


@pytest.fixture
def agent(vault):
    return vault.write(
        {MEMORY: entries(TILL, OVEN, "The mill is in Ghent.", "Rye is dear.", RULE), "SOUL.md": "Be brief."}
    )


def printed(box, *words):
    text = html.unescape(re.sub("<[^>]+>", "", box.run("check", *words).out))
    return [shlex.split(command) for command in dict.fromkeys(re.findall(r"vault-audit (move .*? --expect \w+)", text))]


@pytest.mark.parametrize("format", ["text", "json", "html", "obsidian"])
def test_each_command_moves_its_own_text_after_the_one_before(agent, format):
    commands = printed(agent, "--format", format)
    assert [agent.run(*words, "--apply").code for words in commands] == [0, 0]
    assert RULE in agent.read(MEMORY)
    assert TILL in agent.read("skills/closing-till/SKILL.md")
    assert OVEN in agent.read("skills/lighting-oven/SKILL.md")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("coins", "notes", "has changed"),
        ("totals", f"totals\n{RULE}", "has changed"),
        (TILL, entries(RULE, TILL, TILL), "several places"),
    ],
)
def test_a_command_refuses_once_its_text_has_changed(agent, old, new, cause):
    first, _ = printed(agent)
    before = agent.write({MEMORY: agent.read(MEMORY).replace(old, new)}).state()
    code, _, err = agent.run(*first, "--apply")
    assert (code, cause in err, agent.state()) == (2, True, before)


@pytest.mark.parametrize(("repeats", "count"), [(3, 0), (12, 1)])
def test_a_move_is_offered_only_if_its_file_gets_smaller(vault, repeats, count):
    text = entries("Bakes " + "rye and spelt, " * repeats + "daily.", "Lives in Ghent, near the old mill.")
    vault.write({"memories/USER.md": text, "SOUL.md": "Be brief.", "config.yaml": "memory:\n  user_char_limit: 80\n"})
    assert "memory-over-limit" in vault.rules()
    commands = printed(vault)
    assert [vault.run(*words, "--apply").code for words in commands] == [0] * count
    assert (len(vault.read("memories/USER.md")) < len(text)) == bool(count)
