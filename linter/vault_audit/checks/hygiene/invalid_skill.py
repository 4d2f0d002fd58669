from collections.abc import Iterator
from dataclasses import replace

from vault_audit.checks.hygiene.invalid_frontmatter import front_matter_text
from vault_audit.checks.model import Context, Edit, Fix, Group, Problem, Related
from vault_audit.hosts.model import Agent, Skill
from vault_audit.messages.message import FilePath, Message
from vault_audit.notes.note import Span
from vault_audit.sources import paths
from vault_audit.workspace.workspace import Workspace

# Faults of a skill's place, which one move mends for all the skills in a folder.
_MISPLACED = frozenset({"too-deep", "loose-file", "list-full", "crowded-out"})
_SET_ASIDE = ("_", "disabled", "draft", "unused")


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    listed = {skill.note for agent in workspace.agents for skill in agent.skills if skill.listed}
    problems: dict[tuple[str, str], list[Problem]] = {}
    for agent in workspace.agents:
        for skill in agent.skills:
            if skill.third_party or workspace.in_archive_folder(skill.note.path):
                continue
            # Owners keep a variant of a skill for each host.
            if skill.listed or (skill.hidden_by and skill.note not in listed):
                found = list(_faults(agent, skill))
            else:
                # A skill that one host cannot list may be meant for another.
                is_lost = skill.note not in listed and not _is_unlisted_on_purpose(workspace, skill)
                found = [_unlisted(agent, skill, skill.fault)] if skill.fault and is_lost else []
            if skill.fault == "broken-yaml":
                # `invalid-frontmatter` has the line to mend.
                group = Group(("front matter", front_matter_text(skill.note)), rank=1)
                found = [replace(problem, group=group) for problem in found]
            for problem in found:
                key = problem.message.key
                problems.setdefault((skill.root if key in _MISPLACED else skill.note.path, key), []).append(problem)
    yield from map(_merged, problems.values())


def _faults(agent: Agent, skill: Skill) -> Iterator[Problem]:
    note = skill.note
    field = note.front.field(["name"])
    name = note.span(field.start, field.end) if field else note.top()
    if skill.hidden_by:
        message = Message("hidden", host=agent.title, other=FilePath(skill.hidden_by.path))
        yield Problem(name, message, related=[Related(skill.hidden_by.top(), Message("wins"))], identity="hidden")
    elif not skill.description:
        key = "unread-description" if _has_written_description(skill) else "no-description"
        yield Problem(note.top(), Message(key, host=agent.title), identity=key)
    if skill.fault:
        yield Problem(name, Message(skill.fault), identity=skill.fault)
    if skill.is_crowded_out:
        yield Problem(note.top(), Message("crowded-out", host=agent.title), identity="crowded-out", subject=skill.root)
    if at := skill.stray_argument:
        fix = Fix([Edit(at.point, "\\")], safe=False)
        yield Problem(at, Message("argument", host=agent.title, written=at), identity="argument", fixes=[fix])


def _has_written_description(skill: Skill) -> bool:
    """A description can be there and still be lost: to the encoding, or to a closing `---` with no line end."""
    field = skill.note.front.field(["description"])
    return bool(field and field.key == "description" and field.values)


def _unlisted(agent: Agent, skill: Skill, fault: str) -> Problem:
    # A missing description keeps one identity, whether or not the host lists the skill without it.
    identity = {"needs-description": "no-description", "unread-front-matter": "unread-description"}.get(fault, fault)
    return Problem(skill.note.top(), Message(fault, host=agent.title), identity=identity)


def _is_unlisted_on_purpose(workspace: Workspace, skill: Skill) -> bool:
    """It is put away, or the agent is told where to find it."""
    if skill.fault not in _MISPLACED:
        return False
    location = paths.relative(skill.note.path, skill.root)
    if workspace.origin(skill.note.path) != "owner" or location.lower().startswith(_SET_ASIDE):
        return True
    readers = [file.note for file in workspace.host_files.values()]
    readers += [one.note for one in workspace.skills.values() if one.listed]
    return any(location in note.text for note in readers)


def _merged(problems: list[Problem]) -> Problem:
    by_place: dict[Span, Problem] = {}
    for problem in problems:
        by_place.setdefault(problem.at, problem)
    first, *others = by_place.values()
    if not others:
        return first
    related = [Related(problem.at, Message("same-here")) for problem in others]
    return replace(first, related=related, weight=len(others))
