from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import tidy_command
from vault_audit.messages.message import Message
from vault_audit.workspace.usage import Usage


def check_usage(usage: Usage, context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for home in usage.homes:
        for path, days in home.refusals.items():
            if note := workspace.notes.find(path):
                message = Message(
                    "refused", host=home.title, count=len(days), day=max(days), command=tidy_command(workspace)
                )
                yield Problem(note.top(), message, cost=len(days))
