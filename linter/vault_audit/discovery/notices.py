"""What a user should know about how their files were found."""

from collections.abc import Iterator

from vault_audit.config.model import BASELINE_NAME, CONFIG_NAMES, REVIEW_NAME
from vault_audit.discovery.external import unread_notices
from vault_audit.discovery.scope import Scope
from vault_audit.hosts.homes import unread_homes
from vault_audit.messages.message import FilePath, Message
from vault_audit.workspace.workspace import Workspace


def workspace_notices(scope: Scope, workspace: Workspace, *, hint_at_home: bool = True) -> Iterator[Message]:
    yield from scope.notices
    yield from workspace.map.notices
    if hint_at_home:
        yield from unread_notices(workspace)
    yield from (Message(key, detail=detail) for key, detail in workspace.versions.notices)
    for folder, names in workspace.snapshot.folders.items():
        for path in (f"{folder}/{name}" for name in (*CONFIG_NAMES, BASELINE_NAME, REVIEW_NAME) if name in names):
            is_used = path in (scope.config.path, scope.baseline_path, scope.review_path)
            if not is_used and scope.touches(path) and not workspace.why_skipped(path):
                yield Message("config-not-used", path=FilePath(path))
    if hint_at_home and not scope.config.homes:
        for host, home in unread_homes(workspace.agents, workspace.roots):
            yield Message("home-not-read", host=host.title, home=FilePath(home))
