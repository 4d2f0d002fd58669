from collections.abc import Iterator

from vault_audit.checks.model import Context, Group, Problem
from vault_audit.checks.shared.sizes import cost_of
from vault_audit.checks.shared.statuses import Status, find_old_statuses
from vault_audit.messages.message import Message
from vault_audit.workspace.names import note_kind
from vault_audit.workspace.workspace import Workspace


def check(context: Context) -> Iterator[Problem]:
    for path, statuses in context.once(find_old_statuses).items():
        for status in statuses:
            stamp, age = status.stamp, (context.today - status.stamp.day).days
            is_section = status.source.endswith("section")
            key = _key(context.workspace, status)
            yield Problem(
                status.text if is_section else stamp.at,
                Message(key, day=stamp.day, age=age, written=stamp.at),
                Message(_advice(context.workspace, status)),
                identity=str(stamp.day) if stamp.is_full else stamp.at,
                cost=cost_of(status.text.text),
                group=Group(("status", path), Message("aged.status"), -2 if status.source == "stated" else -1),
            )


def _key(workspace: Workspace, status: Status) -> str:
    if not status.stamp.is_full:
        return "partly-dated"
    is_in_prompt = status.text.path in workspace.host_files
    return "read-status" if status.source == "status" and not is_in_prompt else status.source


def _advice(workspace: Workspace, status: Status) -> str:
    path = status.text.path
    if status.source not in ("stated", "unchanged", "newest"):
        return "status"
    return "project" if note_kind(path) == "current-state" and workspace.project_of(path) else "default"
