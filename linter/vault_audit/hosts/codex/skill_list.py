"""Codex's list of skills. By default a line has a name and a path, and no description."""

from functools import partial

from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.settings import Settings
from vault_audit.hosts.skill_lists import (
    SkillEntry,
    SkillFile,
    SkillFormat,
    add_skills,
    has_broken_yaml,
    unread_description,
)
from vault_audit.notes import yaml_text
from vault_audit.sources import paths

_LONGEST_NAME = 64
# The list may take 2% of the model's context, at four bytes a token.
_BYTES_PER_CONTEXT_TOKEN, _DEFAULT_CONTEXT = 0.08, 272_000


def add_skill_list(agent: Agent, context: LoadContext, settings: Settings) -> None:
    if context.is_home:
        roots = [f"{context.root}/skills", f"{paths.parent(context.root)}/.agents/skills"]
        agent.external.append(ExternalPath(roots[1], is_named=False))
    else:
        roots = [f"{context.root}/.agents/skills", f"{context.root}/.codex/skills"]
    read = partial(_read_skill, context, settings)
    tokens = settings.positive("model_context_window") or _DEFAULT_CONTEXT
    skill_format = SkillFormat(
        read,
        depth=6,
        enters_skills=True,
        twin_listed=None,
        longest_description=1024,
        largest_list=int(tokens * _BYTES_PER_CONTEXT_TOKEN),
        list_unit="bytes",
    )
    add_skills(agent, context, roots, skill_format)


def _read_skill(context: LoadContext, settings: Settings, file: SkillFile) -> SkillEntry:
    is_offered = not _is_by_request_only(context, file) and not _is_disabled(settings, file)
    is_described = settings.get("features", "omit_skill_descriptions") is False
    description = " ".join(file.text_of("description").split()) if is_described else ""
    layout = f"- {file.name}: ", " " * is_described + f"(file: r0/{file.location})"
    return SkillEntry(file.name, description, layout, _fault(file), is_offered)


def _fault(file: SkillFile) -> str | None:
    if file.note.bom:
        return "skill-bom"
    if has_broken_yaml(file):
        return "broken-yaml"
    return unread_description(file) or ("long-name" if len(file.name) > _LONGEST_NAME else None)


def _is_by_request_only(context: LoadContext, file: SkillFile) -> bool:
    note = context.notes.find(f"{file.folder}/agents/openai.yaml")
    if note is None or "allow_implicit_invocation" not in note.text:
        return False
    try:
        return Settings((note, yaml_text.load(note.text))).get("policy", "allow_implicit_invocation") is False
    except yaml_text.YamlError:
        return False


def _is_disabled(settings: Settings, file: SkillFile) -> bool:
    entries = settings.get("skills", "config")
    return isinstance(entries, list) and any(
        isinstance(entry, dict) and entry.get("enabled") is False and entry.get("path") in (file.path, file.note.path)
        for entry in entries
    )
