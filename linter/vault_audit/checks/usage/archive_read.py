from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem
from vault_audit.checks.shared.next_steps import command_in
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.workspace.usage import Usage


def check_usage(usage: Usage, context: Context) -> Iterator[Problem]:
    workspace = context.workspace
    for path, days in usage.days_opened().items():
        if workspace.in_archive_folder(path):
            archive = [folder for folder in paths.upward(paths.parent(path)) if workspace.is_archive(folder)][-1:]
            live = f"{paths.parent(archive[0])}/{paths.relative(path, archive[0])}" if archive else path
            advice = Message("in-folder", command=command_in(workspace, "move", FilePath(path), "--to", FilePath(live)))
        elif workspace.is_archived(path):
            # Its status may be newer than the reads.
            marked = workspace.versions.last_changed([path]).get(path, context.today)
            days = [day for day in days if day > marked]
            advice = Message("by-status", command=command_in(workspace, "archive", FilePath(path)))
        else:
            continue
        if days:
            message = Message("opened", count=len(days), day=days[-1])
            yield Problem(workspace.notes.note(path).top(), message, advice, cost=len(days))
