"""Gemini CLI 0.72.0: GEMINI.md and its imports, private memory and skills. It cuts nothing."""

import os
import re
from collections.abc import Collection, Iterator
from functools import partial

from vault_audit.hosts.declaration import (
    FolderListing,
    Home,
    Hook,
    HookSetting,
    Host,
    OneShot,
    ProjectFiles,
    command_hook,
)
from vault_audit.hosts.imports import ImportSyntax, follow_imports
from vault_audit.hosts.measure import as_saved
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext, PromptBlock
from vault_audit.hosts.settings import Settings, parse_json5, read_settings
from vault_audit.hosts.skill_lists import SkillEntry, SkillFile, SkillFormat, add_skills, unread_description, xml_layout
from vault_audit.hosts.topics import add_memory_folder
from vault_audit.messages.message import Message
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_FILE_NAME = "GEMINI.md"
_IMPORT = re.compile(r"(?<![^ \t\n])@([A-Za-z./][^ \t\n]*)")
_IMPORT_HOPS = 5


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _HOME.is_at(folder.path, folder.names):
        # Settings and skills alone may be a project's, unless they are where the user's home is.
        return _FILE_NAME in folder.names or "tmp" in folder.names or folder.path == _HOME.path
    inside = folder.names_in(".gemini")
    has_text = "skills" in inside or ("settings.json" in inside and "AGENTS.md" in folder.names)
    return _FILE_NAME in folder.names or (has_text and "tmp" not in inside)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    agent.memory_places = r"(?:\.gemini/)?tmp/[^/]+/memory/"
    settings = Settings()
    for folder in filter(None, [context.home, context.project and f"{context.project}/.gemini"]):
        settings |= read_settings(agent, context.notes.find(f"{folder}/settings.json"), parse_json5)
    _add_instructions(agent, context, [*settings.strings("context", "fileName"), _FILE_NAME])
    for project in context.notes.snapshot.children(f"{context.root}/tmp") if context.is_home else ():
        if index := add_memory_folder(agent, context, f"{project}/memory", paths.name(project)):
            _add_block(agent, "auto-memory", index, paths.name(project))
    _add_skills(agent, context, settings.all_strings("skills", "disabled"))
    return agent


def _add_instructions(agent: Agent, context: LoadContext, names: list[str]) -> None:
    found = (context.notes.find(paths.join(context.root, name)) for name in names)
    notes = [note for note in found if note and agent.add(note, "repository")]
    for note in notes:
        _add_block(agent, "instructions", note)

    def refusal(path: str) -> str | None:
        return None if paths.within(path, context.root) or _is_in_repository(path, context.root) else "import-outside"

    syntax = ImportSyntax(_find_imports, _IMPORT_HOPS, refusal, escapes_spaces=False)
    for note in follow_imports(agent, context, notes, syntax):
        _add_block(agent, "import", note)


def _is_in_repository(path: str, folder: str) -> bool:
    from vault_audit.sources.git import find_top

    top = find_top(folder)
    return top is not None and paths.within(path, top)


def _find_imports(note: Note) -> Iterator[tuple[int, str]]:
    """Only backticks hide an import: comments, front matter and other code do not."""
    code, opener = [], None
    for run in re.finditer("`+", note.text):
        if opener is None:
            opener = run
        elif len(run[0]) >= len(opener[0]):
            code.append((opener.start(), run.end()))
            opener = None
    visible = blank(note.text, code)
    return ((found.start(), found[1]) for found in _IMPORT.finditer(note.text) if visible[found.start()] == "@")


def _add_block(agent: Agent, name: str, note: Note, project: str | None = None) -> None:
    if text := as_saved(note, note.text.strip()):
        agent.blocks.append(PromptBlock(name, note.path, text, len(text), project=project))


def _add_skills(agent: Agent, context: LoadContext, disabled: list[str]) -> None:
    of_project = [f"{context.project}/{folder}/skills" for folder in (".agents", ".gemini")] if context.project else []
    of_user = [f"{paths.parent(context.home)}/.agents/skills", f"{context.home}/skills"] if context.home else []
    if context.is_home:
        agent.external.append(ExternalPath(of_user[0], is_named=False))
    skill_format = SkillFormat(partial(_read_skill, disabled), depth=1)
    add_skills(agent, context, of_project + of_user, skill_format, own=of_user if context.is_home else of_project)
    agent.skills_folder = (of_user if context.is_home else of_project)[-1]


def _read_skill(disabled: list[str], file: SkillFile) -> SkillEntry:
    fault = unread_description(file) or (None if file.text_of("name") else "needs-name")
    layout = xml_layout(file.name, file.location)
    return SkillEntry(file.name, file.text_of("description"), layout, fault, is_offered=file.name not in disabled)


def _moved_home() -> str | None:
    folder = os.environ.get("GEMINI_CLI_HOME")
    return f"{folder}/.gemini" if folder else None


_HOME = Home(
    ".gemini",
    stores=r"oauth_creds\.json|google_accounts\.json|mcp-oauth-tokens.*\.json|gemini-credentials\.json",
    bulk=r"history|extensions|antigravity.*",
    settings=("settings.json",),
    transcripts=r"tmp/[^/]+/(?!memory/)",
    moved_to=_moved_home,
)
_GUARD = HookSetting(
    "settings.json",
    ("hooks", "BeforeTool"),
    command_hook("write_file|replace"),
    Message("agent.next-session", title="Gemini CLI"),
)
# No flag turns its tools off, but a folder's settings do, if the folder is trusted.
_ONE_SHOT = OneShot(
    ("gemini", "--allowed-mcp-server-names", "none", "--extensions", "none", "--prompt", ""),
    files=((".gemini/settings.json", '{"tools": {"core": []}}'),),
    variables=(("GEMINI_CLI_TRUST_WORKSPACE", "true"),),
)
HOST = Host(
    name="gemini-cli",
    title="Gemini CLI",
    signs=frozenset({_FILE_NAME, ".gemini", "tmp", "settings.json", "skills"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"(?:\.(?:gemini|agents)/)?(?:GEMINI\.md|skills(?:/.*)?)",
    folders=frozenset({".gemini", ".agents", "skills"}),
    home=_HOME,
    project=ProjectFiles(_FILE_NAME, ".gemini", marks=r"GEMINI\.md\Z|\.gemini/(?:skills|commands|agents)/"),
    hook=Hook(lambda reason: {"decision": "deny", "reason": reason}, _GUARD),
    one_shot=_ONE_SHOT,
)
