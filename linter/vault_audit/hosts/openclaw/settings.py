"""`openclaw.json`: which agents a home has, and where each works."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.settings import Settings, as_strings, named_path, parse_json5, read_settings
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths

FILE_NAME = "openclaw.json"


class Profile(NamedTuple):
    """One agent in the settings. `entry` holds its own keys, which win over `agents.defaults`."""

    id: str
    workspace: str
    entry: dict[str, Any]


def profiles(settings: Settings, home: str) -> list[Profile]:
    """The agents of a home. Without a roster there is one, called `main`."""
    roster = settings.get("agents", "entries") or settings.get("agents", "list")
    if isinstance(roster, list):
        roster = {str(entry.get("id")): entry for entry in roster if isinstance(entry, dict)}
    found = []
    entries: dict[str, Any] = roster if isinstance(roster, dict) and roster else {"main": {}}
    for name, entry in entries.items():
        entry = entry if isinstance(entry, dict) else {}
        is_default = name == "main" or entry.get("default") is True
        usual = [*settings.strings("agents", "defaults", "workspace"), "workspace"] if is_default else []
        written = [*as_strings(entry.get("workspace")), *usual, f"workspace-{name}"][0]
        found.append(Profile(name, named_path(written, home), entry))
    return found


def profile_at(settings: Settings, home: str, root: str) -> Profile | None:
    """The agent that works in a folder. Settings copied from another machine still give the folder's name."""
    named = [one for one in profiles(settings, home) if paths.name(one.workspace) == paths.name(root)]
    return min(named, key=lambda one: one.workspace != root, default=None)


def find_home(context: LoadContext) -> str | None:
    """The home of a workspace, if it is in the run: the folder above, or one whose settings name the workspace."""
    snapshot, above = context.notes.snapshot, paths.parent(context.root)
    if FILE_NAME in snapshot.names(above) or (paths.name(above) == ".openclaw" and len(snapshot.names(above)) > 1):
        return above
    for home in (folder for folder, names in snapshot.folders.items() if FILE_NAME in names):
        if any(snapshot.real(one.workspace) == context.root for one in profiles(_read(context.notes, home), home)):
            return home
    return None


def external_paths(notes: NoteCache, home: str) -> Iterator[ExternalPath]:
    """The workspaces of a home, and the skills that its agents have written for themselves, among its logs."""
    for one in profiles(_read(notes, home), home):
        if not notes.snapshot.is_folder(f"{home}/{paths.name(one.workspace)}"):
            yield ExternalPath(one.workspace)
    yield ExternalPath(home, is_named=False, pattern="agents/*/agent/workshop-skills")


def _read(notes: NoteCache, home: str) -> Settings:
    """The settings, without a report of their faults, which the workspace's agent makes."""
    return read_settings(Agent("", "", home), notes.find(f"{home}/{FILE_NAME}"), parse_json5)
