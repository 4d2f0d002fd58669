"""What a host declares about itself. The rest of the program knows hosts only through this."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.writes import ToolCall, Write, file_writes
from vault_audit.messages.message import Message
from vault_audit.notes.cache import NoteCache
from vault_audit.sources import paths

_NOTHING = "(?!)"


class FolderListing(NamedTuple):
    """What detection may look at: the names in a folder, and in the folders just below it."""

    path: str
    names: Collection[str]
    names_in: Callable[[str], Collection[str]]


class Home(NamedTuple):
    """A host's own folder, where it keeps settings, credentials and logs."""

    # Its usual path, from the user's home folder.
    name: str
    # Patterns for its entries that hold credentials by design, and for those that are only logs and bulk.
    stores: str
    bulk: str
    # Files in which keys belong, unless git would carry them off.
    settings: tuple[str, ...] = ()
    # A pattern for the start of the paths, from the home, of conversation logs deeper in it.
    transcripts: str = _NOTHING
    # Whether a folder of another name is one, by its listing.
    looks_like: Callable[[Collection[str]], bool] = lambda names: False
    # Where the environment has moved it, if it has.
    moved_to: Callable[[], str | None] = lambda: None
    # Set for a host whose home goes with a vault, which its `.env` names: whether a folder has a memory in it.
    has_memory: Callable[[str], bool] | None = None
    # The folder whose settings and skills it uses, given the home: that of the active profile, if it has profiles.
    in_use: Callable[[str], str] = lambda home: home
    # What a home at a given folder loads from elsewhere, beyond what its agents ask for.
    external: Callable[[NoteCache, str], Iterable[ExternalPath]] = lambda notes, folder: ()

    @property
    def path(self) -> str:
        """Where it is on this machine."""
        return paths.absolute(self.moved_to() or f"~/{self.name}")

    def is_at(self, folder: str, names: Collection[str]) -> bool:
        """By the folder's name, its listing or the environment."""
        is_moved_here = self.moved_to() is not None and self.path == folder
        return folder.endswith(f"/{self.name}") or self.looks_like(names) or is_moved_here


class ProjectFiles(NamedTuple):
    """What marks a project, for a host that works in any of them."""

    instruction_file: str
    settings_folder: str
    # A pattern for the start of a path, from the project's root, that only a project has.
    marks: str


class HookSetting(NamedTuple):
    """Where a host's settings list the guard, and in what shape."""

    # A JSON or YAML file in its home, and the keys that lead to the list.
    file: str
    keys: tuple[str, ...]
    # The list's entry for a command line.
    entry: Callable[[str], dict[str, Any]]
    # What the owner has still to do in the host.
    next_step: Message
    # Whether the host gives the command line to a shell.
    uses_shell: bool = True


class ServerSwitch(NamedTuple):
    """How to turn off the MCP servers of a host that has no flag for all of them."""

    # The arguments that make it print its servers, as a JSON list of objects with a `name`.
    listing: tuple[str, ...]
    # The arguments that turn off the servers with these names.
    arguments: Callable[[list[str]], list[str]]


class OneShot(NamedTuple):
    """A host's command that answers one prompt on stdout, with its tools off, in an empty folder."""

    words: tuple[str, ...]
    # If not, the prompt is its last argument.
    reads_stdin: bool = True
    # Settings for that folder, by path, and environment variables.
    files: tuple[tuple[str, str], ...] = ()
    variables: tuple[tuple[str, str], ...] = ()
    # The characters with which a prompt makes it attach a file or a skill.
    mentions: str = "@"
    # Said before it runs, if some tools stay on.
    caveat: Message | None = None
    servers: ServerSwitch | None = None


class Hook(NamedTuple):
    """How a host asks the guard about a tool call, and is told to stop it."""

    refusal: Callable[[str], dict[str, Any]]
    setting: HookSetting
    writes: Callable[[ToolCall], list[Write]] = file_writes
    # The home that a payload comes from, if not the usual one.
    home_of: Callable[[Mapping[str, Any]], str | None] = lambda payload: None


class Host(NamedTuple):
    """A program that gives an agent its memory."""

    name: str
    title: str
    # Names of which a folder must hold one to be worth a look.
    signs: frozenset[str]
    # Whether a folder is one of its roots, given the names of the hosts that have claimed it already.
    detect: Callable[[FolderListing, Collection[str]], bool]
    load: Callable[[LoadContext], Agent]
    # A pattern for the paths that it loads from a root. A symlink there is followed out of a named home.
    loaded_paths: str = _NOTHING
    # The folders that lead to those paths.
    folders: frozenset[str] = frozenset()
    home: Home | None = None
    project: ProjectFiles | None = None
    hook: Hook | None = None
    one_shot: OneShot | None = None
    # The module whose `read_records` reads what it recorded in its home. Only `usage` imports it.
    records: str | None = None
    # Whether its root is a vault of notes, in which other hosts may work.
    is_vault: bool = False


def command_hook(matcher: str) -> Callable[[str], dict[str, Any]]:
    """The entry that several hosts' settings have for a command that is run before the matching tools."""
    return lambda command: {"matcher": matcher, "hooks": [{"type": "command", "command": command}]}


def deny_tool_use(reason: str) -> dict[str, Any]:
    """The refusal of a `PreToolUse` hook."""
    decision = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": decision}
