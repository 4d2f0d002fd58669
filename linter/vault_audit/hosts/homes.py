"""Questions about folders and homes, put to every host."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from vault_audit.hosts import HOSTS
from vault_audit.hosts.declaration import FolderListing, Home, Host
from vault_audit.hosts.model import Agent
from vault_audit.hosts.private import DEPENDENCIES, is_store_name
from vault_audit.sources import paths

HOMES = tuple(host.home for host in HOSTS if host.home)
PROJECT_FILES = tuple(host.project for host in HOSTS if host.project)
_BY_NAME = {home.name: home for home in HOMES}


def hosts_of(folder: FolderListing) -> list[Host]:
    """The hosts that have a root at this folder."""
    found: list[Host] = []
    for host in HOSTS:
        if not host.signs.isdisjoint(folder.names) and host.detect(folder, [other.name for other in found]):
            found.append(host)
    return found


def home_at(folder: str, names: Collection[str]) -> Home | None:
    """Which host's home the folder is, without opening any file."""
    return _BY_NAME.get(paths.name(folder)) or next((home for home in HOMES if home.is_at(folder, names)), None)


def is_home_store(home: Home, name: str) -> bool:
    return is_store_name(name) or bool(re.fullmatch(home.stores, name))


def is_home_private(home: Home, name: str) -> bool:
    """Whether an entry of a home is never opened."""
    return is_home_store(home, name) or bool(re.fullmatch(home.bulk, name))


def is_transcript(path: str, homes: Mapping[str, Home]) -> bool:
    """`homes` are the folders known to be homes. One with the usual name counts even in a backup."""
    if not homes and "/." not in path:
        return False
    above = ((folder, homes.get(folder) or _BY_NAME.get(paths.name(folder))) for folder in paths.upward(path))
    return any(home and re.match(home.transcripts, paths.relative(path, folder)) for folder, home in above)


def is_loaded_path(path_from_root: str) -> bool:
    return any(re.fullmatch(host.loaded_paths, path_from_root) for host in HOSTS)


def not_worth_listing(folder: str, names: Collection[str]) -> Collection[str]:
    """The names in a folder that a walk does not enter: dependencies, and a home's logs and bulk."""
    home = home_at(folder, names)
    return DEPENDENCIES | {name for name in names if re.fullmatch(home.bulk, name)} if home else DEPENDENCIES


def unread_homes(agents: Collection[Agent], roots: Iterable[str]) -> Iterator[tuple[Host, str]]:
    """The homes on this machine that are not in the run, though they go with a vault or hold an agent's workspace."""
    for host in HOSTS:
        own = [agent for agent in agents if agent.host == host.name]
        if not host.home or paths.nearest(home := host.home.path, roots):
            continue
        goes_with_vault = not own and host.home.has_memory and host.home.has_memory(home)
        if goes_with_vault or (not host.project and any(paths.parent(agent.root) == home for agent in own)):
            yield host, home
