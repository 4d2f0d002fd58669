"""Credential stores that would be carried off the machine."""

from collections.abc import Iterator

from vault_audit.checks.model import Group, Problem
from vault_audit.checks.secrets.files import is_test_settings
from vault_audit.hosts import private
from vault_audit.hosts.homes import is_home_store
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.workspace.folders import UNREAD
from vault_audit.workspace.workspace import Workspace

# An `auth.json` here holds a login screen's wording.
_TRANSLATION_FOLDERS = frozenset({"locales", "locale", "i18n", "lang", "translations"})


def exposed_stores(workspace: Workspace) -> dict[str, Problem]:
    """Each store that git or a sync client would carry."""
    snapshot, versions = workspace.snapshot, workspace.versions
    exposed = {}
    for store in sorted(_stores(workspace)):
        files = [store] if store in snapshot.files else sorted(snapshot.files_under(store))
        files = [path for path in files if paths.name(path) not in (".gitkeep", ".gitignore")]
        files = [path for path in files if not (versions.is_tracked(path) and versions.is_encrypted(path))]
        if tracked := [path for path in files if versions.is_tracked(path)]:
            exposed[store] = store_problem(store, _name_in_repository(workspace, store), "tracked", tracked)
        elif any(".obsidian" in snapshot.names(folder) for folder in paths.upward(store)):
            ignored = versions.ignored_among(files)
            if synced := [path for path in files if path not in ignored]:
                exposed[store] = store_problem(store, _name_in_repository(workspace, store), "in-vault", synced)
    return exposed


def is_store_path(path: str) -> bool:
    """Whether a file is surely a store by its name, wherever it lies."""
    *folders, name = path.split("/")
    return private.is_store_name(name) and not is_test_settings(name) and _TRANSLATION_FOLDERS.isdisjoint(folders[-2:])


def _name_in_repository(workspace: Workspace, store: str) -> str:
    repository = workspace.versions.repository_of(store)
    return paths.relative(store, repository.top if repository else workspace.vault_of(store))


def store_problem(store: str, name: str, how: str, files: list[str]) -> Problem:
    """The problem of an exposed store. `name` is its path as .gitignore would have it, and `how` a message's key."""
    line = "/" + name + ("/" if store != files[0] else "*" if name.endswith(".db") else "")
    # An empty note stands in for the store, so that nothing of it can be shown.
    at, message = Note(files[0]).top(), Message(how, name=name, line=line)
    if is_test_settings(store):
        return Problem(at, message, Message("for-tests", line=line), subject=store, weight=len(files), uncertain=True)
    return Problem(at, message, subject=store, weight=len(files), group=Group(("store", store), rank=-1))


def _stores(workspace: Workspace) -> Iterator[str]:
    for folder, info in workspace.folders.by_path.items():
        if info.zone in UNREAD or not _TRANSLATION_FOLDERS.isdisjoint(folder.split("/")[-2:]):
            continue
        home = workspace.folders.homes.get(folder)
        for name in workspace.snapshot.folders.get(folder, ()):
            if not name.endswith(".md"):
                path = f"{folder}/{name}"
                is_store = private.is_store_name(name) and path in workspace.snapshot.files
                if (is_store or (home and is_home_store(home, name))) and not workspace.is_excluded(path):
                    yield path
