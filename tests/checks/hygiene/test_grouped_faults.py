"""Faults with one cause, which are one finding."""

import pytest

OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
REFUSED = "---\nname: till\ndescription: Close the till\n\n**Note** count twice\n---\nCount."


def test_a_renamed_folder_is_one_finding(vault):
    links = "".join(f"- [{name}](guides/{name}.md)\n" for name in ("rye", "spelt", "oat"))
    vault.write({"CLAUDE.md": f"{links}- [till](docs/till.md)\n", "docs/a.md": "Hi"})
    folder, other = vault.findings("broken-reference")
    assert ([place["line"] for place in folder["related"]], other["line"]) == ([2, 3], 4)
    vault.run("baseline")
    assert vault.append("CLAUDE.md", "- [corn](guides/corn.md)\n").places("broken-reference") == ["CLAUDE.md:5"]


@pytest.mark.parametrize(("path", "count"), [(".claude/commands/bake.md", 0), ("bake.md", 1)])
def test_a_commands_value_needs_no_quotes(vault, path, count):
    vault.write({path: "---\nargument-hint: [loaf] [count]\n---\nBake.\n"})
    assert len(vault.findings("invalid-frontmatter")) == count


def test_a_files_merge_conflicts_are_one_finding(vault):
    conflict = "<<<<<<< ours\nRye\n=======\nOat\n>>>>>>> theirs\n\n"
    assert [place["line"] for place in vault.write({"a.md": conflict * 3}).finding()["related"]] == [7, 13]


@pytest.mark.parametrize(("notes", "findings"), [(3, 3), (12, 1)])
def test_many_notes_with_one_fault_in_their_front_matter_are_one_finding(vault, notes, findings):
    vault.write({f"pages/{number}.md": f"---\ntitle: Rye: loaf {number}\n---\nHi" for number in range(notes)})
    found = vault.findings("invalid-frontmatter")
    assert len(found) == findings
    assert len({place["path"] for one in found for place in [one, *one["related"]]}) == notes


def test_copies_of_one_front_matter_are_one_finding(vault):
    vault.write({f"{folder}/rye.md": f"---\ntitle: Rye: a loaf\n---\n{folder}" for folder in ("shop", "stall")})
    assert [place["path"] for place in vault.finding("invalid-frontmatter")["related"]] == ["stall/rye.md"]


def test_a_skill_that_is_refused_for_its_yaml_is_one_finding(vault):
    vault.write({**OPENCLAW, "skills/till/SKILL.md": REFUSED})
    assert vault.rules() == ["invalid-frontmatter"]
    assert "OpenClaw never lists this skill" in vault.finding("invalid-frontmatter")["message"]
    assert vault.write({".vault-audit.yaml": "rules:\n  invalid-frontmatter: off\n"}).rules() == ["invalid-skill"]


@pytest.mark.parametrize(("ending", "related"), [("txt", [2]), ("md", [0, 0, 0])])
def test_exports_in_one_unknown_encoding_are_one_finding(vault, ending, related):
    vault.write({f"calls/{day}/call.{ending}": b"cr\xe8me \x81\xff" for day in range(3)})
    assert [len(finding["related"]) for finding in vault.findings("unreadable-file")] == related
