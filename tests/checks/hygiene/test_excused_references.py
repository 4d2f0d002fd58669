"""Names of missing files that are no broken reference, beside those that are."""

import pytest

from support import OBSIDIAN

START = "Read `plans.md` and `people.md` at the start of every session.\n"


def test_a_note_may_list_topics_that_have_no_note(vault):
    people = "## Suppliers\n\n- [[Miller]] - flour\n\nSee [[Price list]] first.\n"
    vault.write(OBSIDIAN | {"CLAUDE.md": START, "plans.md": "Bake.", "people.md": people})
    assert vault.places("broken-reference") == ["people.md:5"]


@pytest.mark.parametrize(("folder", "count"), [("src", 0), ("docs", 1)])
def test_a_list_of_another_repositorys_files(vault, folder, count):
    listed = "".join(f"- `{path}` - a part\n" for path in (f"{folder}/a.md", f"{folder}/b.md", "docs/router.md"))
    vault.write({"CLAUDE.md": listed, "docs/a.md": "Hi", "docs/b.md": "Ho"})
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(("author", "count"), [("Walnut Research", 0), ("Hanako Sato", 1), ("Walnut and Hanako", 1)])
def test_a_common_word_does_not_make_an_author_the_owner(vault, author, count):
    text = f"---\nname: rye\ndescription: Bake.\nlicense: MIT\nauthor: {author}\n---\nSee [more](references/more.md).\n"
    vault.write(
        {"SOUL.md": "Help Hanako with her research.", "memories/MEMORY.md": "Rye.", "skills/rye/SKILL.md": text}
    )
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(("sentence", "count"), [('Write "Based on [[Rye]]" below.', 0), ('See "[[Rye]]" first.', 1)])
def test_a_link_in_a_quoted_phrase_is_a_specimen(vault, sentence, count):
    assert len(vault.write(OBSIDIAN | {"CLAUDE.md": sentence}).findings("broken-reference")) == count


@pytest.mark.parametrize(("name", "count"), [("CONTRIBUTING.md", 0), ("NOTES.md", 1)])
def test_a_published_programs_source_is_not_the_owners(vault, name, count):
    files = {"LICENSE": "MIT", "pyproject.toml": "", name: "Hi", "AGENTS.md": "See [the guide](guide.md)."}
    vault.write({f"source/oven/{name}": text for name, text in files.items()})
    assert len(vault.findings("broken-reference")) == count


@pytest.mark.parametrize(("label", "count"), [("Location", 0), ("Guide", 1)])
def test_a_location_is_where_something_will_be_written(vault, label, count):
    vault.write({"CLAUDE.md": f"**{label}:** `docs/metrics.md`", "docs/a.md": "Hi"})
    assert len(vault.findings("broken-reference")) == count
