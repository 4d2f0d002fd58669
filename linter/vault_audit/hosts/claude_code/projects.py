"""The folders under `projects/` in a home, each named after the path of a project."""

import os
import re
from collections.abc import Sequence

from vault_audit.hosts.model import LoadContext
from vault_audit.sources import paths

# A longer name is cut and given a hash, so it no longer spells the path.
_LONGEST_SLUG = 200


def slug(path: str) -> str:
    """The name of a project's folder: a hyphen for each UTF-16 unit that is not an ASCII letter or digit."""
    return re.sub(r"[^A-Za-z0-9]", lambda other: "--" if ord(other[0]) > 0xFFFF else "-", path)


def stranded_folders(context: LoadContext, memories: Sequence[str]) -> list[str]:
    """The memory folders whose projects are no longer on this machine. None in a home copied from another."""
    snapshot = context.notes.snapshot
    if not any(map(snapshot.is_folder, memories)):
        return []
    gone = [memory for memory in memories if not _may_exist(paths.name(paths.parent(memory)))]
    # The transcripts name each project's folder, but an audit never opens them.
    has_run_here = paths.parent(context.root) == paths.absolute("~") and any(
        name.endswith(".jsonl") for memory in memories for name in snapshot.names(paths.parent(memory))
    )
    return gone if has_run_here or len(gone) < len(memories) else []


def _may_exist(name: str) -> bool:
    """Whether some folder on this machine has that slug, or might have, below one that cannot be listed."""
    drive = re.match(r"([A-Za-z])--", name)
    if len(name) > _LONGEST_SLUG:
        return True
    pending = [(f"{drive[1]}:", name[2:].lower())] if drive else [("", name.lower())]
    for folder, rest in pending:
        if not rest.strip("-") and len(rest) < 2:
            return True
        try:
            children = os.listdir(folder + "/")
        except PermissionError:
            return True
        except OSError:
            continue
        for child in children:
            spellings = {"-" + slug(form).lower() for form in (child, paths.composed(child))}
            pending += [
                (f"{folder}/{child}", rest[len(one) :]) for one in spellings if f"{rest}-".startswith(f"{one}-")
            ]
    return False
