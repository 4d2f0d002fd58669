"""GitHub Copilot CLI 1.0.102: its own instruction files, those of other hosts, and skills. It cuts nothing."""

import os
import re
from collections.abc import Collection, Iterator

from vault_audit.hosts.declaration import FolderListing, Home, Host, ProjectFiles
from vault_audit.hosts.imports import ImportSyntax, follow_imports, outside_refusal
from vault_audit.hosts.instruction_files import (
    EVERY_PATH,
    add_block,
    add_nested,
    add_scoped_rule,
    add_subagents,
    check_scope_key,
    leave_out_misnamed,
    leave_out_misplaced,
    markdown_under,
    written_globs,
)
from vault_audit.hosts.model import Agent, ExternalPath, IgnoredKey, LoadContext
from vault_audit.hosts.skill_lists import SkillEntry, SkillFile, SkillFormat, add_skills, xml_layout
from vault_audit.hosts.skills import read_metadata
from vault_audit.messages.message import Message
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_FILE_NAME, _RULE_ENDING = "copilot-instructions.md", ".instructions.md"
_IMPORT = re.compile(r"(?<![A-Za-z0-9_])@([^\s\"'()<>`,;~][^\s\"'()<>`,;]*)")
_IMPORT_HOPS = 8
_LONGEST_DESCRIPTION = 1024


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _HOME.is_at(folder.path, folder.names):
        return not {_FILE_NAME, "instructions", "skills"}.isdisjoint(folder.names)
    inside = {name.lower() for name in folder.names_in(".github")}
    return not {_FILE_NAME, "instructions", "skills", "agents"}.isdisjoint(inside)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    agent.memory_places = r"(?:\.github/)?instructions/"
    folder = context.root if context.is_home else f"{context.root}/.github"
    _add_instructions(agent, context, folder)
    for path, note in markdown_under(context, f"{folder}/instructions"):
        if path.endswith(_RULE_ENDING):
            _add_rule(agent, note, is_its_own=True)
        else:
            leave_out_misnamed(agent, path, note, _RULE_ENDING)
    for path, note in markdown_under(context, f"{context.root}/.claude/rules"):
        if path.endswith(".md"):
            _add_rule(agent, note, is_its_own=False)
    _add_skills(agent, context)
    add_subagents(agent, context, f"{folder}/agents", ["description"])
    return agent


def _add_instructions(agent: Agent, context: LoadContext, folder: str) -> None:
    shared = [] if context.is_home else ["AGENTS.md", "CLAUDE.md", "GEMINI.md"]
    found = map(context.find, [f"{folder}/{_FILE_NAME}", *(f"{context.root}/{name}" for name in shared)])
    notes = [note for note in found if note and agent.add(note, "repository")]
    for note in notes:
        add_block(agent, "instructions", note)
    syntax = ImportSyntax(_find_imports, _IMPORT_HOPS, outside_refusal(context.root), False, needs_space_before=False)
    importing = [note for note in notes if paths.name(note.path) != "GEMINI.md"]
    for note in follow_imports(agent, context, importing, syntax):
        add_block(agent, "import", note)
    add_nested(agent, context, ["AGENTS.md"])
    leave_out_misplaced(agent, context, f"{folder}/{_FILE_NAME}", [f"{context.root}/{_FILE_NAME}"])


def _find_imports(note: Note) -> Iterator[tuple[int, str]]:
    """Code spans and fences hide an import, and a name with no extension is none."""
    fences = [(fence.start, fence.end) for fence in note.outline.fences if fence.language != "indented"]
    for found in _IMPORT.finditer(blank(note.text, [*fences, *note.outline.inline.code_spans])):
        if "." in paths.name(written := found[1].rstrip(".:!?")):
            yield found.start(), written


def _add_rule(agent: Agent, note: Note, *, is_its_own: bool) -> None:
    globs = written_globs(note, "applyto", "paths")
    if globs and EVERY_PATH.isdisjoint(globs):
        add_scoped_rule(agent, note, globs)
    elif agent.add(note, "repository", Message("hosts.unscoped-rule", host=agent.title, key="applyTo")):
        add_block(agent, "rule", note)
        is_unscoped = is_its_own and not globs and not check_scope_key(agent, note, "applyTo", "key-ignored")
        # An editor may choose a file by its description.
        if is_unscoped and not note.front.field(["description"]):
            agent.ignored_keys.append(IgnoredKey(note.top(), Message("no-apply-to"), None))


def _add_skills(agent: Agent, context: LoadContext) -> None:
    folders = (".github", ".agents", ".claude")
    of_project = [f"{context.project}/{folder}/skills" for folder in folders] if context.project else []
    of_user = [f"{context.home}/skills", f"{paths.parent(context.home)}/.agents/skills"] if context.home else []
    commands = []
    if context.is_home:
        agent.external.append(ExternalPath(of_user[1], is_named=False))
    for path, note in markdown_under(context, folder := f"{context.root}/.claude/commands"):
        entry = _read_skill(SkillFile(note, folder, f"{path.removesuffix('.md')}/", read_metadata(note)))
        commands += [entry] if entry.is_offered and not entry.fault else []
    own = of_user if context.is_home else of_project
    add_skills(agent, context, of_project + of_user, SkillFormat(_read_skill, depth=6), own=own, commands=commands)


def _read_skill(file: SkillFile) -> SkillEntry:
    front, fault = file.note.front, None
    first_line = re.compile(r"^[^#\s].{0,200}", re.MULTILINE).search(file.note.text, front.body_start)
    description = file.text_of("description") or (first_line[0] if first_line else "")
    # Unlike the other hosts, it forgives no fault in the YAML.
    if front.fault and front.fault.reason == "syntax":
        fault = "broken-yaml"
    elif not front.body_start:
        fault = "needs-description"
    elif len(description) > _LONGEST_DESCRIPTION:
        fault = "long-description"
    is_offered = not file.is_set("disable-model-invocation")
    return SkillEntry(file.name, description, xml_layout(file.name, "project"), fault, is_offered)


_HOME = Home(
    ".copilot",
    stores=r"mcp-oauth-config|command-history-state\.json",
    bulk=r"logs|pkg|ide|session-state|history-session-state|installed-plugins|.*\.db(?:-\w+)?",
    settings=("config.json", "mcp-config.json"),
    moved_to=lambda: os.environ.get("COPILOT_HOME") or None,
)
HOST = Host(
    name="copilot",
    title="GitHub Copilot",
    signs=frozenset({".github", _FILE_NAME, "instructions", "skills"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.github/)?copilot-instructions\.md|\.github/(?:instructions|skills)(?:/.*)?",
    folders=frozenset({".github", "instructions", "skills"}),
    home=_HOME,
    project=ProjectFiles(
        _FILE_NAME, ".github", marks=r"\.github/(?:copilot-instructions\.md\Z|(?:instructions|skills|agents)/)"
    ),
)
