"""`fix --interactive` on a real pseudo-terminal."""

import re

import terminal
from support import OBSIDIAN, OTHER_RULE, RULE, TODAY, Sandbox, entries, posix_only, token

pytestmark = posix_only
FIX = ["fix", "--interactive", "--today", TODAY]
LOGS = [f"2026-0{month}-11: Fixed the checkout and deployed build {month}41 to staging." for month in range(1, 10)]


def pick(screen, label):
    return re.search(rf"(\d)\) {label}", screen)[1] + "\r"


def lived_in(repo):
    """A vault that three agents share, after some months."""
    days = "".join(f"\n## 2026-11-{day:02}\n\n{'Orders were steady that day. ' * 12}\n" for day in range(1, 21))
    repo.write(
        OBSIDIAN
        | {
            "10_System/user-rules.md": f"- {OTHER_RULE}\n- Follow [[old-palette]] for colours.\n",
            "10_System/user-rules (conflicted copy 2026-09-20).md": "- Answer at length.\n",
            "20_Projects/shop/current-state.md": "# Shop\n" + days,
            "20_Projects/shop/rules.md": f"- {OTHER_RULE}\n",
            "20_Projects/shop/work-log.md": f"# Log\n\nThe bot uses {token()}\n",
            "90_Archive/old-palette.md": "Blue.\n",
        }
    )
    pointer = f"Read `{repo.root}/10_System/user-rules.md` first.\n"
    return Sandbox(repo.root.parent / "user").write(
        {
            ".hermes/SOUL.md": f"{pointer}\n- {RULE}\n",
            ".hermes/memories/MEMORY.md": entries(RULE, *LOGS * 4, "The wifi password is Kuro!mame83x"),
            ".claude/CLAUDE.md": f"{pointer}\n- {RULE}\n",
            ".codex/AGENTS.md": f"{pointer}\n- {RULE}\n",
        }
    )


def test_from_install_to_no_error_in_three_commands_and_back_in_one(repo):
    user = lived_in(repo)
    assert terminal.converse(["init"], lambda _: "\r")[0] == 0
    before = repo.state(), {name: state for name, state in user.state().items() if name.startswith(".")}
    assert repo.report()["summary"]["errors"] >= 6

    def first_change(screen):
        return (
            "\r"
            if "1) " not in screen or re.search(r"1\) (Make|Keep|Archive|Remove)", screen)
            else pick(screen, "Skip")
        )

    code, screen = terminal.converse(FIX, first_change)
    assert (code, repo.run("check").code) == (0, 0), screen
    assert not re.search(f"{token()}|mame83", screen)
    assert screen.index("error[secret-") < screen.index("error[sync-conflict]") < screen.index("is read by Hermes")
    assert all(RULE in user.read(name) for name in (".claude/CLAUDE.md", ".codex/AGENTS.md"))
    assert repo.run("fix", "--undo").code == 0
    assert (repo.state(), {name: state for name, state in user.state().items() if name.startswith(".")}) == before


def test_ctrl_c_writes_what_was_accepted_and_nothing_else(vault):
    vault.write({"a.md": token(1), "b.md": token(2)})
    code, _ = terminal.run(FIX, [("2 left", "\r"), ("1 left", "\x03")])
    assert (code, vault.read("a.md"), vault.read("b.md")) == (130, "[REDACTED]", token(2))


def test_a_line_is_edited_in_place_and_shown_before_it_is_taken(vault):
    vault.write({"CLAUDE.md": "- See [menu](menu.md)\n", "docs/list.md": "Rye."})
    retyped = "\x7f" * len("menu.md)") + "docs/list.md)\r"
    answers = [("2) Edit CLAUDE.md:1", "2\r"), ("New text", retyped), ("+- See [menu](docs/list.md)", "y\r")]
    code, screen = terminal.run(FIX, answers)
    assert (code, vault.read("CLAUDE.md")) == (0, "- See [menu](docs/list.md)\n")
    assert "No problems found" in screen


def test_tidy_asks_only_about_its_steps(vault):
    vault.write({"SOUL.md": f"Use {token()}", "memories/MEMORY.md": entries(RULE, *LOGS)})
    before = vault.state()
    assert terminal.run(["tidy", "--interactive"], [("1) Make this move", "2\r")])[0] == 0
    assert vault.state() == before
    terminal.run(["tidy", "--interactive"], [("1) Make this move", "\r")])
    assert LOGS[0] not in vault.read("memories/MEMORY.md")


def test_without_a_terminal_it_names_the_way_for_programs(vault):
    code, _, err = vault.write({"a.md": token()}).run("fix", "--interactive")
    assert (code, "--format json" in err) == (2, True)
