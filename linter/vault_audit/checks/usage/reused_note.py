from collections.abc import Iterator
from datetime import date

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import command_in
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.expiry import expiry_of
from vault_audit.workspace.names import folder_kind
from vault_audit.workspace.usage import Usage

# A daily note is opened on its own day and the next as a matter of course.
_SEVERAL_DAYS = 3


def check_usage(usage: Usage, context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for path, days in usage.days_opened().items():
        expiry = expiry_of(workspace.notes.note(path)) if len(set(days)) >= _SEVERAL_DAYS else None
        if expiry is None or not isinstance(expiry.day, date) or workspace.is_archived(path):
            continue
        if (expiry.day - context.today).days <= context.option("days", path):
            vault = workspace.vault_of(path)
            lasting = (one for one in sorted(workspace.snapshot.children(vault)) if folder_kind(one) == "knowledge")
            target = f"{next(lasting, f'{vault}/knowledge')}/{paths.name(path)}"
            command = command_in(workspace, "move", FilePath(path), "--to", FilePath(target))
            yield Problem(expiry.at, Message("reused", count=len(set(days)), day=expiry.day, command=command))
