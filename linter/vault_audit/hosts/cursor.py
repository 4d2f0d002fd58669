"""Cursor, from its documentation alone: the rules that it applies to every request."""

from collections.abc import Collection

from vault_audit.hosts.declaration import FolderListing, Host, ProjectFiles
from vault_audit.hosts.model import Agent, LoadContext, PromptBlock
from vault_audit.notes.note import Note

_OLD_FILE = ".cursorrules"


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    return "rules" in folder.names_in(".cursor") or _OLD_FILE in folder.names


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, memory_places=r"\.cursor/rules/")
    for name in ("AGENTS.md", _OLD_FILE):
        if note := context.notes.find(f"{context.root}/{name}"):
            _add_file(agent, "instructions", note, note.text)
    for path in sorted(context.notes.snapshot.files_under(f"{context.root}/.cursor/rules")):
        if path.endswith(".mdc"):
            note = context.notes.note(path)
            # Read by line, because Cursor writes globs that are not valid YAML.
            switch = note.front.field(["alwaysapply"])
            if switch and switch.value.lower() == "true":
                _add_file(agent, "rule", note, note.text[note.front.body_start :])
            else:
                agent.rule_notes.append(note)
    return agent


def _add_file(agent: Agent, name: str, note: Note, text: str) -> None:
    if agent.add(note, "repository") and (text := text.strip()):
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
