"""Gitignore-style patterns, for configuration and for `.gitignore` files."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from vault_audit.sources import paths

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_WILDCARD = re.compile(r"\[.*\]|[*?/\\!]")


class Globs:
    """A list of gitignore-style patterns."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self._patterns = [paths.composed(pattern) for pattern in patterns if pattern.strip() and pattern[0] != "#"]
        # For each pattern, a run of characters that any path it matches must have.
        self._fragments = {max(_WILDCARD.split(pattern.strip()), key=len) for pattern in self._patterns}

    @cached_property
    def _spec(self) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(filter(is_valid_glob, self._patterns))

    def possible(self, folder: str, names: Collection[str]) -> Collection[str]:
        """The names in a folder that a pattern could match. Far quicker than asking about each."""
        if any(fragment in paths.composed(folder) for fragment in self._fragments):
            return names
        listing = paths.composed("/".join(names))
        present = [fragment for fragment in self._fragments if fragment in listing]
        return {name for fragment in present for name in names if fragment in name or not name.isascii()}

    def verdict(self, relative_path: str) -> bool | None:
        """True if a pattern selects the path, False if a `!` pattern takes it back, None if none speaks."""
        # Bytes that are not UTF-8 cannot go to the matcher as they are.
        if not relative_path.isascii():
            relative_path = paths.composed(relative_path).encode("utf-8", "replace").decode()
        return self._spec.check_file(relative_path).include

    def match(self, relative_path: str) -> bool:
        return bool(self.verdict(relative_path))


def is_valid_glob(pattern: str) -> bool:
    if not any(char in pattern for char in "[\\!") and pattern.strip("/* "):
        return True
    from pathspec import GitIgnoreSpec

    with suppress(Exception):  # pathspec passes on whatever its regular expression engine raises
        GitIgnoreSpec.from_lines([pattern], backend="simple")
        return True
    return False
