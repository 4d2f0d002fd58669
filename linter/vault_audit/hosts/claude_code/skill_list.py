"""Claude Code's list of skills and commands. A skill is known by its folder, whatever its `name` says."""

from collections.abc import Iterator
from functools import partial

from vault_audit.hosts.claude_code.instructions import is_scoped
from vault_audit.hosts.model import Agent, LoadContext
from vault_audit.hosts.skill_lists import SkillEntry, SkillFile, SkillFormat, add_skills, has_broken_yaml
from vault_audit.hosts.skills import read_metadata
from vault_audit.notes.note import Note
from vault_audit.sources import paths

_LONGEST_FIRST_LINE = 100


def add_skill_list(agent: Agent, context: LoadContext, folder: str) -> None:
    own = f"{folder}/skills"
    # The user's skill wins over the project's.
    roots = [own] if context.home in (None, folder) else [f"{context.home}/skills", own]
    commands = [entry for entry in _commands(context, f"{folder}/commands") if entry.is_offered]
    seen_together = [*roots, f"{context.project}/.claude/skills"] if context.project else roots
    read = partial(_read_skill, {name for root in seen_together for name in _skill_folders(context, root)})
    skill_format = SkillFormat(
        read, depth=1, needs_folder=True, enters_dot_folders=True, longest_description=1536, largest_list=30_000
    )
    add_skills(agent, context, roots, skill_format, own=[own], commands=commands)


def _skill_folders(context: LoadContext, root: str) -> Iterator[str]:
    for folder in context.notes.snapshot.children(root):
        if (note := context.notes.find(f"{folder}/SKILL.md")) and not is_scoped(note):
            yield paths.name(folder)


def _read_skill(taken: set[str], file: SkillFile) -> SkillEntry:
    """A `name` is shown as an alias, unless a folder or an earlier skill has taken it."""
    # Claude Code mends an unclosed bracket too, but not beside CRLF or a value of several lines.
    if has_broken_yaml(file) and (b"\r\n" in file.note.raw or file.text_of("description").startswith(("|", ">"))):
        file = file._replace(metadata={})
    name = paths.name(file.folder)
    entry = _entry(file, name, name if file.name in taken else f"{name} ({file.name})")
    if entry.is_offered and file.location == f"{name}/SKILL.md":
        taken.add(file.name)
    return entry


def _commands(context: LoadContext, root: str) -> Iterator[SkillEntry]:
    for path in sorted(context.notes.snapshot.files_under(root)):
        if path.endswith(".md"):
            note = context.notes.note(path)
            name = paths.relative(path, root).removesuffix(".md").replace("/", ":")
            yield _entry(SkillFile(note, root, path, read_metadata(note)), name, name)


def _entry(file: SkillFile, name: str, label: str) -> SkillEntry:
    description = file.text_of("description") or _first_line(file.note)
    if when := file.text_of("when_to_use"):
        description += f" - {when}"
    is_offered = not file.is_set("disable-model-invocation") and not is_scoped(file.note)
    description = description.replace("\n", " ").replace("<", "&lt;").replace(">", "&gt;")
    return SkillEntry(name, description, (f"- {label}: ", ""), is_offered=is_offered)


def _first_line(note: Note) -> str:
    line = note.text[note.front.body_start :].lstrip().partition("\n")[0].lstrip("# ").strip()
    return line if len(line) <= _LONGEST_FIRST_LINE else line[: _LONGEST_FIRST_LINE - 3] + "..."
