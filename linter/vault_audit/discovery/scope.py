"""From the paths that a user names to the folders that are read."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from vault_audit.config.model import BASELINE_NAME, CONFIG_NAMES, REVIEW_NAME, Config
from vault_audit.discovery.settings_files import SettingsFiles
from vault_audit.errors import AuditError
from vault_audit.hosts.declaration import FolderListing
from vault_audit.hosts.homes import HOMES, hosts_of
from vault_audit.hosts.private import is_dependency
from vault_audit.hosts.vault_setting import configured_vault, vault_folder
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.sources.disk import list_names
from vault_audit.sources.git import find_top
from vault_audit.workspace.folders import layout_kind
from vault_audit.workspace.names import folder_kind

PathLike = str | os.PathLike[str]
ON_DISK = SettingsFiles()
# How far below the current folder a bare run looks for a vault.
_VAULT_DEPTH = 3


@dataclass
class Scope:
    """What a command is about: the folders that are read, the paths reported on, and their configuration."""

    # The folder that gives the context, then any others: further vaults, and homes.
    roots: list[str]
    # Findings are reported if they touch one of these.
    targets: list[str]
    # Folders that the command line names. Only a home among these is followed out through its symlinks.
    named: list[str]
    config: Config
    notices: list[Message] = field(default_factory=list)
    settings_files: SettingsFiles = ON_DISK
    # What the agents among the targets load from elsewhere. Listing the files fills it in.
    external: set[str] = field(default_factory=set)

    @property
    def root(self) -> str:
        return self.roots[0]

    @property
    def baseline_path(self) -> str:
        return f"{self.root}/{BASELINE_NAME}"

    @property
    def review_path(self) -> str:
        return f"{self.root}/{REVIEW_NAME}"

    @property
    def has_review(self) -> bool:
        return self.settings_files.exists(self.review_path)

    @property
    def is_whole(self) -> bool:
        return self.root in self.targets

    def touches(self, path: str) -> bool:
        """Whether a path is in a target, or is loaded from elsewhere by an agent that is."""
        return paths.nearest(path, self.targets) is not None or not self.external.isdisjoint(paths.upward(path))

    def among(self, files: Collection[str]) -> Collection[str]:
        """The files that it touches."""
        if all(root in self.targets for root in self.roots):
            return files
        return [path for path in files if self.touches(path)]


def find_scope(
    given: Sequence[PathLike] = (),
    homes: Sequence[PathLike] = (),
    config: PathLike | None = None,
    files: SettingsFiles = ON_DISK,
    absent: Collection[PathLike] = (),
) -> Scope:
    """`absent` are paths that git has, though the disk does not."""
    named_homes = [_existing(home, folder_only=True) for home in homes]
    targets = [paths.absolute(path) if path in absent else _existing(path) for path in given]
    named = [*targets, *named_homes]
    if not targets:
        target, implied_home = default_target()
        targets, named_homes = [target], [*named_homes, *implied_home]
    settings = load_config(paths.absolute(config) if config else find_upward(targets, CONFIG_NAMES, files), files)
    # Naming a path overrules `exclude`, as in other linters.
    overruled = tuple(target for target in targets if _is_excluded(settings, target))
    settings = replace(settings, layout=replace(settings.layout, despite_exclude=overruled))
    roots = [
        enclosing_root(target) or _folder_of(target)
        if target in overruled
        else project_root(target, settings, files) or enclosing_root(target) or _fallback_root(target)
        for target in targets
    ]
    scope = Scope(roots, [*targets, *named_homes], named, settings, settings_files=files)
    for home in settings.homes:
        if not os.path.isdir(home):
            scope.notices.append(Message("home-absent", home=FilePath(home)))
        else:
            named_homes.append(home)
            if scope.is_whole:
                scope.targets.append(home)
    scope.roots = list(dict.fromkeys([*roots, *named_homes]))
    return scope


def find_upward(targets: Sequence[str], names: Sequence[str], files: SettingsFiles = ON_DISK) -> str | None:
    candidates = (paths.join(folder, name) for target in targets for folder in paths.upward(target) for name in names)
    return next(filter(files.exists, candidates), None)


def disk_folder(path: str) -> FolderListing:
    return FolderListing(path, list_names(path), lambda name: list_names(f"{path}/{name}"))


def load_config(path: str | None, files: SettingsFiles = ON_DISK) -> Config:
    if path is None:
        return Config()
    from vault_audit.config.parser import read_config

    return read_config(path, files.read(path))


def _existing(path: PathLike, *, folder_only: bool = False) -> str:
    try:
        os.stat(os.path.expanduser(path))
    except (OSError, ValueError) as error:
        raise AuditError("system", path=os.fspath(path), cause=error) from None
    found = paths.absolute(path)
    if folder_only and not os.path.isdir(found):
        raise AuditError("home-not-folder", path=os.fspath(path))
    return found


def default_target() -> tuple[str, list[str]]:
    cwd = paths.absolute(".")
    marked = find_upward([cwd], [*CONFIG_NAMES, BASELINE_NAME, REVIEW_NAME])
    project = paths.parent(marked) if marked and _is_below_user_home(paths.parent(marked)) else None
    if enclosing := project or enclosing_root(cwd) or _repository_root(cwd):
        return enclosing, []
    if _is_below_user_home(cwd) and _holds_a_vault(cwd, _VAULT_DEPTH):
        return cwd, []
    for home in (home.path for home in HOMES if home.has_memory):
        if written := configured_vault(home):
            if not os.path.isdir(vault := vault_folder(written)):
                raise AuditError("vault-variable", path=written)
            return vault, [home] if os.path.isdir(home) else []
    return cwd, []


def _holds_a_vault(folder: str, depth: int) -> bool:
    """Whether a vault, a home or a project with instructions lies below the folder."""
    names = (name for name in list_names(folder) if not is_dependency(name) and name != ".git")
    children = [path for name in names if os.path.isdir(path := f"{folder}/{name}") and not os.path.islink(path)]
    if any(_is_vault(listing) or hosts_of(listing) for listing in map(disk_folder, children)):
        return True
    return depth > 1 and any(_holds_a_vault(child, depth - 1) for child in children)


def _is_vault(folder: FolderListing) -> bool:
    named = (name for name in folder.names if folder_kind(name) in ("system", "projects"))
    return ".obsidian" in folder.names or any(layout_kind(disk_folder(f"{folder.path}/{name}")) for name in named)


def _is_excluded(config: Config, target: str) -> bool:
    if config.path is None or config.layout.exclude is None or not paths.within(target, paths.parent(config.path)):
        return False
    inside = paths.relative(target, paths.parent(config.path))
    return bool(inside) and config.layout.exclude.match(inside + "/" * os.path.isdir(target))


def project_root(target: str, config: Config, files: SettingsFiles = ON_DISK) -> str | None:
    """The folder of the configuration, the baseline or the review, whose paths start there."""
    marked = config.path if config.path and paths.name(config.path) in CONFIG_NAMES else None
    marked = marked or find_upward([target], [BASELINE_NAME, REVIEW_NAME], files)
    folder = paths.parent(marked) if marked else None
    return (
        folder
        if folder and paths.within(target, folder) and (folder == target or _is_below_user_home(folder))
        else None
    )


def enclosing_root(target: str) -> str | None:
    """The nearest vault or home. A project's instruction file may be a nested one, so the outermost of those counts."""
    outermost = None
    for path in paths.upward(_folder_of(target)):
        if not _is_below_user_home(path):
            break
        folder = disk_folder(path)
        hosts = hosts_of(folder)
        if _is_vault(folder) or any(not host.project for host in hosts):
            return path
        outermost = path if hosts else outermost
        if ".git" in folder.names:
            break
    return outermost


def _fallback_root(target: str) -> str:
    """Links in a plain folder of Markdown start at its repository, if it has one."""
    return _repository_root(target) or _folder_of(target)


def _repository_root(path: str) -> str | None:
    top = find_top(path)
    return top if top and (top == path or _is_below_user_home(top)) else None


def _folder_of(path: str) -> str:
    return path if os.path.isdir(path) else paths.parent(path)


def _is_below_user_home(folder: str) -> bool:
    """The user's home folder, and those above it, are never walked unasked."""
    return not paths.within(paths.absolute("~"), folder)
