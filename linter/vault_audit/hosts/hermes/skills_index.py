"""The list of skills that Hermes puts in every prompt."""

import re
import sys
from typing import Any

from vault_audit.hosts.hermes.settings import may_be_later_release
from vault_audit.hosts.instruction_files import add_block
from vault_audit.hosts.measure import size_in
from vault_audit.hosts.model import Agent, BlockItem, ExternalPath, LoadContext, PromptBlock, Skill
from vault_audit.hosts.settings import Settings, named_path
from vault_audit.hosts.skills import indexed_files, read_json, read_metadata
from vault_audit.messages.message import Message
from vault_audit.sources import paths

_VALID_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}")
_LONGEST_DESCRIPTION = 60
_PLATFORM_PREFIXES = {"macos": "darwin", "windows": "win32"}
_SPECIAL_ENVIRONMENTS = frozenset({"kanban", "docker", "s6"})


def add_skills_index(agent: Agent, context: LoadContext, settings: Settings) -> None:
    local = agent.skills_folder = f"{context.root}/skills"
    disabled, installed = set(settings.strings("skills", "disabled")), _installed_names(context, local)
    categories: dict[str, dict[str, Skill]] = {}
    category_texts: dict[str, str] = {}
    by_name: dict[str, Skill] = {}
    for top in dict.fromkeys([local, *_external_folders(agent, context, settings)]):
        for path in indexed_files(context, top):
            note, folder = context.notes.note(path), paths.parent(path)
            metadata = read_metadata(note)
            name = str(metadata.get("name", paths.name(folder)))
            third_party = not installed.isdisjoint({name, paths.relative(folder, top)})
            enabled = _applies_here(metadata) and disabled.isdisjoint({name, paths.name(folder)})
            category = paths.relative(paths.parent(folder), top) or paths.name(folder) if folder != top else "general"
            # Locally a name may repeat in another category; an external folder yields to any earlier one.
            rival = (categories.get(category, {}) if top == local else by_name).get(name) if enabled else None
            hidden_by = rival.note if rival and rival.note.text != note.text else None
            fault, listed = None if _VALID_NAME.fullmatch(name) else "hermes-name", enabled and rival is None
            skill = Skill(note, folder, name, _description(metadata), third_party, listed, fault, hidden_by, top)
            agent.skills.append(skill)
            if listed:
                categories.setdefault(category, {})[name] = by_name[name] = skill
        for path in indexed_files(context, top, "DESCRIPTION.md"):
            if text := _description(read_metadata(context.notes.note(path))):
                category_texts.setdefault(paths.relative(paths.parent(path), top) or "general", text)
    if categories:
        agent.blocks.append(_render(local, categories, category_texts))
    for name in settings.strings("skills", "auto_load") if may_be_later_release(settings) else ():
        _add_pinned(agent, name)


def _add_pinned(agent: Agent, name: str) -> None:
    """Add a skill that is sent whole in every prompt. It is named by its name, its folder or its path."""
    why = Message("hosts.by-setting", host=agent.title, setting="skills.auto_load")
    named = (skill for skill in agent.skills if skill.name == name or skill.folder.endswith(f"/{name.strip('/')}"))
    if (skill := next((skill for skill in named if skill.listed), None)) and agent.add(skill.note, "skill", why):
        add_block(agent, "pinned-skill", skill.note)


def _render(folder: str, categories: dict[str, dict[str, Skill]], category_texts: dict[str, str]) -> PromptBlock:
    lines, items = ["<available_skills>"], []
    for category, skills in sorted(categories.items()):
        lines.append(f"  {category}: {category_texts[category]}" if category in category_texts else f"  {category}:")
        for name, skill in sorted(skills.items()):
            shortened = len(skill.description) > _LONGEST_DESCRIPTION
            description = skill.description[: _LONGEST_DESCRIPTION - 3] + "..." if shortened else skill.description
            lines.append(f"    - {name}: {description}" if description else f"    - {name}")
            items.append(BlockItem(name, size_in("bytes", lines[-1]) + 1, shortened, category))
    text = "\n".join([*lines, "</available_skills>"])
    return PromptBlock("skills-index", folder, text, size_in("bytes", text), unit="bytes", items=items)


def _description(metadata: dict[Any, Any]) -> str:
    return str(metadata.get("description") or "").strip().strip("'\"")


def _applies_here(metadata: dict[Any, Any]) -> bool:
    platforms, environments = (_words(metadata.get(key)) for key in ("platforms", "environments"))
    if platforms and not any(sys.platform.startswith(_PLATFORM_PREFIXES.get(name, name)) for name in platforms):
        return False
    return not environments or not _SPECIAL_ENVIRONMENTS.issuperset(environments)


def _words(value: Any) -> list[str]:
    return [str(item).lower().strip() for item in (value if isinstance(value, list) else [value] if value else [])]


def _installed_names(context: LoadContext, local: str) -> set[str]:
    """Names and folders of the skills that came with Hermes or from its hub."""
    manifest = context.notes.find(f"{local}/.bundled_manifest")
    names = {line.partition(":")[0].strip() for line in manifest.text.split("\n")} if manifest else set()
    for name, details in read_json(context, f"{local}/.hub/lock.json", "installed").items():
        names |= {name, str(details.get("install_path", "")) if isinstance(details, dict) else ""}
    return names - {""}


def _external_folders(agent: Agent, context: LoadContext, settings: Settings) -> list[str]:
    written = [*settings.strings("skills", "create_dir"), *settings.strings("skills", "external_dirs")]
    folders = [named_path(path, context.root) for path in written]
    agent.external += map(ExternalPath, folders)
    return folders
