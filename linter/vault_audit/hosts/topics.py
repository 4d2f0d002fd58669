"""Memory that is kept as an index, which is always loaded, and topic files, which are opened on demand."""

from vault_audit.hosts.model import Agent, LoadContext, MemoryFolder
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note


def add_memory_folder(agent: Agent, context: LoadContext, folder: str, project: str) -> Note | None:
    """Record a folder of memory, and return its index."""
    index = context.find(f"{folder}/MEMORY.md")
    files = [path for path in context.notes.snapshot.children(folder) if path.endswith(".md")]
    topics = [note for path in files if (note := context.notes.find(path)) and note is not index]
    if topics:
        agent.memory_folders.append(MemoryFolder(folder, index, topics, project))
    why = Message("hosts.memory-index", host=agent.title, project=project)
    return index if index and agent.add(index, "memory", why, project=project) else None
