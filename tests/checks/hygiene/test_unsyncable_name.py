import pytest

from support import OBSIDIAN, linux_only

pytestmark = linux_only


@pytest.mark.parametrize(
    "name",
    [
        "Why?.md",
        "a: b.md",
        'say "hi".md',
        "a|b.png",
        "a\\b.md",
        "a\tb.md",
        "Plans./a.md",
        "Plans /a.md",
        "aux.md",
        "Com1/a.md",
    ],
)
def test_a_name_that_windows_refuses(vault, name):
    assert vault.write(OBSIDIAN | {name: "Text."}).finding("unsyncable-name")["path"] == name


def test_names_that_differ_only_in_letter_case(vault):
    assert "letter case" in vault.write(OBSIDIAN | {"Rye.md": "a", "rye.md": "b"}).finding("unsyncable-name")["message"]


def test_a_vault_gets_one_finding_and_a_folder_counts_once(vault):
    vault.write(OBSIDIAN | dict.fromkeys(["Q&A?/a.md", "Q&A?/b.md", "Why?.md", "z: y.md"], "Text."))
    assert len(vault.finding("unsyncable-name")["related"]) == 2


def test_other_names_and_files_that_are_not_synced_pass(vault):
    names = ["auxiliary.md", "なぜ？.md", "a (1), #2.md", ".trash/Why?.md", "build/a?.md"]
    vault.write(OBSIDIAN | dict.fromkeys(names, "Text.") | {".gitignore": "build/\n"})
    assert vault.findings("unsyncable-name") == []


def test_a_folder_that_is_no_obsidian_vault_is_not_checked(vault):
    assert vault.write({"Why?.md": "Text."}).findings("unsyncable-name") == []
