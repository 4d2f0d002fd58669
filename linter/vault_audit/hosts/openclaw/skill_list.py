"""OpenClaw's list of skills: an XML record each, up to 150 skills and 18,000 characters."""

import sys
from functools import partial
from html import escape

from vault_audit.hosts.model import Agent, ExternalPath, LoadContext
from vault_audit.hosts.openclaw.settings import Profile
from vault_audit.hosts.settings import Settings, as_strings, named_path
from vault_audit.hosts.skill_lists import (
    SkillEntry,
    SkillFile,
    SkillFormat,
    add_skills,
    has_broken_yaml,
    unread_description,
    xml_layout,
)
from vault_audit.sources import paths

_MOST_SKILLS, _MOST_CHARS = 150, 18_000


def add_skill_list(
    agent: Agent, context: LoadContext, settings: Settings, home: str | None, profile: Profile | None
) -> None:
    roots = [f"{context.root}/skills", f"{context.root}/.agents/skills"]
    if home:
        personal = f"{paths.parent(home)}/.agents/skills"
        workshop = [f"{home}/agents/{profile.id}/agent/workshop-skills"] if profile else []
        extra = [named_path(written, home) for written in settings.strings("skills", "load", "extraDirs")]
        roots += [personal, f"{home}/skills", *workshop, *extra]
        agent.external += [ExternalPath(personal, is_named=False), *map(ExternalPath, extra)]
    skill_format = SkillFormat(
        partial(_read_skill, context, settings),
        depth=6,
        twin_listed=max,
        most_skills=settings.positive("skills", "limits", "maxSkillsInPrompt") or _MOST_SKILLS,
        largest_list=settings.positive("skills", "limits", "maxSkillsPromptChars") or _MOST_CHARS,
    )
    add_skills(agent, context, roots, skill_format)


def _read_skill(context: LoadContext, settings: Settings, file: SkillFile) -> SkillEntry:
    fault = "broken-yaml" if has_broken_yaml(file) else unread_description(file)
    if _is_linked_from_outside(context, settings, file):
        fault = "linked-outside"
    is_offered = (
        settings.get("skills", "entries", file.name, "enabled") is not False
        and not file.is_set("disable-model-invocation")
        and _runs_here(file)
    )
    layout = xml_layout(escape(file.name), f"~/.openclaw/workspace/skills/{file.location}")
    return SkillEntry(file.name, escape(file.text_of("description")), layout, fault, is_offered)


def _is_linked_from_outside(context: LoadContext, settings: Settings, file: SkillFile) -> bool:
    if not paths.within(file.root, context.root) or settings.get("skills", "load", "allowSymlinkTargets"):
        return False
    return not paths.within(paths.absolute(file.note.path), paths.absolute(file.root))


def _runs_here(file: SkillFile) -> bool:
    """The programs and variables that a skill needs are taken to be there."""
    systems = as_strings(Settings((file.note, file.metadata)).get("metadata", "openclaw", "os"))
    return not systems or sys.platform in systems
