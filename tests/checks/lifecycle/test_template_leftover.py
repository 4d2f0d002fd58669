"""Template text that an agent in use still reads."""

import pytest

KIT = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}
IN_USE = KIT | {"memory/2026-12-20.md": "Rye.", "memory/2026-12-21.md": "Oat."}
FORM = "- **Name:**\n- **Town:** _(optional)_\n- **Trade:**\n"
FIRST_RUN = {"BOOTSTRAP.md": "Choose a name. Then delete this file."}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (FORM, 1),
        (FORM.replace("Name:**", "Name:** Hanako"), 0),
        (FORM + "- **Shop:** Leeds\n" * 3, 0),
        (FORM.replace("\n", "\n  - rye\n"), 0),
        ("The owner is [Your name].", 1),
        ("The shop is {{PROJECT_NAME}}.", 1),
        ("店名は [ここに店名] です。", 1),
        ("Begin with [date], then <your answer>.", 0),
        ("Sign it `[Your name]`.", 0),
        ("See [your notes](notes.md) and [[Your day]].", 0),
    ],
)
def test_what_is_unfilled(vault, text, count):
    assert len(vault.write(IN_USE | {"USER.md": text}).findings("template-leftover")) == count


def test_a_starter_kit_is_meant_to_be_blank(vault):
    vault.write(KIT | FIRST_RUN | {"USER.md": FORM, "memory/2026-12-20.md": "Rye."})
    assert vault.findings("template-leftover") == []


def test_the_blank_forms_of_one_agent_are_one_finding(vault):
    finding = vault.write(IN_USE | {"USER.md": FORM, "IDENTITY.md": FORM}).finding("template-leftover")
    assert {place["path"] for place in (finding, *finding["related"])} == {"USER.md", "IDENTITY.md"}


@pytest.mark.parametrize(("agents", "severity"), [("If BOOTSTRAP.md exists, follow it.", "warning"), ("Hi", "info")])
def test_a_first_run_file_matters_while_the_agent_is_sent_to_it(vault, agents, severity):
    finding = vault.write(IN_USE | FIRST_RUN | {"AGENTS.md": agents}).finding("template-leftover")
    assert (finding["path"], finding["severity"]) == ("BOOTSTRAP.md", severity)
