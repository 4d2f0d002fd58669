"""One AGENTS.md a folder from the root down, sharing one allowance of raw bytes."""

from vault_audit.hosts.instruction_files import add_block, add_in_folder, folders_with, leave_out_misplaced
from vault_audit.hosts.measure import as_saved, first_lost_line, rest_of
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings, named_path
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_OVERRIDE, _PLAIN = "AGENTS.override.md", "AGENTS.md"
# What early releases read in the home, and in a project.
_RETIRED = ("instructions.md", "codex.md")
_BASE_KEY = "model_instructions_file"
_MAX_BYTES = 32_768
# Files that show which host a project is kept for.
_OTHER_INSTRUCTIONS = frozenset({"CLAUDE.md", ".claude", "GEMINI.md", ".gemini", ".cursor"})


def add_global_file(agent: Agent, context: LoadContext) -> None:
    candidates = (context.notes.find(f"{context.root}/{name}") for name in (_OVERRIDE, _PLAIN))
    if note := next((note for note in candidates if note and note.text.strip()), None):
        agent.add(note, "repository")
        text = as_saved(note, note.text.strip(), keeps_bom=True)
        agent.blocks.append(PromptBlock("agents", note.path, text, len(note.raw), unit="bytes"))
        if hidden := context.notes.find(f"{context.root}/{_PLAIN}"):
            agent.leave_out(hidden, "displaced", None, other=FilePath(note.path))
    leave_out_misplaced(agent, context, f"{context.root}/{_PLAIN}")
    if retired := context.notes.find(f"{context.root}/{_RETIRED[0]}"):
        agent.leave_out(retired, "retired", "warning", wanted=FilePath(f"{context.root}/{_PLAIN}"))


def add_base_instructions(agent: Agent, context: LoadContext, settings: Settings, folder: str) -> None:
    """Add the file that the settings in a folder put in place of Codex's own system prompt."""
    for path in (named_path(written, folder) for written in settings.only_under(folder).strings(_BASE_KEY)):
        agent.external += [ExternalPath(path)] if paths.is_markdown(path) else []
        why = Message("hosts.by-setting", host=agent.title, setting=_BASE_KEY)
        if (note := context.notes.find(path)) and agent.add(note, "repository", why):
            add_block(agent, "instructions", note)


def add_chain(agent: Agent, context: LoadContext, settings: Settings) -> None:
    cap = settings.get("project_doc_max_bytes")
    cap = cap if isinstance(cap, int) and cap >= 0 else _MAX_BYTES
    names = [_OVERRIDE, _PLAIN, *settings.strings("project_doc_fallback_filenames")]
    folders = sorted({context.root, *folders_with(context, names)})
    has_chain = len(folders) > 1 and _is_in_git(context.root)
    spent: dict[str, int] = {}
    for folder in folders:
        note = _choose(agent, context, folder, names)
        if note is None:
            continue
        above = next((spent[path] for path in paths.upward(paths.parent(folder)) if has_chain and path in spent), 0)
        spent[folder] = above + len(note.raw)
        room = max(cap - above, 0)
        # Raw bytes, so a BOM and each CR count.
        kept = note.raw[:room].decode("utf-8", "replace")
        block = PromptBlock("agents", note.path, kept, len(note.raw), room, "bytes")
        if folder != context.root:
            agent.nested_blocks.append(block)
            add_in_folder(agent, note, folder)
        elif agent.add(note, "repository") and note.text.strip():
            agent.blocks.append(block)
        # Once the files above are over, the finding on them says it all.
        if len(note.raw) > room and above <= cap:
            sizes = {"used": spent[folder], "limit": cap, "excess": spent[folder] - cap}
            why = Message("chain" if above else "end", host=agent.title, **sizes)
            first_lost = first_lost_line(note.raw.decode("utf-8", "replace"), len(kept.removesuffix("\ufffd")))
            at = note.line(first_lost)
            agent.cuts.append(OmittedText(at, why, spent[folder], _is_in_use(context), lost=rest_of(note, at.start)))
    if context.root not in spent:
        leave_out_misplaced(agent, context, f"{context.root}/{_PLAIN}", [f"{context.root}/{_RETIRED[1]}"])


def _is_in_git(folder: str) -> bool:
    from vault_audit.sources.git import find_top

    return find_top(folder) is not None


def _is_in_use(context: LoadContext) -> bool:
    """Other hosts read AGENTS.md too, so beside their files it does not prove that anyone runs Codex."""
    names = context.notes.snapshot.names(context.root)
    return context.home is not None or ".codex" in names or _OTHER_INSTRUCTIONS.isdisjoint(names)


def _choose(agent: Agent, context: LoadContext, folder: str, names: list[str]) -> Note | None:
    present = [(name, note) for name in names if (note := context.find(f"{folder}/{name}"))]
    if not present:
        return None
    name, note = present[0]
    if len(present) > 1 and name == _OVERRIDE and not note.text.strip():
        agent.drops.append(OmittedText(note.top(), Message("empty-override", hidden=present[1][0])))
    for _, hidden in present[1:]:
        if hidden is not note:
            agent.leave_out(hidden, "displaced", None, other=FilePath(note.path))
    return note
