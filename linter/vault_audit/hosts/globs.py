"""The glob patterns in hosts' settings and rules."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from vault_audit.sources import paths
from vault_audit.sources.snapshot import Snapshot

_BRACES = re.compile(r"\{([^{}]*)\}")
# Each pair of braces multiplies the patterns.
_MOST_EXPANSIONS = 256


def split_globs(values: Iterable[str]) -> tuple[str, ...]:
    """The patterns in a key's values, each of which may list several with commas between."""
    parts = (part for value in values for part in re.findall(r"(?:\{[^{}]*\}|[^,])+", value))
    return tuple(glob for part in parts if (glob := part.strip().strip("\"'")))


def expand_braces(glob: str) -> list[str]:
    """`*.{ts,js}` as `*.ts` and `*.js`. Past a limit, the remaining braces become `*`."""
    globs = [glob]
    for braces in reversed(list(_BRACES.finditer(glob))):
        choices = braces[1].split(",")
        choices = choices if len(globs) * len(choices) <= _MOST_EXPANSIONS else ["*"]
        globs = [one[: braces.start()] + choice + one[braces.end() :] for one in globs for choice in choices]
    return globs


def fixed_start(glob: str) -> tuple[str, str]:
    """The leading part of a path that has no wildcard, and the pattern after it."""
    parts = glob.split("/")
    count = next((number for number, part in enumerate(parts) if re.search(r"[*?[{]", part)), len(parts))
    return "/".join(parts[:count]), "/".join(parts[count:])


def files_matching(snapshot: Snapshot, glob: str) -> list[str]:
    """The files that an absolute pattern names, as a shell finds them."""
    found: set[str] = set()
    for start, pattern in map(fixed_start, expand_braces(glob)):
        level = {start}
        for part in pattern.split("/") if pattern else ():
            if part == "**":
                level |= {folder for folder in snapshot.folders if paths.nearest(folder, level)}
            else:
                children = (child for folder in level for child in snapshot.children(folder))
                level = {child for child in children if fnmatchcase(paths.name(child), part)}
        found.update(filter(snapshot.is_file, level))
    return sorted(found)
