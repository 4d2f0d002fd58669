"""`init`: creating each file that was asked for, unless it is there."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from vault_audit.commands.init import starter
from vault_audit.commands.init.files import NewFile
from vault_audit.commands.init.hooks import GitHook, is_written_by_pre_commit
from vault_audit.commands.init.workflow import install_source, workflow_file
from vault_audit.discovery.git_states import working_tree
from vault_audit.engine.session import Session
from vault_audit.errors import AuditError
from vault_audit.messages.message import FilePath, Message, ShellCommand
from vault_audit.sources import paths
from vault_audit.sources.git import Repository, find_top
from vault_audit.writing import peek


class SetupRequest(NamedTuple):
    """What is wanted besides the configuration."""

    scaffold: bool
    hook: bool
    pre_push: bool
    ci: bool
    # Where the workflow installs vault-audit from.
    source: str | None


class SetupLine(NamedTuple):
    """What was done or, as a notice, what the user has still to do."""

    message: Message
    is_notice: bool = False


def set_up(session: Session, request: SetupRequest) -> Iterator[SetupLine]:
    scope, select, language = session.scope, session.options.select, session.options.language
    root = scope.targets[0]
    if not os.path.isdir(root):
        raise AuditError(f"{root}: not a folder")
    # Whatever can be refused is, before the first file is written.
    stages = ["pre-commit"] * request.hook + ["pre-push"] * request.pre_push
    repository = _repository_of(root) if stages or request.ci else None
    hooks = [GitHook(repository, stage, root, select) for stage in stages if repository]
    scripts = [hook.file(language) for hook in hooks]

    if request.scaffold:
        yield from map(_create, list(starter.scaffold(root, language, session.now.date())))
    if scope.config.path and paths.parent(scope.config.path) == scope.root:
        yield SetupLine(Message("kept", path=FilePath(scope.config.path)))
    else:
        workspace = working_tree(replace(scope, roots=[root, *scope.roots[1:]]), session.now)
        yield _create(starter.configuration(workspace, scope.targets[1:], language))
    if repository and request.ci:
        source = install_source(request.source)
        yield (line := _create(workflow_file(repository, root, source)))
        if line.message.key == "created" and not source:
            yield SetupLine(Message("set-source"), is_notice=True)
    yield from _install_hooks(hooks, scripts, request.source)


def _install_hooks(hooks: list[GitHook], scripts: list[NewFile], source: str | None) -> Iterator[SetupLine]:
    """Install each hook that can be, and only then raise for one that cannot."""
    refusals = []
    for hook, script in zip(hooks, scripts, strict=True):
        created = _create(script)
        present, path = peek(script.path) or b"", FilePath(script.path)
        if hook.is_called_by(present):
            yield created
        elif not is_written_by_pre_commit(present):
            refusals.append(f"{script.path}: another hook is there, and was kept. To use both, {hook.advice}")
        elif hook.is_in_pre_commit():
            yield SetupLine(Message("git.in-pre-commit", path=path))
        else:
            yield SetupLine(Message("git.add-to-pre-commit", path=path))
            for line in hook.pre_commit_entry(install_source(source)):
                yield SetupLine(Message("git.line", text={"en": line, "ja": line}))
            refusals.append(f"{script.path}: pre-commit will run vault-audit once its configuration has that entry")
        if not os.access(script.path, os.X_OK):
            yield SetupLine(Message("git.not-executable", path=path), is_notice=True)
        if created.message.key == "created" and len(hooks) == 1 and not hook.is_push:
            command = ShellCommand("init", "--pre-push", FilePath(hook.root))
            yield SetupLine(Message("git.offer-pre-push", command=command), is_notice=True)
    if refusals:
        raise AuditError(refusals[0])


def _create(file: NewFile) -> SetupLine:
    return SetupLine(Message("created" if file.create() else "kept", path=FilePath(file.path)))


def _repository_of(root: str) -> Repository:
    top = find_top(root)
    if top is None:
        raise AuditError(f"{root}: not in a git repository, which --hook and --ci need; run `git init` first")
    return Repository(top)
