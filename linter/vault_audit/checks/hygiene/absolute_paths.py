"""`~` and absolute paths that lead into the audited folders, here or on the machine where they were written."""

import re
from collections.abc import Iterable, Iterator

from vault_audit.sources import paths
from vault_audit.workspace.expected_files import has_files_like, is_relied_on, is_run_time_file
from vault_audit.workspace.mentions import Mention
from vault_audit.workspace.workspace import Workspace

_ABSOLUTE = r"~/|/|[A-Za-z]:/"


def missing_absolute_paths(workspace: Workspace, mentions: Iterable[Mention]) -> Iterator[tuple[Mention, str]]:
    """Each such path whose file is missing, with the place where it should be.

    Another machine's folder is taken for one of ours only if some other path through it does lead to a file here.
    """
    snapshot, resolver = workspace.snapshot, workspace.resolver
    absolute = [
        one for one in mentions if re.match(_ABSOLUTE, one.reference.target) and not one.reference.is_placeholder
    ]
    relocated = {one: resolver.relocations(one.at.path, one.reference.target) for one in absolute}
    proven = {
        _mount(mention, place)
        for mention, places in relocated.items()
        for place in places
        if snapshot.is_file(snapshot.as_spelled(place))
    }
    for mention, places in relocated.items():
        source, target = mention.at.path, mention.reference.target
        if is_run_time_file(target) or any(snapshot.is_file(snapshot.as_spelled(place)) for place in places):
            continue
        literal = resolver.candidates(source, target)[-1:] if target.startswith(("~/", "/")) else []
        local = [path for path in literal if paths.nearest(path, workspace.roots)]
        # A backup may hold only some of a machine's folders.
        foreign = [place for place in places if _mount(mention, place) in proven and has_files_like(workspace, place)]
        if (local or foreign) and (mention.part.reason != "skill" or is_relied_on(mention)):
            yield mention, (local or foreign)[0]


def _mount(mention: Mention, place: str) -> tuple[str, str]:
    """The start of the written path and the folder here that it stands for: what is left without their common end."""
    written, here = mention.reference.target.split("/"), place.split("/")
    while len(written) > 1 and written[-1] == here[-1]:
        del written[-1], here[-1]
    return "/".join(written), "/".join(here)
