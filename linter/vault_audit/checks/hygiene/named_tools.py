"""Package scripts and skills that an agent's instructions name, and that do not exist."""

import json
import re
from collections.abc import Iterator

from vault_audit.checks.model import Problem
from vault_audit.messages.message import Message
from vault_audit.notes.note import Note, Span
from vault_audit.notes.references import Reference
from vault_audit.workspace.embeds import Part
from vault_audit.workspace.expected_files import is_excused
from vault_audit.workspace.mentions import Mention
from vault_audit.workspace.workspace import Workspace

_RUNS_SCRIPT = r"\b(?:npm|pnpm|yarn|bun) run ([a-z][\w:-]*)(?![\w:<{*./-])"
# Then the command may be for a package that is not here.
_CHANGES_FOLDER = r"\bcd |--(?:prefix|cwd|filter|workspace)\b|\s-[CwF] "
_SKILL_NAME = r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*"
_NAMES_SKILL = (
    rf"[`*「]/?({_SKILL_NAME})[`*」]+ ?(?:skill\b|スキル|技能)"
    rf"|(?:\b[Ss]kill(?:_view\((?:name=)?)?|スキル|技能):? ?[`*「\"']+/?({_SKILL_NAME})[`*」\"']"
    r"|(?<![A-Za-z0-9_/-])([a-z0-9]+(?:-[a-z0-9]+)+) ?(?:スキル|技能)"
)


def missing_scripts(workspace: Workspace, parts: list[Part]) -> Iterator[Problem]:
    """`npm run NAME` in the instructions of a package, where no package of the workspace has that script."""
    runs = [(part, run) for part in parts for run in _matches(_RUNS_SCRIPT, part, " run ")]
    packages = workspace.resolver.ending_with("package.json") if runs else []
    scripts = [_scripts_of(workspace.notes.read_uncached(path)) for path in packages]
    for part, at in runs if None not in scripts else ():
        file = workspace.host_files.get(at.path)
        roots = (agent.root for agent in workspace.agents if at.path in agent.files)
        is_in_package = file and file.role == "repository" and any(f"{root}/package.json" in packages for root in roots)
        is_here = is_in_package and not re.search(_CHANGES_FOLDER, _command_around(at))
        if is_here and not any(names and at.text in names for names in scripts) and not _is_excused(part, at):
            yield Problem(at, Message("script", name=at), identity=f"script {at.text}")


def missing_skills(workspace: Workspace, parts: list[Part]) -> Iterator[Problem]:
    """A name that is marked as a skill's, where the agent has skills and nothing in the workspace has that name."""
    named = [(part, at) for part in parts for at in _matches(_NAMES_SKILL, part, "kill", "スキル", "技能")]
    known = {skill.name for skill in workspace.skills.values()} if named else set()
    resolver = workspace.resolver
    for part, at in named:
        is_known = at.text in known or resolver.has_folder(at.text) or f"{at.text}.md" in resolver.names
        agents = [agent for reader in workspace.map.readers_at(at) for agent in reader.agents if agent.skills]
        if agents and not is_known and not _is_excused(part, at):
            # One plain word is more often a skill that comes with the host, or with a plugin.
            yield Problem(at, Message("skill", name=at), identity=f"skill {at.text}", minor="-" not in at.text)


def _matches(pattern: str, part: Part, *hints: str) -> Iterator[Span]:
    """The name in each match. A text with none of the hints is not searched."""
    note, span = part.note, part.span
    if any(hint in note.text for hint in hints):
        for match in re.compile(pattern).finditer(
            note.outline.visible, max(span.start, note.front.body_start), span.end
        ):
            yield note.span(*match.span(match.lastindex or 0))


def _scripts_of(package: Note) -> set[str] | None:
    """The names of a package's scripts. None if the file cannot be read as a package's."""
    try:
        return set(json.loads(package.text).get("scripts", ()))
    except (ValueError, AttributeError, TypeError, RecursionError):
        return None


def _command_around(at: Span) -> str:
    """Its code block, or else its line."""
    fence = at.note.outline.fence_at(at.start)
    return at.note.text[fence.start : fence.end] if fence else at.note.line_at(at.start).text


def _is_excused(part: Part, at: Span) -> bool:
    mention = Mention(part, Reference("code", at.start, at.end, at.text, at.start, at.end))
    return is_excused(mention) or mention.has_cue("sets-aside")
