"""Claude Code, by its documentation for v2.1.280: CLAUDE.md, imports, rules and auto memory."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from vault_audit import limits
from vault_audit.hosts.declaration import FolderListing, Home, Hook, Host, ProjectFiles, deny_tool_use
from vault_audit.hosts.measure import chars_that_fit, size_in
from vault_audit.hosts.model import Agent, Import, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.skills import add_standard_skills
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_IMPORT = re.compile(r"(?<![\w/@\[\\])@(?=[\w.~/])")
_IMPORT_HOPS = 4
_DOTS_IN_A_PATH = 5
_LARGEST_FILE = 4 * 1024 * 1024
_MEMORY_LINES, _MEMORY_BYTES, _MEMORY_BYTES_AT_MOST = 200, 25_000, 25_600
_SKILL_DESCRIPTION = 1536


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if paths.name(folder.path) == ".claude":
        return "CLAUDE.md" in folder.names or "projects" in folder.names
    return "CLAUDE.md" in folder.names or "CLAUDE.local.md" in folder.names or "CLAUDE.md" in folder.names_in(".claude")


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=paths.name(context.root) == ".claude")
    agent.memory_places = r"(?:\.claude/)?(?:projects/[^/]+/memory|rules)/"
    settings = context.root if agent.is_global else f"{context.root}/.claude"
    for path in (f"{context.root}/CLAUDE.md", f"{settings}/CLAUDE.md", f"{context.root}/CLAUDE.local.md"):
        if (note := context.notes.find(path)) and agent.add(note, "repository"):
            _add_block(agent, "instructions", note, 0)
    for path in sorted(context.notes.snapshot.files_under(f"{settings}/rules")):
        if path.endswith(".md"):
            note = context.notes.note(path)
            scope = note.front.field(["paths"])
            if scope and scope.values and not note.front.fault:
                agent.rule_notes.append(note)
            elif agent.add(note, "repository"):
                _add_block(agent, "rule", note, note.front.body_start)
    _follow_imports(agent, context)
    for project in context.notes.snapshot.children(f"{settings}/projects"):
        if note := context.notes.find(f"{project}/memory/MEMORY.md"):
            _add_auto_memory(agent, note, paths.name(project))
    add_standard_skills(agent, context, [f"{settings}/skills"], _SKILL_DESCRIPTION)
    return agent


def _add_block(agent: Agent, name: str, note: Note, start: int) -> None:
    if len(note.raw) > _LARGEST_FILE:
        agent.drops.append(OmittedText(note.top(), Message("too-large", size=len(note.raw))))
        return
    pieces = []
    for begin, end in note.outline.inline.comments if "<!--" in note.text else ():
        if begin >= start and note.text.startswith("<!--", begin) and note.position(begin)[1] == 1:
            pieces.append(note.text[start:begin])
            start = end
    if text := ("".join(pieces) + note.text[start:]).strip():
        agent.blocks.append(PromptBlock(name, note.path, text, len(text)))


def _follow_imports(agent: Agent, context: LoadContext) -> None:
    level = [file.note for file in agent.files.values()]
    for hop in range(_IMPORT_HOPS + 1):
        found = [found for note in level for found in _imports(context, note)]
        agent.imports += found
        level = []
        for at, path in found:
            note = context.notes.find(path)
            if note is None or note.path in agent.files:
                continue
            if hop == _IMPORT_HOPS:
                agent.drops.append(OmittedText(at, Message("import-too-deep", hops=_IMPORT_HOPS)))
            elif agent.add(note, "import", via=at):
                _add_block(agent, "import", note, 0)
                level.append(note)


def _imports(context: LoadContext, note: Note) -> Iterator[Import]:
    if "@" not in note.text or not note.is_markdown:
        return
    prose = note.outline.prose
    for mark in islice(_IMPORT.finditer(prose, note.front.body_start), limits.REFERENCES):
        rest = prose[mark.end() : mark.end() + 200].partition("\n")[0]
        if written := _imported_name(context, note, rest):
            yield Import(Span(note, mark.start(), mark.end() + len(written)), _locate(context, note, written))


def _imported_name(context: LoadContext, note: Note, rest: str) -> str | None:
    """People write names with spaces, so the shortest reading that names a file wins."""
    for suffix in islice(re.finditer(r"\.[A-Za-z]\w{0,7}?(?![A-Za-z0-9])", rest), _DOTS_IN_A_PATH):
        if context.notes.snapshot.is_file(_locate(context, note, rest[: suffix.end()])):
            return rest[: suffix.end()]
    word = re.split(r"(?<!\\)\s|[)\]、。）」*]", rest)[0].rstrip(".,;:!?")
    if context.notes.snapshot.is_file(_locate(context, note, word)):
        return word
    # Otherwise only what is plainly a file: `@kim` is a person, and `@scope/name` a package.
    missing = re.match(r"\S*/[^@`]{0,80}?\.md\b|\S+?\.(?:md|txt|json|ya?ml)\b", rest)
    return missing[0] if missing else None


def _locate(context: LoadContext, note: Note, written: str) -> str:
    written = written.replace("\\ ", " ")
    path = paths.absolute(written) if written.startswith("~/") else paths.join(paths.parent(note.path), written)
    return context.notes.snapshot.as_spelled(path)


def _add_auto_memory(agent: Agent, note: Note, project: str) -> None:
    agent.add(note, "memory", project=project)
    text = note.text.rstrip("\n")
    lines, size = size_in("lines", text), size_in("bytes", text)
    by_lines, by_bytes = note.line(_MEMORY_LINES).end, chars_that_fit("bytes", text, _MEMORY_BYTES)
    block = PromptBlock("auto-memory", note.path, text[: min(by_lines, by_bytes)], lines, _MEMORY_LINES, "lines")
    if size * _MEMORY_LINES > lines * _MEMORY_BYTES:
        block.used, block.limit, block.unit, block.estimated = size, _MEMORY_BYTES, "bytes", True
    block.project = project
    if text:
        agent.blocks.append(block)
    if lines > _MEMORY_LINES and by_lines <= by_bytes:
        why = Message("lines", used=lines, limit=_MEMORY_LINES, excess=lines - _MEMORY_LINES)
        agent.cuts.append(OmittedText(note.line(_MEMORY_LINES + 1), why, len(text)))
    elif size > _MEMORY_BYTES:
        why = Message("end", host=agent.title, used=size, limit=_MEMORY_BYTES, excess=size - _MEMORY_BYTES)
        # The documentation says "25KB" and no more.
        certain = lines > _MEMORY_LINES or len(text) > _MEMORY_BYTES_AT_MOST
        agent.cuts.append(OmittedText(note.line_at(by_bytes), why, len(text), certain))


HOST = Host(
    name="claude-code",
    title="Claude Code",
    signs=frozenset({"CLAUDE.md", "CLAUDE.local.md", ".claude", "projects"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.claude/)?(?:CLAUDE(?:\.\w+)?\.md|(?:skills|rules)(?:/.*)?)",
    folders=frozenset({".claude", "skills", "rules"}),
    home=Home(
        ".claude",
        stores=r"history\.jsonl",
        bulk=r"debug|file-history|shell-snapshots|statsig|todos|plugins|cache|paste-cache|session-env",
        settings=("settings.json",),
        transcripts=r"/\.claude/projects/.*\.jsonl\Z",
    ),
    project=ProjectFiles("CLAUDE.md", ".claude", marks=r"CLAUDE(?:\.\w+)?\.md\Z|\.claude/skills/"),
    hook=Hook(deny_tool_use),
)
