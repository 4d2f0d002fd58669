"""CLAUDE.md, rules and all that they import."""

import posixpath
from fnmatch import fnmatchcase

from vault_audit.hosts.claude_code.markdown import find_imports, sent_text
from vault_audit.hosts.imports import ImportSyntax, follow_imports
from vault_audit.hosts.model import Agent, LoadContext, OmittedText, PromptBlock
from vault_audit.hosts.settings import Settings, as_strings
from vault_audit.hosts.skills import load_forgiving
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note
from vault_audit.sources import paths
from vault_audit.sources.file_types import has_binary_name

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

    def find(*candidates: str) -> list[Note]:
        kept = (path for path in candidates if not any(fnmatchcase(path, pattern) for pattern in excluded))
        return [note for path in kept if (note := context.notes.find(path))]

    notes = find(f"{context.root}/CLAUDE.md", f"{folder}/CLAUDE.md", f"{context.root}/CLAUDE.local.md")
    if not notes and not context.is_home:
        notes = find(f"{context.root}/AGENTS.md", f"{folder}/AGENTS.md")
    for note in notes:
        if agent.add(note, "repository"):
            _add_block(agent, "instructions", note)
    rules = find(
        *sorted(path for path in context.notes.snapshot.files_under(f"{folder}/rules") if path.endswith(".md"))
    )
    for note in rules:
        if is_scoped(note):
            agent.rule_notes.append(note)
        elif agent.add(note, "repository"):
            _add_block(agent, "rule", note)
    # Even a rule that waits for its paths has its imports loaded at launch.
    for note in follow_imports(agent, context, [*notes, *rules], _IMPORTS):
        _add_block(agent, "import", note)


def is_scoped(note: Note) -> bool:
    """Whether its `paths` hold a rule or a skill back until a matching file is opened."""
    if not note.front.field(["paths"]):
        return False
    written = as_strings((load_forgiving(note) or {}).get("paths"))
    return any(pattern.strip() != "**" for patterns in written for pattern in patterns.split(","))


def _add_block(agent: Agent, name: str, note: Note) -> None:
    if len(note.raw) > _LARGEST_FILE:
        agent.drops.append(OmittedText(note.top(), Message("too-large", size=len(note.raw))))
    elif text := sent_text(note):
        agent.blocks.append(PromptBlock(name, note.path, text, len(text)))
