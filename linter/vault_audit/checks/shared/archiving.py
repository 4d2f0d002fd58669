"""Where a note or a project goes when it is archived."""

from collections.abc import Iterable

from vault_audit.checks.model import Context, Rename
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace


def archive_renames(context: Context, vault: str, files: list[str]) -> list[Rename] | Message:
    """Renames that keep each file's sub-path, or the reason why there are none."""
    archive = context.shared(archive_folders).get(vault)
    if archive is None:
        return Message("no-archive-folder")
    renames = [Rename(path, f"{archive}/{paths.relative(path, vault)}") for path in files]
    snapshot = context.workspace.snapshot
    for rename in renames:
        spelled = snapshot.as_spelled(rename.destination)
        if paths.name(spelled) in snapshot.names(paths.parent(spelled)):
            return Message("archive-name-taken", path=FilePath(spelled))
    return renames


def unmovable_parts(workspace: Workspace, folder: str) -> list[str]:
    """What renaming a folder file by file would break or leave behind: links, repositories and what was not listed."""
    snapshot = workspace.snapshot
    repositories = (f"{above}/.git" for above, names in snapshot.folders.items() if ".git" in names)
    unlisted = [*snapshot.links, *snapshot.outer_links, *snapshot.skipped, *snapshot.unlisted_folders, *repositories]
    return sorted(path for path in unlisted if paths.within(path, folder))


def emptied_folders(folder: str, files: Iterable[str]) -> list[str]:
    """The folder, and those in it, that hold any of the files. Innermost first."""
    above = {one for path in files for one in paths.upward(paths.parent(path))}
    return sorted((one for one in above if paths.within(one, folder)), reverse=True)


def archive_folders(workspace: Workspace) -> dict[str, str]:
    """Each vault's outermost archive. Trash and backups are emptied, and hidden folders are not synced."""
    found: dict[str, str] = {}
    for folder in sorted(workspace.folders.by_path, key=lambda path: (path.count("/"), len(path), path)):
        info, vault = workspace.folders.by_path[folder], workspace.vault_of(folder + "/")
        inside = folder[len(vault) :]
        is_usable = info.zone != "backup" and not info.in_skill and "/." not in inside and "/skills/" not in inside
        if is_usable and inside and workspace.is_archive(folder):
            found.setdefault(vault, folder)
    return found
