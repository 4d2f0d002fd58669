from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import command_in
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.usage import Usage


def check_usage(usage: Usage, context: Context) -> Iterator[Problem]:
    for skill, _, cost, state, conversations in usage.skills:
        if state == "unused":
            path = paths.parent(skill.note.path) if paths.name(skill.note.path) == "SKILL.md" else skill.note.path
            command = command_in(context.workspace, "archive", FilePath(path))
            message = Message("unused", name=skill.name, count=conversations, size=cost, command=command)
            yield Problem(skill.note.top(), message, cost=cost)
