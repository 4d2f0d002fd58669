import pytest

MENU = "Rye\nSpelt\nOat\n"


@pytest.mark.parametrize(
    ("name", "text", "severities"),
    [
        ("day-menu-DESKTOP-7KQ2M4B.md", "Other", ["error"]),
        ("day-menu-LAPTOP-7KQ2M4BX-2.md", "Other", ["error"]),
        ("day-menu-Kim’s MacBook Pro (2).md", MENU + "Bun\n", ["warning"]),
        ("day-menu-店のMac mini.md", MENU + "Bun\n", ["warning"]),
        ("day-menu-KIM-PC.md", MENU + "Bun\n", ["warning"]),
        ("day-menu-MacBook Air.md", "How to print the menu from it.", []),
        ("day-menu-winter.md", MENU, []),
        ("setup-DESKTOP-7KQ2M4B.md", MENU, []),
    ],
)
def test_a_copy_named_after_a_computer(vault, name, text, severities):
    found = vault.write({"day-menu.md": MENU, name: text}).findings("sync-conflict")
    assert [finding["severity"] for finding in found] == severities
