"""Claude Code's list of skills and commands. A skill is known by its folder, whatever its `name` says."""

import re
from collections.abc import Iterator
from functools import partial

from vault_audit.hosts.claude_code.instructions import scope_of
from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.settings import Settings, as_strings, named_path
from vault_audit.hosts.skill_lists import SkillEntry, SkillFile, SkillFormat, add_skills, has_broken_yaml
from vault_audit.hosts.skills import read_json, read_metadata
from vault_audit.notes.note import Note, Span
from vault_audit.sources import paths

_LONGEST_FIRST_LINE, _LONGEST_DESCRIPTION = 100, 1536
# The list may take a share of the default model's context, and Claude Code's own skills always keep their part.
_CONTEXT_CHARS, _DEFAULT_SHARE, _BUNDLED_CHARS = 3_000_000, 0.01, 6_200
# `$1.50` and `$1,000` are left alone.
_ARGUMENT = re.compile(r"(?<![\\$])\$[0-9](?!\w|[.,][0-9])")
_PRICE_SIGN = re.compile(
    r"(?i)\$[0-9][0-9.,]*[0-9]|\b(?:costs?|price[ds]?|fees?|charges?|pay|USD|per)\b|料金|価格|費用|ドル"
)
_NEAR = 40


def add_skill_list(agent: Agent, context: LoadContext, folder: str, settings: Settings) -> None:
    own = f"{folder}/skills"
    # The user's skill wins over the project's.
    roots = [own] if context.home in (None, folder) else [f"{context.home}/skills", own]
    commands = [entry for entry in _commands(context, f"{folder}/commands", settings) if entry.is_offered]
    seen_together = [*roots, f"{context.project}/.claude/skills"] if context.project else roots
    taken = {name for root in seen_together for name in _skill_folders(context, root)}
    plugins = _plugins(agent, context, settings) if context.is_home else {}
    skill_format = SkillFormat(
        partial(_read_skill, taken, settings, plugins),
        depth=1,
        needs_folder=True,
        enters_dot_folders=True,
        longest_description=settings.positive("skillListingMaxDescChars") or _LONGEST_DESCRIPTION,
        largest_list=max(_list_limit(settings) - _BUNDLED_CHARS, 0),
        drops_descriptions=True,
    )
    add_skills(agent, context, [*roots, *plugins], skill_format, own=[own, *plugins], commands=commands)


def _list_limit(settings: Settings) -> int:
    """The characters that the whole list may take."""
    fixed = str(settings.get("env", "SLASH_COMMAND_TOOL_CHAR_BUDGET"))
    if re.fullmatch(r"[1-9][0-9]{0,9}", fixed):
        return int(fixed)
    share = settings.get("skillListingBudgetFraction")
    return int(_CONTEXT_CHARS * (share if type(share) in (int, float) and 0 < share <= 1 else _DEFAULT_SHARE))


def _plugins(agent: Agent, context: LoadContext, settings: Settings) -> dict[str, str]:
    """The name of each plugin that is on, by its folder of skills."""
    register, found = f"{context.root}/plugins/installed_plugins.json", {}
    agent.external.append(ExternalPath(register, is_named=False))
    for name, copies in read_json(context, register, "plugins").items():
        is_on = settings.get("enabledPlugins", name) is True and isinstance(copies, list)
        for written in (copy.get("installPath") for copy in (copies[:1] if is_on else ()) if isinstance(copy, dict)):
            for folder in (named_path(path, context.root) for path in as_strings(written)):
                agent.installed_folders.append(folder)
                agent.external.append(ExternalPath(folder, pattern="skills"))
                found[f"{folder}/skills"] = name.partition("@")[0]
    return found


def _skill_folders(context: LoadContext, root: str) -> Iterator[str]:
    for folder in context.notes.snapshot.children(root):
        if (note := context.notes.find(f"{folder}/SKILL.md")) and not scope_of(note):
            yield paths.name(folder)


def _read_skill(taken: set[str], settings: Settings, plugins: dict[str, str], file: SkillFile) -> SkillEntry:
    """A `name` is shown as an alias, unless a folder or an earlier skill has taken it."""
    # Claude Code mends an unclosed bracket too, but not beside CRLF or a value of several lines.
    if has_broken_yaml(file) and (b"\r\n" in file.note.raw or file.text_of("description").startswith(("|", ">"))):
        file = file._replace(metadata={})
    name = paths.name(file.folder)
    if file.root in plugins:
        return _entry(file, settings, f"{plugins[file.root]}:{name}", f"{plugins[file.root]}:{name}")
    entry = _entry(file, settings, name, name if file.name in taken else f"{name} ({file.name})")
    if entry.is_offered and file.location == f"{name}/SKILL.md":
        taken.add(file.name)
    return entry._replace(stray_argument=_stray_argument(file))


def _stray_argument(file: SkillFile) -> Span | None:
    """The first price that Claude Code would take for an argument, in a skill that declares none."""
    note = file.note
    if "$" not in note.text or "$ARGUMENTS" in note.text or {"argument-hint", "arguments"} & file.metadata.keys():
        return None
    for found in _ARGUMENT.finditer(note.text, note.front.body_start):
        around = note.text[max(found.start() - _NEAR, note.line_at(found.start()).start) : found.end() + _NEAR]
        if _PRICE_SIGN.search(around):
            return note.span(*found.span())
    return None


def _commands(context: LoadContext, root: str, settings: Settings) -> Iterator[SkillEntry]:
    for path in sorted(context.notes.snapshot.files_under(root)):
        if path.endswith(".md"):
            note = context.notes.note(path)
            name = paths.relative(path, root).removesuffix(".md").replace("/", ":")
            yield _entry(SkillFile(note, root, path, read_metadata(note)), settings, name, name)


def _entry(file: SkillFile, settings: Settings, name: str, label: str) -> SkillEntry:
    description = file.text_of("description") or _first_line(file.note)
    if when := file.text_of("when_to_use"):
        description += f" - {when}"
    override, globs = settings.get("skillOverrides", name), scope_of(file.note)
    is_offered = not (file.is_set("disable-model-invocation") or globs or override in ("off", "user-invocable-only"))
    if override == "name-only":
        return SkillEntry(name, "", (f"- {name}", ""), is_offered=is_offered)
    description = description.replace("\n", " ").replace("<", "&lt;").replace(">", "&gt;")
    return SkillEntry(name, description, (f"- {label}: ", ""), is_offered=is_offered, globs=globs)


def _first_line(note: Note) -> str:
    line = note.text[note.front.body_start :].lstrip().partition("\n")[0].lstrip("# ").strip()
    return line if len(line) <= _LONGEST_FIRST_LINE else line[: _LONGEST_FIRST_LINE - 3] + "..."
