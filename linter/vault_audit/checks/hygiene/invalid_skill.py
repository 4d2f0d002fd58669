from collections.abc import Iterator
from dataclasses import replace

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.hosts.model import Agent, Skill
from vault_audit.messages.message import FilePath, Message


def check(context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    problems: dict[tuple[str, str], Problem] = {}
    for agent in workspace.agents:
        for skill in agent.skills:
            is_in_use = skill.listed or skill.hidden_by
            if is_in_use and not skill.third_party and not workspace.in_archive_folder(skill.note.path):
                for problem in _faults(agent, skill):
                    key = problem.message.key
                    problems.setdefault((skill.note.path, key), replace(problem, identity=key))
    yield from problems.values()


def _faults(agent: Agent, skill: Skill) -> Iterator[Problem]:
    note = skill.note
    field = note.front.field(["name"])
    name = note.span(field.start, field.end) if field else note.top()
    if skill.hidden_by:
        message = Message("hidden", host=agent.title, other=FilePath(skill.hidden_by.path))
        yield Problem(name, message, related=[Related(skill.hidden_by.top(), Message("wins"))])
    elif not skill.description:
        # A description can be there and still be lost: to the encoding, or to a closing `---` with no line end.
        is_written = (
            (described := note.front.field(["description"])) and described.key == "description" and described.values
        )
        yield Problem(note.top(), Message("unread-description" if is_written else "no-description", host=agent.title))
    if skill.name_fault:
        yield Problem(name, Message(skill.name_fault))
