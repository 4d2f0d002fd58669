"""Cursor, from its documentation alone: the rules that it applies to every request."""

from collections.abc import Collection

from vault_audit.hosts.declaration import FolderListing, Host, ProjectFiles
from vault_audit.hosts.instruction_files import (
    add_nested,
    add_scoped_rule,
    check_scope_key,
    leave_out_misnamed,
    leave_out_misplaced,
    markdown_under,
    written_globs,
)
from vault_audit.hosts.model import Agent, LoadContext, PromptBlock
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_OLD_FILE = ".cursorrules"
# Some releases keep each rule in a folder, under this name.
_FOLDER_RULE = "RULE.md"


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return "rules" in folder.names_in(".cursor") or _OLD_FILE in folder.names


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, memory_places=r"\.cursor/rules/")
    for name in ("AGENTS.md", _OLD_FILE):
        if note := context.notes.find(f"{context.root}/{name}"):
            _add_file(agent, "instructions", note, note.text)
    for path, note in markdown_under(context, f"{context.root}/.cursor/rules"):
        if path.endswith(".mdc"):
            _add_rule(agent, note)
        elif paths.name(path) != _FOLDER_RULE:
            leave_out_misnamed(agent, path, note, ".mdc")
    add_nested(agent, context, ["AGENTS.md"])
    leave_out_misplaced(agent, context, f"{context.root}/{_OLD_FILE}", [f"{context.root}/.cursor/{_OLD_FILE}"])
    for path in context.notes.snapshot.children(f"{context.root}/.cursor"):
        if path.endswith(".mdc") and (loose := context.notes.find(path)):
            agent.leave_out(loose, "wrong-place", "warning", wanted=FilePath(f"{context.root}/.cursor/rules"))
    return agent


def _add_rule(agent: Agent, note: Note) -> None:
    # Read by line, because Cursor writes globs that are not valid YAML.
    switch, description = note.front.field(["alwaysapply"]), note.front.field(["description"])
    globs = written_globs(note, "globs")
    if switch and switch.value.lower() == "true":
        why = Message("hosts.by-setting", host=agent.title, setting="alwaysApply")
        _add_file(agent, "rule", note, note.text[note.front.body_start :], why)
    elif not globs and check_scope_key(agent, note, "globs", "key-unread"):
        add_scoped_rule(agent, note, ())
    elif globs or switch or description:
        add_scoped_rule(agent, note, globs)
    else:
        agent.leave_out(note, "no-header", "warning")


def _add_file(agent: Agent, name: str, note: Note, text: str, why: Message | None = None) -> None:
    if agent.add(note, "repository", why) and (text := text.strip()):
        agent.blocks.append(PromptBlock(name, note.path, text, len(text)))


HOST = Host(
    name="cursor",
    title="Cursor",
    signs=frozenset({".cursor", _OLD_FILE}),
    detect=_detect,
    load=_load,
    loaded_paths=r"\.cursorrules|\.cursor/rules(?:/.*)?",
    folders=frozenset({".cursor", "rules"}),
    project=ProjectFiles(_OLD_FILE, ".cursor", marks=r"\.cursorrules\Z|\.cursor/rules/"),
)
