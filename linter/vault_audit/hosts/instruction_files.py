"""What the hosts that work in a project have in common: instruction files, rule folders and subagents."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from vault_audit.hosts.globs import split_globs
from vault_audit.hosts.measure import as_saved
from vault_audit.hosts.model import Agent, IgnoredKey, LoadContext, PromptBlock, ScopedFile
from vault_audit.hosts.private import is_dependency
from vault_audit.hosts.skills import could_be_definition, load_forgiving, read_metadata
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

# The keys by which one host or another limits a rule to some paths, and slips for them, in `plain_key` form.
_SCOPE_KEYS = ("paths", "globs", "applyto", "filematchpattern", "path", "glob", "appliesto")
EVERY_PATH = frozenset({"**", "**/*", "*"})


def add_block(agent: Agent, name: str, note: Note, project: str | None = None) -> None:
    """Add a prompt block for a file that is sent whole."""
    if text := as_saved(note, note.text.strip()):
        agent.blocks.append(PromptBlock(name, note.path, text, len(text), project=project))


def markdown_under(context: LoadContext, folder: str) -> Iterator[tuple[str, Note]]:
    """Each Markdown file at any depth, with the path that leads to it through any symlinks."""
    for path in sorted(context.notes.snapshot.files_under(folder)):
        if paths.is_markdown(path):
            yield path, context.notes.note(path)


def folders_with(context: LoadContext, names: Collection[str]) -> list[str]:
    """The project's folders that hold one of the names, but for hidden folders and other repositories."""
    return sorted(
        folder
        for folder, listing in context.notes.snapshot.folders.items()
        if not listing.isdisjoint(names)
        and paths.within(folder, context.root)
        and (folder == context.root or ("/." not in folder[len(context.root) :] and ".git" not in listing))
        and not any(map(is_dependency, folder[len(context.root) :].split("/")))
    )


def add_nested(agent: Agent, context: LoadContext, names: Sequence[str]) -> None:
    """Add the instruction files of subfolders."""
    for folder in folders_with(context, names) if not context.is_home else ():
        for note in filter(None, (context.notes.find(f"{folder}/{name}") for name in names)):
            if folder != context.root:
                add_in_folder(agent, note, folder)


def add_in_folder(agent: Agent, note: Note, folder: str) -> None:
    agent.add_scoped(ScopedFile(note, "folder", Message("hosts.in-folder", host=agent.title, folder=FilePath(folder))))


def add_scoped_rule(agent: Agent, note: Note, globs: tuple[str, ...]) -> None:
    """Add a rule that waits for its paths or, with none, to be asked for."""
    why = Message("hosts.for-paths" if globs else "hosts.on-request", host=agent.title, globs=list(globs))
    agent.add_scoped(ScopedFile(note, "rule", why, globs))


def written_globs(note: Note, *keys: str) -> tuple[str, ...]:
    """The patterns under the first of some keys. It reads by line, since bare globs are not valid YAML."""
    field = note.front.field(keys)
    if field is None:
        return ()
    # A list in brackets is split here, because a pattern may have commas of its own.
    return split_globs([field.written.strip("[]")] if field.written.startswith("[") else field.values)


def check_scope_key(agent: Agent, note: Note, wanted: str, message: str) -> bool:
    """Record another host's scoping key in a rule that this host does not scope. False if there is none."""
    always = note.front.field(["alwaysapply"])
    if always and always.value.lower() == "true":
        return False
    field = note.front.field(_SCOPE_KEYS)
    globs = written_globs(note, *_SCOPE_KEYS)
    if globs and (not EVERY_PATH.isdisjoint(globs) and message == "key-ignored"):
        return False
    is_renamed = bool(field and globs and field.key != wanted)
    if not is_renamed and not (always and message == "key-ignored"):
        return False
    name = field.key if field and is_renamed else always.key if always else ""
    written = re.compile(rf"^\W*?({re.escape(name)})\W*?:", re.MULTILINE).search(note.text, 0, note.front.end)
    at = note.span(*written.span(1)) if written else note.top()
    can_rename = is_renamed and written is not None and not note.front.field([wanted.lower()])
    why = Message(message, host=agent.title, key=at, wanted=wanted)
    agent.ignored_keys.append(IgnoredKey(at, why, wanted if can_rename else None))
    return True


def leave_out_misnamed(agent: Agent, path: str, note: Note, ending: str) -> None:
    """Record a file in a folder of rules that lacks the ending which the host looks for."""
    if note.front.body_start or could_be_definition(paths.name(path)):
        agent.leave_out(note, "wrong-ending", "warning", ending=ending)


def leave_out_misplaced(agent: Agent, context: LoadContext, wanted: str, others: Iterable[str] = ()) -> None:
    """Record the files that stand for a missing instruction file: by another letter case, or at one of `others`."""
    if context.find(wanted):
        return
    for path in dict.fromkeys([context.notes.snapshot.as_spelled(wanted), *others]):
        if note := context.notes.find(path):
            key = "wrong-case" if path.lower() == wanted.lower() else "wrong-place"
            agent.leave_out(note, key, "warning", wanted=FilePath(wanted))


def add_subagents(agent: Agent, context: LoadContext, folder: str, required: Sequence[str]) -> None:
    """Add the subagents that a folder defines in Markdown. The host skips one that lacks a required key."""
    for path, note in markdown_under(context, folder):
        metadata = load_forgiving(note) or read_metadata(note)
        missing = [key for key in required if not metadata.get(key)]
        # Owners keep reference notes beside their subagents, mostly in subfolders.
        is_meant = paths.parent(path) == folder and could_be_definition(paths.name(path))
        if not missing:
            add_subagent(agent, note)
        elif is_meant or not {"description", "tools", "model"}.isdisjoint(metadata):
            agent.leave_out(note, "subagent-key", "warning", keys=[f"`{key}`" for key in missing])


def add_subagent(agent: Agent, note: Note) -> None:
    agent.add_scoped(ScopedFile(note, "subagent", Message("hosts.subagent", host=agent.title)))
