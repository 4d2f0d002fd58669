"""Memory that is kept as an index, which is always loaded, and topic files, which are opened on demand."""

from vault_audit.hosts.model import Agent, LoadContext, MemoryFolder
from vault_audit.notes.note import Note
from vault_audit.sources import paths


def add_memory_folder(agent: Agent, context: LoadContext, folder: str, project: str) -> Note | None:
    """Record a folder of memory, and return its index."""
    index = context.notes.find(f"{folder}/MEMORY.md")
    files = [path for path in context.notes.snapshot.children(folder) if path.endswith(".md")]
    topics = [note for path in files if paths.name(path) != "MEMORY.md" and (note := context.notes.find(path))]
    if topics:
        agent.memory_folders.append(MemoryFolder(folder, index, topics, project))
    return index if index and agent.add(index, "memory", project=project) else None
