"""Auto memory and subagents' memory: an index that is cut at 200 lines or 25,000 UTF-16 units."""

import re

from vault_audit.hosts.claude_code.markdown import removed_ranges, sent_text
from vault_audit.hosts.claude_code.projects import slug, stranded_folders
from vault_audit.hosts.instruction_files import markdown_under
from vault_audit.hosts.measure import as_saved, chars_that_fit, rest_of, size_in
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings, named_path
from vault_audit.hosts.topics import add_memory_folder
from vault_audit.messages.message import FilePath, Message, Value
from vault_audit.notes.inline import Range, blank
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_MOST_LINES, _MOST_UNITS = 200, 25_000
_OFF_VARIABLE = "CLAUDE_CODE_DISABLE_AUTO_MEMORY"


def add_memories(agent: Agent, context: LoadContext, folder: str, settings: Settings) -> None:
    snapshot = context.notes.snapshot
    memories = {f"{project}/memory": paths.name(project) for project in snapshot.children(f"{folder}/projects")}
    for memory in stranded_folders(context, list(memories)):
        _leave_out(agent, context, memory, "stranded", project=memories.pop(memory))
    for moved in settings.strings("autoMemoryDirectory") if not context.is_home or not context.project else ():
        if re.match(r"/|~[/\\]|[A-Za-z]:[/\\]", moved):
            memories[named_path(moved, context.root)] = paths.name(context.root)
            agent.external.append(ExternalPath(named_path(moved, context.root)))
    for memory, project in memories.items():
        # A project's settings say nothing of the other projects in the home.
        is_other = context.is_home and context.project is not None and project != slug(context.project)
        if switch := _switched_off_by(settings.only_under(context.root) if is_other else settings):
            _leave_out(agent, context, memory, "switched-off", setting=switch)
        elif index := add_memory_folder(agent, context, memory, project):
            _add_index(agent, "auto-memory", index, project, sent_text(index), removed_ranges(index))
    for memory in [*snapshot.children(f"{folder}/agent-memory"), *snapshot.children(f"{folder}/agent-memory-local")]:
        definition = context.notes.find(f"{folder}/agents/{paths.name(memory)}.md")
        if definition is not None and not definition.front.field(["memory"]):
            _leave_out(agent, context, memory, "memory-not-asked", subagent=FilePath(definition.path))
        elif index := add_memory_folder(agent, context, memory, paths.name(memory)):
            # A subagent gets the front matter and comments too.
            _add_index(agent, "subagent-memory", index, paths.name(memory), as_saved(index, index.text.strip()), [])


def _switched_off_by(settings: Settings) -> str | None:
    if str(settings.get("env", _OFF_VARIABLE)).lower() in ("1", "true"):
        return _OFF_VARIABLE
    return "autoMemoryEnabled" if settings.get("autoMemoryEnabled") is False else None


def _leave_out(agent: Agent, context: LoadContext, memory: str, key: str, **values: Value) -> None:
    """Record a whole folder of memory as never loaded. Its index takes the finding."""
    for path, note in markdown_under(context, memory):
        agent.leave_out(note, key, "warning" if path == f"{memory}/MEMORY.md" else None, **values)


def _add_index(agent: Agent, name: str, note: Note, project: str, text: str, removed: list[Range]) -> None:
    if not text:
        return
    lines, units = size_in("lines", text), size_in("utf16", text)
    kept = "\n".join(text.split("\n", _MOST_LINES)[:_MOST_LINES])
    is_too_long = size_in("utf16", kept) > _MOST_UNITS
    if is_too_long:
        fitting = chars_that_fit("utf16", kept, _MOST_UNITS)
        kept = kept[: kept.rindex("\n", 0, fitting + 1)] if "\n" in kept[: fitting + 1] else kept[:fitting]
    block = PromptBlock(name, note.path, kept, lines, _MOST_LINES, "lines", project=project)
    # Of the two limits, the block shows the nearer.
    if units * _MOST_LINES > lines * _MOST_UNITS:
        block.used, block.limit, block.unit = units, _MOST_UNITS, "utf16"
    agent.blocks.append(block)
    if kept == text:
        return
    if is_too_long:
        why = Message("end-chars", host=agent.title, used=units, limit=_MOST_UNITS, excess=units - _MOST_UNITS)
    else:
        why = Message("lines", used=lines, limit=_MOST_LINES, excess=lines - _MOST_LINES)
    whole_lines = kept.count("\n") + text.startswith("\n", len(kept))
    at = _line_after(note, whole_lines, removed)
    agent.cuts.append(OmittedText(at, why, len(note.text.rstrip("\n")), lost=rest_of(note, at.start)))


def _line_after(note: Note, sent_lines: int, removed: list[Range]) -> Span:
    """The line of the file that follows so many of the lines that are sent."""
    visible = blank(note.text, removed)
    number = note.position(len(visible) - len(visible.lstrip()))[0]
    target = number + sent_lines
    for start, end in removed:
        if number <= note.position(start)[0] <= target:
            target += note.text.count("\n", start, end)
    return note.line(target)
