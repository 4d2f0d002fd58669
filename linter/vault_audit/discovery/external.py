"""Files that hosts load from outside the audited folders, or from among a home's logs."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from glob import iglob

from vault_audit.discovery.scope import Scope, disk_folder
from vault_audit.hosts.homes import HOMES, home_at, hosts_of, is_loaded_path
from vault_audit.hosts.model import ExternalPath
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.sources.disk import Walker, read_file
from vault_audit.workspace.workspace import Workspace


def is_trusted(scope: Scope, folder: str) -> bool:
    """Whether the settings, imports and symlinks of a home or project may lead an audit elsewhere.

    A repository that was only found around the current folder may be anyone's, and must not choose what is read.
    """
    if any(paths.within(folder, home.path) for home in HOMES):
        return True
    if paths.nearest(folder, scope.roots[1:]) and not paths.within(folder, scope.root):
        return True
    return any(paths.within(folder, path) and _is_host_root(path) for path in scope.named)


def roots_loading(link: str, roots: Sequence[str]) -> Iterator[str]:
    """The homes and projects within the roots whose hosts load what is at a path."""
    for folder in paths.upward(paths.parent(link)):
        if not paths.nearest(folder, roots):
            break
        if is_loaded_path(paths.relative(link, folder)) and _is_host_root(folder):
            yield folder


def _is_host_root(folder: str) -> bool:
    listing = disk_folder(folder)
    return bool(hosts_of(listing) or home_at(folder, listing.names))


def with_external(
    scope: Scope, workspace: Workspace, walker: Walker, is_on_disk: Callable[[str], bool] = lambda root: True
) -> Workspace:
    """The workspace with all that its hosts load, for each root that is read from the disk. The scope takes it in."""
    snapshot, tried = workspace.snapshot, set[str]()
    # An imported file may import another, and a workspace may name more folders.
    while wanted := {
        path: root
        for root, external, path in _unread(workspace)
        if path not in tried and is_on_disk(root) and _may_read(scope, root, external, path)
    }:
        tried.update(wanted)
        roots = list(workspace.roots)
        for path, root in sorted(wanted.items()):
            if (real := paths.absolute(path)) != path:
                snapshot.add_link(path, real)
            if not (snapshot.is_file(real) or (snapshot.is_folder(real) and paths.nearest(real, roots))):
                if os.path.isdir(real):
                    roots.append(real)
                    # Hosts follow the symlinks in a folder of skills.
                    may_leave = (lambda link: True) if is_trusted(scope, root) else walker.may_leave
                    replace(walker, roots=roots, may_leave=may_leave).walk(real)
                else:
                    snapshot.add_file(real, read_file)
        workspace = Workspace(workspace.notes, workspace.versions, roots, workspace.layout, workspace.now)
    for root, _, path in _asked(workspace):
        is_wanted = paths.nearest(root, scope.targets) or paths.nearest(root, scope.external)
        if is_wanted and (snapshot.is_file(path) or snapshot.is_folder(path)):
            scope.external.add(snapshot.real(path))
    return workspace


def unread_notices(workspace: Workspace) -> Iterator[Message]:
    """A notice for each thing that a host loads and the run did not read."""
    for root, external, path in _unread(workspace):
        if os.path.exists(path):
            yield Message("hosts.not-read", path=FilePath(path), root=FilePath(root))
        elif external.is_named and not paths.is_markdown(path) and not paths.nearest(path, workspace.roots):
            yield Message("hosts.absent", path=FilePath(path), root=FilePath(root))
    # A link with a note's name has a notice of its own, whether or not a host loads it.
    for link in (path for path, why in workspace.snapshot.skipped.items() if why == "link" and os.path.isdir(path)):
        for root in list(roots_loading(link, workspace.roots))[:1]:
            yield Message("hosts.not-read", path=FilePath(link), root=FilePath(root))


def _asked(workspace: Workspace) -> Iterator[tuple[str, ExternalPath, str]]:
    """Each external path, with the root that loads it. Homes come first, since they lead to workspaces."""
    asked = [
        (folder, external)
        for folder, home in workspace.folders.homes.items()
        if workspace.folder_origins.of(folder) == "owner" and not workspace.is_excluded(folder + "/")
        for external in home.external(workspace.notes, folder)
    ]
    asked += [(agent.root, external) for agent in workspace.agents for external in agent.external]
    for root, external in dict.fromkeys(asked):
        matches = iglob(external.pattern, root_dir=external.path, recursive=True) if external.pattern else ["."]
        for match in sorted(matches):
            yield root, external, paths.join(external.path, match.replace(os.sep, "/"))


def _unread(workspace: Workspace) -> Iterator[tuple[str, ExternalPath, str]]:
    """Those of them that are not in the snapshot."""
    snapshot = workspace.snapshot
    for root, external, path in _asked(workspace):
        is_listed = snapshot.is_folder(path) and paths.nearest(snapshot.real(path), workspace.roots)
        if not (is_listed or snapshot.is_file(path)):
            yield root, external, path


def _may_read(scope: Scope, root: str, external: ExternalPath, path: str) -> bool:
    real = paths.absolute(path)
    # The user's home folder, and those above it, are never walked unasked.
    if not (os.path.isfile(real) or os.path.isdir(real)) or paths.within(paths.absolute("~"), real):
        return False
    is_hosts_choice = not external.is_named and not paths.within(path, scope.root)
    return is_hosts_choice or paths.nearest(real, scope.roots) is not None or is_trusted(scope, root)
