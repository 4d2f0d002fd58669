"""Gemini CLI 0.72.0: GEMINI.md and its imports, private memory and skills. It cuts nothing."""

import json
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
from vault_audit.hosts.imports import ImportSyntax, follow_imports, outside_refusal
from vault_audit.hosts.instruction_files import add_block, add_nested, add_subagents, leave_out_misplaced
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.settings import Settings, named_path, parse_json5, read_settings
from vault_audit.hosts.skill_lists import SkillEntry, SkillFile, SkillFormat, add_skills, unread_description, xml_layout
from vault_audit.hosts.skills import read_json
from vault_audit.hosts.topics import add_memory_folder
from vault_audit.messages.message import Message
from vault_audit.notes.inline import blank
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_FILE_NAME = "GEMINI.md"
_MANIFEST = "gemini-extension.json"
_IMPORT = re.compile(r"(?<![^ \t\n])@([A-Za-z./][^ \t\n]*)")
_IMPORT_HOPS = 5


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _HOME.is_at(folder.path, folder.names):
        # Settings and skills alone may be a project's, unless they are where the user's home is.
        return _FILE_NAME in folder.names or "tmp" in folder.names or folder.path == _HOME.path
    inside = folder.names_in(".gemini")
    has_text = "skills" in inside or "agents" in inside or ("settings.json" in inside and "AGENTS.md" in folder.names)
    return _FILE_NAME in folder.names or (has_text and "tmp" not in inside)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    agent.memory_places = r"(?:\.gemini/)?tmp/[^/]+/memory/"
    settings = Settings()
    for folder in filter(None, [context.home, context.project and f"{context.project}/.gemini"]):
        settings |= read_settings(agent, context.notes.find(f"{folder}/settings.json"), parse_json5)
    agent.installed_folders = _extensions(agent, context) if context.is_home else []
    _add_instructions(agent, context, settings)
    for project in context.notes.snapshot.children(f"{context.root}/tmp") if context.is_home else ():
        if index := add_memory_folder(agent, context, f"{project}/memory", paths.name(project)):
            add_block(agent, "auto-memory", index, paths.name(project))
    _add_skills(agent, context, settings.all_strings("skills", "disabled"))
    add_subagents(
        agent, context, f"{context.root}{'' if context.is_home else '/.gemini'}/agents", ["name", "description"]
    )
    return agent


def _add_instructions(agent: Agent, context: LoadContext, settings: Settings) -> None:
    names = [*settings.strings("context", "fileName"), _FILE_NAME]
    wanted = [paths.join(context.root, name) for name in names]
    if settings.get("context", "loadMemoryFromIncludeDirectories") is True and not (
        context.is_home and context.project
    ):
        folders = [
            named_path(written, context.root) for written in settings.all_strings("context", "includeDirectories")
        ]
        included = [paths.join(folder, name) for folder in folders for name in names]
        agent.external += map(ExternalPath, filter(paths.is_markdown, included))
        wanted += included
    wanted += [path for folder in agent.installed_folders for path in _extension_files(agent, context, folder)]
    notes = [note for note in map(context.find, wanted) if note and agent.add(note, "repository")]
    for note in notes:
        add_block(agent, "instructions", note)
    syntax = ImportSyntax(_find_imports, _IMPORT_HOPS, outside_refusal(context.root), escapes_spaces=False)
    for note in follow_imports(agent, context, notes, syntax):
        add_block(agent, "import", note)
    add_nested(agent, context, names)
    leave_out_misplaced(agent, context, f"{context.root}/{_FILE_NAME}", [f"{context.root}/.gemini/{_FILE_NAME}"])
    if shared := context.notes.find(f"{context.root}/AGENTS.md"):
        agent.leave_out(shared, "name-not-set", None if notes else "info", setting="context.fileName")


def _extensions(agent: Agent, context: LoadContext) -> list[str]:
    """The folders of a home's extensions, but for those that are switched off somewhere."""
    folder = f"{context.root}/extensions"
    agent.external += [ExternalPath(folder, False, name) for name in (f"*/{_MANIFEST}", "extension-enablement.json")]
    return [
        extension
        for extension in context.notes.snapshot.children(folder)
        if _MANIFEST in context.notes.snapshot.names(extension)
        and "'!" not in str(read_json(context, f"{folder}/extension-enablement.json", paths.name(extension)))
    ]


def _extension_files(agent: Agent, context: LoadContext, folder: str) -> list[str]:
    manifest = read_settings(agent, context.notes.find(f"{folder}/{_MANIFEST}"), json.loads)
    named = (paths.join(folder, name) for name in manifest.strings("contextFileName") or [_FILE_NAME])
    files = [path for path in named if paths.within(path, folder)]
    agent.external += [ExternalPath(path, is_named=False) for path in (*files, f"{folder}/skills")]
    return files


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


def _add_skills(agent: Agent, context: LoadContext, disabled: list[str]) -> None:
    of_project = [f"{context.project}/{folder}/skills" for folder in (".agents", ".gemini")] if context.project else []
    of_user = [f"{paths.parent(context.home)}/.agents/skills", f"{context.home}/skills"] if context.home else []
    if context.is_home:
        agent.external.append(ExternalPath(of_user[0], is_named=False))
    skill_format = SkillFormat(partial(_read_skill, disabled), depth=1)
    installed = [f"{folder}/skills" for folder in agent.installed_folders]
    own = of_user + installed if context.is_home else of_project
    add_skills(agent, context, of_project + of_user + installed, skill_format, own=own)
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
