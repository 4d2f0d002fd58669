"""Lists of gitignore patterns, for `.gitignore` files and for the configuration."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from vault_audit.sources import paths
from vault_audit.sources.wildmatch import IgnorePattern, parse_pattern

_WILDCARD = re.compile(r"\[.*\]|[*?/\\!]")


class _PatternList:
    """Patterns of which the last that matches decides."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = [paths.composed(line) for line in lines if line.strip(" ") and line[0] != "#"]
        # For each pattern, a run of characters that any path it matches must have.
        self._fragments = {max(_WILDCARD.split(line.strip()), key=len) for line in self._lines}

    def possible(self, folder: str, names: Collection[str]) -> Collection[str]:
        """The names in a folder that a pattern could match. Far quicker than asking about each."""
        if any(fragment in paths.composed(folder) for fragment in self._fragments):
            return names
        listing = paths.composed("/".join(names))
        present = [fragment for fragment in self._fragments if fragment in listing]
        return {name for fragment in present for name in names if fragment in name or not name.isascii()}

    def verdict(self, relative_path: str) -> bool | None:
        """True if a pattern selects this very path, False if a `!` pattern takes it back, None if none speaks.

        A folder's path ends with `/`.
        """
        if not self._patterns:
            return None
        subject = self._characters(paths.composed(relative_path.removesuffix("/"))).encode("utf-8", "replace")
        for number in sorted(self._matcher.Match(subject) or (), reverse=True):
            pattern = self._patterns[number]
            if relative_path.endswith("/") or not pattern.is_for_folders:
                return not pattern.is_negated
        return None

    def _characters(self, text: str) -> str:
        """The text in the units of which `?` matches one."""
        return text

    @cached_property
    def _patterns(self) -> list[IgnorePattern]:
        patterns = []
        for line in self._lines:
            with suppress(ValueError):
                patterns.append(parse_pattern(self._characters(line)))
        return patterns

    @cached_property
    def _matcher(self) -> Any:
        import re2

        matcher = re2.Set.FullMatchSet()
        for pattern in self._patterns:
            matcher.Add(pattern.regex)
        matcher.Compile()
        return matcher


class IgnoreFile(_PatternList):
    """A `.gitignore`, read as git reads it."""

    def __init__(self, text: str) -> None:
        super().__init__(text.replace("\r\n", "\n").split("\n"))

    def _characters(self, text: str) -> str:
        # Git matches bytes.
        return text.encode("utf-8", "surrogateescape").decode("latin-1")


class Globs(_PatternList):
    """Patterns of the configuration. Unlike in git, `!` can take a file back from a folder that is selected."""

    def __init__(self, patterns: Sequence[str]) -> None:
        lines = []
        for pattern in patterns:
            # To name all that is in a folder is to name the folder.
            if folder := re.fullmatch(r"/?([^!/].*/)\*\*", pattern):
                lines.append(f"/{folder[1]}")
            lines.append(pattern)
        super().__init__(lines)
        self._folders: dict[str, bool] = {"": False}

    def match(self, relative_path: str) -> bool:
        """Whether the path is selected, by itself or through the nearest folder of which a pattern speaks."""
        if relative_path in self._folders:
            return self._folders[relative_path]
        selected = self.verdict(relative_path)
        if selected is None:
            selected = self.match(relative_path[: relative_path.rfind("/", 0, -1) + 1])
        if relative_path.endswith("/"):
            self._folders[relative_path] = selected
        return selected


def is_valid_glob(pattern: str) -> bool:
    try:
        # An open bracket matches nothing, as in git, but has always been let pass.
        parse_pattern(pattern if "]" in pattern else pattern.replace("[", "_"))
    except ValueError:
        return not pattern.strip()
    return True
