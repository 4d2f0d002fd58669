"""Skills that are one procedure."""

import pytest

from copies_support import LINES, MEMORY, bullets
from support import RULE, skill

OWN = [f"Ask {name} to count the sacks that are left in the cellar." for name in ("Ada", "Jun", "Pip", "Bo", "Kit")]


def found(vault, **bodies):
    vault.write({"SOUL.md": "Be kind.", MEMORY: "Rye."})
    vault.write({f"skills/{name}/SKILL.md": skill(name, body=bullets(lines)) for name, lines in bodies.items()})
    return [
        [place["path"].split("/")[1] for place in (one, *one["related"])] for one in vault.findings("duplicate-skill")
    ]


@pytest.mark.parametrize(("shared", "own", "expected"), [(3, 1, [["b", "a"]]), (3, 3, []), (2, 0, [])])
def test_most_of_the_shorter_must_be_in_the_fuller(vault, shared, own, expected):
    assert found(vault, a=LINES + OWN[3:] + [RULE[::-1]], b=LINES[:shared] + OWN[:own]) == expected


@pytest.mark.parametrize(("count", "findings"), [(4, 1), (5, 0)])
def test_the_lines_of_a_template_do_not_count(vault, count, findings):
    assert len(found(vault, **{f"s{number}": [*LINES, OWN[number]] for number in range(count)})) == findings


def test_many_equal_skills_are_one_finding(vault):
    assert [len(names) for names in found(vault, **{f"s{number}": LINES for number in range(6)})] == [6]
