"""OpenCode 1.19.5: AGENTS.md, the files that its settings name, and skills. It follows no import and cuts nothing."""

import os
from collections.abc import Collection
from fnmatch import fnmatchcase
from functools import partial

from vault_audit.hosts.declaration import FolderListing, Home, Host, ProjectFiles
from vault_audit.hosts.globs import files_matching, fixed_start
from vault_audit.hosts.instruction_files import add_block, add_nested, add_subagents, markdown_under
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.settings import Settings, named_path, parse_json5, read_settings
from vault_audit.hosts.skill_lists import (
    SkillEntry,
    SkillFile,
    SkillFormat,
    add_skills,
    has_broken_yaml,
    unread_description,
    xml_layout,
)
from vault_audit.hosts.skills import could_be_definition
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths

_SETTINGS_NAMES = ("opencode.json", "opencode.jsonc")
_FILE_NAMES = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")


def _detect(folder: FolderListing, others: Collection[str]) -> bool:
    if _HOME.is_at(folder.path, folder.names):
        return True
    # `~/.opencode` holds only the program.
    has_folder = bool(set(folder.names_in(".opencode")) - {"bin"})
    return has_folder or any(name in folder.names for name in _SETTINGS_NAMES)


def _load(context: LoadContext) -> Agent:
    agent = Agent(HOST.name, HOST.title, context.root, is_global=context.is_home)
    folder = context.root if context.is_home else f"{context.root}/.opencode"
    settings = Settings()
    for place in filter(None, [context.home, context.project, context.project and f"{context.project}/.opencode"]):
        for name in _SETTINGS_NAMES:
            settings |= read_settings(agent, context.notes.find(f"{place}/{name}"), parse_json5)
    _add_instructions(agent, context)
    _add_named_files(agent, context, settings)
    _add_skills(agent, context, settings, folder)
    for name in ("agent", "agents"):
        add_subagents(agent, context, f"{folder}/{name}", required=[])
    unnamed = [
        note for path, note in markdown_under(context, f"{folder}/rules") if could_be_definition(paths.name(path))
    ]
    for note in filter(None, [*unnamed, context.notes.find(f"{folder}/AGENTS.md")]):
        agent.leave_out(note, "name-not-set", "warning", setting="instructions")
    return agent


def _user_folder(home: str) -> str:
    return paths.absolute("~") if home == _HOME.path else paths.parent(paths.parent(home))


def _add_instructions(agent: Agent, context: LoadContext) -> None:
    """Add the first of the instruction files that is there."""
    wanted = [f"{context.root}/{name}" for name in _FILE_NAMES]
    if context.is_home:
        wanted[1:] = [] if context.find(wanted[0]) else [f"{_user_folder(context.root)}/.claude/CLAUDE.md"]
        agent.external += [ExternalPath(path, is_named=False) for path in wanted[1:]]
    notes = list(filter(None, map(context.find, wanted)))
    if notes and agent.add(notes[0], "repository"):
        add_block(agent, "instructions", notes[0])
    for note in notes[1:]:
        agent.leave_out(note, "displaced", None, other=FilePath(notes[0].path))
    add_nested(agent, context, _FILE_NAMES[:1])


def _named_paths(context: LoadContext, settings: Settings, *keys: str) -> list[str]:
    """The paths under a key that belong to this agent. A relative one starts at the project, even from the home."""
    own = settings.only_under(context.root).all_strings(*keys)
    written = [path for path in settings.all_strings(*keys) if "://" not in path]
    is_fixed = {path: os.path.isabs(os.path.expanduser(path)) for path in written}
    wanted = (path for path in written if (path in own if is_fixed[path] else not context.is_home))
    return [named_path(path, context.root) for path in wanted]


def _add_named_files(agent: Agent, context: LoadContext, settings: Settings) -> None:
    why = Message("hosts.by-setting", host=agent.title, setting="instructions")
    for glob in _named_paths(context, settings, "instructions"):
        if paths.is_markdown(glob) and not paths.within(glob, context.root):
            start, pattern = fixed_start(glob)
            agent.external.append(ExternalPath(start, pattern=pattern))
        for note in map(context.notes.note, files_matching(context.notes.snapshot, glob)):
            if agent.add(note, "repository", why):
                add_block(agent, "rule", note)


def _add_skills(agent: Agent, context: LoadContext, settings: Settings, folder: str) -> None:
    top = _user_folder(context.root) if context.is_home else context.root
    shared, named = (
        [f"{top}/.agents/skills", f"{top}/.claude/skills"],
        _named_paths(context, settings, "skills", "paths"),
    )
    agent.external += [*(ExternalPath(path, is_named=False) for path in shared), *map(ExternalPath, named)]
    skill_format = SkillFormat(partial(_read_skill, settings), depth=6, enters_dot_folders=True, enters_skills=True)
    add_skills(agent, context, [f"{folder}/skills", f"{folder}/skill", *shared, *named], skill_format)


def _read_skill(settings: Settings, file: SkillFile) -> SkillEntry:
    fault = "broken-yaml" if has_broken_yaml(file) else unread_description(file)
    fault = fault or (None if file.text_of("name") else "needs-name")
    rules = settings.get("permission", "skill")
    rules = rules if isinstance(rules, dict) else {"*": rules}
    # The last pattern that matches decides.
    verdicts = [verdict for pattern, verdict in rules.items() if fnmatchcase(file.name, pattern)]
    layout = xml_layout(file.name, file.location)
    # It enters hidden folders only among other hosts' skills.
    is_hidden = file.location.startswith(".") and not file.root.endswith((".agents/skills", ".claude/skills"))
    is_offered = verdicts[-1:] != ["deny"] and not is_hidden
    return SkillEntry(file.name, file.text_of("description"), layout, fault, is_offered)


def _moved_home() -> str | None:
    folder = os.environ.get("XDG_CONFIG_HOME")
    return f"{folder}/opencode" if folder else None


_HOME = Home(
    ".config/opencode",
    stores=r".*accounts\.json",
    bulk="logs",
    settings=_SETTINGS_NAMES,
    moved_to=_moved_home,
)
HOST = Host(
    name="opencode",
    title="OpenCode",
    signs=frozenset({".opencode", *_SETTINGS_NAMES, "AGENTS.md"}),
    detect=_detect,
    load=_load,
    loaded_paths=r"\.opencode/skills?(?:/.*)?",
    folders=frozenset({".opencode", "skills", "skill"}),
    home=_HOME,
    project=ProjectFiles("AGENTS.md", ".opencode", marks=r"\.opencode/(?:skills?|agents?|commands?|rules)/"),
)
