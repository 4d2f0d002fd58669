"""CLAUDE.md, rules and all that they import."""

import posixpath
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from vault_audit.hosts.claude_code.markdown import find_imports, sent_text
from vault_audit.hosts.globs import split_globs
from vault_audit.hosts.imports import ImportSyntax, follow_imports
from vault_audit.hosts.instruction_files import (
    add_nested,
    add_scoped_rule,
    check_scope_key,
    leave_out_misnamed,
    leave_out_misplaced,
    markdown_under,
)
from vault_audit.hosts.measure import has_content, rest_of
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings, as_strings
from vault_audit.hosts.skills import load_forgiving
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name

_LOCAL = "CLAUDE.local.md"
_OTHER_HOSTS = frozenset({".codex", ".agents", ".cursor", ".gemini", ".opencode", "opencode.json", "SOUL.md"})
# What Claude Code loads cannot stand in for an AGENTS.md that is so many times longer.
_STUB_RATIO = 3
_LARGEST_FILE = 4 * 1024 * 1024
# Claude Code imports the types on a list of its own. These are types of text that were seen not to be on it.
_UNIMPORTED_TYPES = frozenset(
    {".markdown", ".mdx", ".mdc", ".canvas", ".base", ".jsonc", ".json5", ".jsonl", ".tsv", ".ipynb", ".svg"}
    | {".example", ".template", ".mmd", ".puml", ".prisma", ".tf", ".nix"}
)


def _refusal(path: str) -> str | None:
    is_refused = posixpath.splitext(path)[1].lower() in _UNIMPORTED_TYPES or has_binary_name(paths.name(path))
    return "import-type" if is_refused else None


_IMPORTS = ImportSyntax(find_imports, hops=4, refusal=_refusal, escapes_spaces=True)


def add_instructions(agent: Agent, context: LoadContext, folder: str, settings: Settings) -> None:
    excluded = settings.all_strings("claudeMdExcludes")

    def find(candidates: Iterable[str]) -> list[Note]:
        notes = []
        for path in candidates:
            if (note := context.find(path)) and any(fnmatchcase(path, pattern) for pattern in excluded):
                agent.leave_out(note, "switched-off", None, setting="claudeMdExcludes")
            elif note:
                notes.append(note)
        return notes

    places = [*_folders_above(agent, context), (context.root, folder)]
    notes = find(path for top, own in places for path in (f"{top}/CLAUDE.md", f"{own}/CLAUDE.md", f"{top}/{_LOCAL}"))
    shared = [] if context.is_home else find(f"{one}/AGENTS.md" for place in places for one in place)
    if not notes or _loads_both(settings):
        notes += shared
    for note in notes:
        if agent.add(note, "repository"):
            _add_block(agent, "instructions", note)
    rules = [note for _, own in places for note in find(_rule_paths(agent, context, f"{own}/rules"))]
    for note in rules:
        _add_rule(agent, note)
    # Even a rule that waits for its paths has its imports loaded at launch.
    for note in follow_imports(agent, context, [*notes, *rules], _IMPORTS):
        _add_block(agent, "import", note)
    add_nested(agent, context, ["CLAUDE.md", _LOCAL])
    for note in shared:
        _leave_out_displaced(agent, context, note, notes)
    leave_out_misplaced(agent, context, f"{context.root}/{_LOCAL}", [f"{folder}/{_LOCAL}"])
    if not context.find(f"{folder}/CLAUDE.md") or context.is_home:
        leave_out_misplaced(agent, context, f"{context.root}/CLAUDE.md", [f"{folder}/claude.md"])


def _folders_above(agent: Agent, context: LoadContext) -> list[tuple[str, str]]:
    """Each folder above a project, outermost first, with its settings folder. The user's own counts as the home."""
    places = []
    for top in reversed([*paths.upward(context.root)][1:-1]) if not context.is_home else ():
        own = f"{top}/.claude"
        if top == paths.absolute("~") or own == context.home:
            own = top
        else:
            agent.external.append(ExternalPath(own, is_named=False, pattern="rules/**/*.md"))
        names = (f"{top}/CLAUDE.md", f"{top}/{_LOCAL}", f"{own}/CLAUDE.md")
        agent.external += [ExternalPath(path, is_named=False) for path in names]
        places.append((top, own))
    return places


def _rule_paths(agent: Agent, context: LoadContext, folder: str) -> Iterator[str]:
    for path, note in markdown_under(context, folder) if folder.endswith("/.claude/rules") or context.is_home else ():
        if path.endswith(".md"):
            yield path
        else:
            leave_out_misnamed(agent, path, note, ".md")


def _add_rule(agent: Agent, note: Note) -> None:
    if globs := scope_of(note):
        add_scoped_rule(agent, note, globs)
    elif agent.add(note, "repository", Message("hosts.unscoped-rule", host=agent.title, key="paths")):
        _add_block(agent, "rule", note)
        check_scope_key(agent, note, "paths", "key-ignored")


def _loads_both(settings: Settings) -> bool:
    option = settings.get("pluginConfigs", "agents-md@builtin", "options", "instructionFiles")
    return bool(option == "claude-md-and-agents-md")


def _leave_out_displaced(agent: Agent, context: LoadContext, note: Note, winners: list[Note]) -> None:
    """Record an AGENTS.md that a CLAUDE file keeps out. It is a mistake if no CLAUDE.md stands in for it."""
    if not winners or not paths.within(note.path, context.root):
        return
    own = [one for one in winners if paths.within(one.path, context.root) and paths.name(one.path) != _LOCAL]
    is_for_others = not _OTHER_HOSTS.isdisjoint(context.notes.snapshot.names(context.root))
    is_stub = sum(len(file.note.text) for file in agent.files.values()) * _STUB_RATIO < len(note.text)
    is_named = any("AGENTS" in one.text for one in own)
    is_mistake = not any(map(has_content, own)) or (is_stub and not is_for_others and not is_named)
    agent.leave_out(note, "displaced", "warning" if is_mistake else None, other=FilePath(winners[-1].path))


def scope_of(note: Note) -> tuple[str, ...]:
    """The `paths` that hold a rule or a skill back until a matching file is opened."""
    if not note.front.field(["paths"]):
        return ()
    globs = split_globs(as_strings((load_forgiving(note) or {}).get("paths")))
    return globs if set(globs) - {"**"} else ()


def _add_block(agent: Agent, name: str, note: Note) -> None:
    if len(note.raw) > _LARGEST_FILE:
        agent.drops.append(OmittedText(note.top(), Message("too-large", size=len(note.raw)), lost=rest_of(note)))
    elif text := sent_text(note):
        agent.blocks.append(PromptBlock(name, note.path, text, len(text)))
