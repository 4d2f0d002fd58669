"""`invalid-frontmatter`: how much a fault matters, and links with no quotes."""

import pytest

from support import OBSIDIAN

BROKEN = "---\ntitle: Rye: a history\n{}---\nText.\n"


@pytest.mark.parametrize(
    ("files", "severity"),
    [
        ({"a.md": BROKEN.format("")}, "info"),
        ({"a.md": BROKEN.format("expires_at: 2030-01-01\n")}, "warning"),
        ({"a.md": BROKEN.format(""), "Loaves.base": "views: []\n"}, "warning"),
        ({"a.md": BROKEN.format(""), ".obsidian/plugins/dataview/manifest.json": "{}"}, "warning"),
        ({"skills/a/SKILL.md": BROKEN.format("")}, "warning"),
    ],
)
def test_it_is_a_warning_where_something_acts_on_the_properties(vault, files, severity):
    assert vault.write(OBSIDIAN | files).finding("invalid-frontmatter")["severity"] == severity


def test_unquoted_links_are_one_finding_and_the_fix_quotes_them(vault):
    vault.write(
        OBSIDIAN
        | {"a.md": "---\nmill: [[Mill|the mill]]\n---\n", "b.md": "---\nsee:\n  - [[a]]\n  - [[製粉所]]\n---\n"}
    )
    assert len(vault.finding("invalid-frontmatter")["related"]) == 1
    vault.run("fix", "--unsafe", "--apply")
    assert vault.read("b.md") == '---\nsee:\n  - "[[a]]"\n  - "[[製粉所]]"\n---\n'
    assert vault.findings("invalid-frontmatter") == []


def test_a_nested_list_and_a_folder_that_obsidian_does_not_open_are_left(vault):
    assert vault.write({"a.md": "---\nmill: [[Mill]]\n---\n"}).findings("invalid-frontmatter") == []
    vault.write(OBSIDIAN | {"a.md": "---\nsizes: [[26, 28], [32, 35]]\n---\n"})
    assert vault.findings("invalid-frontmatter") == []
