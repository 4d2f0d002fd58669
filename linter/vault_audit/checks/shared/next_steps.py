"""The commands that findings name, ready to paste."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from vault_audit.checks.model import Context
from vault_audit.hosts.measure import largest_sections
from vault_audit.messages.message import FileLines, FilePath, Message, ShellCommand, TextDigest
from vault_audit.notes.chunks import passage_at, standalone_passage, whole_lines
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

if TYPE_CHECKING:
    from vault_audit.workspace.destinations import Destination, Destinations


def move_step(context: Context, at: Span, kind: str) -> Message | None:
    """The `move` for a misplaced passage. None if it would be refused, or only the owner knows where to."""
    workspace = context.workspace
    passage = standalone_passage(at, with_code=kind == "procedure") or whole_lines(at)
    if passage is None or passage.holds_secret():
        return None
    destination = context.shared(_destinations_by_file)(at.path).of(passage, kind)
    return _offer("move.command", workspace, passage, destination) if destination else None


def move_command(workspace: Workspace, passage: Span, destination: "Destination") -> ShellCommand:
    """The `move` of a passage, tied to its text. It leaves a pointer only if that is of use, and shorter."""
    from vault_audit.workspace.pointers import is_worth_a_pointer

    target = ("--to-skill", destination.skill) if destination.skill else ("--to", FilePath(destination.path))
    options = [] if is_worth_a_pointer(workspace, [passage], destination) else ["--no-pointer"]
    return command_in(workspace, "move", _place(passage), *target, *options, "--expect", TextDigest(passage))


def _offer(key: str, workspace: Workspace, passage: Span, destination: "Destination") -> Message | None:
    """The message that offers a move. None if the agent would lose track of the text, or git would."""
    from vault_audit.workspace.destinations import changes_tracking, is_found_unaided
    from vault_audit.workspace.pointers import is_worth_a_pointer

    is_found = is_found_unaided(workspace, passage, destination) or is_worth_a_pointer(
        workspace, [passage], destination
    )
    if not is_found or changes_tracking(workspace, passage.path, destination.path):
        return None
    return Message(key, command=move_command(workspace, passage, destination))


def _destinations_by_file(workspace: Workspace) -> Callable[[str], "Destinations"]:
    """So that the projects' notes are read once for a file, not once for each finding."""
    from vault_audit.workspace.destinations import Destinations

    return cache(partial(Destinations, workspace))


def shrink_step(workspace: Workspace, note: Note) -> Message | None:
    """`tidy`; or, for a file that it leaves to the owner, the `move` of its largest part."""
    file = workspace.host_files.get(note.path)
    if not (file and file.role in ("soul", "user")):
        return Message("tidy.plans-moves", command=tidy_command(workspace))
    stores = (store for agent in workspace.agents for store in agent.stores if store.note is note)
    parts = next((store.items for store in stores if len(store.items) > 1), None) or largest_sections(note)
    largest = next((item.label for item in parts if isinstance(item.label, Span)), None)
    lines = whole_lines(largest) if largest else None
    if lines is None or lines.holds_secret():
        return None
    passage = lines if "\n" in lines.text else passage_at(note, note.position(lines.start)[0]) or lines
    destination = _destinations_by_file(workspace)(note.path).topic_note(f"{paths.stem(note.path)} details")
    return _offer("move.largest", workspace, passage, destination)


def tidy_command(workspace: Workspace) -> ShellCommand:
    return command_in(workspace, "tidy", FilePath(workspace.root))


def command_in(workspace: Workspace, *words: str | FilePath | FileLines | TextDigest) -> ShellCommand:
    """A command that reads the workspace's homes too."""
    homes = (root for root in workspace.roots if not paths.within(root, workspace.root))
    return ShellCommand(*words, *(word for home in homes for word in ("--home", FilePath(home))))


def _place(passage: Span) -> FileLines:
    """One line, where that alone names the passage."""
    first = passage.note.position(passage.start)[0]
    if passage_at(passage.note, first) == passage:
        return FileLines(passage.point)
    return FileLines(passage, is_range=True)
