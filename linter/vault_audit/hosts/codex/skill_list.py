"""Codex's list of skills. By default a line has a name and a path, and no description."""

import re
from functools import partial

from vault_audit.hosts.model import Agent, LoadContext
from vault_audit.hosts.settings import Settings
from vault_audit.hosts.skill_lists import (
    SkillEntry,
    SkillFile,
    SkillFormat,
    add_skills,
    has_broken_yaml,
    unread_description,
)
from vault_audit.sources import paths

_LONGEST_NAME = 64
_BY_REQUEST_ONLY = re.compile(r"^[ \t]+allow_implicit_invocation:[ \t]*false\b", re.MULTILINE)


def add_skill_list(agent: Agent, context: LoadContext, settings: Settings) -> None:
    if context.is_home:
        roots = [f"{context.root}/skills", f"{paths.parent(context.root)}/.agents/skills"]
        if not context.notes.snapshot.is_folder(roots[1]):
            agent.unread_folders.append(roots[1])
    else:
        roots = [f"{context.root}/.agents/skills", f"{context.root}/.codex/skills"]
    read = partial(_read_skill, context, settings)
    skill_format = SkillFormat(read, depth=6, enters_skills=True, twin_listed=None, longest_description=1024)
    add_skills(agent, context, roots, skill_format)


def _read_skill(context: LoadContext, settings: Settings, file: SkillFile) -> SkillEntry:
    policy = context.notes.find(f"{file.folder}/agents/openai.yaml")
    is_offered = not (policy and _BY_REQUEST_ONLY.search(policy.text)) and not _is_disabled(settings, file)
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


def _is_disabled(settings: Settings, file: SkillFile) -> bool:
    entries = settings.get("skills", "config")
    return isinstance(entries, list) and any(
        isinstance(entry, dict) and entry.get("enabled") is False and entry.get("path") in (file.path, file.note.path)
        for entry in entries
    )
