"""Mentions of a skill that was archived."""

import pytest

from support import skill


@pytest.mark.parametrize(
    ("sentence", "count"), [("The former `old-oven` skill is part of this.", 0), ("Use the `old-oven` skill.", 1)]
)
def test_a_skill_may_name_the_one_that_it_replaced(vault, sentence, count):
    skills = {
        "skills/.archive/old-oven/SKILL.md": skill("old-oven"),
        "skills/oven/SKILL.md": skill("oven", body=sentence),
    }
    assert (
        len(vault.write({"SOUL.md": "Be kind.", "memories/MEMORY.md": "Rye."} | skills).findings("archive-leak"))
        == count
    )
