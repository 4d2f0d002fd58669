"""`init`: creating each file that was asked for, unless it is there."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from vault_audit.commands.init import automation, starter
from vault_audit.commands.init.files import NewFile
from vault_audit.discovery.git_states import working_tree
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message
from vault_audit.sources import paths
from vault_audit.sources.writing import peek


class Request(NamedTuple):
    """What is wanted besides the configuration."""

    scaffold: bool
    hook: bool
    ci: bool
    # Where the workflow installs vault-audit from.
    source: str | None


class SetupLine(NamedTuple):
    """What was done or, as a notice, what the user has still to do."""

    message: Message
    is_notice: bool = False


def set_up(session: Session, request: Request) -> Iterator[SetupLine]:
    scope, select, language = session.scope, session.options.select, session.options.language
    root = scope.targets[0]
    if not os.path.isdir(root):
        raise AuditError(f"{root}: not a folder")
    # Whatever can be refused is, before the first file is written.
    repository = automation.repository_of(root) if request.hook or request.ci else None
    hook = automation.hook(repository, root, select, language) if repository and request.hook else None

    if request.scaffold:
        yield from map(_create, list(starter.scaffold(root, language, session.now.date())))
    if scope.config.path and paths.parent(scope.config.path) == scope.root:
        yield SetupLine(Message("kept", path=FilePath(scope.config.path)))
    else:
        workspace = working_tree(replace(scope, roots=[root, *scope.roots[1:]]), session.now)
        yield _create(starter.configuration(workspace, scope.targets[1:], language))
    if repository and request.ci:
        source = automation.install_source(request.source)
        yield (line := _create(automation.workflow(repository, root, source)))
        if line.message.key == "created" and not source:
            yield SetupLine(Message("set-source"), is_notice=True)
    if repository and hook:
        yield _create(hook)
        if b"vault_audit check" not in (peek(hook.path) or b""):
            command = automation.hook_command(repository, root, select)
            raise AuditError(
                f"{hook.path}: another hook is there, and was kept. To use both, add to it: {command} || exit 1"
            )


def _create(file: NewFile) -> SetupLine:
    return SetupLine(Message("created" if file.create() else "kept", path=FilePath(file.path)))
