"""The scope of a run on what git is about to carry: the index, or a commit."""

import os
from collections.abc import Sequence

from vault_audit.discovery.scope import PathLike, Scope, default_target, find_scope
from vault_audit.discovery.settings_files import CommittedSettingsFiles
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths, revisions
from vault_audit.sources.git import Repository, find_top


def paths_for_git(given: Sequence[PathLike]) -> Sequence[PathLike]:
    """The paths given. With none, the current repository, if the configuration that would be the target is above it."""
    top = None if given else find_top(paths.absolute("."))
    if top and (target := default_target()[0]) != top and paths.within(top, target):
        return [top]
    return given


def find_git_scope(
    given: Sequence[PathLike],
    homes: Sequence[PathLike],
    config: PathLike | None,
    revision: str | None,
    *,
    in_hook: bool,
) -> Scope:
    """The settings are those of the revision, or with None, of the index. A named path need not be on disk."""
    given = paths_for_git(given)
    targets = [paths.absolute(path) for path in given]
    first = targets[0] if targets else default_target()[0]
    top = find_top(first)
    if top is None:
        return find_scope(given, homes, config)
    repository = Repository(top)
    absent = [path for path in targets if not os.path.lexists(path) and paths.within(path, top)]
    gone = [path for path in absent if not revisions.objects_at(repository, revision, [path])]
    for path in gone:
        if not in_hook and not repository.ask("log", "--all", "-1", "--format=%H", "--", repository.inside(path)):
            raise AuditError("missing", path=paths.display(path, paths.absolute(".")))
    # The vault may have been renamed since its hook was written, so a folder that is gone is no reason to read nothing.
    wanted = list(dict.fromkeys(top if path in gone else path for path in targets))
    files = CommittedSettingsFiles(repository, revision, wanted or [first])
    scope = find_scope(wanted, homes, config, files, absent=absent)
    scope.notices += [Message("git.folder-gone", path=FilePath(path)) for path in gone] + files.notices()
    return scope
