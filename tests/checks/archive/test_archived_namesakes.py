"""A name that an archived file happens to have."""

import pytest

FILES = {"archive/route.ts": "x", "archive/questions.md": "Old.", "src/main.ts": "x"}


@pytest.mark.parametrize(
    ("line", "leaks"),
    [
        ("Use `questions.md` for what is unresolved.", True),
        ("Use a `questions.md` note for what is unresolved.", False),
        ("## 2026-03-02\n\nSee `questions.md`.", False),
        ("- Handler: `src/route.ts`", True),
        ("- Handler: `src/app/api/route.ts`", False),
    ],
)
def test_only_a_reference_to_that_very_file_leaks(vault, line, leaks):
    assert len(vault.write(FILES | {"CLAUDE.md": line}).findings("archive-leak")) == leaks
