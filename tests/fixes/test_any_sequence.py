"""Any sequence of changing commands keeps every word, and is undone to the byte."""

import random
import re

import pytest

from support import EXPIRED, OBSIDIAN, RULE, entries, skill

STEPS = "Closing the till:\n1. Count the coins\n2. Print the daily report\n3. Lock the drawer\n4. Send the totals"
LOGS = [f"2026-0{month}-11: Fixed the webshop checkout and deployed build {month}41 to staging." for month in (3, 4, 5)]
TABLE = "| Shelf | Holds |\n|---|---|\n| oak | spelt[^1] |\n| pine | barley |\n\n[^1]: Stoneground."
FILES = OBSIDIAN | {
    "CLAUDE.md": f"# Shop\n\nRead [[plans]] first.\n\n## Glossary\n\n{TABLE}\n\n## Tone\n\n- {RULE} ^tone\n- Be dry.\n",
    "plans.md": "## Spring\n\nSell [buns](20_Projects/shop/menu.md).\n\n```sh\n# knead\nmake dough\n```\n",
    "20_Projects/shop/menu.md": "# 献立\n\n- ライ麦パン\n  - 水曜日だけ\n- See [[CLAUDE#^tone]]\n",
    "20_Projects/shop/current-state.md": "---\nstatus: done\n---\nThe refit is paid.\n",
    "episodes/old.md": EXPIRED,
    "90_Archive/older.md": "Forgotten prices.\n",
    "agent/SOUL.md": f"Be brief.\n\n{RULE}\n",
    "agent/memories/MEMORY.md": entries(RULE, STEPS, *LOGS, RULE),
    "agent/skills/order/SKILL.md": skill("order", body="Ring the mill."),
}


def words(vault):
    """Without the targets of links, which follow the notes that move."""
    texts = (path.read_text("utf-8-sig") for path in vault.root.rglob("*.md"))
    return {word for text in texts for word in re.findall(r"\w+", re.sub(r"\[\[.*?\]\]|\]\(.*?\)", "", text))}


def any_command(vault, chance, number):
    notes = sorted(path.relative_to(vault.root).as_posix() for path in vault.root.rglob("*.md"))
    note = chance.choice(notes)
    place = f"{note}:{chance.randint(1, vault.read(note).count(chr(10)) + 1)}"
    return chance.choice(
        [
            ["fix"],
            ["fix", "--unsafe"],
            ["tidy"],
            ["move", place, "--to", chance.choice([*notes, f"new/note{number}.md"])],
            ["move", place, "--to-skill", f"skill{number}"],
            ["move", note, "--to", f"moved{number}/"],
            ["archive", note],
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_every_word_is_kept_and_each_run_is_undone(vault, seed):
    chance = random.Random(seed)
    line_end, bom = chance.choice(["\n", "\r\n"]), chance.choice(["", "\ufeff"])
    vault.write({name: bom * name.endswith(".md") + text.replace("\n", line_end) for name, text in FILES.items()})
    vault.write({"agent/memories/MEMORY.md.lock": ""})  # Hermes's, which stays once it is made
    # A start-up list loses the line of a note that is archived.
    kept, states = words(vault) - {"Read", "first"}, [vault.state()]
    for number in range(10):
        command = any_command(vault, chance, number)
        code, _, err = vault.run(*command, "--apply")
        assert "internal error" not in err, command
        assert kept <= words(vault), command
        if vault.state() != states[-1]:
            assert code == 0, command
            states.append(vault.state())
    assert len(states) > 2
    for earlier in reversed(states[:-1]):
        assert vault.run("fix", "--undo").code == 0
        assert vault.state() == earlier
